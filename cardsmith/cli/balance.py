"""`cardsmith balance`, which plays the game that its sources are from."""

from typing import Any

import click

from cardsmith.cli.balance_options import league_options
from cardsmith.cli.options import WholeNumber, fights_option
from cardsmith.cli.turbo.balance_options import cast_options
from cardsmith.documents.limits import MAX_FIGHTS
from cardsmith.project.reader import Rules
from cardsmith.project.sources import check_sources
from cardsmith.turbo.solver.rates import FIGHTS
from cardsmith.turbo.sources import ENTRANT_KINDS


@click.command("balance")
@click.argument("sources", nargs=-1, metavar="[SOURCE]...")
@click.option(
    "--with-bundled",
    is_flag=True,
    help="Add the five bundled styles, or the eight contestants, as opponents.",
)
@cast_options
@fights_option(
    WholeNumber(1, MAX_FIGHTS),
    f"Fights for each pairing; by default {FIGHTS:,}, or fewer for contestants.",
)
@league_options
def command(sources: tuple[str, ...], fights: int | None, **options: Any) -> None:
    """Get the league table: how often each style, or each contestant, beats each other.

    A SOURCE is a style, a fighter, a bundled name, or a folder, which gives its styles or, if it
    has none, its fighters. With no SOURCE, the five bundled styles meet. The standard fighter
    plays every style, unless --fighter or --panel says otherwise; a fighter plays as itself.

    Law of Talos contestants meet if the sources hold no style or fighter. For those in a folder
    that has both, use 'cardsmith talos balance'.

    \b
      cardsmith balance styles --with-bundled --max-win-rate 0.6
      cardsmith balance iron-heron.yaml --with-bundled --panel
      cardsmith balance odile tamsin sable
    """
    if fights is not None:
        options["fights"] = fights
    if not _are_contestants(sources, options["rules"]):
        from cardsmith.cli.turbo import balance as turbo

        turbo.run_league(sources, **options)
        return
    from cardsmith.cli.talos import balance as talos

    for flag in ("fighter", "panel"):
        if options.pop(flag):
            raise click.UsageError(
                f"--{flag} says who plays Turbo's styles, and these are Law of Talos contestants;"
                " leave it out"
            )
    talos.run_league(sources, **options)


def _are_contestants(sources: tuple[str, ...], rules: Rules) -> bool:
    kinds = set()
    for found in check_sources(sources, rules):
        if found.kind in ENTRANT_KINDS:
            return False
        kinds.add(found.kind)
    return bool(kinds & {"contestant", "tournament"})
