"""One user's file, read against the schema of its kind."""

import math
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any

from cardsmith.documents.confinement import may_read
from cardsmith.documents.conform import Conformer
from cardsmith.documents.diagnostics import Checked, Diagnostic, Severity
from cardsmith.documents.doubts import note_doubts
from cardsmith.documents.formats import FORMATS, known_kinds, usual_kind
from cardsmith.documents.limits import FORMAT, MAX_FILE_BYTES
from cardsmith.documents.nodes import Entries, Node, Scalar, parse_nodes
from cardsmith.documents.rulesets import default_ruleset
from cardsmith.documents.schemas import schema_of
from cardsmith.documents.source import START, KeyPath, Position, Source, read_source, text_source
from cardsmith.documents.unsaved import unsaved_text
from cardsmith.documents.values import BadValue, parse_number
from cardsmith.resources import EXPANSION
from cardsmith.words import file_stem, keyword, listed, match, nearest, quoted, spellings, suggest

PROJECT_FILE = "cardsmith.yaml"
# Notepad adds `.txt` to a name, and Windows then hides it.
YAML_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")


@dataclass(frozen=True)
class Document:
    """`data` holds only what passed the schema, in its plain spelling.

    A faulty entry is left out of its mapping, and a faulty list item is None, so that a
    kind's own checks can go on and report the rest in the same run.
    """

    source: Source
    kind: str
    data: Mapping[str, Any]
    positions: Mapping[KeyPath, Position] = field(repr=False)
    key_positions: Mapping[KeyPath, Position] = field(repr=False)
    diagnostics: tuple[Diagnostic, ...] = ()
    unusual_words: int = 0  # those that the schema leaves to the kind's own check

    @property
    def path(self) -> Path:
        return self.source.path

    def group(self, key_path: KeyPath) -> Mapping[str, Any]:
        """The mapping under these keys, which is empty if there is none."""
        found: Any = self.data
        for key in key_path:
            if isinstance(found, list) and isinstance(key, int) and key < len(found):
                found = found[key]
            else:
                found = found.get(key) if isinstance(found, Mapping) else None
        return found if isinstance(found, Mapping) else {}

    def keys_under(self, key_path: KeyPath) -> list[str]:
        """Every key that is written there, even those whose values were refused."""
        return [str(keys[-1]) for keys in self.key_positions if keys[:-1] == key_path]

    def faulty(self, *key_path: str | int) -> bool:
        """Whether the reader refused something at or under these keys."""
        return any(
            fault.severity == "error" and fault.key_path[: len(key_path)] == key_path
            for fault in self.diagnostics
        )

    def position(self, key_path: KeyPath, *, at_key: bool = False) -> Position:
        """Where a value stands, or else the nearest key above it that is written."""
        if not at_key and key_path in self.positions:
            return self.positions[key_path]
        for length in range(len(key_path), 0, -1):
            above = key_path[:length]
            if found := self.key_positions.get(above) or self.positions.get(above):
                return found
        return self.positions.get((), START)

    def error(
        self, key_path: KeyPath, code: str, message: str, fix: str = "", *, at_key: bool = False
    ) -> Diagnostic:
        return self.fault("error", key_path, code, message, fix, at_key=at_key)

    def warning(
        self, key_path: KeyPath, code: str, message: str, fix: str = "", *, at_key: bool = False
    ) -> Diagnostic:
        return self.fault("warning", key_path, code, message, fix, at_key=at_key)

    def fault(
        self,
        severity: Severity,
        key_path: KeyPath,
        code: str,
        message: str,
        fix: str = "",
        *,
        at_key: bool = False,
    ) -> Diagnostic:
        at = self.position(key_path, at_key=at_key)
        return self.source.fault(at, code, message, fix, severity, key_path)

    def file(self, written: str) -> Path | None:
        """The file that a path in this document names, or None if it is not there."""
        return find_file(self.path.parent, written)


def find_file(folder: Path, written: str) -> Path | None:
    """`expansion/...` is one of the example expansion's files, unless the folder has its own."""
    parts = Path(written).parts
    bundled = parts[:1] == (EXPANSION.name,) and ".." not in parts
    return _file_in(folder, written) or (_file_in(EXPANSION.parent, written) if bundled else None)


