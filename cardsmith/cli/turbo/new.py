"""`cardsmith new style`, `new fighter` and `new npc`."""

from collections.abc import Callable
from functools import partial
from typing import Any

import click

from cardsmith.cli.options import WholeNumber, rules_option, seed_option
from cardsmith.cli.starter import starter
from cardsmith.turbo.starters.fighter import new_fighter_text
from cardsmith.turbo.starters.style import new_style_text

_FIGHTER = """Start a Turbo player's fighter called NAME.

A new fighter spends about 100 fate. With a higher --fate you get a veteran, with the score
and the advances to match.
"""
_NPC = """Start a Turbo opponent called NAME, for the GM.

An NPC starts weaker than a player's fighter: it takes about --fate 170 to match the standard
fighter. Its score is 10 times the fate spent.
"""
_MINION = "Roll up a weak NPC with no traits, on 50 fate unless --fate says otherwise."


def _fighter_starter(kind: str, about: str, *options: Callable[[Any], Any]) -> click.Command:
    rolled = "Roll up a build on which N fate is spent, traits aside."
    return starter(
        kind,
        partial(new_fighter_text, npc=kind == "npc"),
        click.option("--fate", type=WholeNumber(0, 5000), help=rolled),
        *options,
        seed_option,
        rules_option,
        about=about,
        source="A style to fight in, or a fighter to copy.",
    )


style = starter(
    "style",
    new_style_text,
    rules_option,
    about="Start a Turbo fighting style called NAME.",
    source="A style to start from, such as ryuketsu.",
)
fighter = _fighter_starter("fighter", _FIGHTER)
npc = _fighter_starter("npc", _NPC, click.option("--minion", is_flag=True, help=_MINION))
