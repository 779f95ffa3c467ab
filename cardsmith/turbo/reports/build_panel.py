"""The part of a report's page that shows each build's duels."""

from collections.abc import Sequence

from cardsmith.solving.rates import FAIR, Band
from cardsmith.turbo.model.cast import Cast
from cardsmith.turbo.reports.builds import BREAKS_TITLE, break_stories, breaks_summary, build_rows
from cardsmith.turbo.solver.breaks import Pairing
from cardsmith.webpages.charts import rate_cell
from cardsmith.webpages.markup import Html, panel, scrolling, tag


def build_panel(cast: Cast, pairings: Sequence[Pairing], band: Band = FAIR) -> Html | None:
    """None if the standard fighter played alone."""
    if not (summary := breaks_summary(pairings, band)):
        return None
    stories = [
        tag("li", tag("b", story.what), " ", story.how)
        for story in break_stories(cast, pairings, band)
    ]
    return panel(
        BREAKS_TITLE,
        tag("p", summary),
        tag("ul.points", stories) if stories else None,
        _table(pairings, band) if cast.panel else None,
    )


def _table(pairings: Sequence[Pairing], band: Band) -> list[Html]:
    about, builds, rows = build_rows(pairings)
    heads = tag("tr", tag("td"), (tag("th", build, scope="col") for build in builds))
    body = (
        tag(
            "tr",
            tag("th", name, scope="row"),
            (
                rate_cell(rate, None, band, f"{name}, on the {build}")
                for build, rate in zip(builds, rates, strict=True)
            ),
        )
        for name, rates in rows.items()
    )
    table = tag("table.heat.league.roomy", tag("thead", heads), tag("tbody", body))
    return [tag("h3", about), scrolling("Win rates by build", table)]
