"""Finds the headings among a worksheet's cells, and the rows that belong to them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice

from cardsmith.documents.diagnostics import Diagnostic, Severity
from cardsmith.project.importing.columns import (
    Column,
    column_for,
    is_for_people,
    known_columns,
    meant_heading,
    required_columns,
)
from cardsmith.project.importing.grid import Cell, Grid
from cardsmith.project.importing.headers import (
    LINES_SEARCHED,
    Header,
    Line,
    header_of,
    lines_of,
    tiers_joined,
)
from cardsmith.words import keyword, nearest, quoted

_SUMS = ("total", "totals", "grand-total", "sum", "average")
_LEAVE_OUT = "to leave the column out, put # before its heading"


@dataclass(frozen=True)
class Row:
    """One thing's cells, which may be empty, and their headings."""

    grid: Grid
    cells: Mapping[Column, Cell]
    headings: Mapping[Cell, str]

    def fault(
        self, cell: Cell, code: str, message: str, fix: str, severity: Severity = "error"
    ) -> Diagnostic:
        return self.grid.fault(cell, code, message, fix, severity, heading=self.headings[cell])

    @property
    def name(self) -> Cell:
        """The cell that stands for the whole row."""
        return self.cell("name") or min(self.cells.values())

    def cell(self, key: str) -> Cell | None:
        return next((cell for column, cell in self.cells.items() if column.keys == (key,)), None)


@dataclass
class Table:
    """A worksheet under its likeliest headings. `rows` fills in `faults` as it goes."""

    grid: Grid
    kind: str
    sideways: bool
    lines: Mapping[int, Line]
    start: int
    header: Header
    faults: list[Diagnostic] = field(default_factory=list)
    _untitled: set[int] = field(default_factory=set)

    def rows(self) -> Iterator[Row]:
        body = {number: line for number, line in self.lines.items() if number > self.start}
        full = [number for number, line in body.items() if len(line) > 1]
        header, usable = self.header, self._check_headings(self.header)
        end = self._footnotes_from(full[-1]) if full else None
        for number, line in body.items():
            if (again := header_of(line, self.kind)).is_evident:
                header, usable = again, self._check_headings(again)
            elif reason := _aside(line, header, below=end is not None and number >= end):
                self._leave_out(line, reason)
            elif usable and not _is_comment(line) and self._fits(line, header):
                cells = {
                    column: line.get(place) or self._empty(number, place)
                    for place, column in header.columns.items()
                }
                if any(cell.text for cell in cells.values()):
                    titles = (header.line[place].text for place in header.columns)
                    yield Row(self.grid, cells, dict(zip(cells.values(), titles, strict=True)))

    def _footnotes_from(self, last_full: int) -> int:
        """The first empty line below the table."""
        while last_full in self.lines:
            last_full += 1
        return last_full

    def _empty(self, number: int, place: int) -> Cell:
        return Cell(place, number) if self.sideways else Cell(number, place)

    def _note(self, cell: Cell, code: str, message: str, fix: str, severity: Severity) -> None:
        self.faults.append(self.grid.fault(cell, code, message, fix, severity))

    def _leave_out(self, line: Line, reason: str) -> None:
        first = next(iter(line.values()))
        if not _is_comment(line):
            message = f"{quoted(first.text)} is taken for {reason}, and left out"
            self._note(
                first, "left-out", message, "if it is not, fill in its other cells", "warning"
            )

    def _check_headings(self, header: Header) -> bool:
        """Whether every column is there that a file needs."""
        meant = set()
        for place, cell in header.line.items():
            if place in header.repeats:
                first = quoted(header.line[header.repeats[place]].text)
                message = f"{quoted(cell.text)} is the same column as {first}"
                self._note(cell, "duplicate-key", message, f"keep one; {_LEAVE_OUT}", "error")
            elif place not in header.columns and not is_for_people(cell.text):
                meant.add(self._unknown(cell, header))
        missing = [key for key in required_columns(self.kind) if not header.has(key)]
        for key in (key for key in missing if key not in meant):
            start = header.line[min(header.columns)]
            message = f"these headings have no '{key}', which every {self.kind} needs"
            self._note(start, "missing-key", message, "add that column", "error")
        return not missing

    def _unknown(self, cell: Cell, header: Header) -> str | None:
        """A slip would leave a whole column at its default, so only that is an error."""
        near = meant_heading(cell.text, self.kind)
        column = column_for(near, self.kind) if near else None
        if column and column not in header.columns.values():
            fix = f"did you mean '{near}'? Or, {_LEAVE_OUT}"
            self._note(cell, "unknown-column", f"unknown column {quoted(cell.text)}", fix, "error")
            return near
        message = f"the column {quoted(cell.text)} is not one of cardsmith's, and is left out"
        near = near or nearest(cell.text, known_columns(self.kind))
        fix = "if that is right, put # before its heading"
        fix += f"; the nearest column is '{near}'" if near else ""
        self._note(cell, "left-out", message, fix, "warning")
        return None

    def _fits(self, line: Line, header: Header) -> bool:
        """In a CSV, a row that is longer than its headings has slipped to the right."""
        widths, top = self.grid.widths, next(iter(header.line.values()))
        for place, cell in line.items():
            if widths and not self.sideways and place > widths[top.row]:
                message = f"{quoted(cell.text)} lies past the last heading"
                fix = "put double quotes around a cell that holds the separator, or add a heading"
                self._note(cell, "syntax", message, fix, "error")
                return False
            if place not in header.line and place not in self._untitled:
                self._untitled.add(place)
                message = f"{quoted(cell.text)} has no heading, and is left out"
                self._note(cell, "left-out", message, "give it one, such as Notes", "warning")
        return True


def _is_comment(line: Line) -> bool:
    """`#1 Fan` is a name. Text copied from a chat ends in a fence."""
    return bool(re.match(r"#\s|```", next(iter(line.values())).text))


def _aside(line: Line, header: Header, *, below: bool) -> str:
    """What a line is, if it is no thing's."""
    first, *rest = (cell.text for cell in line.values())
    if keyword(first.rstrip(":")) in _SUMS and rest and not re.search(r"[^\W\d]", "".join(rest)):
        return "a row of totals"
    return "a note below the table" if below and header.weight > 1 else ""


def table_in(grid: Grid, kind: str) -> Table | None:
    """The headings are the line near the top, or the left, that has the most known ones."""
    tables = [
        Table(grid, kind, sideways, lines, number, header_of(line, kind))
        for sideways in (False, True)
        for lines in [tiers_joined(lines_of(grid.cells, sideways=sideways), kind)]
        for number, line in islice(lines.items(), LINES_SEARCHED)
    ]
    best = max(tables, key=lambda table: table.header.weight, default=None)
    if best is None or not best.header.weight:
        return None
    # Of two tables on one worksheet, the second may be the wider.
    alike = (table for table in tables if table.sideways == best.sideways)
    return next(table for table in alike if table is best or table.header.is_evident)
