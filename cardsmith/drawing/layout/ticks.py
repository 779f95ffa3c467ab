"""Bars of boxes and rows of pips, to cross off with a pen."""

import math
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from cardsmith.drawing.colors import Color, mix
from cardsmith.drawing.layout.kit import Kit, caption
from cardsmith.drawing.layout.rows import Row
from cardsmith.drawing.paths import circle, strokes
from cardsmith.drawing.shapes import Checkbox, Rect, Shape, Stroke
from cardsmith.drawing.text import centered, legend

# About 3.3 mm: a pen stroke still stays inside.
SMALLEST_BOX = 9.4
_GROUP = 5
_GROUP_GAP = 2.5
# How much wider than the largest square a box may be, to fill its line.
_STRETCH = 1.55
# What a number needs of its box: the width of a legible digit, and the space to keep clear.
_DIGIT = 3.0
_TIGHT_DIGIT = 2.7
_CLEAR = 4.0


class Ticks(NamedTuple):
    """`total` as so many `boxes` that stand for `unit` each, `across` to a line.

    The box that ends a group holds a number, and is `last` wide. Groups stand `apart` where
    they come out even; otherwise the boxes form one block, and a group may turn the corner.
    The last so many boxes are `spent` already.
    """

    total: int
    unit: int
    boxes: int
    across: int
    side: float
    last: float
    height: float
    apart: bool = True
    spent: int = 0

    def is_spent(self, box: int) -> bool:
        return box >= self.boxes - self.spent


