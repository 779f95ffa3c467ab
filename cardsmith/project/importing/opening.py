"""From a spreadsheet's file to its cells. Its contents tell its format, whatever its name."""

from pathlib import Path

from cardsmith.documents.in_use import open_to_read
from cardsmith.documents.reads import report_read
from cardsmith.documents.source import BINARY_STARTS
from cardsmith.project.importing.delimited import delimited_grids
from cardsmith.project.importing.grid import Grid, refusal
from cardsmith.words import nearest

MAX_SHEET_BYTES = 50_000_000
MAX_CSV_BYTES = 5_000_000
SUFFIXES = (".xlsx", ".csv", ".tsv", ".xlsm", ".txt")
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def sheet_bytes(path: Path) -> bytes:
    """Of a file that is too large, one more than the limit."""
    report_read(path)
    try:
        if not path.is_file():
            raise refusal(path, "missing-file", "there is no such file", _instead(path))
        with open_to_read(path) as stream:
            return stream.read(MAX_SHEET_BYTES + 1)
    except (OSError, ValueError) as error:
        message = f"the file cannot be read ({getattr(error, 'strerror', None) or error})"
        raise refusal(path, "unreadable", message, "if it is open, close it") from error


def _instead(path: Path) -> str:
    beside = path.parent.iterdir() if path.parent.is_dir() else ()
    sheets = {file.name: file for file in sorted(beside) if file.suffix.lower() in SUFFIXES}
    close = nearest(path.name, sheets)
    return f"did you mean '{sheets[close]}'?" if close else "give a CSV or .xlsx file"


def grids_of(path: Path, data: bytes) -> list[Grid]:
    """A workbook's worksheets, or the ways to read a CSV."""
    zipped = data.startswith(_ZIP)
    if len(data) > (limit := MAX_SHEET_BYTES if zipped else MAX_CSV_BYTES):
        message = f"the file is larger than the limit of {limit // 10**6} MB"
        raise refusal(path, "limit", message, "copy the rows to import into a new file")
    if zipped:
        from cardsmith.project.importing.workbook import workbook_grids

        return workbook_grids(path, data)
    if data.startswith(_OLD_OFFICE):
        message = "this is an old .xls workbook, or one with a password"
        fix = "in your spreadsheet, save it as .xlsx without a password, or as CSV"
        raise refusal(path, "not-a-spreadsheet", message, fix)
    if data.startswith(BINARY_STARTS):
        fix = "give a CSV or .xlsx file"
        raise refusal(path, "not-a-spreadsheet", "this is not a spreadsheet", fix)
    return delimited_grids(path, data)
