"""What is printed around the cards: where to cut and fold, and a ruler to check the scale by."""

from collections.abc import Iterator, Sequence

from cardsmith.drawing.colors import BLACK, WHITE
from cardsmith.drawing.paths import Stretch, strokes
from cardsmith.drawing.shapes import Point, Rect, Shape, Stroke, Text, Transform
from cardsmith.drawing.stamps import stamped
from cardsmith.drawing.units import INCH, MM, Size
from cardsmith.pages.layout import MARGIN, Layout

_HAIRLINE = Stroke(BLACK, 0.4)
_DASHED = Stroke(BLACK, 0.4, dash=(1.5, 1))
# Behind a mark, so that it shows on a dark bleed.
_HALO = Stroke(WHITE, 1.4)
# Marks stop short of every card, so that a cut that is slightly off leaves none showing.
_CLEARANCE = 0.75 * MM
_REACH = 4.5 * MM
_RULER_DEPTH = 3.2 * MM
_RULER_LENGTH = 172 * MM


def cut_marks(cards: Sequence[Rect], layout: Layout) -> list[Shape]:
    """Marks at every card's corners, or lines across the page, which never cross a card."""
    if layout.cuts == "none":
        return []
    reach = _REACH + layout.bleed if layout.cuts == "corners" else max(layout.paper)
    rays = (ray for card in cards for ray in _rays(card))
    found = (_free_stretch(start, heading, reach, cards, layout.paper) for start, heading in rays)
    stretches = list(dict.fromkeys(stretch for stretch in found if stretch))
    shapes: list[Shape] = [strokes(stretches, _HALO)] if layout.bleed else []
    shapes.append(strokes(stretches, _HAIRLINE))
    if layout.cuts == "lines":
        shapes += [Rect(*card.extent, None, _HAIRLINE) for card in cards]
    return shapes


def fold_marks(
    size: Size, places: Sequence[Transform], cards: Sequence[Rect], layout: Layout
) -> list[Shape]:
    """A dashed mark beyond each end of each card's crease."""
    stretches = []
    for placed in places:
        for y, way in ((0, -1), (size.height, 1)):
            start, heading = placed.apply(size.width / 2, y), (way * placed.c, way * placed.d)
            if stretch := _free_stretch(start, heading, _REACH + layout.bleed, cards, layout.paper):
                stretches.append(stretch)
    once = list(dict.fromkeys(stretches))
    return [strokes(once, _HALO), strokes(once, _DASHED)]


def _rays(card: Rect) -> Iterator[tuple[Point, Point]]:
    for x, across in ((card.x, -1), (card.right, 1)):
        for y, down in ((card.y, -1), (card.bottom, 1)):
            yield (x, y), (across, 0)
            yield (x, y), (0, down)


def _free_stretch(
    start: Point, heading: Point, reach: float, cards: Sequence[Rect], paper: Size
) -> Stretch | None:
    """From `start`, level or upright, until `reach`, the paper's edge or the next card."""
    axis = 0 if heading[0] else 1
    way, along, beside = heading[axis], start[axis], start[1 - axis]
    reach = min(reach, paper[axis] - along if way > 0 else along)
    for card in cards:
        spans = (card.x, card.right), (card.y, card.bottom)
        distances = sorted((edge - along) * way for edge in spans[axis])
        low, high = spans[1 - axis]
        if low - 0.01 <= beside <= high + 0.01 and distances[1] > 0.01:
            reach = min(reach, distances[0] - _CLEARANCE)
    if reach <= _CLEARANCE:
        return None
    first, last = sorted(
        (round(start[0] + heading[0] * step, 3), round(start[1] + heading[1] * step, 3))
        for step in (_CLEARANCE, reach)
    )
    return first, last


def ruler(cards: Sequence[Rect], layout: Layout) -> Shape:
    """Along the foot of the page, or up its left side if a full page has more room there."""
    width, height = layout.paper
    beside = min(card.x for card in cards) - layout.bleed
    below = height - max(card.bottom for card in cards) - layout.bleed
    # On a page that is full both ways it goes nearer the edge, rather than cost a row of cards.
    inset = min(MARGIN, max(beside, below) - _RULER_DEPTH - _CLEARANCE)
    if below >= min(beside, MARGIN + _RULER_DEPTH + _REACH):
        return _ruler().at((width - _RULER_LENGTH) / 2, height - inset)
    return _ruler().at(inset, (height - _RULER_LENGTH) / 2, rotate=90)


@stamped(kept=1)
def _ruler() -> Iterator[Shape]:
    """Two scales standing on y = 0."""
    inches = _RULER_LENGTH - 2 * INCH
    metric = [
        (step * MM, 1 if step % 10 == 0 else 0.5 if step % 5 == 0 else 0.3) for step in range(51)
    ]
    imperial = [
        (inches + step * INCH / 8, 1 if step % 8 == 0 else 0.3 if step % 2 else 0.5)
        for step in range(17)
    ]
    ticks = [((x, 0.0), (x, -share * _RULER_DEPTH)) for x, share in metric + imperial]
    bases = [((0.0, 0.0), (50 * MM, 0.0)), ((inches, 0.0), (_RULER_LENGTH, 0.0))]
    advice = "Print at 100% (actual size), then check a ruler"
    yield strokes(ticks + bases, _HAIRLINE)
    yield Text("50 mm", 51 * MM, -2, size=6.5)
    yield Text(advice, 88 * MM, -2, size=6.5, align="center")
    yield Text("2 in", inches - MM, -2, size=6.5, align="right")
