"""A line of cells read as headings, which may run across or down, and in two tiers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from cardsmith.project.importing.columns import Column, column_for
from cardsmith.project.importing.grid import Cell

Line = dict[int, Cell]  # a row by its columns; or, in a sheet that runs sideways, a column
LINES_SEARCHED = 50


@dataclass(frozen=True)
class Header:
    line: Line
    columns: Mapping[int, Column]
    repeats: Mapping[int, int]  # the places of headings that are given again, and of their first

    @property
    def weight(self) -> int:
        return len(self.columns)

    @property
    def is_evident(self) -> bool:
        """Whether it could not be a title, or a thing's own cells."""
        return self.has("name") and self.weight > max(1, len(self.line) / 2)

    def has(self, key: str) -> bool:
        return any(column.keys[0] == key for column in self.columns.values())


def header_of(line: Line, kind: str) -> Header:
    columns: dict[int, Column] = {}
    repeats: dict[int, int] = {}
    for place, cell in line.items():
        if (column := column_for(cell.text, kind, columns.get(place - 1))) is None:
            continue
        # A list may have as many columns of one heading as it likes.
        while column.is_list and column in columns.values():
            column = replace(column, number=column.number + 1)
        if first := next((at for at, other in columns.items() if other == column), None):
            repeats[place] = first
        else:
            columns[place] = column
    return Header(line, columns, repeats)


def tiers_joined(lines: dict[int, Line], kind: str) -> dict[int, Line]:
    """Headings in two tiers, such as Name beside Stats over Life, become one line."""
    top = islice(lines.items(), LINES_SEARCHED)
    if not (named := next((n for n, line in top if header_of(line, kind).has("name")), 0)):
        return lines
    below = header_of(lines.get(named + 1, {}), kind)
    two_tiers = below.weight > 1 and below.weight + len(below.repeats) == len(below.line)
    number = named + 1 if two_tiers else named
    upper, lower = lines.get(number - 1, {}), lines[number]
    # Above a whole row of headings, the rest may be a title.
    joined = dict(upper) if two_tiers else {}
    for place, cell in lower.items():
        group = upper.get(max((at for at in upper if at <= place), default=0))
        full = f"{group.text} {cell.text}" if group else ""
        known = group and column_for(group.text, kind) and column_for(full, kind)
        joined[place] = cell._replace(text=full) if known else cell
    if two_tiers:
        del lines[named]
    return lines | {number: dict(sorted(joined.items()))}


def lines_of(cells: Sequence[Cell], *, sideways: bool) -> dict[int, Line]:
    lines: dict[int, Line] = {}
    for cell in cells:
        number, place = (cell.column, cell.row) if sideways else (cell.row, cell.column)
        lines.setdefault(number, {})[place] = cell
    return dict(sorted(lines.items()))
