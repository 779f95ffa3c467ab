"""Which of a file's worksheets to import."""

from collections.abc import Sequence
from pathlib import Path

from cardsmith.project.importing.columns import required_columns
from cardsmith.project.importing.grid import Grid, refusal
from cardsmith.project.importing.tables import Table, table_in
from cardsmith.words import listed, match, quoted, suggest


def chosen_tables(path: Path, grids: list[Grid], kind: str, names: Sequence[str]) -> list[Table]:
    """Those that are named, or else the only one that has this kind's headings."""
    if names:
        named = dict.fromkeys(_named(path, grids, name) for name in names)
        return [_best(path, [grid], kind) for grid in named]
    shown = [grid for grid in grids if not grid.hidden]
    tables = [table for grid in shown if grid.worksheet and (table := table_in(grid, kind))]
    fitting = [table for table in tables if _is_whole(table)]
    called = [table for table in fitting if match(table.grid.worksheet, (kind, f"{kind}s"))]
    if len(fitting) > 1 and not called:
        titles = listed(quoted(table.grid.worksheet) for table in fitting)
        message = f"the worksheets {titles} could each be the one to import"
        fix = "name one or more, each with --worksheet"
        raise refusal(path, "which-worksheet", message, fix, "choose one under Worksheet")
    return (called or fitting)[:1] or [_best(path, shown, kind)]


def _is_whole(table: Table) -> bool:
    return table.header.weight > 1 and all(map(table.header.has, required_columns(table.kind)))


def _named(path: Path, grids: list[Grid], name: str) -> Grid:
    titles = {grid.worksheet: grid for grid in grids if grid.worksheet}
    if title := name if name in titles else match(name, titles):
        return titles[title]
    fix = suggest(name, titles) if titles else "a CSV has only one, so name none"
    raise refusal(path, "which-worksheet", f"there is no worksheet {quoted(name)}", fix)


def _best(path: Path, grids: list[Grid], kind: str) -> Table:
    if tables := [table for grid in grids if (table := table_in(grid, kind))]:
        return max(tables, key=lambda table: table.header.weight)
    start = f"'cardsmith new spreadsheet NAME --as {kind}' writes one to fill in"
    if not any(grid.cells for grid in grids):
        raise refusal(path, "empty-file", "the spreadsheet is empty", start, "fill it in")
    headings = listed(map(quoted, required_columns(kind)))
    fix = f"put a row of headings above the others, with at least {headings}"
    message = "no row has headings that cardsmith knows"
    raise refusal(path, "missing-key", message, f"{fix}; {start}", fix)
