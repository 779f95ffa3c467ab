"""Metal, gears and pipes, for themes whose ornament is `rivets`. Other themes get flat lines."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle

from cardsmith.drawing.colors import BLACK, WHITE, Color, mix
from cardsmith.drawing.paths import circle, path, polygon
from cardsmith.drawing.shapes import Fill, Gradient, Group, Path, Point, Rect, Shape, Stroke, at
from cardsmith.drawing.stamps import stamped
from cardsmith.drawing.themes import Theme

# A gear's radius for each of its teeth, so that any two mesh.
TOOTH = 1.35
_DEPTH = 1.05 * TOOTH * 2
_TRAIN = ((18, 25), (9, -40), (13, 32), (22, -20), (8, 42), (15, -28), (11, 20), (10, -22))
_TRAIN_PITCH = 52


def is_ornate(theme: Theme) -> bool:
    return theme.ornament == "rivets"


def metal(theme: Theme, color: Color, area: Rect) -> Fill:
    """A polished surface across `area`, lit from the top left."""
    if not is_ornate(theme):
        return color
    light, dark = mix(color, WHITE, 0.5), mix(color, BLACK, 0.32)
    corner = (area.right, area.bottom)
    return Gradient((area.x, area.y), corner, (color, light, color, dark, color))


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """A point round a dial: 0 degrees is straight up, and they run clockwise."""
    angle = math.radians(degrees)
    x, y = centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)
    return round(x, 3), round(y, 3)


def sector(
    centre: Point, radii: Point, degrees: Point, fill: Fill = None, stroke: Stroke | None = None
) -> Path:
    """The part of a ring between two radii and two angles."""
    (inner, outer), (start, end) = radii, degrees
    corners = ((outer, start), (outer, end), (inner, end), (inner, start))
    a, b, c, d = ("{} {}".format(*polar(centre, *corner)) for corner in corners)
    wide = int(end - start > 180)
    data = f"M{a} A{outer} {outer} 0 {wide} 1 {b} L{c} A{inner} {inner} 0 {wide} 0 {d} Z"
    return path(data, fill, stroke)


def gear(
    x: float, y: float, teeth: int, fill: Color, edge: Color, turn: float = 0, scale: float = 1
) -> Shape:
    """A spoked gear of radius `teeth * TOOTH * scale`, with a tooth `turn` degrees round."""
    return _gear(teeth, fill, edge).at(x, y, scale, turn)


@stamped(kept=128)
def _gear(teeth: int, fill: Color, edge: Color) -> Iterator[Shape]:
    radius, step, centre = teeth * TOOTH, 360 / teeth, (0, 0)
    root, tip, pen = radius - _DEPTH / 2 - 0.3, radius + _DEPTH / 2, Stroke(edge, 0.6, join="round")
    profile = ((root, -0.3), (tip, -0.15), (tip, 0.15), (root, 0.3))
    rim = polygon(polar(centre, r, (n + part) * step) for n in range(teeth) for r, part in profile)
    spokes, hub = max(3, min(6, teeth // 3)), radius * 0.32
    pitch, half = 360 / spokes, 360 / spokes * 0.36
    windows = (
        sector(centre, (hub, root * 0.8), (n * pitch - half, n * pitch + half))
        for n in range(spokes if teeth > 8 else 0)
    )
    outline = (*rim.segments, *(segment for window in windows for segment in window.segments))
    yield Path(outline, fill, pen, even_odd=True)
    yield circle(0, 0, hub * (0.66 if teeth > 8 else 1.4), mix(fill, WHITE, 0.25), pen)
    yield circle(0, 0, hub * 0.28, edge)


def gear_train(
    start: Point, length: float, fills: Sequence[Color], edge: Color, skip: int = 0
) -> Iterator[Shape]:
    """Meshing gears that zigzag to the right of `start`, filled with each colour in turn."""
    centre, turn, steps = start, 0.0, cycle(_TRAIN[skip:] + _TRAIN[:skip])
    teeth, slope = next(steps)
    for fill in cycle(fills):
        yield gear(*centre, teeth, fill, edge, turn)
        if centre[0] > start[0] + length:
            return
        following, next_slope = next(steps)
        bearing = 90 + slope
        centre = polar(centre, (teeth + following) * TOOTH + 0.3, bearing)
        # A tooth of one gear meets a gap of the next.
        phase = (bearing - turn) * teeth / 360
        turn = round(bearing + 180 - (0.5 - phase) * 360 / following, 3) % 360
        teeth, slope = following, next_slope


def clockwork(theme: Theme, area: Rect, color: Color) -> tuple[Shape, ...]:
    """`area` as the open case of a machine: dark gears behind, and bright ones in front."""
    ink, brass = theme.colors.ink, theme.colors.accent
    ground, behind = mix(color, ink, 0.72), mix(color, ink, 0.42)
    layers = (((behind,), ground, -16, 3), ((brass, color, mix(brass, color, 0.5)), ink, 12, 0))
    gears = [
        shape
        for fills, edge, drop, skip in layers
        for row in range(math.ceil(area.height / _TRAIN_PITCH))
        for shape in gear_train(
            (0, row * _TRAIN_PITCH + 8 + drop), area.width, fills, edge, (skip + 2 * row) % 8
        )
    ]
    box = Rect(0, 0, area.width, area.height, ground)
    return (Group((box, *gears), at(area.x, area.y), box),)


def pipe(theme: Theme, course: Path, width: float, color: Color) -> tuple[Shape, ...]:
    """A round pipe along an outline."""
    if not is_ornate(theme):
        return (Path(course.segments, None, Stroke(theme.colors.ink, width * 0.3, join="round")),)
    coats = (
        (theme.colors.ink, width + 1.1),
        (mix(color, BLACK, 0.22), width),
        (color, width * 0.68),
        (mix(color, WHITE, 0.5), width * 0.22),
    )
    return tuple(Path(course.segments, None, Stroke(c, w, join="round")) for c, w in coats)


def collar(theme: Theme, x: float, y: float, width: float, *, upright: bool) -> Shape:
    """The brass coupling on a pipe of that width, which is `upright` or level."""
    return _collar(theme).at(x, y, width / 6, 90 * upright)


@stamped(kept=16)
def _collar(theme: Theme) -> Iterator[Shape]:
    brass, pen = theme.colors.accent, Stroke(theme.colors.ink, 0.55)
    shades = (mix(brass, BLACK, 0.25), mix(brass, WHITE, 0.55), brass, mix(brass, BLACK, 0.35))
    shine = Gradient((0, -4.6), (0, 4.6), shades) if is_ornate(theme) else brass
    yield Rect(-4, -3.7, 8, 7.4, shine, pen)
    yield from (Rect(x, -4.6, 2.4, 9.2, shine, pen, 0.7) for x in (-5, 2.6))
