"""What `balance` does with a league of either game: its page, its report and its exit status."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardsmith.cli.terminal import print_json
from cardsmith.documents.writing import write_file
from cardsmith.solving.league_table import LeagueTable


def report_league(
    league: LeagueTable,
    max_win_rate: float | None,
    output: Path | None,
    output_format: str,
    *,
    page: Callable[[], str],
    as_json: Callable[[], dict[str, Any]],
    print_text: Callable[[], None],
) -> None:
    if output:
        write_file(output, page())
    excesses = [] if max_win_rate is None else league.excesses(max_win_rate)
    if output_format == "json":
        gate = {"max_win_rate": max_win_rate, "offenders": [e._asdict() for e in excesses]}
        print_json(as_json() | gate)
    else:
        print_text()
    if output:
        click.echo(f"Wrote {output}.", err=output_format == "json")
    if excesses:
        raise SystemExit(1)
