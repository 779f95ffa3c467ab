"""An xlsx workbook's worksheets, as the text that their cells show.

openpyxl tells a failed formula, and one that was never worked out, from an empty cell.
"""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils.escape import unescape

from cardsmith.documents.diagnostics import InputError
from cardsmith.project.importing.grid import AS_TEXT, Cell, Flaw, Grid, cell_of, refusal

MAX_UNZIPPED_BYTES = 20_000_000  # without its pictures
_NO_VALUE = Flaw(
    "this formula has no stored value", "open the file in a spreadsheet, and save it again"
)


def workbook_grids(path: Path, data: bytes) -> list[Grid]:
    try:
        _check_size(path, data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of charts and such, which we do not read
            return list(_grids(path, data))
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part makes it stumble over
        message = "this is not an .xlsx workbook, or it is damaged"
        fix = "in your spreadsheet, save it as .xlsx or as CSV"
        raise refusal(path, "not-a-spreadsheet", message, fix) from error


def _check_size(path: Path, data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = sum(part.file_size for part in archive.infolist() if "/media/" not in part.filename)
    if size > MAX_UNZIPPED_BYTES:
        message = f"unzipped, its cells are past the limit of {MAX_UNZIPPED_BYTES // 10**6} MB"
        raise refusal(path, "limit", message, "copy the rows to import into a new workbook")


def _grids(path: Path, data: bytes) -> Iterator[Grid]:
    # One reading has the formulas and the merged cells, and the other the stored values.
    written = openpyxl.load_workbook(io.BytesIO(data), keep_links=False)
    stored = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    with closing(stored):
        for sheet in written.worksheets:
            cells = {(cell.row, cell.column): cell for cell in _cells(stored[sheet.title], sheet)}
            _fill_merged(cells, sheet)
            in_order = tuple(cells[place] for place in sorted(cells))
            alone, hidden = len(written.worksheets) == 1, sheet.sheet_state != "visible"
            yield Grid(path, in_order, sheet.title, alone, hidden)


def _cells(stored: Any, written: Any) -> Iterator[Cell]:
    stored.reset_dimensions()  # Some programs misstate them.
    for row in stored.iter_rows():
        for cell in row:
            if cell is EMPTY_CELL:
                continue
            if cell.value is not None:
                if (shown := cell_of(cell.row, cell.column, *_shown(cell))).text:
                    yield shown
            elif cell.data_type == "n" and written.cell(cell.row, cell.column).data_type == "f":
                yield Cell(cell.row, cell.column, "=", _NO_VALUE)


def _shown(cell: Any) -> tuple[str, Flaw | None]:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper(), None
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        text = str(value).removesuffix(" 00:00:00")
        what = "a date" if isinstance(value, datetime.date) else "a time"
        return text, Flaw(f"the spreadsheet has made this cell {what} ({text})", AS_TEXT)
    if isinstance(value, int | float):
        # A format of zeros is how a spreadsheet shows 007.
        padded = re.fullmatch("0+", cell.number_format or "")
        return f"{value:0{len(padded[0]) if padded else 1}.15g}", None
    return unescape(str(value)), None


def _fill_merged(cells: dict[tuple[int, int], Cell], written: Any) -> None:
    """A cell that is merged down several rows speaks for each of them."""
    bottom = max((row for row, _ in cells), default=0)
    for merged in written.merged_cells.ranges:
        if merged.min_col == merged.max_col and (
            top := cells.get((merged.min_row, merged.min_col))
        ):
            for row in range(top.row + 1, min(merged.max_row, bottom) + 1):
                cells[row, top.column] = top._replace(row=row)
