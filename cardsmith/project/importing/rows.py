"""From a row to the text of a file that `validate` would pass."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import Diagnostic, has_errors
from cardsmith.documents.document import find_file, find_yaml, parse_document
from cardsmith.documents.dumping import block
from cardsmith.project.importing.drafts import Draft
from cardsmith.project.importing.placing import placed
from cardsmith.project.importing.tables import Row
from cardsmith.project.reader import Reader
from cardsmith.project.registry import KINDS, importable_kinds
from cardsmith.project.starters.files import existing_folder, relative_path, schema_hint, seen_from
from cardsmith.project.validate import all_faults, project_theme
from cardsmith.words import match, quoted


@dataclass(frozen=True)
class Made:
    row: Row
    name: str
    text: str | None  # None if it has errors
    bundled: frozenset[str]  # the bundled names that it uses, which no file beside it may take
    faults: tuple[Diagnostic, ...]


class Maker:
    """Makes files for `folder`. Paths in cells start from `home`."""

    def __init__(self, kind: str, home: Path, folder: Path, rules: Path | None) -> None:
        self._kind, self._home, self._folder, self._rules = kind, home, folder, rules
        self._there = existing_folder(folder)
        self._path = self._there / f".imported-{kind}.yaml"
        self._reader, self._theme = Reader(), project_theme(self._there)
        self._hint = schema_hint(kind, folder)

    def made(self, row: Row) -> Made:
        draft = Draft(row, self._kind, self._find)
        given = {"kind": self._kind} | ({"rules": self._rules} if self._rules else {})
        data = self._respelled(given | {k: v for k, v in draft.data.items() if k not in given})
        found = self._reader.found(self._path, _text(data, self._there))
        faults = (*draft.faults, *self._placed(all_faults(found, self._theme), draft))
        whole = _with_files(found.data, data)
        text = None if has_errors(faults) else self._hint + _text(whole, self._folder)
        return Made(row, data.get("name", ""), text, frozenset(draft.unfound), faults)

    def other_kind(self, row: Row) -> Diagnostic | None:
        """A roster may hold several kinds, and say which each row is."""
        cell = row.cell("kind")
        if cell is None or not cell.text or match(cell.text, [self._kind]):
            return None
        if other := match(cell.text, importable_kinds()):
            message = f"this is {KINDS[other].article} {other}, and is left out"
            return row.fault(cell, "left-out", message, f"import again as {other}", "warning")
        fix = f"write {self._kind}; or, to leave the column out, put # before its heading"
        return row.fault(cell, "unknown-word", f"unknown kind {quoted(cell.text)}", fix)

    def _find(self, written: str) -> Path | None:
        places = (self._home, self._there)
        files = (find(place, written) for place in places for find in (find_file, find_yaml))
        return next(filter(None, files), None)

    def _respelled(self, data: dict[str, Any]) -> dict[str, Any]:
        """A game's own short forms, such as `great fire sword`, rest on the rules in force."""
        sheet = KINDS[self._kind].spreadsheet
        if sheet is None or sheet.spelled_out is None:
            return data
        document = parse_document(_text(data, self._there), self._path).value
        rules = document and self._reader.rules_for(document).value
        return sheet.spelled_out(data, rules) if rules else data

    def _placed(self, faults: tuple[Diagnostic, ...], draft: Draft) -> Iterator[Diagnostic]:
        """Those of a file that the row names, such as its style, stay in that file."""
        for fault in faults:
            if fault.file != str(self._path):
                short = relative_path(Path(fault.file), self._home)
                yield replace(fault, file=os.path.normpath(self._home / short))
            elif moved := placed(fault, draft):
                yield moved


def _text(data: dict[str, Any], folder: Path) -> str:
    return "".join(f"{line}\n" for line in block(seen_from(folder, data)))


def _with_files(read: Any, drafted: Any) -> Any:
    """The values in their plain spelling, with the files that were found for their paths."""
    if isinstance(read, dict) and isinstance(drafted, dict):
        return {key: _with_files(part, drafted.get(key)) for key, part in read.items()}
    return drafted if isinstance(drafted, Path) else read
