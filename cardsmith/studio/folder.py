"""The one folder that the studio reads and writes."""

import errno
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from cardsmith.documents.confinement import is_inside
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.document import YAML_SUFFIXES
from cardsmith.documents.locking import changing
from cardsmith.documents.readable import editable_text, readable_bytes
from cardsmith.documents.sizes import limited_bytes
from cardsmith.documents.source import decode_source
from cardsmith.documents.writing import write_file
from cardsmith.drawing.pieces import Setup
from cardsmith.project.sources import yaml_files
from cardsmith.project.validate import project_theme
from cardsmith.studio.keys import key_of
from cardsmith.words import numbered, quoted

_NOT_ASCII = re.compile("[^\0-\x7f]+")
_NO_ROOM = "the disk is full; make some room on it, and try again"
_READ_ONLY = "the folder is read-only; make it writable, and try again"
_WRITE_FAULTS = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), _NO_ROOM),
    **dict.fromkeys((errno.EROFS, errno.EACCES, errno.EPERM), _READ_ONLY),
}
_UNSAFE = re.compile("[\0\ud800-\udfff" + (r"\\:" if os.name == "nt" else "") + "]")


class Forbidden(InputError):
    """A path that the studio may not touch."""


@dataclass(frozen=True)
class Stored:
    """A file as it is on disk. Both are None if it is absent; `text` alone if it is not text."""

    text: str | None = None
    version: str | None = None
    encoding: str = "utf-8"

    def guesses_in(self, text: str) -> list[str]:
        """The words of `text` with letters from this file that were only guessed at."""
        if self.encoding != "cp1252" or not self.text:
            return []
        guessed = set(_NOT_ASCII.findall(self.text))
        return [
            word for word in re.split("[ \r\n]", text) if guessed & set(_NOT_ASCII.findall(word))
        ]


class Conflict(Exception):
    """The file is no longer the one that the edit began from."""

    def __init__(self, stored: Stored) -> None:
        self.stored = stored


class Folder:
    """Files are named by their path from the folder, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))
        self.looked_for: set[Path] = set()

    def path(self, name: str) -> Path:
        """Where a YAML file is, or would be. Hidden files, such as CI workflows, are not ours."""
        relative = PurePosixPath(name)
        hidden = any(part.startswith(".") for part in relative.parts)
        if not (hidden or relative.is_absolute() or _UNSAFE.search(name)):
            path = self.root.joinpath(*relative.parts)
            if is_inside(path, self.root) and _is_yaml(name) and _is_yaml(os.path.realpath(path)):
                return path
        raise Forbidden(f"{quoted(name)} is not a YAML file inside the studio's folder")

    def name(self, path: Path) -> str:
        """The name of a file in the folder; for a bundled one, just its last part."""
        inside = path.is_relative_to(self.root)
        return path.relative_to(self.root).as_posix() if inside else path.name

    def in_own_names(self, words: str) -> str:
        """A message from the library, with the folder's files named as the page names them."""
        return words.replace(f"{self.root}{os.sep}", "")

    def names(self) -> list[str]:
        """Every YAML file that the studio may open."""
        names = []
        for name in map(self.name, yaml_files(self.root)):
            try:
                self.path(name)
            except Forbidden:
                continue
            names.append(name)
        return names

    def read(self, name: str) -> Stored:
        path = self.path(name)
        try:
            if not path.is_file():
                return Stored()
            data = limited_bytes(path)
        except FileNotFoundError:
            return Stored()
        except OSError as error:
            raise InputError(f"cannot read {name}: {error.strerror}") from error
        return _decoded(data)

    def save(
        self,
        name: str,
        text: str,
        version: str | None,
        *,
        utf8: bool | None = None,
        copy_of: str = "",
    ) -> Stored:
        """Replace the file if it is still at `version`, keeping its encoding where that can be.

        UTF-8 would make a wrong guess at old letters final. `utf8` says whether the user has
        vouched for them; if False they keep their bytes, in a copy too, or nothing is saved.
        """
        path = self.path(name)
        with self._explained(name), changing(path):
            stored = self.read(name)
            if stored.version != version:
                raise Conflict(stored)
            origin = self.read(copy_of) if copy_of else stored
            guesses = origin.guesses_in(text) if utf8 is False else []
            encoding = "utf-8" if utf8 else (origin if guesses else stored).encoding
            data = readable_bytes(Path(name), text, encoding)
            if guesses and data == text.encode(errors="replace"):
                raise InputError(
                    f"{copy_of or name} is in an old encoding, which cannot hold all of this text; "
                    f"if {quoted(guesses[0])} is right, choose “Save as UTF-8” in its editor, "
                    "or else type such words again"
                )
            write_file(path, data, overwrite=version is not None)
        return _decoded(data)

    @contextmanager
    def _explained(self, name: str) -> Iterator[None]:
        """A failed write in the page's words: by the file's name here, and with what to do."""
        try:
            yield
        except InputError as error:
            reason = _WRITE_FAULTS.get(getattr(error.__cause__, "errno", 0))
            plain = error.message.replace(str(self.path(name)), name)
            message = f"cannot write {name}: {reason}" if reason else plain
            raise InputError(message, error.diagnostics) from error

    def free_name(self, stem: str, parent: Path, in_use: Iterable[Path] = ()) -> str:
        """A name that no file in `parent` has, nor one `in_use`, even where case is ignored."""
        paths = (*parent.glob("*"), *(path for path in in_use if path.parent == parent))
        taken = {path.name.casefold() for path in paths}
        names = (f"{variant}.yaml" for variant in numbered(stem))
        return self.name(parent / next(name for name in names if name.casefold() not in taken))


def setup_of(folder: Folder, file: Path | None = None) -> Setup:
    """Draw in the project's theme. Settings at fault are passed over: the file list shows them."""
    own = file is not None and file.is_relative_to(folder.root)
    return Setup(theme=project_theme(file.parent if file and own else folder.root))


def _is_yaml(name: str) -> bool:
    return name.lower().endswith(YAML_SUFFIXES)


def _decoded(data: bytes) -> Stored:
    version = key_of(data)
    if any(
        fault.code in ("not-text", "limit") for fault in decode_source(Path(), data).diagnostics
    ):
        return Stored(None, version)
    text, encoding = editable_text(data)
    return Stored(text, version, encoding)
