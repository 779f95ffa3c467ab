"""Drawings as pixels: the PDF, rasterised by PDFium at an exact size."""

import io
import threading
from collections.abc import Iterator, Sequence

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image

from cardsmith.documents.diagnostics import InputError
from cardsmith.drawing.shapes import Drawing
from cardsmith.drawing.units import INCH
from cardsmith.export.pdf import PdfWriter

MAX_PIXELS = 50_000_000
# PDFium is not thread-safe.
_PDFIUM = threading.RLock()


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


def rasterize(pages: Sequence[tuple[Drawing, float]], dpi: float) -> Iterator[Image.Image]:
    """An RGB image of each drawing with its bleed. Those done together share fonts and stamps."""
    sizes = [pixel_size(drawing, dpi, bleed) for drawing, bleed in pages]
    writer = PdfWriter(live_fields=False, compress=False)
    for drawing, bleed in pages:
        writer.add_page(drawing, bleed)
    with _PDFIUM:
        document = pypdfium2.PdfDocument(writer.finish())
    try:
        for index, size in enumerate(sizes):
            with _PDFIUM:
                page = document[index]
                bitmap = pypdfium2.PdfBitmap.new_native(
                    *size, pdfium.FPDFBitmap_BGR, rev_byteorder=True
                )
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
                pdfium.FPDF_RenderPageBitmap(
                    bitmap, page, 0, 0, *size, 0, pdfium.FPDF_REVERSE_BYTE_ORDER
                )
                image = bitmap.to_pil()
                page.close()
                bitmap.close()
            yield image
    finally:
        with _PDFIUM:
            document.close()


def encode(image: Image.Image, dpi: float) -> bytes:
    stream = io.BytesIO()
    image.save(stream, "png", dpi=(dpi, dpi), compress_level=2)
    return stream.getvalue()


def to_png(drawing: Drawing, dpi: float = 300, bleed: float = 0) -> bytes:
    (image,) = rasterize([(drawing, bleed)], dpi)
    return encode(image, dpi)


def to_pngs(pages: Sequence[tuple[Drawing, float]], dpi: float) -> list[bytes]:
    return [encode(image, dpi) for image in rasterize(pages, dpi)]
