"""What can be laid over a track: a marked path with its combos, and heat."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardsmith.drawing.colors import Color, mix
from cardsmith.drawing.ornaments import inset
from cardsmith.drawing.paths import circle, line
from cardsmith.drawing.shapes import Rect, Shape, Stroke, Text
from cardsmith.drawing.text import centered
from cardsmith.drawing.themes import Theme
from cardsmith.turbo.art.boxes import box_shape, weight
from cardsmith.turbo.art.grid import Grid
from cardsmith.turbo.model.track import Track

# The boxes in the order marked. A step of several boxes is a combo.
Steps = Sequence[Sequence[str]]


def heat_color(theme: Theme, heat: float) -> Color:
    """From paper at 0, through the accent, to nearly the offense colour at 1."""
    colors, heat = theme.colors, min(1.0, max(0.0, heat))
    if theme.ornament == "plain":
        return mix(colors.paper, colors.ink, heat * 0.45)
    if heat < 0.4:
        return mix(colors.paper, colors.accent, heat / 0.4 * 0.85)
    warm = mix(colors.paper, colors.accent, 0.85)
    return mix(warm, mix(colors.offense, colors.paper, 0.25), (heat - 0.4) / 0.6)


def loops(steps: Steps, grid: Grid, theme: Theme) -> Iterator[Shape]:
    """Each combo's loop, to go under the boxes: one blob, and a slightly smaller one over it."""
    mark = theme.colors.mark
    for combo in (step for step in steps if len(step) > 1):
        narrowest = min(grid.boxes[box].width for box in combo)
        pad = narrowest * 0.17
        for color, shrink in ((mark, 0), (mix(theme.colors.paper, mark, 0.22), pad * 0.36)):
            for box in combo:
                area = inset(grid.boxes[box], shrink - pad)
                yield Rect(*area.extent, color, None, 2 * pad - shrink)
            for upper, lower in pairwise(combo):
                band = Stroke(color, narrowest * 0.8 - 2 * shrink)
                yield line(*grid.boxes[upper].center, *grid.boxes[lower].center, band)


def trail(steps: Steps, track: Track, grid: Grid, theme: Theme) -> Iterator[Shape]:
    """The links followed. The jump after a recycle has none; the beat numbers show it."""
    for upper, lower in pairwise(box for step in steps for box in step):
        if lower in track.below.get(upper, ()):
            start, end = grid.link(upper, lower)
            pen = Stroke(theme.colors.mark, weight(grid.boxes[lower]) * 3.6, cap="round")
            yield line(*start, *end, pen)


def rings(steps: Steps, track: Track, grid: Grid, theme: Theme) -> Iterator[Shape]:
    for box in (box for step in steps for box in step):
        area = grid.boxes[box]
        pen = Stroke(theme.colors.mark, weight(area) * 2, join="round")
        yield box_shape(area, track.side, None, pen)


def beat_numbers(steps: Steps, grid: Grid, theme: Theme, first: int) -> Iterator[Shape]:
    mark = theme.colors.mark
    for beat, box in enumerate((box for step in steps for box in step), first):
        area = grid.boxes[box]
        radius = min(6.5, area.width * 0.19)
        x, y, size = area.right - radius * 0.2, area.y + radius * 0.3, radius * 1.45
        yield circle(x, y, radius, mark, Stroke(theme.colors.paper, radius * 0.18))
        yield centered(Text(str(beat), x, y, theme.bold, size, theme.colors.paper, "center"))