def plan_ticks(
    total: int, width: float, *, lines: int, largest: float = 20, left: int | None = None
) -> Ticks:
    """The largest boxes on the fewest lines, all of one length.

    Past `lines`, a box stands for 2, 5, 10 or more. If only so much is `left`, the rest is spent;
    or it is left out, where boxes for all of it would be too coarse to count what is left.
    """
    whole = _plan(total, width, lines, largest)
    if left is None or left >= total:
        return whole
    rest = _plan(left, width, lines, largest)
    if left and (rest.unit < whole.unit or left % whole.unit):
        return rest
    return whole._replace(spent=whole.boxes - left // whole.unit)


def _plan(total: int, width: float, lines: int, largest: float) -> Ticks:
    numbered = max(SMALLEST_BOX, len(str(total)) * _DIGIT + _CLEAR)
    narrowest = (_GROUP - 1) * SMALLEST_BOX + numbered
    most = max(1, int((width + _GROUP_GAP) // (narrowest + _GROUP_GAP)))
    # Lines of whole tens are the easiest to count along.
    most = max(1, most - most % 2)
    # In a block, every box is as wide as those with numbers, which have less room there.
    in_block = max(1, int(width // max(SMALLEST_BOX, len(str(total)) * _TIGHT_DIGIT + _CLEAR / 2)))
    units = (step * 10**power for power in range(len(str(total)) + 1) for step in (1, 2, 5))
    unit = next(unit for unit in units if total <= unit * min(most * _GROUP, in_block) * lines)
    count = -(-max(0, total) // unit)
    groups = max(1, math.ceil(count / _GROUP))
    rows = math.ceil(groups / most)
    in_line = math.ceil(groups / rows)
    group = (width - _GROUP_GAP * (in_line - 1)) / in_line
    side = min(largest, group / _GROUP, (group - numbered) / (_GROUP - 1))
    if rows == 1 or count % (rows * _GROUP) == 0:
        return Ticks(total, unit, count, in_line * _GROUP, side, max(side, numbered), side)
    across = math.ceil(count / max(rows, math.ceil(count / in_block)))
    wide = min(largest * _STRETCH, width / across)
    return Ticks(total, unit, count, across, wide, wide, min(side, wide), apart=False)


def tick_bar(kit: Kit, name: str, ticks: Ticks, colors: tuple[Color, ...]) -> list[Row]:
    """Boxes in fives, numbered, and tinted through `colors` from the first to the last."""
    height, draw = min(ticks.height, 17), _line_of_boxes if ticks.apart else _line_of_block
    rows = [
        Row(height + 2.5, tuple(draw(kit, name, ticks, first, height, colors)), keep=True)
        for first in range(0, ticks.boxes, ticks.across)
    ]
    if ticks.unit > 1:
        note = caption(
            kit,
            kit.say("pages.each-box", count=ticks.unit, stat=name),
            0,
            3,
            ticks.across * ticks.side,
        )
        rows.append(Row(8.5, (note,), keep=True))
    return rows


def _line_of_boxes(
    kit: Kit, name: str, ticks: Ticks, first: int, height: float, colors: tuple[Color, ...]
) -> Iterator[Shape]:
    theme, side = kit.theme, ticks.side
    for start in range(first, min(ticks.boxes, first + ticks.across), _GROUP):
        x = (start - first) // _GROUP * ((_GROUP - 1) * side + ticks.last + _GROUP_GAP)
        count = min(_GROUP, ticks.boxes - start)
        tint = _tint(kit, colors, start / max(1, ticks.boxes - count))
        end = x + (count - 1) * side + ticks.last
        yield Rect(x, 0, end - x, height, tint, Stroke(theme.colors.ink, 0.8), 1.5)
        if walls := [((x + n * side, 0), (x + n * side, height)) for n in range(1, count)]:
            yield strokes(walls, Stroke(theme.colors.muted, 0.4))
        number = str(min(ticks.total, (start + count) * ticks.unit))
        spot, size, room = (
            (end - ticks.last / 2, height / 2),
            min(7.5, side * 0.62),
            ticks.last - _CLEAR,
        )
        yield centered(legend(number, spot, theme.bold, size, room, theme.colors.muted))
        for n in range(count):
            label = f"{name} {min(ticks.total, (start + n + 1) * ticks.unit)}"
            wide, spent = ticks.last if n == count - 1 else side, ticks.is_spent(start + n)
            if kit.fillable:
                left = x + n * side + (wide - height) / 2
                yield Checkbox(label, left, 0, height, spent, theme.colors.ink)
            elif spent:
                yield _struck(kit, Rect(x + n * side, 0, wide, height))


def _line_of_block(
    kit: Kit, name: str, ticks: Ticks, first: int, height: float, colors: tuple[Color, ...]
) -> Iterator[Shape]:
    """A heavier wall ends each five. Places left over on the last line are blacked out."""
    muted, ink, side = kit.theme.colors.muted, kit.theme.colors.ink, ticks.side
    boxes = range(first, min(ticks.boxes, first + ticks.across))
    for group, members in groupby(boxes, lambda box: box // _GROUP):
        start, *others = ((box - first) * side for box in members)
        tint = _tint(kit, colors, group / max(1, (ticks.boxes - 1) // _GROUP))
        yield Rect(start, 0, side * (len(others) + 1), height, tint, Stroke(ink, 0.9))
        if others:
            yield strokes((((x, 0), (x, height)) for x in others), Stroke(muted, 0.4))
    if spare := ticks.across - len(boxes):
        yield Rect(len(boxes) * side, 0, spare * side, height, muted, Stroke(ink, 0.9))
    for box in boxes:
        x, number = (box - first + 0.5) * side, min(ticks.total, (box + 1) * ticks.unit)
        if (box + 1) % _GROUP == 0 or number == ticks.total:
            spot, size = (x, height / 2), min(7.5, height * 0.62)
            yield centered(
                legend(str(number), spot, kit.theme.bold, size, side - _CLEAR / 2, muted)
            )
        if kit.fillable:
            yield Checkbox(f"{name} {number}", x - height / 2, 0, height, ticks.is_spent(box), ink)
        elif ticks.is_spent(box):
            yield _struck(kit, Rect(x - side / 2, 0, side, height))


def _struck(kit: Kit, box: Rect) -> Shape:
    """Lighter than a pen, which may have to mark the box as won back."""
    slash = ((box.x + 1, box.bottom - 1), (box.right - 1, box.y + 1))
    return strokes((slash,), Stroke(kit.theme.colors.ink, 0.7))


def _tint(kit: Kit, colors: tuple[Color, ...], share: float) -> Color:
    """Pale, so that a pencil shows; a low-ink theme has none."""
    paper = kit.theme.colors.paper
    if kit.theme.ornament == "plain":
        return paper
    place = share * (len(colors) - 1)
    low = int(place)
    return mix(paper, mix(colors[low], colors[min(low + 1, len(colors) - 1)], place - low), 0.32)


def pips(
    kit: Kit,
    name: str,
    total: int,
    width: float,
    color: Color,
    size: float,
    left: int | None = None,
) -> list[Row]:
    """A circle for each point, struck past what is `left`. Too many for a line become a bar."""
    pitch = min(size * 1.2, width / max(1, total))
    if pitch < SMALLEST_BOX * 1.2:
        return tick_bar(
            kit, name, plan_ticks(total, width, lines=2, largest=size, left=left), (color,)
        )
    radius, pen = pitch / 2.4, Stroke(kit.theme.colors.ink, 0.9)
    shapes: list[Shape] = []
    for index in range(total):
        x = radius + 0.5 + index * pitch
        shapes.append(circle(x, size / 2, radius, _tint(kit, (color,), 0), pen))
        corner, spent = (x - radius, size / 2 - radius), left is not None and index >= left
        if kit.fillable:
            shapes.append(Checkbox(f"{name} {index + 1}", *corner, 2 * radius, spent, pen.color))
        elif spent:
            shapes.append(_struck(kit, Rect(*corner, 2 * radius, 2 * radius)))
    return [Row(size + 2.5, tuple(shapes))]
