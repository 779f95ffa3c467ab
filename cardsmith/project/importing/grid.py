"""A worksheet as cells of text, each named as a spreadsheet shows it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from cardsmith.documents.diagnostics import Diagnostic, InputError, Severity
from cardsmith.documents.source import START, Source
from cardsmith.words import quoted

# What a formula shows when it fails. A CSV holds these as text.
_FAILURE = re.compile(r"#(?:N/A|DIV/0!|NAME\?|(?:NULL|NUM|REF|VALUE|SPILL|CALC|ERROR)!)|Err:\d{3}")
# Text pasted from a web page has hard spaces, and marks of no width.
_HARD_SPACES = str.maketrans({"\xa0": " ", "\u202f": " ", "\u200b": None, "\ufeff": None})
AS_TEXT = "format the cell as Text, and type it again"


class Flaw(NamedTuple):
    """Why a cell's text is not what its writer meant. It matters only in a column that is read."""

    message: str
    fix: str


class Cell(NamedTuple):
    row: int
    column: int
    text: str = ""
    flaw: Flaw | None = None


def cell_of(row: int, column: int, typed: str, flaw: Flaw | None = None) -> Cell:
    text = re.sub("\r\n?", "\n", typed).translate(_HARD_SPACES).strip()
    if _FAILURE.fullmatch(text):
        flaw = Flaw(f"a formula gave the error {text}", f"mend it; or, if it is text, {AS_TEXT}")
    return Cell(row, column, text, flaw)


def letters(column: int) -> str:
    """1 is A, and 27 is AA."""
    before, last = divmod(column - 1, len(ascii_uppercase))
    return (letters(before) if before else "") + ascii_uppercase[last]


@dataclass(frozen=True, eq=False)
class Grid:
    path: Path
    cells: tuple[Cell, ...]  # those that hold something
    worksheet: str = ""
    alone: bool = True  # whether the file has no other worksheet
    hidden: bool = False
    widths: Mapping[int, int] | None = None  # in a CSV, the number of fields in each row
    faults: tuple[Diagnostic, ...] = ()

    def fault(
        self,
        cell: Cell,
        code: str,
        message: str,
        fix: str = "",
        severity: Severity = "error",
        *,
        heading: str = "",
        last: Cell | None = None,
    ) -> Diagnostic:
        """A fault in one cell, or in all from it to `last`. Its line is the row."""
        last = last or cell
        rows = _span("row", str(cell.row), str(last.row))
        columns = _span("column", letters(cell.column), letters(last.column))
        place = f"{rows}, {columns}" + (f" ({' '.join(heading.split())[:40]})" if heading else "")
        if not self.alone:
            place = f"worksheet {quoted(self.worksheet)}, {place}"
        words = f"{place}: {message}", fix
        return Diagnostic(str(self.path), cell.row, cell.column, severity, code, *words)


def _span(noun: str, first: str, last: str) -> str:
    return f"{noun} {first}" if first == last else f"{noun}s {first} to {last}"


def refusal(path: Path, code: str, message: str, fix: str, in_form: str = "") -> InputError:
    """For a fault of the whole file."""
    fault = Source(path).fault(START, code, message, fix)
    return InputError(diagnostics=[fault.in_a_form(in_form or fix)])
