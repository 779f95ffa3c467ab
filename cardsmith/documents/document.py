"""One user's file, read against the schema of its kind."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cardsmith.documents.confinement import may_read
from cardsmith.documents.conform import Conformer
from cardsmith.documents.diagnostics import Checked, Diagnostic, Severity
from cardsmith.documents.limits import FORMAT
from cardsmith.documents.nodes import Entries, Node, Scalar, parse_nodes
from cardsmith.documents.schemas import known_kinds, schema_of
from cardsmith.documents.source import START, KeyPath, Position, Source, read_source, text_source
from cardsmith.documents.values import BadValue, parse_number
from cardsmith.words import file_stem, keyword, listed, match, nearest, quoted

PROJECT_FILE = "cardsmith.yaml"
# Notepad adds `.txt` to a name, and Windows then hides it.
YAML_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")
_OUR_KEYS = ("offense", "defense", "tiers", "stats", "turbo", "talos")
_OUR_WORDS = re.compile(r"(?im)^[^\w\n]*(?:offen[cs]e|defen[cs]e|tiers|stats|turbo|talos)\W?\s?:")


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

    @property
    def path(self) -> Path:
        return self.source.path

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
    """Case is forgiven, so that a path which works on Windows works everywhere."""
    try:
        if not may_read(folder / written):
            return None
        if (folder / written).is_file():
            return folder / written
        found = folder
        for part in Path(written).parts:
            if not (found / part).exists():
                alike = (p.name for p in sorted(found.iterdir()) if p.name.lower() == part.lower())
                part = next(alike, part)
            found /= part
        return found if may_read(found) and found.is_file() else None
    except (OSError, ValueError):
        return None


def find_yaml(folder: Path, written: str) -> Path | None:
    """The YAML file that a user means, with or without its ending, or by the name of its thing."""
    spellings = [written + end for end in ("", *YAML_SUFFIXES)]
    if written.lower().endswith(YAML_SUFFIXES):
        spellings.append(f"{written}.txt")
    by_name = [f"{file_stem(written)}.yaml"] if " " in written and "/" not in written else []
    return next(filter(None, (find_file(folder, name) for name in (*spellings, *by_name))), None)


def is_project_file(name: str) -> bool:
    return name.lower() in (f"cardsmith{suffix}" for suffix in YAML_SUFFIXES)


def read_document(path: Path, *, kind: str | None = None) -> Checked[Document]:
    """Read a file. `kind` is what to take it for when it does not say."""
    return _document(read_source(path), kind)


def parse_document(text: str, path: Path, *, kind: str | None = None) -> Checked[Document]:
    """Read text as if it were the file at `path`."""
    return _document(text_source(path, text), kind)


def is_foreign(checked: Checked[object]) -> bool:
    """Whether a file is some other program's YAML, rather than a faulty file of ours."""
    return checked.value is None and any(d.code == "foreign-file" for d in checked.diagnostics)


def _document(read: Checked[Source], assumed: str | None) -> Checked[Document]:
    if (source := read.value) is None:
        return Checked(None, read.diagnostics)
    parsed = parse_nodes(source)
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
    document = Document(source, kind, data, conformer.positions, conformer.key_positions, faults)
    return Checked(document, faults)


def _with_kind_optional(kind: str) -> Mapping[str, Any]:
    schema = schema_of(kind)
    return {**schema, "required": [key for key in schema.get("required", ()) if key != "kind"]}


def _unparsed(source: Source, faults: tuple[Diagnostic, ...]) -> tuple[Diagnostic, ...]:
    """Tags, many documents or `{{` mark another program's file, unless it has our keys."""
    exotic = faults[0].code in ("tag", "many-documents") or "{{" in source.text
    ours = _OUR_WORDS.search(source.text) or re.search(
        rf"(?im)^kind:\W*(?:{'|'.join(known_kinds())})\b", source.text
    )
    return (replace(faults[0], code="foreign-file"),) if exotic and not ours else faults


def _newer(source: Source, root: Entries) -> Diagnostic | None:
    version, kind = root.get("format"), root.get("kind")
    if not isinstance(version, Scalar) or not (kind or _OUR_WORDS.search(source.text)):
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
        close = nearest(stated.text, known_kinds())
        ours = close or _OUR_WORDS.search(source.text)
        fix = f"did you mean '{close}'?" if close else f"use {listed(known_kinds(), 'or')}"
        code = "unknown-kind" if ours and not root.get("apiversion") else "foreign-file"
        return source.fault(stated.at, code, f"unknown kind {quoted(stated.text)}", fix)
    if any(isinstance(root.get(side), Entries) for side in ("offense", "defense")):
        return "style"
    if root.get("offense") and root.get("defense") and not root.get("stats"):
        return "style"
    return assumed or _no_kind(source, root)


def _no_kind(source: Source, root: Node) -> Diagnostic:
    keys = {keyword(key.text) for key, _ in root.entries} if isinstance(root, Entries) else set()
    has_our_keys = not keys.isdisjoint(_OUR_KEYS) or {"name", "style"} <= keys
    ours = has_our_keys if keys else bool(_OUR_WORDS.search(source.text))
    likely = _likeliest_kind(keys) if has_our_keys else "style"
    fix = f"start it with a line such as 'kind: {likely}'; the kinds are {listed(known_kinds())}"
    code = "unknown-kind" if ours else "foreign-file"
    return source.fault(root.at, code, "the file does not say what kind of thing it is", fix)


def _likeliest_kind(keys: set[str]) -> str:
    kinds = ("fighter", "contestant", "style", "ruleset")
    return max(kinds, key=lambda kind: len(keys.intersection(schema_of(kind)["properties"])))
