"""The patterns behind a track: rays for offense, and a honeycomb for defense."""

import math

from cardsmith.drawing.colors import Color
from cardsmith.drawing.ornaments import joined
from cardsmith.drawing.paths import polygon, polyline
from cardsmith.drawing.shapes import Path, Rect, Stroke


def rays(area: Rect, tone: Color) -> Path:
    x, y, reach = area.x + area.width / 2, area.y + area.height * 0.42, area.width + area.height
    tips = [
        (x + reach * math.sin(turn), y + reach * math.cos(turn))
        for turn in (math.tau * (step + 0.5) / 32 for step in range(32))
    ]
    return joined((polygon([(x, y), *tips[step : step + 2]]) for step in range(0, 32, 2)), tone)


def honeycomb(area: Rect, tone: Color) -> Path:
    """Each row is one line that runs along the tops of its cells and down their left sides."""
    radius = max(area.width, area.height) / 17
    half = radius * math.sqrt(3) / 2
    across = math.ceil(area.width / half / 4) + 1
    rows = []
    for row in range(math.ceil(area.height / radius / 1.5) + 1):
        y, points = area.y + row * radius * 1.5, []
        for column in range(-across, across + 1):
            x = area.x + area.width / 2 + (2 * column + row % 2) * half
            points += [(x, y), (x, y + radius), (x, y), (x + half, y - radius / 2)]
        rows.append(polyline(points, Stroke()))
    return joined(rows, None, Stroke(tone, 1.6, join="round"))
