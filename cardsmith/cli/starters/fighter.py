"""`cardsmith new fighter`, and all that `new npc` shares with it."""

from functools import partial

import click

from cardsmith.cli.options import WholeNumber, rules_option, seed_option
from cardsmith.cli.starters import starter
from cardsmith.turbo.starters.fighter import new_fighter_text


def fighter_starter(kind: str, about: str) -> click.Command:
    rolled = "Roll up a build on which N fate is spent, traits aside."
    return starter(
        kind,
        partial(new_fighter_text, npc=kind == "npc"),
        click.option("--fate", type=WholeNumber(0, 5000), metavar="N", help=rolled),
        seed_option,
        rules_option,
        about=about,
        source="A style to fight in, or a fighter to copy.",
    )


command = fighter_starter(
    "fighter",
    """Start a Turbo player's fighter called NAME.

    A new fighter spends about 100 fate. With a higher --fate you get a veteran, with the score
    and the advances to match.
    """,
)
