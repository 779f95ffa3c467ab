"""A row's cells as a file's keys. All is still text, which the reader then checks as a file's."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.documents.entries import entry_parts
from cardsmith.documents.matching import choices_of, type_of
from cardsmith.documents.schemas import Schema, schema_of
from cardsmith.documents.source import KeyPath
from cardsmith.project.importing.columns import Column, entry_schema, group_in, known_columns
from cardsmith.project.importing.grid import Cell
from cardsmith.project.importing.tables import Row
from cardsmith.words import match, quoted

# What people type in a cell that does not apply.
_NOTHING = re.compile(r"[-–—]+|n/?a|none", re.IGNORECASE)
_PAIR = re.compile(r"([^\W\d]+)(?:\s*[=:]\s*|\s+)(\S+)")
# A separator that neither starts a detail, nor stands in quotes or brackets.
_KEPT_WHOLE = r'(?<=[=:])\s*["“][^"”]*["”]|\([^()]*\)'
_NO_DETAIL = r"(?!\s*\w+\s*[=:])"
_BULLET = re.compile(r"^[-•*]\s+")
_BRACKETED = re.compile(r"(.+?)\s*\(([^()]+)\)", re.DOTALL)


class Draft:
    """`find` gives the file that a path in a cell names, if it is there."""

    def __init__(self, row: Row, kind: str, find: Callable[[str], Path | None]) -> None:
        self.row, self._find = row, find
        self.data: dict[str, Any] = {}
        self.cells: dict[KeyPath, Cell] = {}  # where each value came from
        self.unfound: set[str] = set()  # paths that may be bundled names
        self.faults: list[Diagnostic] = []
        filled = {column: cell for column, cell in row.cells.items() if _says(cell, column)}
        self.flawed = {cell for cell in filled.values() if cell.flaw}
        for cell in filled.values():
            if cell.flaw:
                self.faults.append(row.fault(cell, "bad-value", *cell.flaw))
        # In the schema's order, so that a file is the same whatever the order of the columns.
        for known in dict.fromkeys(known_columns(kind).values()):
            own = {column: cell for column, cell in filled.items() if column.keys == known.keys}
            if own and known.is_list:
                self._put(known.keys, list(self._entries(known, own)), schema_of(kind))
            elif own:
                self.cells[known.keys] = cell = own[known]
                self._put(known.keys, self._value(cell, known.schema), schema_of(kind))
        order = schema_of(kind)["properties"]
        self.data = {key: self.data[key] for key in order if key in self.data}

    def _put(self, keys: tuple[str, ...], value: Any, schema: Schema) -> None:
        if len(keys) == 1:
            self.data[keys[0]] = value
            return
        key, inner = keys
        if not isinstance(group := self.data.setdefault(key, {}), dict):
            # The one word stands for whatever the longer form needs and is not given.
            needed = (group_in(schema["properties"][key]) or {}).get("required", ())
            group = self.data[key] = dict.fromkeys(needed, group)
        elif inner in group and type_of(schema["properties"][key]) == "object":
            message = f"{inner} is also given under {quoted(self.row.headings[self.cells[key,]])}"
            cell = self.cells.get(keys) or self.cells[(*keys, 0)]
            self.faults.append(self.row.fault(cell, "duplicate-key", message, "keep only one"))
        group[inner] = value

    def _value(self, cell: Cell, schema: Schema) -> Any:
        plain = schema.get("anyOf", [schema])[0]
        if type_of(plain) == "object":
            return self._pairs(cell, plain, cell.text)
        if type_of(plain) == "array":
            # Where the comma is the decimal mark, a space or a semicolon parts the numbers.
            return (
                re.split(r"[,;]?\s+|;", cell.text)
                if re.search(r"[\s;]", cell.text)
                else cell.text.split(",")
            )
        if plain.get("format") != "path":
            return cell.text
        written = cell.text.strip('"').replace("\\", "/")
        if (file := self._find(written)) is None:
            self.unfound.add(written)
        return file or written

    def _pairs(self, cell: Cell, schema: Schema, text: str) -> dict[str, str]:
        """`confidence 8, perception 7`."""
        pairs: dict[str, str] = {}
        known = schema.get("properties", {})
        for part in filter(None, map(str.strip, re.split("[,;\n]", text))):
            pair = _PAIR.fullmatch(part)
            if pair and (key := match(pair[1], known) or pair[1]) not in pairs:
                pairs[key] = pair[2]
            elif not cell.flaw:
                message = (
                    f"{quoted(part)} is {'given twice' if pair else 'not a word and its value'}"
                )
                examples = (
                    f"{key} {(choices_of(known[key]) or [number])[0]}"
                    for key, number in zip(known, (2, 3), strict=False)
                )
                fix = f"give each once, as in '{', '.join(examples)}'"
                self.faults.append(self.row.fault(cell, "bad-value", message, fix))
                self.flawed.add(cell)
        return pairs

    def _entries(self, known: Column, cells: Mapping[Column, Cell]) -> Iterator[Any]:
        schema = entry_schema(known.schema) or {}
        place = 0
        for number in sorted({column.number for column in cells}):
            details = {c.detail: cell for c, cell in cells.items() if c.number == number}
            whole = details.pop("", None)
            texts = [whole.text if whole else ""]
            if whole and not details and not number:
                texts = self._parted(whole, known.schema["items"])
            for text in texts:
                at: KeyPath = (*known.keys, place)
                self.cells[at] = whole or next(iter(details.values()))
                self.cells |= {(*at, key): cell for key, cell in details.items()}
                fields: dict[str, Any] = _fields(text, schema)
                fields |= {key: cell.text for key, cell in details.items()}
                for key, typed in fields.items():
                    if group := _group_of_pairs(schema, key, typed):
                        fields[key] = self._pairs(details.get(key, self.cells[at]), group, typed)
                short = "anyOf" in known.schema["items"] and list(fields) == schema["required"]
                yield next(iter(fields.values())) if short else fields
                place += 1

    def _parted(self, cell: Cell, items: Schema) -> list[str]:
        """At line breaks, or else at semicolons. Words from the rules' lists hold no commas."""
        if "\n" in cell.text:
            return [_BULLET.sub("", line.strip()) for line in cell.text.split("\n") if line.strip()]
        listed = "examples" in items.get("anyOf", [items])[0]
        # Entries with no name of their own start with a detail.
        nameless = not (group_in(items) or {}).get("required")
        marks = ";" if nameless else f"[{';,' if listed else ';'}]{_NO_DETAIL}"
        cuts = [m.start() for m in re.finditer(f"{_KEPT_WHOLE}|({marks})", cell.text) if m[1]]
        spans = zip([-1, *cuts], [*cuts, None], strict=True)
        texts = [text for start, end in spans if (text := cell.text[start + 1 : end].strip())]
        if len(texts) == 1 and not nameless and "," in (name := entry_parts(texts[0])[0]):
            message = f"{quoted(name)} is read as one entry"
            fix = "if it is several, put semicolons between them"
            self.faults.append(self.row.fault(cell, "misread-list", message, fix, "warning"))
        return texts


