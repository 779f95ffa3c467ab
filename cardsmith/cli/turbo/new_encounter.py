"""`cardsmith new encounter`."""

import click

from cardsmith.cli.options import rules_option
from cardsmith.cli.starter import starter
from cardsmith.turbo.starters.encounter import new_encounter_text

_ABOUT = """Start a Turbo encounter called NAME: a party and its foes.

A SOURCE is a fighter, an NPC, a style or a folder of fighters. Give several by repeating the
option, or with commas between them. A side that you leave out gets an example.
"""

command = starter(
    "encounter",
    new_encounter_text,
    click.option("--party", multiple=True, metavar="SOURCE", help="Who is on the players' side."),
    click.option(
        "--foes",
        "--foe",
        "foes",
        multiple=True,
        metavar="SOURCE",
        help='Who is against them. A count goes first, as in "3 dock-thug".',
    ),
    rules_option,
    about=_ABOUT,
    source="An encounter to copy, such as ambush-at-the-docks.",
)
