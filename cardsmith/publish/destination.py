"""Saving a PDF, together with the record that its pieces have been printed."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.locking import changing
from cardsmith.documents.reads import Version, version_of
from cardsmith.documents.writing import write_files
from cardsmith.drawing.pieces import Piece
from cardsmith.publish.printed import RECORD_FILE, last_printed
from cardsmith.words import numbered


@dataclass
class Reprint:
    """A PDF in the folder `parent`, which is given its number only as it is saved.

    An earlier reprint may hold the only copy of cards that are now on record as printed, so none is
    replaced, but for this one's own, which a watch saves again and again.
    """

    parent: Path
    stem: str
    saved: tuple[Path, Version] | None = None

    def file(self) -> Path:
        if self.saved and version_of(self.saved[0]) == self.saved[1]:
            return self.saved[0]
        files = (self.parent / f"{stem}.pdf" for stem in numbered(self.stem))
        return next(file for file in files if not os.path.lexists(file))


def pdf_writer(
    place: Path | Reprint, *, public: bool = False
) -> Callable[[bytes, Sequence[Piece]], Path]:
    """Ask for it before drawing, so that it can tell if another print gets there first."""
    before = version_of(place) if isinstance(place, Path) else None

    def save(data: bytes, pieces: Sequence[Piece]) -> Path:
        with changing(place.parent / RECORD_FILE):
            file = place.file() if isinstance(place, Reprint) else place
            overtaken = file is place and version_of(file) not in (before, None)
            if overtaken and file.read_bytes() != data:
                raise InputError(
                    f"another command has just written {file}, so it was left as it is; "
                    "print that one first, or choose another name"
                )
            record = last_printed(place.parent, public=public)
            noted = [] if record.too_new else [(record.path, record.text_with(pieces))]
            write_files([(file, data), *noted])
            if isinstance(place, Reprint):
                place.saved = file, version_of(file)
        return file

    return save