def find_folder(folder: Path, written: str) -> Path | None:
    return _found_in(folder, written, Path.is_dir)


def _file_in(folder: Path, written: str) -> Path | None:
    return _found_in(folder, written, lambda path: path.is_file() or unsaved_text(path) is not None)


def _found_in(folder: Path, written: str, fits: Callable[[Path], bool]) -> Path | None:
    """Case is forgiven, so that a path which works on Windows works everywhere."""
    try:
        if not may_read(folder / written):
            return None
        if fits(folder / written):
            return folder / written
        found = folder
        for part in Path(written).parts:
            if not (found / part).exists():
                alike = (p.name for p in sorted(found.iterdir()) if p.name.lower() == part.lower())
                part = next(alike, part)
            found /= part
        return found if may_read(found) and fits(found) else None
    except (OSError, ValueError):
        return None


def find_yaml(folder: Path, written: str) -> Path | None:
    """The YAML file that a user means, with or without its ending, or by the name of its thing."""
    names = [written + end for end in ("", *YAML_SUFFIXES)]
    if written.lower().endswith(YAML_SUFFIXES):
        names.append(f"{written}.txt")
    by_name = [f"{file_stem(written)}.yaml"] if " " in written and "/" not in written else []
    return next(filter(None, (find_file(folder, name) for name in (*names, *by_name))), None)


def is_project_file(name: str) -> bool:
    return name.lower() in (f"cardsmith{suffix}" for suffix in YAML_SUFFIXES)


def project_file(folder: Path) -> Path | None:
    """The nearest settings file, in this folder or one above it."""
    here = folder.resolve()
    for parent in (here, *here.parents):
        with suppress(OSError):
            for name in sorted(filter(is_project_file, os.listdir(parent))):  # noqa: PTH208
                if may_read(parent / name) and (parent / name).is_file():
                    return folder / name if parent == here else parent / name
    return None


def read_document(path: Path, *, kind: str | None = None) -> Checked[Document]:
    """Read a file. `kind` is what to take it for when it does not say."""
    read = _document(read_source(path), kind)
    if read.value:
        note_doubts(read.diagnostics)
    return read


def parse_document(text: str, path: Path) -> Checked[Document]:
    """Read text as if it were the file at `path`."""
    return _document(text_source(path, text), None)


def is_foreign(checked: Checked[object]) -> bool:
    """Whether a file is some other program's YAML, rather than a faulty file of ours."""
    return checked.value is None and any(d.code == "foreign-file" for d in checked.diagnostics)


def may_be_ours(path: Path) -> bool:
    """For a file too faulty to say what it is: whether its name or any line is like ours."""
    try:
        if is_project_file(path.name) or not path.is_file():
            return True
        with path.open("rb") as stream:
            letters = re.sub(rb"[^\t\n\r -~]", b"", stream.read(MAX_FILE_BYTES))
    except (OSError, ValueError):
        return True
    return _looks_ours(Source(path, letters.decode().replace("\r", "\n")))


def _document(read: Checked[Source], assumed: str | None) -> Checked[Document]:
    if (source := read.value) is None:
        return Checked(None, read.diagnostics)
    parsed = parse_nodes(source, lambda mended: _fault_count(mended, assumed))
    if (root := parsed.value) is None:
        return Checked(None, read.diagnostics + _unparsed(source, parsed.diagnostics))
    if is_project_file(source.path.name):
        assumed = assumed or "project"
    if not isinstance(root, Entries):
        return Checked(None, (_no_kind(source, root),))
    kind = _newer(source, root) or _kind(source, root, assumed)
    if isinstance(kind, Diagnostic):
        return Checked(None, (kind,))
    conformer = Conformer(source)
    conformer.positions[()] = root.at
    data = conformer.mapping(root, _with_kind_optional(kind), ())
    faults = (*read.diagnostics, *parsed.diagnostics, *conformer.diagnostics)
    places = conformer.positions, conformer.key_positions
    document = Document(source, kind, data, *places, faults, conformer.unusual_words)
    return Checked(document, faults)


