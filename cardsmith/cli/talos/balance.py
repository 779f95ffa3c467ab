"""`cardsmith talos balance`, and `cardsmith balance` for contestants."""

from pathlib import Path
from typing import Any

import click

from cardsmith.cli.balance_options import league_options
from cardsmith.cli.league_output import report_league
from cardsmith.cli.league_table import print_table, print_verdict
from cardsmith.cli.options import WholeNumber, fights_option
from cardsmith.cli.report_parts import say, warn
from cardsmith.cli.talos.options import distance_option
from cardsmith.cli.terminal import console, progress_bar
from cardsmith.documents.limits import MAX_TALOS_FIGHTS
from cardsmith.solving.rates import gate_band
from cardsmith.talos.api import talos_balance
from cardsmith.talos.balance.league import EVEN, LEAGUE_FIGHTS
from cardsmith.talos.reports.league import league_remarks
from cardsmith.webpages.league import heat_map_page


@click.command("balance")
@click.argument("sources", nargs=-1, metavar="[SOURCE]...")
@click.option("--with-bundled", is_flag=True, help="Add the eight examples as opponents.")
@distance_option
@fights_option(
    WholeNumber(1, MAX_TALOS_FIGHTS),
    "Fights for each pairing.",
    default=LEAGUE_FIGHTS,
    show_default=True,
)
@league_options
def command(**options: Any) -> None:
    """Get the league table: how often each contestant beats each other, as the computer plays.

    A SOURCE is a contestant, a bundled name, a folder of contestants or a tournament. With no
    SOURCE, the eight examples meet.

    \b
      cardsmith talos balance entries
      cardsmith talos balance joanna.yaml --with-bundled --distance mid
    """
    run_league(**options)


def run_league(
    sources: tuple[str, ...],
    max_win_rate: float | None,
    output: Path | None,
    output_format: str,
    **options: Any,
) -> None:
    with progress_bar("Fighting") as progress:
        league = talos_balance(*sources, progress=progress, **options)
    band, remarks = gate_band(max_win_rate, EVEN), league_remarks(league)

    def print_text() -> None:
        out = console()
        say(out, f"How often each row beats each column, in percent, {remarks.play}")
        warn(out, remarks.caveats)
        print_table(out, league, band, remarks.fights)
        if max_win_rate is not None:
            print_verdict(out, league, max_win_rate, remarks.advice)

    report_league(
        league,
        max_win_rate,
        output,
        output_format,
        page=lambda: heat_map_page(league, band, remarks, gate=max_win_rate is not None),
        as_json=league.as_json,
        print_text=print_text,
    )
