"""`cardsmith new fighter`, and all that `new npc` shares with it."""

from pathlib import Path

import click

from cardsmith.cli.options import WholeNumber, rules_option, seed_option
from cardsmith.cli.starters import output_option, write_starter
from cardsmith.workflows.fighter_starter import new_fighter_text
from cardsmith.workflows.starters import starter_path


def starter(kind: str, about: str) -> click.Command:
    @click.command(kind, help=about)
    @click.argument("name")
    @click.option(
        "--from", "source", metavar="SOURCE", help="A style to fight in, or a fighter to copy."
    )
    @click.option(
        "--fate",
        type=WholeNumber(0, 5000),
        metavar="N",
        help="Roll up a build on which N fate is spent, traits aside.",
    )
    @seed_option
    @output_option
    @rules_option
    def start(
        name: str,
        source: str | None,
        fate: int | None,
        seed: int | None,
        output: Path | None,
        rules: Path | None,
    ) -> None:
        folder = starter_path(name, output).parent
        text = new_fighter_text(
            name, folder, npc=kind == "npc", source=source, fate=fate, seed=seed, rules=rules
        )
        write_starter(name, text, output)

    return start


command = starter(
    "fighter",
    """Start a Turbo player's fighter called NAME.

    A new fighter spends about 100 fate. With a higher --fate you get a veteran, with the score
    and the advances to match.
    """,
)