def _says(cell: Cell, column: Column) -> bool:
    """Free text is kept whatever it is: someone may be called None."""
    plain = column.schema.get("anyOf", [column.schema])[0]
    is_text = type_of(plain) == "string" and "format" not in plain and not choices_of(plain)
    # What may be a group instead, such as a familiar, is a thing that one can lack.
    is_text = is_text and "anyOf" not in column.schema
    return bool(cell.text) and (is_text or not _NOTHING.fullmatch(cell.text))


def _group_of_pairs(entry: Schema, detail: str, typed: str) -> Schema | None:
    """The schema of a detail such as `ranks=power A, speed B`, which no one word could give."""
    known = entry["properties"]
    schema = known.get(match(detail, known), {})
    group = group_in(schema)
    return group if group and not group.get("required") and re.search(r"[^\W\d]", typed) else None


def _fields(text: str, schema: Schema) -> dict[str, str]:
    """`vow, level=minor`, `vow (level=minor)`, or `vow (minor)` if only a level can be that."""
    known = schema["properties"]
    if bracketed := _BRACKETED.fullmatch(text):
        name, inside = bracketed.groups()
        usual = {k: part.get("examples") or choices_of(part) for k, part in known.items()}
        key = next((key for key, words in usual.items() if match(inside, words)), None)
        if key and len(inside) > 1:  # `Plan (B)` is a name, and gives no rank.
            text = f"{name}, {key}={inside}"
        elif match(re.split("[=:]", inside)[0], known) and not entry_parts(name)[1]:
            text = f"{name}, {inside}"
    starts_with_key = (key := re.match(r"(\w+)\s*[=:]", text)) and match(key[1], known)
    name, details = entry_parts(f", {text}" if starts_with_key else text)
    return ({schema.get("required", ["name"])[0]: name} if name else {}) | details
