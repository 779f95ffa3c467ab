"""The page of `cardsmith balance -o`: the league table as a heat map."""

from cardsmith.turbo.reports.charts import bars, heat_scale, heat_style, legend, rate_bar
from cardsmith.turbo.reports.markup import Html, page, panel, scrolling, tag
from cardsmith.turbo.solver.league import League
from cardsmith.turbo.solver.rates import Band, gate_band, percent
from cardsmith.words import counted

# A rate this far from even gets the strongest colour.
_FULL_HEAT = 0.25
# With more fighters than this, columns are numbered and intervals are left to tooltips.
_ROOMY = 8
_MOST_NAMED = 8


def league_page(league: League, max_win_rate: float | None = None) -> str:
    """One self-contained web page. With `max_win_rate` it gives the gate's verdict."""
    band, overall, order = gate_band(max_win_rate), league.overall, league.ranking
    ranking = [rate_bar(league.names[r], overall[r], band, None) for r in order]
    return page(
        "Balance: the league table",
        "Balance",
        _verdict(league, band, gate=max_win_rate is not None),
        panel(
            "Who beats whom",
            tag("p", "How often each row beats each column, under solved play."),
            scrolling("Win rates", _table(league, order, band)),
            heat_scale("row loses", "row wins"),
            tag("p.note", f"An outlined cell is outside {band.text}."),
        ),
        panel("Against the whole field", bars(ranking, 0, 1), legend(band=band.text)),
        tag(
            "footer",
            f"{counted(league.fights, 'computer fight')} a pairing, with seed {league.seed}, under"
            " house rulings; these are not playtests. A draw counts half. The range with each"
            " rate is its 95% interval.",
        ),
    )


def _verdict(league: League, band: Band, *, gate: bool) -> Html:
    excesses, most = league.excesses(band.high), percent(band.high)
    who = league.names[0] if league.entrants == 1 else "Each entrant"
    text = f"{who} wins at most {most} against every opponent."
    stamp = "passed" if gate else "none too strong"
    if excesses:
        are = "is" if len(excesses) == 1 else "are"
        text = f"{counted(len(excesses), 'pairing')} {are} won more than {most} of the time."
        text += " Run “cardsmith analyze” to see why, and “cardsmith tune” for edits."
        stamp = "failed" if gate else "uneven"
    named = [f"{e.name} beats {e.opponent} in {e.win_rate:.1%} of fights." for e in excesses]
    if len(named) > _MOST_NAMED + 1:
        named[_MOST_NAMED:] = [f"And {len(named) - _MOST_NAMED} more."]
    return tag(
        "section.hero",
        tag("h1", "League table"),
        tag(f"p.stamp.{'strong' if excesses else 'fair'}", stamp),
        tag("p.lead", text),
        tag("ul.points", (tag("li", line) for line in named)) if named else None,
    )


def _table(league: League, order: list[int], band: Band) -> Html:
    roomy, names, intervals = len(order) <= _ROOMY, league.names, league.intervals

    def cell(row: int, column: int) -> Html:
        if row == column:
            return tag("td.self", "·")
        rate, (low, high) = league.win_rates[row][column], intervals[row][column]
        span = f"{100 * low:.1f}–{100 * high:.1f}"
        return tag(
            "td" if band.holds(rate) else "td.flagged",
            [tag("b", f"{rate:.1%}"), tag("small", span)] if roomy else f"{100 * rate:.0f}",
            style=heat_style((rate - 0.5) / _FULL_HEAT),
            title=f"{names[row]} against {names[column]}: {rate:.1%} ({span})",
        )

    heads = (
        tag("th", names[column] if roomy else str(rank), scope="col", title=names[column])
        for rank, column in enumerate(order, 1)
    )
    rows = (
        tag("tr", tag("th", f"{rank}. {names[row]}", scope="row"), (cell(row, c) for c in order))
        for rank, row in enumerate(order, 1)
    )
    kind = "table.heat.league" + (".roomy" if roomy else "")
    return tag(kind, tag("thead", tag("tr", tag("td"), heads)), tag("tbody", rows))
