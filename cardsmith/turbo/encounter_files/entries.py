"""What an encounter's entries name: a file, a folder's fighters, or a bundled name."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardsmith.documents.confinement import may_read
from cardsmith.documents.diagnostics import Checked, Diagnostic
from cardsmith.documents.document import (
    YAML_SUFFIXES,
    Document,
    find_folder,
    find_yaml,
    is_foreign,
    project_file,
    read_document,
)
from cardsmith.documents.dumping import inline
from cardsmith.documents.reads import report_read
from cardsmith.documents.references import missing_file, with_article
from cardsmith.documents.source import KeyPath
from cardsmith.project.bundled_names import names_of, offer
from cardsmith.project.registry import KINDS
from cardsmith.project.sources import yaml_files
from cardsmith.resources import bundled_files
from cardsmith.turbo.model.encounter import SIDES
from cardsmith.turbo.model.fighter import ENTRANT_KINDS
from cardsmith.words import match, nearest, quoted

_COUNT_FIRST = re.compile(r"(?i)(?P<count>\d{1,6})\s*[x×]?\s+(?P<source>.+)")
_COUNT_LAST = re.compile(r"(?i)(?P<source>.+?)\s+[x×]\s*(?P<count>\d{1,6})")


@dataclass(frozen=True)
class Entry:
    """One item of a side's list, with the numbers that it gives."""

    document: Document
    side: str
    place: int
    data: Mapping[str, Any]
    at: KeyPath  # where its source is written

    @property
    def source(self) -> str:
        return str(self.data["source"])

    def error(self, code: str, message: str, fix: str) -> Diagnostic:
        return self.document.error(self.at, code, message, fix)


def entries_of(document: Document) -> Iterator[Entry]:
    """All that could be read, the party's first."""
    for side in SIDES:
        for place, item in enumerate(document.data.get(side, ())):
            if isinstance(item, str):
                yield Entry(document, side, place, {"source": item}, (side, place))
            elif item and "source" in item:
                yield Entry(document, side, place, item, (side, place, "source"))


def counted_source(text: str) -> tuple[str, int] | None:
    """The source and the count in `3 thug`, `3x thug` or `thug x3`."""
    typed = _COUNT_FIRST.fullmatch(text) or _COUNT_LAST.fullmatch(text)
    return (typed["source"], int(typed["count"])) if typed else None


def named_by(entry: Entry) -> Checked[list[Document]]:
    """The files of its fighters, which are read but not yet checked."""
    here, written = entry.document.path, entry.source
    bundled = bundled_files()
    own, ours = find_yaml(here.parent, written), bundled.get(match(written, bundled) or "")
    folder = find_folder(here.parent, written)
    # A folder of pictures may have a fighter's name, and so may the encounter.
    if folder and (yaml_files(folder) or not (own or ours)):
        return _in_folder(entry, _tidy(folder))
    if own and _real(own) == _real(here) and not ours:
        fix = "name a fighter, an NPC or a style"
        return _refused(entry.error("names-itself", f"{quoted(written)} is this encounter", fix))
    if (path := _tidy(own) if own and _real(own) != _real(here) else ours) is None:
        return _refused(_missing(entry))
    read = read_document(path)
    if read.value is None:
        return Checked(None, read.diagnostics)
    if (kind := read.value.kind) not in ENTRANT_KINDS:
        message = f"{quoted(written)} is {with_article(kind)} file, which cannot fight"
        return _refused(entry.error("wrong-kind", message, "name a fighter, an NPC or a style"))
    return Checked([read.value])


def count_of(entry: Entry, file: Document) -> int:
    """How many of one of its files. A folder brings each NPC's `copies` for each of its count."""
    folder = find_folder(entry.document.path.parent, entry.source)
    copied = file.kind == "npc" and folder and _tidy(folder) in file.path.parents
    return int(entry.data.get("count", 1) * (file.data.get("copies", 1) if copied else 1))


def _in_folder(entry: Entry, folder: Path) -> Checked[list[Document]]:
    if _real(entry.document.path).is_relative_to(_real(folder)):
        message = f"the folder {quoted(entry.source)} holds this encounter"
        fix = "name the fighters one by one, or keep them in a folder of their own"
        return _refused(entry.error("names-itself", message, fix))
    report_read(folder)
    files = {_real(path): path for path in yaml_files(folder)}
    wanted = KINDS[entry.document.kind].folder_kinds
    reads = [read for read in map(read_document, files.values()) if not is_foreign(read)]
    found = [read.value for read in reads if read.value and read.value.kind in wanted]
    found = [file for file in found if file.data.get("copies") != 0]
    # A file that cannot be read may be a player's, who must not be left out in silence.
    faults = tuple(fault for read in reads if not read.value for fault in read.diagnostics)
    if found or faults:
        return Checked(found, faults)
    message = (
        f"the folder {quoted(entry.source)} holds no fighter or NPC, or only those of 0 copies"
    )
    return _refused(entry.error("nothing-found", message, "put some in it, or name a file"))


def _missing(entry: Entry) -> Diagnostic:
    document, written = entry.document, entry.source
    outside = missing_file(document, entry.at, "fighter", written)
    if not may_read(document.path.parent / written):
        return outside
    if typed := counted_source(written):
        fix = f"for several, write {inline(dict(zip(('source', 'count'), typed, strict=True)))}"
    else:
        ways = f"give a path from this file's folder; {offer(KINDS[document.kind].folder_kinds)}"
        fix = f"did you mean '{meant}'?" if (meant := _meant(document.path, written)) else ways
    message = f"there is no file, folder or bundled name {quoted(written)}"
    return entry.error("missing-file", message, fix).in_a_form("remove it, or put its file back")


def _meant(here: Path, written: str) -> str | None:
    """The file, folder or bundled name that is nearest: where it was sought, or close by."""
    sought, project = Path(written), project_file(here.parent)
    known = {name: name for names in names_of(ENTRANT_KINDS).values() for name in names}
    # The folder above may hold anything at all, so only the very name counts there.
    above = _sources_in(_tidy(here.parent / ".."), here)
    known |= {stem: path for stem, path in above.items() if stem.lower() == sought.stem.lower()}
    for place in filter(
        None, (project and project.parent, here.parent, here.parent / sought.parent)
    ):
        known |= _sources_in(place, here)
    # A fighter's whole name may be typed for its file, which often has only the first.
    tries = (nearest(name, known) for name in (sought.stem, *sought.stem.split()[:1]))
    return next((known[close] for close in tries if close), None)


def _sources_in(place: Path, here: Path) -> dict[str, str]:
    """By their stems, the files and folders of two levels, as the file `here` would name them."""
    paths = (*sorted(place.glob("*/*")), *sorted(place.glob("*"))) if may_read(place) else ()
    return {
        path.stem: Path(os.path.relpath(path, here.parent)).as_posix()
        for path in paths
        if not any(part[0] == "." for part in path.relative_to(place).parts)
        if path.name.lower().endswith(YAML_SUFFIXES) or os.path.isdir(path)  # noqa: PTH112 (may be denied)
        if _real(path) not in (_real(here), *_real(here).parents)
    }


def _refused(fault: Diagnostic) -> Checked[list[Document]]:
    return Checked(None, (fault,))


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _tidy(path: Path) -> Path:
    """Without `..`, so that a fault is reported as it is when the file is checked by itself."""
    short = Path(os.path.normpath(path))
    return short if _real(short) == _real(path) else path
