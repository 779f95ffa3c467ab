"""Where a template's boxes and links lie on a card."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from cardsmith.drawing.shapes import Point, Rect
from cardsmith.turbo.model.template import Template

_BOX_SHARE = 0.82
_WIDEST_BOX = 54.0


@dataclass(frozen=True)
class Grid:
    """Every box of a template, erased or not, by name."""

    boxes: Mapping[str, Rect]

    def link(self, upper: str, lower: str) -> tuple[Point, Point]:
        """A link's ends: on the foot of the upper box, and the middle of the lower box's top."""
        start, end = self.boxes[upper], self.boxes[lower]
        middle, target = start.x + start.width / 2, end.x + end.width / 2
        swing = max(-start.width * 0.3, min(start.width * 0.3, (target - middle) * 0.3))
        return (middle + swing, start.bottom), (target, end.y)


@lru_cache(maxsize=32)
def grid_in(template: Template, area: Rect) -> Grid:
    """Short tiers get larger boxes, spread wider: they fill the card, and are marked the most."""
    widest = max(template.widths)
    # Spreading keeps each box over those it links to only while tiers grow a box at a time.
    tapers = template.reach < 1 and all(abs(a - b) == 1 for a, b in pairwise(template.widths))
    room = [min(widest / count, 2.4) if tapers else 1 for count in template.widths]
    pitch = area.width / (widest - 1 + _BOX_SHARE)
    widths = [min(_WIDEST_BOX, pitch * _BOX_SHARE * share**0.56) for share in room]
    gaps = len(widths) - 1

    heights = [width + min(5.5, width * 0.5) for width in widths]
    # Links that reach further run flatter, and need more room between tiers to be followed.
    gap_share = 0.5 if template.reach < 1 else 0.75
    squeeze = area.height / (sum(heights) * (1 + gap_share * gaps / len(heights)))
    widths = [width * min(1, squeeze**0.8) for width in widths]
    heights = [height * min(1.08, squeeze) for height in heights]
    gap = min((area.height - sum(heights)) / max(1, gaps), 1.1 * max(heights))
    pitch = min(pitch, 1.8 * min(widths))

    boxes = {}
    top = area.y + (area.height - sum(heights) - gaps * gap) / 2
    for tier, share, width, height in zip(template.tiers, room, widths, heights, strict=True):
        for box in tier:
            middle = area.x + area.width / 2 + template.offset(box) * pitch * share**0.84
            boxes[box] = Rect(middle - width / 2, top, width, height)
        top += height + gap
    return Grid(boxes)
