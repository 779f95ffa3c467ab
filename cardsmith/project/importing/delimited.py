"""A CSV file, whichever way a spreadsheet or an editor saved it."""

import csv
import io
import re
from dataclasses import replace
from pathlib import Path

from cardsmith.documents.source import PADDING, decode
from cardsmith.project.importing.grid import Cell, Grid, cell_of, refusal
from cardsmith.words import quoted

_SEPARATORS = ",;\t|"
# Excel obeys this first line, and does not show it.
_SEPARATOR_LINE = re.compile(r'(?i)"?sep=(.)"?[,;\t ]*(?:\r\n?|\n)')
# How a CSV keeps Excel from making 7 of 007.
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_SAVE_AS = "in your spreadsheet, save it as .xlsx, or as CSV UTF-8"


def delimited_grids(path: Path, data: bytes) -> list[Grid]:
    """The file as each separator would part it. Only the right one gives the headings."""
    try:
        text, encoding = decode(data)
    except UnicodeError:
        message = "this is not a spreadsheet, or it is in an encoding that cardsmith cannot read"
        raise refusal(path, "not-a-spreadsheet", message, _SAVE_AS) from None
    text, separators = text.lstrip("\ufeff").rstrip(PADDING), _SEPARATORS
    if named := _SEPARATOR_LINE.match(text):
        text, separators = text[named.end() :], named[1]
    lines = list(io.StringIO(text, newline=""))
    grids = [
        _grid(path, lines, mark) for mark in separators if mark in text or mark == separators[0]
    ]
    return list(map(_with_doubt, grids)) if encoding == "cp1252" else grids


def _grid(path: Path, lines: list[str], separator: str) -> Grid:
    cells: list[Cell] = []
    widths: dict[int, int] = {}
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start, broken = 0, None
    try:
        for row, fields in enumerate(reader, 1):
            if column := _runaway(lines[start : reader.line_num], fields, separator):
                broken = Cell(row, column)
                break
            start, widths[row] = reader.line_num, len(fields)
            for column, typed in enumerate(fields, 1):
                kept = _KEPT_AS_TEXT.fullmatch(typed)
                if typed and (cell := cell_of(row, column, kept[1] if kept else typed)).text:
                    cells.append(cell)
    except csv.Error:  # a field of many pages
        broken = Cell(len(widths) + 1, 1)
    grid = Grid(path, tuple(cells), widths=widths)
    if broken is None:
        return grid
    message = "a double quote opens here and is not closed, so the rows below run into this cell"
    fix = 'close it; inside quoted text, write a quote twice ("")'
    return replace(grid, faults=(grid.fault(broken, "syntax", message, fix),))


def _runaway(lines: list[str], fields: list[str], separator: str) -> int | None:
    """The column whose quote swallows line ends by mistake. Within one line, slips are forgiven."""
    column = next((n for n, text in enumerate(fields, 1) if "\n" in text or "\r" in text), None)
    try:
        if column:
            list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return column
    return None


def _with_doubt(grid: Grid) -> Grid:
    """Only the writer can tell whether the guess is right, so they are shown what it gave."""
    if (cell := next((cell for cell in grid.cells if not cell.text.isascii()), None)) is None:
        return grid
    message = (
        f"the file is not UTF-8, and was read as Windows-1252, which gives {quoted(cell.text)} here"
    )
    doubt = grid.fault(cell, "encoding", message, f"if that is wrong, then {_SAVE_AS}", "warning")
    return replace(grid, faults=(*grid.faults, doubt))
