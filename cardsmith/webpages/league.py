"""The page of `cardsmith balance -o`: the league table as a heat map."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsmith.solving.league_table import LeagueTable
from cardsmith.solving.rates import Band, percent
from cardsmith.webpages.charts import bars, heat_scale, legend, rate_bar, rate_cell
from cardsmith.webpages.markup import Content, Html, page, panel, scrolling, tag
from cardsmith.words import counted

# With more fighters than this, columns are numbered and intervals are left to tooltips.
_ROOMY = 8
_MOST_NAMED = 8


class Remarks(NamedTuple):
    """What a game has to say of its league."""

    play: str  # how the fights were played; it ends "How often each row beats each column, "
    fights: str
    advice: str  # for a league that is uneven
    caveats: Sequence[str]
    where: str = ""  # what the verdict is limited to
    details: Content = None


def heat_map_page(league: LeagueTable, band: Band, remarks: Remarks, *, gate: bool) -> str:
    """One self-contained web page. With `gate` it says whether the entrants passed."""
    overall, order = league.overall, league.ranking
    ranking = [rate_bar(league.names[r], overall[r], band, None) for r in order]
    return page(
        "Balance: the league table",
        "Balance",
        _verdict(league, band, remarks, gate=gate),
        panel(
            "Who beats whom",
            tag("p", "How often each row beats each column, ", remarks.play),
            scrolling("Win rates", _table(league, order, band)),
            heat_scale("row loses", "row wins"),
            tag("p.note", f"An outlined cell is outside {band.text}."),
        ),
        remarks.details,
        panel("Against the whole field", bars(ranking, 0, 1), legend(band=band.text)),
        tag(
            "footer",
            f"{remarks.fights}, with seed {league.seed}, under"
            " house rulings; these are not playtests. A draw counts half. The range with each"
            " rate is its 95% interval.",
        ),
    )


def _verdict(league: LeagueTable, band: Band, remarks: Remarks, *, gate: bool) -> Html:
    excesses, most = league.excesses(band.high), percent(band.high)
    who = league.names[0] if league.entrants == 1 else "Each entrant"
    where = remarks.where
    text = f"{who} wins at most {most} against every opponent{where}."
    stamp = "passed" if gate else "none too strong"
    if excesses:
        are = "is" if len(excesses) == 1 else "are"
        text = f"{counted(len(excesses), 'pairing')} {are} won more than {most} of the time{where}."
        text += f" {remarks.advice}"
        stamp = "failed" if gate else "uneven"
    named = [
        f"{e.name} beats {e.opponent} in {band.figure(e.win_rate, 1)}% of fights." for e in excesses
    ]
    if len(named) > _MOST_NAMED + 1:
        named[_MOST_NAMED:] = [f"And {len(named) - _MOST_NAMED} more."]
    return tag(
        "section.hero",
        tag("h1", "League table"),
        tag(f"p.stamp.{'strong' if excesses else 'fair'}", stamp),
        tag("p.lead", text),
        (tag("p.doubt", caveat) for caveat in remarks.caveats),
        tag("ul.points", (tag("li", line) for line in named)) if named else None,
    )


def _table(league: LeagueTable, order: list[int], band: Band) -> Html:
    roomy, names, intervals = len(order) <= _ROOMY, league.names, league.intervals

    def cell(row: int, column: int) -> Html:
        if row == column:
            return tag("td.self", "·")
        rate, about = league.win_rates[row][column], f"{names[row]} against {names[column]}"
        return rate_cell(rate, intervals[row][column], band, about, roomy=roomy)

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
