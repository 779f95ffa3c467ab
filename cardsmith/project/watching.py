"""Noticing when anything that a run depends on changes.

A run reads more than it is given: styles that fighters name, rulesets, themes, fonts, portraits.
Rather than have every reader report those, the watcher listens to Python's audit event for opening
a file. It then polls them by name, which needs no care for editors that save by renaming, loses
no save made during a run, and works on network and synced folders.
"""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from cardsmith.documents.document import YAML_SUFFIXES
from cardsmith.project.sources import SourceName, locate, yaml_files

_INPUTS = (*YAML_SUFFIXES, ".ttf", ".ttc", ".otf", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
_POLL_SECONDS = 0.2
_recording: list["Watcher"] = []

Version = tuple[int, int, int] | None


class Watcher:
    """Do the work inside `recording()`, then `wait()`, and repeat."""

    def __init__(self, sources: Iterable[SourceName]) -> None:
        self._sources = list(sources)
        self._read: dict[str, Version] = {}
        self._found: list[Path] = []
        self._neighbours: set[str] = set()

    @contextmanager
    def recording(self) -> Iterator[None]:
        _listen()
        # Files from earlier runs stay, since a cache may spare this run from opening them.
        self._read = {path: _version(path) for path in self._read}
        self._found = self._find()
        for path in self._found:
            self.note(os.fspath(path))
        _recording.append(self)
        try:
            yield
        finally:
            _recording.remove(self)
            # Listed afterwards, so that the run's own output does not count as a change.
            self._neighbours = self._list_neighbours()

    def note(self, path: str) -> None:
        self._read.setdefault(os.path.abspath(path), _version(path))  # noqa: PTH100

    def has_changed(self) -> bool:
        return self._state() != (self._read, self._found, self._neighbours)

    def wait(self) -> None:
        """Until something has changed, and then stayed still long enough for a save to finish."""
        while not self.has_changed():
            time.sleep(_POLL_SECONDS)
        state = None
        while state != (state := self._state()):
            time.sleep(_POLL_SECONDS / 2)

    def _state(self) -> tuple[object, ...]:
        return {path: _version(path) for path in self._read}, self._find(), self._list_neighbours()

    def _find(self) -> list[Path]:
        places = filter(None, map(locate, self._sources))
        return [file for path in places for file in (yaml_files(path) if path.is_dir() else [path])]

    def _list_neighbours(self) -> set[str]:
        """What lies beside the files read, since a file that was missing may turn up there."""
        names: set[str] = set()
        for folder in {Path.cwd(), *(Path(path).parent for path in self._read)}:
            try:
                names.update(str(path) for path in folder.iterdir() if _is_input(path.name))
            except OSError:
                continue
        return names


def _is_input(name: str) -> bool:
    return name.lower().endswith(_INPUTS) and not name.startswith(".")


def _version(path: str) -> Version:
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


@cache
def _listen() -> None:
    sys.addaudithook(_on_event)


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open" and _recording and isinstance(arguments[0], str | Path):
        path = os.fspath(arguments[0])
        if path.lower().endswith(_INPUTS):
            _recording[-1].note(path)
