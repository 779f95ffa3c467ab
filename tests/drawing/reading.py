"""Reading drawings back, for the tests of cards and sheets."""

import io
from itertools import combinations
from typing import NamedTuple

import pypdfium2
from PIL import Image

from cardsmith.drawing.fields import appearance
from cardsmith.drawing.shapes import IDENTITY, Group, Text, TextField, Use
from cardsmith.export.pdf import to_pdf
from tests.export.reading import to_png


class Line(NamedTuple):
    """A line of text, with the box of its capitals on the page."""

    text: str
    size: float
    left: float
    top: float
    right: float
    bottom: float


def leaves(shapes, transform=IDENTITY):
    """Every shape inside groups and stamps, with the transform that places it."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from leaves(shape.shapes, shape.transform.then(transform))
        elif isinstance(shape, Use):
            yield from leaves(shape.stamp.shapes, shape.transform.then(transform))
        else:
            yield shape, transform


def lines_of(drawing):
    found = []
    for shape, placed in leaves(drawing.shapes):
        for text in appearance(shape) if isinstance(shape, TextField) else [shape]:
            if isinstance(text, Text) and text.content.strip():
                left, top = placed.apply(text.left, text.y - text.font.cap_height(text.size))
                right, bottom = placed.apply(text.left + text.width, text.y)
                found.append(Line(text.content, text.size * placed.a, left, top, right, bottom))
    return found


def assert_tidy(drawing, margin):
    """No text runs into the margin, or over other text."""
    lines = lines_of(drawing)
    assert lines
    for line in lines:
        assert margin - 0.01 <= line.left <= line.right <= drawing.width - margin + 0.01, line
        assert margin - 0.01 <= line.top <= line.bottom <= drawing.height - margin + 0.01, line
    for one, other in combinations(lines, 2):
        across = min(one.right, other.right) - max(one.left, other.left)
        down = min(one.bottom, other.bottom) - max(one.top, other.top)
        assert across < 0.05 or down < 0.05, (one, other)


def pdf_text(*drawings):
    """What PDFium extracts, with every run of spaces and line breaks as one space."""
    pages = (pypdfium2.PdfDocument(to_pdf(drawing))[0] for drawing in drawings)
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def squeezed(text):
    return "".join(text.split())


def picture(drawing, dpi=72, bleed=0):
    return Image.open(io.BytesIO(to_png(drawing, dpi=dpi, bleed=bleed))).convert("RGB")
