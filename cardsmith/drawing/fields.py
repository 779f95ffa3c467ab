"""How a form field looks with its value in it, the same in every kind of file."""

from cardsmith.drawing.paths import polyline
from cardsmith.drawing.shapes import Checkbox, Field, Shape, Stroke
from cardsmith.drawing.text import fit

_PADDING = 1.0
# A field cannot continue elsewhere, so its value shrinks as far as it must.
_FLOOR = 1.0


def appearance(field: Field) -> tuple[Shape, ...]:
    if isinstance(field, Checkbox):
        return (tick(field),) if field.checked else ()
    if not field.value.strip():
        return ()
    width = field.width - 2 * _PADDING
    if field.multiline:
        # Splitting a long word, such as a web address, is better than shrinking all the rest.
        block = fit(field.value, field.font, width, field.height, size=field.size, floor=field.size)
        if not block.fits:
            block = fit(field.value, field.font, width, field.height, size=field.size, floor=_FLOOR)
        top = field.y
    else:
        value = " ".join(field.value.split())
        block = fit(value, field.font, width, size=field.size, floor=_FLOOR, max_lines=1)
        top = field.y + (field.height - block.height) / 2
    x = field.x + _PADDING + {"left": 0, "center": width / 2, "right": width}[field.align]
    return block.draw(x, top, field.color, field.align)


def tick(box: Checkbox) -> Shape:
    corners = ((0.2, 0.55), (0.42, 0.78), (0.8, 0.24))
    return polyline(
        ((box.x + x * box.size, box.y + y * box.size) for x, y in corners),
        Stroke(box.color, box.size / 7, cap="round", join="round"),
    )
