"""Ways to make a `Path`: lines, polygons, ellipses, and SVG path data."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardsmith.drawing.shapes import Fill, Path, Point, Rect, Segment, Stroke

CLOSE: Segment = ("Z", ())
# How far a Bézier handle reaches along the tangent to make a quarter circle.
_KAPPA = 0.5522847498
_TOKEN = re.compile(r"[A-Za-z]|[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?")
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}


def line(x1: float, y1: float, x2: float, y2: float, stroke: Stroke) -> Path:
    return Path((("M", (x1, y1)), ("L", (x2, y2))), None, stroke)


def _through(points: Iterable[Point]) -> tuple[Segment, ...]:
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def polyline(points: Iterable[Point], stroke: Stroke) -> Path:
    return Path(_through(points), None, stroke)


def polygon(
    points: Iterable[Point], fill: Fill = None, stroke: Stroke | None = None, opacity: float = 1
) -> Path:
    return Path((*_through(points), CLOSE), fill, stroke, opacity)


def ellipse(
    x: float,
    y: float,
    rx: float,
    ry: float,
    fill: Fill = None,
    stroke: Stroke | None = None,
    opacity: float = 1,
) -> Path:
    """Centred on x, y."""
    segments = (("M", (x + rx, y)), *_arc_curves((x, y), rx, ry, 0, 0, math.tau), CLOSE)
    return Path(segments, fill, stroke, opacity)


def circle(
    x: float,
    y: float,
    radius: float,
    fill: Fill = None,
    stroke: Stroke | None = None,
    opacity: float = 1,
) -> Path:
    return ellipse(x, y, radius, radius, fill, stroke, opacity)


def path(
    data: str,
    fill: Fill = None,
    stroke: Stroke | None = None,
    opacity: float = 1,
    even_odd: bool = False,
) -> Path:
    """From the `d` of an SVG path, with any of its commands. Malformed data is a `ValueError`."""
    return Path(_parse(data), fill, stroke, opacity, even_odd)


def outline(shape: Rect | Path) -> tuple[Segment, ...]:
    if isinstance(shape, Path):
        return shape.segments
    left, top, right, bottom = shape.x, shape.y, shape.x + shape.width, shape.y + shape.height
    r = min(shape.radius, shape.width / 2, shape.height / 2)
    if r <= 0:
        return (*_through([(left, top), (right, top), (right, bottom), (left, bottom)]), CLOSE)
    k = r * (1 - _KAPPA)
    return (
        ("M", (left + r, top)),
        ("L", (right - r, top)),
        ("C", (right - k, top, right, top + k, right, top + r)),
        ("L", (right, bottom - r)),
        ("C", (right, bottom - k, right - k, bottom, right - r, bottom)),
        ("L", (left + r, bottom)),
        ("C", (left + k, bottom, left, bottom - k, left, bottom - r)),
        ("L", (left, top + r)),
        ("C", (left, top + k, left + k, top, left + r, top)),
        CLOSE,
    )


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    """Each command with its numbers, spelling out the repeats that SVG lets one leave implicit."""
    tokens = _TOKEN.findall(data)
    letter, index = "", 0
    while index < len(tokens):
        if tokens[index].isalpha():
            letter = tokens[index]
            index += 1
        count = _ARGUMENTS.get(letter.upper())
        if count is None or index + count > len(tokens):
            raise ValueError(f"malformed path data near {' '.join(tokens[index - 1 : index + 3])}")
        yield letter, [float(token) for token in tokens[index : index + count]]
        index += count
        letter = {"M": "L", "m": "l", "Z": "", "z": ""}.get(letter, letter)


@lru_cache(maxsize=1024)
def _parse(data: str) -> tuple[Segment, ...]:
    segments: list[Segment] = []
    # Points are complex numbers here, which keeps the arithmetic short.
    here = start = handle = 0j
    previous = ""
    for letter, numbers in _commands(data):
        command, origin = letter.upper(), here if letter.islower() else 0j
        if command == "H":
            points = [complex(origin.real + numbers[0], here.imag)]
        elif command == "V":
            points = [complex(here.real, origin.imag + numbers[0])]
        else:
            pairs = numbers[5:] if command == "A" else numbers
            points = [origin + complex(*pair) for pair in zip(pairs[::2], pairs[1::2], strict=True)]
        if command in "ST":
            smooth = previous in (("C", "S") if command == "S" else ("Q", "T"))
            points.insert(0, 2 * here - handle if smooth else here)
        if command in "CSQT":
            handle = points[-2]
            if command in "QT":
                points = [(here + 2 * handle) / 3, (points[1] + 2 * handle) / 3, points[1]]
            segments.append(("C", _flat(points)))
        elif command == "A":
            segments.extend(_arc(here, points[0], *numbers[:5]))
        elif command == "Z":
            segments.append(CLOSE)
            points = [start]
        else:
            segments.append(("M" if command == "M" else "L", _flat(points)))
        here, previous = points[-1], command
        if command == "M":
            start = here
    return tuple(segments)


def _flat(points: Iterable[complex]) -> tuple[float, ...]:
    return tuple(round(part, 4) for point in points for part in (point.real, point.imag))


def _turn(angle: float) -> complex:
    return complex(math.cos(angle), math.sin(angle))


def _arc(
    start: complex, end: complex, rx: float, ry: float, degrees: float, large: float, sweep: float
) -> list[Segment]:
    """An SVG arc, by finding its centre in the plane where the ellipse is a unit circle."""
    if not rx or not ry or start == end:
        return [("L", _flat([end]))]
    tilt = math.radians(degrees)
    chord = (end - start) / 2 * _turn(-tilt)
    half = complex(chord.real / abs(rx), chord.imag / abs(ry))
    growth = max(1.0, abs(half))
    half, rx, ry = half / growth, abs(rx) * growth, abs(ry) * growth
    side = 1 if bool(large) != bool(sweep) else -1
    middle = side * 1j * half / abs(half) * math.sqrt(max(0.0, 1 - abs(half) ** 2))
    first, last = (math.atan2(p.imag, p.real) for p in (-half - middle, half - middle))
    extent = (last - first) % math.tau - (0 if sweep else math.tau)
    centre = (start + end) / 2 + complex(middle.real * rx, middle.imag * ry) * _turn(tilt)
    return _arc_curves((centre.real, centre.imag), rx, ry, tilt, first, extent)


def _arc_curves(
    centre: Point, rx: float, ry: float, tilt: float, first: float, extent: float
) -> list[Segment]:
    count = max(1, math.ceil(abs(extent) / (math.pi / 2) - 1e-9))
    step = extent / count
    reach = 4j / 3 * math.tan(step / 4)
    origin, turn = complex(*centre), _turn(tilt)
    curves: list[Segment] = []
    for index in range(count):
        a, b = _turn(first + index * step), _turn(first + (index + 1) * step)
        unit = (a + a * reach, b - b * reach, b)
        curves.append(("C", _flat(origin + complex(p.real * rx, p.imag * ry) * turn for p in unit)))
    return curves
