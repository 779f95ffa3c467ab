"""A two-sided page that measures how far a printer's backs drift from its fronts."""

from cardsmith.drawing.colors import BLACK
from cardsmith.drawing.fonts import BOLD, REGULAR
from cardsmith.drawing.paths import Stretch, circle, strokes
from cardsmith.drawing.shapes import Drawing, Group, Point, Rect, Shape, Stroke, Text, at
from cardsmith.drawing.text import fit
from cardsmith.drawing.units import MM
from cardsmith.pages.imposition import Page
from cardsmith.pages.layout import Layout
from cardsmith.pages.marks import ruler

_RANGE = 10
_ARM = 45 * MM
_SCALE_AT = 30 * MM
_INDENT = 40 * MM
_DOT = (22 * MM, 22 * MM)


def calibration_pages(layout: Layout) -> list[Page]:
    """The back is moved by the layout's offset, so a second print confirms it."""
    width, height = layout.paper
    text_area = Rect(_INDENT, _INDENT, width - 2 * _INDENT, height - 2 * _INDENT)
    cross = [((-_ARM, 0.0), (_ARM, 0.0)), ((0.0, -_ARM), (0.0, _ARM))]
    front = (
        *_words("Calibration: front", _front_text(layout), layout),
        Group((strokes(cross, Stroke(BLACK, 0.7)),), at(width / 2, height / 2)),
        circle(*_DOT, 3 * MM, BLACK),
        ruler([text_area], layout),
    )
    back = (
        *_words("Calibration: back", _back_text(layout), layout),
        Group(_scales(), at(width / 2, height / 2)),
        circle(*layout.turning.apply(*_DOT), 10 * MM, None, Stroke()),
    )
    return [
        Page(Drawing(width, height, front)),
        Page(Drawing(width, height, (Group(back, at(*layout.offset)),))),
    ]


def _front_text(layout: Layout) -> str:
    return (
        f"Print both pages on one sheet, two-sided, flipped on the {layout.flip} edge, "
        "at 100% (actual size). Then turn it over and follow the steps on the back."
    )


def _back_text(layout: Layout) -> str:
    other = "short" if layout.flip == "long" else "long"
    right, down = (f"{round(length / MM, 2):g}mm" for length in layout.offset)
    use = (
        f"Add the two readings to the offset that this page was printed with: {right},{down}."
        if any(layout.offset)
        else "Give the two readings as the offset: 2 right and −1 down is --offset 2mm,-1mm."
    )
    return (
        "1. Hold the sheet up to a light with this side towards you and this text upright.\n"
        f"2. The dot should show inside the ring. If not, your printer needs --flip {other}.\n"
        "3. Read each scale, in millimetres, where a line from the front crosses it.\n"
        f"4. {use}\n"
        "5. Print this page again with the new offset: both scales should read 0."
    )


def _words(heading: str, text: str, layout: Layout) -> tuple[Shape, ...]:
    block = fit(text, REGULAR, layout.paper.width - 2 * _INDENT, size=10, floor=10, leading=1.5)
    return Text(heading, _INDENT, _INDENT, BOLD, 18), *block.draw(_INDENT, _INDENT + 8)


def _scales() -> tuple[Shape, ...]:
    """One across the cross's upper arm, and one across its left arm."""
    ticks: list[Stretch] = []
    labels = [
        Text("right", 0, -_SCALE_AT - 8 * MM, BOLD, 9, align="center"),
        Text("down", -_SCALE_AT - 10 * MM, -2, BOLD, 9, align="right"),
    ]
    for step in range(-_RANGE, _RANGE + 1):
        place, length = step * MM, (4 if step % 5 == 0 else 2.5) * MM
        start: Point = (place, -_SCALE_AT)
        end: Point = (place, -_SCALE_AT + length)
        ticks += [(start, end), (start[::-1], end[::-1])]
        if step % 5 == 0:
            label = str(step).replace("-", "−")
            labels.append(Text(label, place, -_SCALE_AT - 2 * MM, size=7, align="center"))
            labels.append(Text(label, -_SCALE_AT - 2 * MM, place + 2.4, size=7, align="right"))
    return (
        strokes(ticks, Stroke(BLACK, 0.3)),
        circle(0, 0, 2 * MM, None, Stroke(BLACK, 0.3)),
        *labels,
    )
