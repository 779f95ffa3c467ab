"""A spreadsheet to fill in: a kind's usual columns, and rows that import as they are."""

import codecs
import csv
import io
from pathlib import Path

from cardsmith.project.importing.columns import column_for
from cardsmith.project.registry import KINDS
from cardsmith.resources import TEMPLATES
from cardsmith.words import file_stem

_ENDINGS = (".xlsx", ".csv")
_NARROWEST, _WIDEST = 8, 45  # in characters


def template_path(name: str, output: Path | None) -> Path:
    if output and output.suffix.lower() in _ENDINGS:
        return output
    file = name if name.lower().endswith(_ENDINGS) else f"{file_stem(name)}.xlsx"
    return (output or Path()) / file


def template_bytes(kind: str, *, as_csv: bool = False) -> bytes:
    data = (TEMPLATES / "spreadsheets" / f"{kind}.csv").read_bytes()
    # Without the mark, Excel would open and save it in an old encoding.
    return codecs.BOM_UTF8 + data if as_csv else _workbook(kind, data.decode())


def _workbook(kind: str, text: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.comments import Comment
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = f"{KINDS[kind].noun or kind.capitalize()}s"
    for row in csv.reader(io.StringIO(text)):
        sheet.append([int(typed) if typed.isdigit() else typed or None for typed in row])
    sheet.freeze_panes = "B2"
    for heading, *cells in sheet.columns:
        column = column_for(str(heading.value), kind)
        schema = column.schema if column else {}
        heading.font = Font(bold=True)
        heading.comment = Comment(schema.get("description", ""), "cardsmith", 120, 300)
        look = sheet.column_dimensions[heading.coordinate.rstrip("1")]
        longest = max(len(str(cell.value or "")) for cell in (heading, *cells))
        look.width = min(max(longest + 2, _NARROWEST), _WIDEST)
        if schema.get("type") != "integer":
            # As Text, so that the spreadsheet makes no date or formula of a name.
            for part in (look, *cells):
                part.number_format = "@"
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()
