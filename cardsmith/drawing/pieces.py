"""What the games' art hands over to be rendered, printed or exported."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from cardsmith.drawing.shapes import Drawing
from cardsmith.drawing.units import CARD_SIZES, PAPERS, Size
from cardsmith.words import numbered


@dataclass(frozen=True)
class Setup:
    """How to draw.

    `theme` is a bundled name or a path, or None for the game's own. A thing with a theme of its
    own keeps that, unless this one is `imposed`. A card's background must reach `bleed` beyond
    every edge, and whatever matters must keep `safe` inside them. A page that comes from the rules
    alone shows `whose_rules`, which is set where a pack's are mixed. `added` has the names that
    were given to `--add`. `paper` is the page to lay a sheet out on: upright, and at least as wide
    as A4 and as tall as Letter. Whoever prints the sheet scales it to the real paper. An imposed
    theme keeps the labels of the project's, which is `beneath` it.
    """

    theme: str | None = None
    size: Size = CARD_SIZES["large"]
    paper: Size = PAPERS["letter"]
    bleed: float = 0
    safe: float = 0
    fillable: bool = False
    whose_rules: str = ""
    imposed: bool = False
    added: frozenset[str] = frozenset()
    beneath: str | None = None


@dataclass(frozen=True)
class Piece:
    """A card to cut out, or a sheet that takes a whole page.

    `name` ends its file's name (`offense`). `title` is its bookmark, under `group` (`Kaede`).
    A card that `is_back` goes behind the card listed just before it. A sheet with more text than
    one page holds is `continued`. One that serves the whole table is printed `once`, whatever the
    number of copies.
    """

    name: str
    title: str
    drawing: Drawing
    kind: Literal["card", "sheet"] = "card"
    group: str = ""
    is_back: bool = False
    continued: tuple[Drawing, ...] = ()
    once: bool = False

    @property
    def drawings(self) -> tuple[Drawing, ...]:
        return (self.drawing, *self.continued)

    @property
    def full_title(self) -> str:
        return f"{self.group}: {self.title}" if self.group else self.title


def sheet_piece(name: str, title: str, pages: Sequence[Drawing], group: str = "") -> Piece:
    return Piece(name, title, pages[0], "sheet", group, continued=tuple(pages[1:]))


def page_names(piece: Piece) -> list[str]:
    """A name for each page of a piece, for the kinds of file that hold only one."""
    return [piece.name, *(f"{piece.name}-{page + 2}" for page in range(len(piece.continued)))]


def renamed(stem: str, pieces: Sequence[Piece], taken: set[str]) -> list[Piece]:
    """The pieces under the first variant of `stem` that is free, even where case is ignored."""
    for variant in numbered(stem):
        named = [replace(piece, name=f"{variant}-{piece.name}".rstrip("-")) for piece in pieces]
        names = {name.upper().casefold() for piece in named for name in page_names(piece)}
        if taken.isdisjoint(names):
            break
    taken.update(names)
    return named
