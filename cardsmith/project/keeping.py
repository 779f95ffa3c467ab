"""Opening, creating and changing the files in which games are kept."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

import yaml

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.document import YAML_SUFFIXES, parse_document, read_document
from cardsmith.documents.locking import changing
from cardsmith.documents.parser import Loader
from cardsmith.documents.readable import readable_bytes
from cardsmith.documents.rulesets import default_ruleset
from cardsmith.documents.sizes import room_for
from cardsmith.documents.source import Source, read_source, text_source
from cardsmith.documents.writing import write_file
from cardsmith.project.reader import Reader
from cardsmith.project.sources import SourceName, locate
from cardsmith.resources import bundled_files

Record = TypeVar("Record")
_LEAST_VALUE_BYTES = 2  # itself, and what parts it from the next


@dataclass(frozen=True)
class Keeper(Generic[Record]):
    """The files of one kind. `text` is that of a record which is to be saved at a path.

    For messages: `noun` is what such a file holds, `players` who is copied into it, and `start`
    the command that begins one.

    `reopened` takes a record that opened, a change of it and their path. It gives the second as its
    file would open, if it can be sure of that without reading it all, and otherwise None. It is
    for games that grow slow to replay, so with it the latest text is remembered too.
    """

    kind: str
    text: Callable[[Record, Path], str]
    noun: str
    players: str
    start: str
    reopened: Callable[[Record, Record, Path], Record | None] | None = None
    _latest: list[tuple[Source, Record]] = field(default_factory=list, compare=False, repr=False)

    def open(self, file: SourceName) -> Record:
        path = self._existing(file)
        for source, known in self._latest:
            if source == read_source(path).value:
                return known
        # The default rules are forced only so that a broken project file cannot lock up a fight.
        read = read_document(path)
        checked = Reader(default_ruleset()).check_document(read, wanted=(self.kind,))
        record: Record = checked.require()
        if not checked.diagnostics:
            self._remember(read.require().source, record)
        return record

    def create(self, file: SourceName, record: Record) -> Record:
        """Nothing is overwritten."""
        return self._write(yaml_path(file), record, None)

    def change(self, file: SourceName, change: Callable[[Record], Record]) -> tuple[Record, Record]:
        """The record before and after. If `change` raises, the file stays as it was."""
        path = self._existing(file)
        with changing(path):
            before = self.open(path)
            try:
                after = change(before)
            except InputError as error:
                message = f"{error.message}\n{path} was left as it was.".strip()
                raise InputError(message, error.diagnostics) from None
            return before, self._write(path, after, before)

    def _existing(self, file: SourceName) -> Path:
        path = locate(file)
        if path is None or path.is_dir() or path in bundled_files().values():
            raise InputError(
                f"there is no {self.noun} saved as {os.fspath(file)}; name its file straight after"
                f" the command, or begin one with 'cardsmith {self.start}'"
            )
        return path

    def _write(self, path: Path, record: Record, before: Record | None) -> Record:
        """Never save what the next command could not open, such as a file past the limits."""
        text = self.text(record, path)
        data = readable_bytes(path, text)
        written = None
        if before is None:
            self._leave_room(data)
        elif self.reopened and len(data) < _LEAST_VALUE_BYTES * room_for(data).values:
            written = self.reopened(before, record, path)
        written = written or self._read_back(path, text)
        write_file(path, data, overwrite=before is not None)
        self._remember(text_source(path, text).require(), written)
        return written

    def _remember(self, source: Source, record: Record) -> None:
        if self.reopened:
            self._latest[:] = [(source, record)]

    def _read_back(self, path: Path, text: str) -> Record:
        checked = Reader(default_ruleset()).check_document(parse_document(text, path))
        if not checked.ok:
            reasons = "; ".join(d.advice for d in checked.diagnostics if d.severity == "error")
            raise InputError(f"that cannot be saved: {reasons}\n{path} was left as it was.")
        record: Record = checked.require()
        return record

    def _leave_room(self, data: bytes) -> None:
        """A game begins with half of its file's room to spare, so that it can be played out."""
        size, values = (limit // 2 for limit in room_for(data))
        events = yaml.parse(data, Loader)
        if len(data) > size or sum(isinstance(event, yaml.NodeEvent) for event in events) > values:
            raise InputError(
                f"nothing was saved: the {self.players} come to more than the limit of "
                f"{size / 10**6:g} MB or {values:,} values for a new game; enter fewer, or shorten "
                "their files"
            )


def yaml_path(file: SourceName) -> Path:
    """Where a new game of that name is kept."""
    path = Path(file)
    return path if path.suffix.lower() in YAML_SUFFIXES else Path(f"{path}.yaml")