def _fault_count(source: Source, assumed: str | None) -> float:
    read = _document(Checked(source), assumed)
    if read.value is None:
        return math.inf
    # Such words may be a style's own symbols, so however many they are, they only break a tie.
    return len(read.diagnostics) + read.value.unusual_words / (read.value.unusual_words + 1)


def _with_kind_optional(kind: str) -> Mapping[str, Any]:
    schema = schema_of(kind)
    return {**schema, "required": [key for key in schema.get("required", ()) if key != "kind"]}


def _unparsed(source: Source, faults: tuple[Diagnostic, ...]) -> tuple[Diagnostic, ...]:
    """Tags, many documents or `{{` mark another program's file, unless it has our keys."""
    exotic = faults[0].code in ("tag", "many-documents") or "{{" in source.text
    foreign = exotic and not _looks_ours(source)
    return (replace(faults[0], code="foreign-file"),) if foreign else faults


def _looks_ours(source: Source) -> bool:
    """For a text that may not parse, where the slip may be in the very line that tells."""
    kind = rf"(?im)^[^\w\n]*kind\W*(?:{'|'.join(known_kinds())})\b(?![-/.])"
    starts = {keyword(key) for key in re.findall(r"(?m)^\w+(?=:)", source.text)}
    telling = any(map(starts.issuperset, chain(*_telltales().values())))
    return telling or _has_our_words(source) or bool(re.search(kind, source.text))


def _newer(source: Source, root: Entries) -> Diagnostic | None:
    version, kind = root.get("format"), root.get("kind")
    if not isinstance(version, Scalar) or not (kind or _has_our_words(source)):
        return None
    try:
        if parse_number(version.text) <= FORMAT:
            return None
    except BadValue:
        return None
    message = f"this file was made for a newer cardsmith (format {version.text}; this is {FORMAT})"
    return source.fault(version.at, "newer-format", message, "upgrade cardsmith")


def _kind(source: Source, root: Entries, assumed: str | None) -> str | Diagnostic:
    stated = root.get("kind")
    if isinstance(stated, Scalar) and stated.text:
        if kind := match(stated.text, known_kinds()):
            return kind
        ours = nearest(stated.text, known_kinds()) or _has_our_words(source)
        fix = suggest(stated.text, known_kinds())
        code = "unknown-kind" if ours and not root.get("apiversion") else "foreign-file"
        return source.fault(stated.at, code, f"unknown kind {quoted(stated.text)}", fix)
    keys = _keys(root)
    evident = next((kind for kind, its in FORMATS.items() if its.evident(keys)), None)
    return evident or assumed or _no_kind(source, root)


def _no_kind(source: Source, root: Node) -> Diagnostic:
    keys, telltales = set(_keys(root)), _telltales()
    has_our_keys = any(map(keys.issuperset, chain(*telltales.values())))
    ours = has_our_keys if keys else _has_our_words(source)

    def likeness(kind: str) -> tuple[int, int]:
        known = schema_of(kind)["properties"]
        return len(keys.intersection(known)), len(known)

    likely = max(telltales, key=likeness) if has_our_keys else usual_kind()
    fix = f"start it with a line such as 'kind: {likely}'; the kinds are {listed(known_kinds())}"
    code = "unknown-kind" if ours else "foreign-file"
    return source.fault(root.at, code, "the file does not say what kind of thing it is", fix)


def _keys(root: Node) -> dict[str, bool]:
    """Whether each top-level key holds further keys. Of a repeated key, the first counts."""
    entries = reversed(root.entries) if isinstance(root, Entries) else ()
    return {keyword(key.text): isinstance(value, Entries) for key, value in entries}


def _telltales() -> dict[str, tuple[tuple[str, ...], ...]]:
    own = {kind: its.telltales for kind, its in FORMATS.items() if its.telltales}
    return own | {"ruleset": tuple((game,) for game in default_ruleset().data)}


def _has_our_words(source: Source) -> bool:
    """For a text that may not parse: whether any line starts with a key that tells by itself."""
    keys = (keys[0] for keys in chain(*_telltales().values()) if len(keys) == 1)
    words = "|".join(spelling for key in keys for spelling in spellings(key))
    return bool(re.search(rf"(?im)^[^\w\n]*(?:{words})\W?\s?:", source.text))
