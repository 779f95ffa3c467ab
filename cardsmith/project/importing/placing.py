"""A file's fault, moved to the cell that it came from and put in a spreadsheet's words."""

import re

import yaml

from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.documents.source import KeyPath
from cardsmith.project.importing.drafts import Draft
from cardsmith.project.importing.grid import Cell

# An entry as a fix spells it for a file, alone or as the start of its list.
_ENTRY = re.compile(r"'(?:\w+: \[|- )(\{[^{}]*\})\]?'|(\{[^{}]*\})")
_DETAIL = re.compile(r"'(\w+): (\w+)'")
_FILES_WORDS = {"this file's folder": "the spreadsheet's folder", "leave it out": "leave it empty"}


def placed(fault: Diagnostic, draft: Draft) -> Diagnostic | None:
    """None if its cell is at fault already."""
    row, cells = draft.row, _cells(fault.key_path, draft)
    if draft.flawed.intersection(cells):
        return None
    message = fault.form_words[0] if fault.form_words else fault.message
    words = fault.code, message, _fix(fault), fault.severity
    if len(cells) == 1:
        return row.fault(cells[0], *words)
    if not cells:
        return row.fault(row.name, *words)
    return row.grid.fault(cells[0], *words, heading=str(fault.key_path[0]), last=cells[-1])


def _cells(keys: KeyPath, draft: Draft) -> list[Cell]:
    """The cells at or under these keys; or else the one above them, or the empty one for them."""
    if not keys:
        return []
    if under := {cell for at, cell in draft.cells.items() if at[: len(keys)] == keys}:
        return sorted(under)
    above = (draft.cells.get(keys[:length]) for length in range(len(keys), 0, -1))
    if cell := next(filter(None, above), None):
        return [cell]
    return sorted(c for column, c in draft.row.cells.items() if column.keys[: len(keys)] == keys)


def _fix(fault: Diagnostic) -> str:
    *above, key = fault.key_path or ("",)
    if fault.code == "missing-key":
        in_a_list = any(isinstance(step, int) for step in above)
        return f"add it to the entry, after a comma: {key}=..." if in_a_list else "fill it in"
    if fault.code == "bad-value" and fault.form_words and "quotes" in fault.fix:
        return fault.form_words[1]
    fix = _DETAIL.sub(r"'\1=\2'", _ENTRY.sub(_as_typed, fault.fix))
    for ours, theirs in _FILES_WORDS.items():
        fix = fix.replace(ours, theirs)
    return fix


def _as_typed(entry: re.Match[str]) -> str:
    """`{name: vow, level: minor}` is `'vow, level=minor'`."""
    try:
        fields = yaml.load(entry[1] or entry[2], yaml.BaseLoader)
    except yaml.YAMLError:
        return entry[0]
    parts = (value if key == "name" else f"{key}={value}" for key, value in fields.items())
    return f"'{', '.join(map(str, parts))}'"
