"""One file of a bundle: the files that it names, and its text once they have moved."""

import posixpath
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.document import Document, find_yaml, read_document
from cardsmith.documents.editing import Editor
from cardsmith.documents.formats import known_kinds
from cardsmith.documents.reads import report_read
from cardsmith.documents.references import written_paths
from cardsmith.documents.source import KeyPath
from cardsmith.documents.unsaved import unsaved_text
from cardsmith.project.starters.files import HINT

# It points an editor at a folder that is not in the bundle.
_SCHEMA_HINT = re.compile(rf"(?m)^{re.escape(HINT)}(?!https?:)[^\r\n]*\r?\n?")


@dataclass(eq=False)
class Member:
    """`document` is None for a picture, a font or a folder. `text` stands in for an unsaved file.

    `values` are keys to set in its copy, each to a plain value or to the path of a `Member`.
    """

    file: Path
    wish: PurePosixPath
    document: Document | None = None
    text: str | None = None
    values: dict[KeyPath, Any] = field(default_factory=dict)

    def bundled_names(self) -> Iterator[str]:
        """Words that name no file beside it, and would change their meaning if one came there."""
        for _, written in written_paths(self.document) if self.document else ():
            if "/" not in written and find_yaml(self.file.parent, written) is None:
                yield written

    def content(self, place_of: Callable[["Member"], PurePosixPath]) -> bytes:
        """Its bytes, with only the paths changed that must be."""
        report_read(self.file)
        edits = dict(self._edits(place_of))
        text = unsaved_text(self.file) if self.text is None else self.text
        if text is None and not edits and not self._has_hint():
            try:
                return self.file.read_bytes()
            except OSError as error:
                raise InputError(f"cannot read {self.file}: {error.strerror}") from error
        editor = Editor.open(self.file) if text is None else Editor(text)
        try:
            for keys, value in edits.items():
                editor.set(self._as_written(keys), value, after=("kind", "name"))
        except InputError as error:
            raise InputError(f"{self.file}: {error.message}") from error
        if self.text is None:
            editor.text = _SCHEMA_HINT.sub("", editor.text)
        return editor.content(self.file)

    def _has_hint(self) -> bool:
        return bool(self.document and _SCHEMA_HINT.search(self.document.source.text))

    def _edits(
        self, place_of: Callable[["Member"], PurePosixPath]
    ) -> Iterator[tuple[KeyPath, Any]]:
        written = dict(written_paths(self.document)) if self.document else {}
        for keys, value in self.values.items():
            if not isinstance(value, Member):
                yield keys, value
                continue
            path = posixpath.relpath(f"/{place_of(value)}", f"/{place_of(self).parent}")
            old = written.get(keys, "").removeprefix("./").removesuffix("/")
            still_beside = "/" not in old and self.file.parent / path == value.file
            if old != path and not (
                still_beside and find_yaml(self.file.parent, old) == value.file
            ):
                yield keys, path

    def _as_written(self, keys: KeyPath) -> KeyPath:
        """A list of one may be written without its brackets, and then has no index."""
        at = self.document.positions if self.document else {}
        steps = enumerate(keys)
        return tuple(k for n, k in steps if isinstance(k, str) or at[keys[: n + 1]] != at[keys[:n]])


def member_for(file: Path, wish: PurePosixPath, likely: str = "") -> Member:
    """A file that another names may leave its kind unsaid. Its copy says it, to stand alone.

    The `likely` kind is tried first.
    """
    read = read_document(file)
    if read.value or not any(d.code in ("unknown-kind", "foreign-file") for d in read.diagnostics):
        return Member(file, wish, read.value)
    for kind in sorted(known_kinds(), key=lambda kind: kind != likely):
        if (guess := read_document(file, kind=kind)).ok:
            return Member(file, wish, guess.value, values={("kind",): kind})
    return Member(file, wish)
