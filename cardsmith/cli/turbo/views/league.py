"""The league table as a heat map in the terminal."""

from itertools import groupby

from rich.table import Table
from rich.text import Text

from cardsmith.cli.terminal import console
from cardsmith.turbo.solver.league import League
from cardsmith.turbo.solver.rates import Band, Rate, gate_band, percent
from cardsmith.words import counted, listed

_NAME_WIDTH = 24
_WIDE_CELL, _NARROW_CELL = 15, 6
_MOST_NAMED = 5
# Blue to orange, which colour-blind readers tell apart, by distance from even.
_HEAT = (
    (0.30, "white on #2166ac"),
    (0.40, "black on #67a9cf"),
    (0.45, "black on #d1e5f0"),
    (0.55, ""),
    (0.60, "black on #fee0b6"),
    (0.70, "black on #f1a340"),
    (1.00, "white on #b35806"),
)


def print_text(league: League, max_win_rate: float | None = None) -> None:
    out, band, order = console(), gate_band(max_win_rate), league.ranking
    room = out.width - min(_NAME_WIDTH, max(map(len, league.names))) - 14
    wide = len(order) * _WIDE_CELL <= room
    fit = len(order) if wide else max(1, room // _NARROW_CELL)
    out.print("How often each row beats each column under solved play, in percent.\n")
    for first in range(0, len(order), fit):
        out.print(_table(league, order, range(first, min(first + fit, len(order))), band, wide))
        out.print()
    low, high = Rate(0.5, league.fights).interval
    intervals = "in brackets" if wide else f"at most ±{50 * (high - low):.1f}"
    out.print(
        f"{counted(league.fights, 'fight')} a pairing, seed {league.seed}. A draw counts half;"
        f" 95% intervals are {intervals}.",
        soft_wrap=True,
    )
    if any(not band.holds(rate) for rates in league.win_rates for rate in rates):
        out.print(f"▲ is over {percent(band.high)}, and ▼ under {percent(band.low)}.")
    if max_win_rate is not None:
        out.print(*_verdict(league, max_win_rate), sep="\n", soft_wrap=True)


def rate_cell(rate: float, interval: tuple[float, float] | None, band: Band) -> Text:
    """`61.2 (60–63)▲`, on a colour for how far it is from even."""
    mark = {"strong": "▲", "weak": "▼", "fair": " "}[band.judge(rate)]
    text = f"{100 * rate:.0f}"
    if interval:
        text = f"{100 * rate:.1f} ({100 * interval[0]:.0f}–{100 * interval[1]:.0f})"
    return Text(text + mark, next(style for most, style in _HEAT if rate <= most))


def _table(league: League, order: list[int], places: range, band: Band, wide: bool) -> Table:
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


def _verdict(league: League, most: float) -> list[Text]:
    excesses = league.excesses(most)
    if not excesses:
        tried = league.names[0] if league.entrants == 1 else "each entrant"
        verdict = f": {tried} wins at most {percent(most)} against every opponent."
        return [Text.assemble("\n", ("Passed", "bold green"), verdict)]
    lines, worst_first = [Text()], [excess.name for excess in excesses]
    excesses.sort(key=lambda excess: worst_first.index(excess.name))
    for name, group in groupby(excesses, lambda excess: excess.name):
        beaten = [f"{excess.opponent} ({excess.win_rate:.1%})" for excess in group]
        if len(beaten) > _MOST_NAMED + 1:
            beaten[_MOST_NAMED:] = [f"{len(beaten) - _MOST_NAMED} others"]
        verdict = f": {name} wins more than {percent(most)} against {listed(beaten)}."
        lines.append(Text.assemble(("Failed", "bold red"), verdict))
    return [*lines, Text("'cardsmith analyze' shows why, and 'cardsmith tune' proposes edits.")]
