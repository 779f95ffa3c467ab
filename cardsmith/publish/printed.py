"""The record of what was last printed, so that `print --changed` can leave it out."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.in_use import open_to_read
from cardsmith.drawing.pieces import Piece
from cardsmith.pages.imposition import paired

RECORD_FILE = ".cardsmith-printed.json"
# What was printed for opponents is not in the GM's hands, and is no newer look of the GM's sheets.
_PUBLIC_RECORD_FILE = ".cardsmith-printed-public.json"
_FORMAT = 1


def _look(piece: Piece) -> str:
    return "+".join(drawing.key for drawing in piece.drawings)


@dataclass(frozen=True)
class PrintRecord:
    """For each piece's title, how the pieces of that title looked. Names need not be unique."""

    path: Path
    looks: dict[str, list[str]]
    too_new: bool = False

    def changed(self, pieces: Sequence[Piece], *, two_sided: bool) -> list[Piece]:
        """The pieces that look different. A two-sided card is reprinted if either side does."""
        if self.too_new:
            raise InputError(f"{self.path} was made for a newer cardsmith; upgrade, or delete it")
        on_paper = Counter((title, look) for title, looks in self.looks.items() for look in looks)

        def is_new(piece: Piece) -> bool:
            on_paper[piece.full_title, _look(piece)] -= 1
            return on_paper[piece.full_title, _look(piece)] < 0

        leaves = paired(pieces) if two_sided else [(piece,) for piece in pieces]
        return [piece for leaf in leaves if sum(map(is_new, leaf)) for piece in leaf]

    def text_with(self, pieces: Sequence[Piece]) -> str:
        """The record's file, with these pieces added."""
        looks: dict[str, list[str]] = {}
        for piece in pieces:
            looks.setdefault(piece.full_title, []).append(_look(piece))
        record = {"format": _FORMAT, "looks": self.looks | looks}
        return json.dumps(record, indent=1, sort_keys=True) + "\n"


def last_printed(folder: Path, *, public: bool = False) -> PrintRecord:
    """A missing or damaged record is an empty one, which errs towards printing."""
    path = folder / (_PUBLIC_RECORD_FILE if public else RECORD_FILE)
    try:
        with open_to_read(path) as stream:
            record = json.load(stream)
        if record["format"] > _FORMAT:
            return PrintRecord(path, {}, too_new=True)
        return PrintRecord(
            path, {title: [*map(str, looks)] for title, looks in record["looks"].items()}
        )
    except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return PrintRecord(path, {})
