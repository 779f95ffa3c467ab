"""`import`: every row is checked before any file is written."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from cardsmith.documents.diagnostics import Diagnostic, InputError, has_errors
from cardsmith.documents.readable import readable_bytes
from cardsmith.documents.reads import protecting_inputs
from cardsmith.documents.writing import write_files
from cardsmith.progress import Progress, no_progress
from cardsmith.project.importing import naming
from cardsmith.project.importing.grid import refusal
from cardsmith.project.importing.opening import grids_of, sheet_bytes
from cardsmith.project.importing.rows import Made, Maker
from cardsmith.project.importing.tables import Row, Table
from cardsmith.project.importing.worksheets import chosen_tables
from cardsmith.project.reader import load_ruleset
from cardsmith.project.registry import importable_kind
from cardsmith.words import counted, file_stem

MAX_ROWS = 2000


@dataclass(frozen=True)
class Imported:
    """The new `files` in `folder`, and the files that were there already and were `kept`."""

    folder: Path
    files: tuple[Path, ...]
    kept: tuple[Path, ...]
    warnings: tuple[Diagnostic, ...]


@protecting_inputs()
def import_sheet(
    sheet: str | os.PathLike[str],
    kind: str,
    *,
    output: str | os.PathLike[str] | None = None,
    worksheet: str | Iterable[str] = (),
    skip_existing: bool = False,
    rules: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
) -> Imported:
    """Write a fighter, npc or contestant file for each row of a CSV or xlsx.

    `output` is a folder, by default named after the sheet. Any error raises `InputError`, with
    every fault, and nothing is written; a fault's `line` is its row. No file is ever replaced: one
    that differs from its row is an error, unless `skip_existing`.
    """
    path = Path(sheet)
    names = [worksheet] if isinstance(worksheet, str) else list(worksheet)
    folder = Path(file_stem(path.stem) if output is None else output)
    job = Import(path, importable_kind(kind), folder, names, skip_existing, rules)
    return job.run(sheet_bytes(path), progress or no_progress)


@dataclass(frozen=True)
class Import:
    sheet: Path
    kind: str
    folder: Path
    worksheets: Sequence[str] = ()
    skip_existing: bool = False
    rules: str | os.PathLike[str] | None = None

    def run(self, data: bytes, progress: Progress = no_progress) -> Imported:
        """`data` is the sheet's bytes."""
        tables = chosen_tables(self.sheet, grids_of(self.sheet, data), self.kind, self.worksheets)
        things, faults = self._made(tables, progress)
        paths = naming.paths_for(things, self.folder)
        there = naming.files_there(paths, self.folder)
        faults += naming.namesakes(things, paths)
        new = {}
        for thing, path in zip(things, paths, strict=True):
            if thing.text and path not in there:
                new[path] = readable_bytes(path, thing.text)
            elif thing.text and not (self.skip_existing or naming.holds(there[path], thing)):
                faults.append(naming.taken_fault(thing, there[path]))
        told = self._in_order(faults)
        if has_errors(told):
            errors = counted(sum(fault.severity == "error" for fault in told), "error")
            raise InputError(f"nothing was imported, because of {errors}", told)
        if not things:
            raise InputError(f"{self.sheet} has headings, but no {self.kind} under them", told)
        files = write_files(new.items(), overwrite=False)
        return Imported(self.folder, tuple(files), tuple(there.values()), told)

    def _made(self, tables: list[Table], progress: Progress) -> tuple[list[Made], list[Diagnostic]]:
        rules = None if self.rules is None else load_ruleset(self.rules).path
        maker = Maker(self.kind, self.sheet.parent, self.folder, rules)
        rows = self._rows(tables)
        faults = [fault for table in tables for fault in (*table.grid.faults, *table.faults)]
        things = []
        for done, row in enumerate(rows, 1):
            if fault := maker.other_kind(row):
                faults.append(fault)
            else:
                things.append(thing := maker.made(row))
                faults += thing.faults
            progress(done, len(rows))
        return things, faults

    def _rows(self, tables: list[Table]) -> list[Row]:
        rows = list(islice((row for table in tables for row in table.rows()), MAX_ROWS + 1))
        if len(rows) > MAX_ROWS:
            message = f"it has more rows than the limit of {MAX_ROWS:,}"
            raise refusal(self.sheet, "limit", message, "import it in parts")
        return rows

    def _in_order(self, faults: list[Diagnostic]) -> tuple[Diagnostic, ...]:
        """The sheet's, row by row, and then those of the files that it names."""

        def place(fault: Diagnostic) -> tuple[bool, str, int, int]:
            return fault.file != str(self.sheet), fault.file, fault.line, fault.column

        return tuple(sorted(dict.fromkeys(faults), key=place))
