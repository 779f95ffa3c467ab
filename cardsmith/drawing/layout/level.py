"""Sections two by two, so that the panels of a page's columns begin and end level."""

from collections.abc import Iterator, Sequence

from cardsmith.drawing.layout.kit import Kit, across
from cardsmith.drawing.layout.sections import (
    GAP,
    Section,
    draw_section,
    opened,
    split,
    with_spare_lines,
)
from cardsmith.drawing.shapes import Rect, Shape

# In less room than this, a section is not cut if the next page would hold it whole.
_WORTH_CUTTING = 150.0


def paired(
    sections: Sequence[Section], room: float, page: float
) -> tuple[list[list[Section]], list[Section]]:
    """The pairs that fit in `room`, and the sections left for a new page, which has `page`.

    A section that is cut on the left goes on beside itself.
    """
    pairs: list[list[Section]] = []
    left = list(sections)
    while left:
        tallest = _height(left[:2])
        if room < min(tallest, _WORTH_CUTTING) and tallest <= page:
            break
        pair: list[Section] = []
        rest = left
        for _ in range(2):
            here, more = split(rest[:1], room, must=room >= page)
            if here:
                pair, rest = [*pair, *here], [*more, *rest[1:]]
        if len(pair) < 2 and rest:
            break
        pairs.append(pair)
        left, room = rest, room - _height(pair) - GAP
    return pairs, left


def thinned(sections: Sequence[Section], room: float) -> list[Section]:
    """Less their last empty lists, two at a time, if the rest then fit in `room`."""
    empty = [index for index, section in enumerate(sections) if not section.rows]
    for count in range(len(empty), -1, -2):
        kept = [section for index, section in enumerate(sections) if index not in empty[count:]]
        pairs = (kept[index : index + 2] for index in range(0, len(kept), 2))
        if sum(_height([*map(opened, pair)]) + GAP for pair in pairs) - GAP <= room:
            return kept
    return list(sections)


def _height(pair: Sequence[Section]) -> float:
    return max(section.height for section in pair)


def draw_pairs(kit: Kit, pairs: Sequence[Sequence[Section]], area: Rect) -> Iterator[Shape]:
    """The pairs share what is left of `area`, as lines to write on."""
    slack, y = area.height + GAP - sum(_height(pair) + GAP for pair in pairs), area.y
    for pair in pairs:
        band = Rect(area.x, y, area.width, _height(pair) + slack / len(pairs))
        for section, box in zip(pair, across(band, 2, GAP), strict=False):
            yield from draw_section(kit, with_spare_lines([section], box.height)[0], box)
        y = band.bottom + GAP
