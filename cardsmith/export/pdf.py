"""Drawings as the pages of a vector PDF. The same drawings always give the same bytes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from cardsmith.drawing.fonts import SUBSETTING
from cardsmith.drawing.shapes import Drawing, Transform
from cardsmith.export.numbers import numbers
from cardsmith.export.pdf_content import Content, Objects, pdf_string, pdf_value
from cardsmith.export.pdf_fields import Form

Flip = Literal["long", "short"]
_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


@dataclass
class Bookmark:
    """`page` counts from 0."""

    title: str
    page: int
    children: list["Bookmark"] = field(default_factory=list)


class PdfWriter:
    """Takes pages one at a time, and keeps only their compressed operators.

    Unless `live_fields`, form fields are drawn as plain shapes.
    """

    def __init__(self, title: str = "", *, live_fields: bool = True, compress: bool = True) -> None:
        self._objects = Objects(compress=compress)
        self._form = Form(self._objects)
        self._live_fields = live_fields
        self._title = title
        self._pages: list[Any] = []

    def add_page(self, drawing: Drawing, bleed: float = 0) -> None:
        width, height = drawing.width + 2 * bleed, drawing.height + 2 * bleed
        upright = Transform(1, 0, 0, -1, bleed, height - bleed)
        content = Content(self._objects, f"{numbers(upright)} cm", live=self._live_fields)
        content.draw(drawing.shapes, upright)
        document = self._objects.document
        page = pdf_value(
            {
                "Type": "/Page",
                "Parent": self._objects.add(document.Pages),
                "MediaBox": [0, 0, width, height],
                "BleedBox": [0, 0, width, height],
                "TrimBox": [bleed, bleed, width - bleed, height - bleed],
                "Resources": content.resources,
                "Contents": self._objects.stream(content.data, {}),
            }
        )
        document.addPage(page)
        reference = self._objects.add(page)
        self._pages.append(reference)
        if content.fields:
            page["Annots"] = pdf_value(
                [self._form.add(*each, reference) for each in content.fields]
            )

    def finish(self, bookmarks: Sequence[Bookmark] = (), flip: Flip | None = None) -> bytes:
        """The file. `flip` asks the printer for both sides, turned on that edge."""
        document = self._objects.document
        catalog = document.Catalog
        document.info = pdf_value({"Title": pdf_string(self._title), "Producer": "(cardsmith)"})
        document.updateSignature(pdf_string(self._title))
        catalog.ViewerPreferences = pdf_value({"PrintScaling": "/None", "Duplex": _DUPLEX[flip]})
        catalog.Outlines = None
        if bookmarks:
            catalog.Outlines = pdf_value({"Type": "/Outlines", "Count": len(bookmarks)})
            catalog.showOutline()
            self._link(catalog.Outlines, bookmarks)
        if self._form.widgets:
            catalog.AcroForm = self._form.dictionary()
        with SUBSETTING:
            for font in document.delayedFonts:
                font.addObjects(document)
        return bytes(document.format())

    def _link(self, parent: Any, bookmarks: Sequence[Bookmark]) -> None:
        add = self._objects.add
        items = [
            pdf_value(
                {
                    "Title": pdf_string(mark.title),
                    "Dest": [self._pages[mark.page], "/Fit"],
                    "Parent": add(parent),
                }
            )
            for mark in bookmarks
        ]
        parent["First"], parent["Last"] = add(items[0]), add(items[-1])
        for index, (item, mark) in enumerate(zip(items, bookmarks, strict=True)):
            if index:
                item["Prev"], items[index - 1]["Next"] = add(items[index - 1]), add(item)
            if mark.children:
                item["Count"] = -len(mark.children)
                self._link(item, mark.children)


def to_pdf(drawings: Drawing | Iterable[Drawing], *, bleed: float = 0, title: str = "") -> bytes:
    """A page for each drawing, of the drawing's own size."""
    writer = PdfWriter(title)
    for drawing in [drawings] if isinstance(drawings, Drawing) else drawings:
        writer.add_page(drawing, bleed)
    return writer.finish()
