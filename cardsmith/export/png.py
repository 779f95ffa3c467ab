"""PNG files.

Pillow tries five filters on every row, which takes most of its time, and makes flat artwork no
smaller. So the rows are deflated here as they are.
"""

import struct
from collections.abc import Iterator, Sequence
from functools import partial

from PIL import Image

from cardsmith.export.layers import pixel_size
from cardsmith.export.raster import Sprites, WithBleed, rasterize

try:
    from zlib_ng import zlib_ng as zlib
except ImportError:  # It is twice as fast, but a new Python may have no wheel of it yet.
    import zlib  # type: ignore[no-redef]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_METRES_PER_INCH = 0.0254
# Fewer than this are done before a new process would have warmed up.
_PAGES_PER_WORKER = 75
_BATCH = 20


def encode(image: Image.Image, dpi: float) -> bytes:
    """An 8-bit RGB file that records its resolution."""
    # A zero after each row, moved on by one place, is the "no filter" that must begin each row.
    rows = image.tobytes("raw", "RGB", 3 * image.width + 1)
    deflater = zlib.compressobj(1)
    pixels = deflater.compress(b"\0") + deflater.compress(memoryview(rows)[:-1]) + deflater.flush()
    per_metre = round(dpi / _METRES_PER_INCH)
    chunks = (
        b"IHDR" + struct.pack(">LL5B", *image.size, 8, 2, 0, 0, 0),
        b"pHYs" + struct.pack(">LLB", per_metre, per_metre, 1),
        b"IDAT" + pixels,
        b"IEND",
    )
    return _SIGNATURE + b"".join(
        struct.pack(">L", len(chunk) - 4) + chunk + struct.pack(">L", zlib.crc32(chunk))
        for chunk in chunks
    )


def to_pngs(pages: Sequence[WithBleed], dpi: float) -> Iterator[bytes]:
    """PDFium draws on one thread only, so a large job is spread over processes."""
    for drawing, bleed in pages:
        pixel_size(drawing, dpi, bleed)  # Refuse before the first file is written.
    if len(pages) < 2 * _PAGES_PER_WORKER:
        yield from rasterize(pages, dpi, partial(encode, dpi=dpi))
        return
    from cardsmith.workers import cores, run_jobs

    work = partial(_encode_batch, dpi=dpi, sprites=Sprites())
    batches = [pages[start : start + _BATCH] for start in range(0, len(pages), _BATCH)]
    for batch in run_jobs(work, batches, workers=min(cores(), len(pages) // _PAGES_PER_WORKER)):
        yield from batch


def _encode_batch(pages: Sequence[WithBleed], dpi: float, sprites: Sprites) -> list[bytes]:
    return list(rasterize(pages, dpi, partial(encode, dpi=dpi), sprites))
