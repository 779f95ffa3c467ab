"""`cardsmith simulate`."""

from typing import Any

import click

from cardsmith.cli.options import (
    WholeNumber,
    fights_option,
    format_option,
    rules_option,
    seed_option,
    workers_option,
)
from cardsmith.cli.terminal import print_json, progress_bar
from cardsmith.cli.turbo.play_options import fight_options, require_no_duellist
from cardsmith.documents.limits import MAX_FIGHTS
from cardsmith.turbo.api import simulate
from cardsmith.turbo.encounters import simulate_encounter
from cardsmith.turbo.play.statistics import Simulation


@click.command("simulate")
@click.argument("a")
@click.argument("b", required=False)
@fights_option(
    WholeNumber(1, MAX_FIGHTS), "How many fights; by default 10,000, or 1,000 of an encounter."
)
@fight_options
@workers_option("How many cores to use; by default all that help. The result is the same.")
@seed_option
@format_option()
@rules_option
def command(a: str, b: str | None, output_format: str, **options: Any) -> None:
    """Play many fights between A and B, or of an encounter, and count who wins.

    A and B are fighters, or styles for the standard fighter. The report gives win rates with their
    95% intervals, how long fights last, what moving first is worth, and where the damage comes
    from.

    A alone is an encounter. The report gives the party's chance, how hard that makes it, how long
    it lasts, and each fighter's chance of being knocked out. In options, a is the party and b the
    foes.

    To watch one of the fights, give `cardsmith fight` the same options and its --number.

    \b
    Examples:
      cardsmith simulate ryuketsu frozen-fang
      cardsmith simulate ambush-at-the-docks --modifiers 1,0
    """
    if options["fights"] is None:
        del options["fights"]
    if b is None:
        require_no_duellist(a)
    with progress_bar("Fighting") as progress:
        result = (
            simulate_encounter(a, progress=progress, **options)
            if b is None
            else simulate(a, b, progress=progress, **options)
        )
    if output_format == "json":
        print_json(result.as_json())
        return
    from cardsmith.cli.turbo.views import encounter, simulation

    if isinstance(result, Simulation):
        simulation.print_text(result)
    else:
        encounter.print_text(result)
