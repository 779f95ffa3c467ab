"""The boxes of a track: live, empty and erased, with their names."""

from collections.abc import Iterator

from cardsmith.drawing.colors import Color, mix
from cardsmith.drawing.icons import icon
from cardsmith.drawing.ornaments import chamfered, inset
from cardsmith.drawing.paths import strokes
from cardsmith.drawing.shapes import Path, Rect, Shape, Stroke, Text
from cardsmith.drawing.stamps import stamped
from cardsmith.drawing.themes import Theme
from cardsmith.turbo.model.symbols import Side, Symbol
from cardsmith.words import label_of

# In points on paper, whatever the card's size.
_SMALLEST_CAPTION = 5.0
_SMALLEST_FIGURE = 3.9
_SMALLEST_NAME = 4.8


def weight(area: Rect) -> float:
    """The width of a box's outline."""
    return min(1.6, 0.25 + min(area.width, area.height) * 0.035)


def box_shape(area: Rect, side: Side, fill: Color | None, stroke: Stroke | None) -> Rect | Path:
    """Offense has cut corners and defense round ones, so that they differ in grey too."""
    corner = min(area.width, area.height) * 0.13
    if side == Side.OFFENSE:
        return chamfered(area, corner, fill, stroke)
    return Rect(*area.extent, fill, stroke, corner * 1.5)


@stamped(kept=512)
def live_box(
    symbol: Symbol | None, side: Side, width: float, height: float, theme: Theme, scale: float
) -> Iterator[Shape]:
    """A box at the origin; with no symbol, one to fill in."""
    area = Rect(0, 0, width, height)
    yield from box_ground(area, side, theme, theme.colors.paper)
    if symbol:
        yield from box_face(area, symbol, theme, scale)


def box_ground(area: Rect, side: Side, theme: Theme, fill: Color) -> Iterator[Shape]:
    thick, ink = weight(area), theme.colors.ink
    if theme.ornament != "plain":
        shadow = Rect(area.x + thick, area.y + thick * 1.3, area.width, area.height)
        yield box_shape(shadow, side, ink, None)
    yield box_shape(area, side, fill, Stroke(ink, thick, join="round"))


def box_face(
    area: Rect, symbol: Symbol, theme: Theme, scale: float, caption: str = ""
) -> Iterator[Shape]:
    """The icon, over `caption` or else the symbol's name, where there is room to read that."""
    choices = (caption,) if caption else (label_of(symbol), *symbol.short)
    # The icon can stand in for a name, but not for a figure.
    floor = _SMALLEST_FIGURE if caption else _SMALLEST_CAPTION
    wanted = min(7.5, max(area.height * 0.16, floor / scale))
    text, size = "", 0.0
    for choice in choices if wanted <= area.height * 0.22 else ():
        fitted = min(wanted, (area.width * 0.92 - 2 * weight(area)) / theme.bold.width(choice, 1))
        if fitted * scale >= floor - 1e-9:
            text, size = choice, fitted
            break
    x, bottom = area.x + area.width / 2, area.bottom
    top = area.y + _tag_size(area, scale) * 0.68 + area.height * 0.025
    foot = bottom - (wanted * 1.12 + weight(area) if text else weight(area) * 1.5)
    yield icon(symbol.value, theme, x, (top + foot) / 2, min(area.width * 0.82, foot - top))
    if text:
        baseline = bottom - weight(area) - wanted * 0.27
        yield Text(text, x, baseline, theme.bold, size, theme.colors.ink, "center")


@stamped(kept=64)
def erased_box(side: Side, width: float, height: float, theme: Theme) -> Iterator[Shape]:
    """A flat grey ghost, dashed and crossed out."""
    area, colors = Rect(0, 0, width, height), theme.colors
    thick = weight(area) * 0.7
    fill = None if theme.ornament == "plain" else mix(colors.paper, colors.line, 0.6)
    cross = inset(area, min(width, height) * 0.27)
    left, top, right, bottom = cross.x, cross.y, cross.right, cross.bottom
    pen = Stroke(mix(colors.muted, colors.line, 0.5), thick * 2.2, cap="round")
    yield box_shape(area, side, fill, Stroke(colors.muted, thick, (thick * 2.6, thick * 2)))
    yield strokes((((left, top), (right, bottom)), ((right, top), (left, bottom))), pen)


def _tag_size(area: Rect, scale: float) -> float:
    return min(
        max(5.6, area.width * 0.15, _SMALLEST_NAME / scale), area.width * 0.42, area.height * 0.3
    )


def name_tag(name: str, area: Rect, theme: Theme, scale: float, *, erased: bool) -> Iterator[Shape]:
    """A box's name, on a tag astride its top edge, where the links arrive."""
    size, colors = _tag_size(area, scale), theme.colors
    width, height = max(size * 2, theme.bold.width(name, size) + size * 0.7), size * 1.26
    x, fill = area.x + area.width / 2, colors.paper if erased else colors.plate
    edge = Stroke(colors.muted if erased else colors.ink, size * 0.1)
    yield Rect(x - width / 2, area.y - height / 2, width, height, fill, edge, height * 0.35)
    baseline = area.y + theme.bold.cap_height(size) * 0.44
    yield Text(
        name, x, baseline, theme.bold, size, colors.muted if erased else theme.on(fill), "center"
    )
