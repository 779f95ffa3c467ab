"""The vector icons in templates/icons, painted in a theme's colours."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from cardsmith.documents.parser import read_bundled
from cardsmith.drawing.colors import Color, from_rgb, luminance
from cardsmith.drawing.paths import path
from cardsmith.drawing.shapes import Group, Image, Shape, Stamp, Stroke, Use, at
from cardsmith.drawing.themes import Theme
from cardsmith.resources import TEMPLATES

_GRID = 100


@cache
def _library() -> dict[str, dict[str, Any]]:
    """Every game's icons and their shared parts. Names are unique across the files."""
    library: dict[str, dict[str, Any]] = {"parts": {}, "icons": {}}
    for file in sorted((TEMPLATES / "icons").glob("*.yaml")):
        data = read_bundled(file)
        for section, entries in data.items():
            library[section].update(entries)
    return library


def icon_names() -> list[str]:
    return list(_library()["icons"])


def icon_color(name: str, theme: Theme) -> Color:
    """The colour that fills an icon in this theme."""
    own = dict(theme.icon_colors).get(name)
    tint: Color = _library()["icons"][name]["tint"]
    if own or theme.icon_shading == "color":
        return own or tint
    if theme.icon_shading == "none":
        return theme.colors.paper
    # Spread wider than true greys, so that light, medium and heavy stay far apart.
    gray = max(0.4, luminance(tint) ** (1 / 2.2) * 1.5 - 0.28)
    return from_rgb(gray, gray, gray)


def icon(name: str, theme: Theme, x: float, y: float, size: float) -> Use:
    """An icon centred on x, y."""
    return _stamp(name, theme).at(x - size / 2, y - size / 2, size / _GRID)


@lru_cache(maxsize=256)
def _stamp(name: str, theme: Theme) -> Stamp:
    if picture := dict(theme.icon_pictures).get(name):
        return Stamp((Image(picture, 0, 0, _GRID, _GRID, "contain"),))
    paints = {"ink": theme.colors.ink, "paper": theme.colors.paper, "tint": icon_color(name, theme)}
    return Stamp(tuple(_painted(_library()["icons"][name]["layers"], paints)))


def _painted(layers: Sequence[Mapping[str, Any]], paints: Mapping[str, Color]) -> Iterator[Shape]:
    for layer in layers:
        if "use" in layer:
            part = _painted(_library()["parts"][layer["use"]], paints)
            yield Group(tuple(part), at(*layer.get("at", ())))
            continue
        stroke = None
        if "stroke" in layer:
            stroke = Stroke(paints[layer["stroke"]], layer["width"], cap="round", join="round")
        yield path(layer["d"], paints.get(layer.get("fill", "")), stroke)
