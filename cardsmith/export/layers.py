"""A drawing as layers in pixels, split so that what cards share is rasterised only once."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardsmith.documents.diagnostics import InputError
from cardsmith.drawing.bounds import moved, stamp_bounds
from cardsmith.drawing.shapes import Drawing, Group, Shape, Stamp, Transform, Use, at
from cardsmith.drawing.units import INCH

MAX_PIXELS = 50_000_000
# Stamps snap to a grid at least this fine, 0.04 mm at worst, so that one sprite serves many places.
_SNAPS_PER_INCH = 300


class Sprite(NamedTuple):
    """A stamp as it lies in a small picture of its own."""

    stamp: Stamp
    transform: Transform
    size: tuple[int, int]

    @property
    def drawing(self) -> Drawing:
        return Drawing(*self.size, (Use(self.stamp, self.transform),))


class Placed(NamedTuple):
    sprite: Sprite
    x: int
    y: int


def pixel_size(drawing: Drawing, dpi: float, bleed: float = 0) -> tuple[int, int]:
    width, height = (
        max(1, round((side + 2 * bleed) / INCH * dpi)) for side in (drawing.width, drawing.height)
    )
    if width * height > MAX_PIXELS:
        raise InputError(
            f"a picture of {width:,} × {height:,} pixels is over the limit of {MAX_PIXELS:,}; "
            "lower the dpi"
        )
    return width, height


def layers_of(drawing: Drawing, dpi: float, bleed: float) -> list[Drawing | Placed]:
    """From the bottom up: sprites to paste, and between them whatever must be drawn afresh.

    The first layer is always a drawing, of the first shape alone: a card's backdrop.
    """
    size = pixel_size(drawing, dpi, bleed)
    scale = Transform(
        a=size[0] / (drawing.width + 2 * bleed), d=size[1] / (drawing.height + 2 * bleed)
    )
    shapes = _ungrouped(drawing.shapes, at(bleed, bleed).then(scale))
    first = next(shapes, None)
    layers: list[Drawing | Placed] = [
        Drawing(*size, (Group((first[0],), first[1]),) if first else ())
    ]
    fresh: list[Shape] = []
    for shape, transform in shapes:
        if not isinstance(shape, Use):
            fresh.append(Group((shape,), transform))
        elif placed := _placed(shape.stamp, shape.transform.then(transform), size, dpi):
            layers += [Drawing(*size, tuple(fresh)), placed] if fresh else [placed]
            fresh = []
    return [*layers, Drawing(*size, tuple(fresh))] if fresh else layers


def _ungrouped(shapes: Iterable[Shape], transform: Transform) -> Iterator[tuple[Shape, Transform]]:
    for shape in shapes:
        if isinstance(shape, Group) and not shape.clip:
            yield from _ungrouped(shape.shapes, shape.transform.then(transform))
        else:
            yield shape, transform


def _placed(stamp: Stamp, transform: Transform, page: tuple[int, int], dpi: float) -> Placed | None:
    steps = math.ceil(_SNAPS_PER_INCH / dpi)
    x, y = (round(value * steps) / steps for value in (transform.x, transform.y))
    bounds = moved(stamp_bounds(stamp), transform._replace(x=x, y=y))
    left, top = (max(0, math.floor(edge) - 1) for edge in bounds[:2])
    right, bottom = (
        min(side, math.ceil(edge) + 1) for side, edge in zip(page, bounds[2:], strict=True)
    )
    if left >= right or top >= bottom:
        return None
    within = transform._replace(x=round(x - left, 4), y=round(y - top, 4))
    return Placed(Sprite(stamp, within, (right - left, bottom - top)), left, top)
