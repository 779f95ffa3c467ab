"""How cards are to be arranged on paper, and where that puts them."""

from dataclasses import dataclass
from typing import Literal

from cardsmith.documents.diagnostics import InputError
from cardsmith.drawing.shapes import Point, Rect, Transform, at
from cardsmith.drawing.units import MM, PAPERS, Size
from cardsmith.export.pdf import Flip

Sides = Literal["single", "duplex", "fold"]
Cuts = Literal["corners", "lines", "none"]

# What a home printer leaves unprinted at each edge.
MARGIN = 6 * MM
# An exact fit must not lose a column to rounding.
_SLACK = 1e-6


@dataclass(frozen=True)
class Layout:
    """`gap` lies between the cards' cut edges. `offset` moves the backs right and down."""

    paper: Size = PAPERS["letter"]
    sides: Sides = "single"
    flip: Flip = "long"
    gap: float = 6 * MM
    bleed: float = 0
    cuts: Cuts = "corners"
    offset: Point = (0, 0)

    @property
    def turning(self) -> Transform:
        """Where each point of a page lies on the page printed behind it."""
        if self.flip == "long":
            return Transform(a=-1, x=self.paper.width)
        return Transform(d=-1, y=self.paper.height)


def slots(card: Size, layout: Layout) -> list[Transform]:
    """The place of each card on a page, centred, and on its side only if more fit that way."""
    upright = [at(*corner) for corner in _corners(card, layout)]
    sideways = [
        at(x + card.height, y, rotate=90)
        for x, y in _corners(Size(card.height, card.width), layout)
    ]
    if not upright and not sideways:
        room = Size(*(side - 2 * (MARGIN + layout.bleed) for side in layout.paper))
        what = "an unfolded card" if layout.sides == "fold" else "a card"
        raise InputError(
            f"{what} of {card} is too big for the page, which has room for {room}; "
            "choose a smaller size"
        )
    return max(upright, sideways, key=len)


def _corners(card: Size, layout: Layout) -> list[Point]:
    columns, rows = (_row(*sides, layout) for sides in zip(card, layout.paper, strict=True))
    return [(x, y) for y in rows for x in columns]


def _row(card: float, paper: float, layout: Layout) -> list[float]:
    gap = max(layout.gap, 2 * layout.bleed)
    room = paper - 2 * (MARGIN + layout.bleed)
    count = int((room + gap + _SLACK) // (card + gap))
    start = (paper - count * (card + gap) + gap) / 2
    return [start + index * (card + gap) for index in range(count)]


def covered(size: Size, placed: Transform) -> Rect:
    """The part of the page under a card."""
    (x1, y1), (x2, y2) = placed.apply(0, 0), placed.apply(*size)
    return Rect(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))
