"""The league table as a heat map in the terminal."""

from collections.abc import Callable
from itertools import groupby

from rich.console import Console
from rich.table import Table
from rich.text import Text

from cardsmith.cli.report_parts import rate_cell
from cardsmith.solving.league_table import LeagueTable
from cardsmith.solving.rates import Band, gate_band, percent
from cardsmith.words import listed

_NAME_WIDTH = 24
_WIDE_CELL, _NARROW_CELL = 15, 6
_MOST_NAMED = 5


def print_table(out: Console, league: LeagueTable, band: Band, fights: str) -> None:
    """With its key. `fights` says how many were played."""
    order = league.ranking
    room = out.width - min(_NAME_WIDTH, max(map(len, league.names))) - 14
    wide = len(order) * _WIDE_CELL <= room
    fit = len(order) if wide else max(1, room // _NARROW_CELL)
    out.print()
    for first in range(0, len(order), fit):
        out.print(_table(league, order, range(first, min(first + fit, len(order))), band, wide))
        out.print()
    widest = max(high - low for row in league.intervals for low, high in row)
    intervals = "in brackets" if wide else f"at most ±{50 * widest:.1f}"
    out.print(
        f"{fights}, seed {league.seed}. A draw counts half; 95% intervals are {intervals}.",
        soft_wrap=True,
    )
    if any(not band.holds(rate) for rates in league.win_rates for rate in rates):
        under = f", and ▼ under {percent(band.low)}" if band.low else ""
        out.print(f"▲ is over {percent(band.high)}{under}.")


def _table(league: LeagueTable, order: list[int], places: range, band: Band, wide: bool) -> Table:
    table = Table(box=None, pad_edge=False, padding=(0, 0, 0, 1), header_style="bold")
    table.add_column("", justify="right")
    table.add_column("", max_width=_NAME_WIDTH, no_wrap=True, overflow="ellipsis")
    table.add_column("overall", justify="right")
    for place in places:
        table.add_column(f"v {place + 1}" if wide else str(place + 1), justify="right")
    intervals, overall = league.intervals, league.overall
    for rank, row in enumerate(order, 1):
        cells = (
            rate_cell(league.win_rates[row][column], intervals[row][column] if wide else None, band)
            if column != row
            else Text("·")
            for column in (order[place] for place in places)
        )
        table.add_row(str(rank), Text(league.names[row]), f"{100 * overall[row]:.1f}", *cells)
    return table


def print_verdict(
    out: Console,
    league: LeagueTable,
    most: float,
    advice: str,
    where: str = "",
    more_about: Callable[[str], str] = lambda name: "",
) -> None:
    """Whether the entrants pass `--max-win-rate`. `advice` is for those that do not."""
    excesses, band = league.excesses(most), gate_band(most)
    out.print()
    if not excesses:
        tried = league.names[0] if league.entrants == 1 else "each entrant"
        verdict = f": {tried} wins at most {percent(most)} against every opponent{where}."
        out.print(Text.assemble(("Passed", "bold green"), verdict), soft_wrap=True)
        return
    worst_first = [excess.name for excess in excesses]
    excesses.sort(key=lambda excess: worst_first.index(excess.name))
    for name, group in groupby(excesses, lambda excess: excess.name):
        beaten = [f"{excess.opponent} ({band.figure(excess.win_rate, 1)}%)" for excess in group]
        if len(beaten) > _MOST_NAMED + 1:
            beaten[_MOST_NAMED:] = [f"{len(beaten) - _MOST_NAMED} others"]
        verdict = f": {name} wins more than {percent(most)} against {listed(beaten)}{where}."
        verdict += f" {more_about(name)}".rstrip()
        out.print(Text.assemble(("Failed", "bold red"), verdict), soft_wrap=True)
    out.print(Text(advice), soft_wrap=True)
