"""Each build's duels in the terminal."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cardsmith.cli.report_parts import items, rate_cell
from cardsmith.solving.rates import FAIR, Band
from cardsmith.turbo.model.cast import Cast
from cardsmith.turbo.reports.builds import break_stories, breaks_summary, build_rows
from cardsmith.turbo.solver.breaks import Pairing


def build_parts(cast: Cast, pairings: Sequence[Pairing], band: Band = FAIR) -> list[RenderableType]:
    """Nothing, if the standard fighter played alone."""
    if not (summary := breaks_summary(pairings, band)):
        return []
    stories = break_stories(cast, pairings, band)
    told = [items(Text.assemble((s.what, "bold"), " ", s.how) for s in stories)] if stories else []
    return [Text(summary), *told, *(_table(pairings, band) if cast.panel else ())]


def _table(pairings: Sequence[Pairing], band: Band) -> list[RenderableType]:
    about, builds, rows = build_rows(pairings)
    table = Table(box=None, header_style="dim", pad_edge=False, padding=(0, 0, 0, 1))
    table.add_column("", overflow="fold")
    for build in builds:
        table.add_column(Text("\n".join(build.split(maxsplit=1))), justify="right", overflow="fold")
    for name, rates in rows.items():
        table.add_row(Text(name), *(rate_cell(rate, None, band) for rate in rates))
    return ["", Text(f"{about}, in percent:"), table]
