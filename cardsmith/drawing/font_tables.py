"""Reading and rebuilding a font's tables, with fontTools."""

import io
import logging
from collections.abc import Sequence

from fontTools.fontBuilder import FontBuilder
from fontTools.misc import sstruct
from fontTools.ttLib import TTFont
from fontTools.ttLib.sfnt import SFNTWriter
from fontTools.ttLib.tables._g_l_y_f import glyphHeaderFormat

# Without a handler, its remarks on harmless flaws, such as an odd date, would be printed.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


def glyph_top(data: bytes, glyph_id: int) -> float:
    """At size 1. Only this glyph is read, so a large font is quick and others' flaws do no harm."""
    font = TTFont(io.BytesIO(data), fontNumber=0)
    outline = font.getTableData("glyf")[font["loca"][glyph_id] :]
    header, _ = sstruct.unpack2(glyphHeaderFormat, outline)
    return float(header["yMax"] / font["head"].unitsPerEm)


def with_unicode_map(subset: bytes, codes: Sequence[int]) -> bytes:
    """A PDF's subset, which numbers these characters from 0, as a font that browsers accept."""
    font = TTFont(io.BytesIO(subset))
    font.setGlyphOrder([f"glyph{number}" for number in range(font["maxp"].numGlyphs)])
    (numbered,) = font["cmap"].tables
    glyphs = {codes[number]: glyph for number, glyph in numbered.cmap.items()}
    FontBuilder(font=font).setupCharacterMap(glyphs)
    # Copying the other tables takes half the time of `font.save`, and a card has several subsets.
    stream = io.BytesIO()
    writer = SFNTWriter(stream, len(font.reader.tables), font.sfntVersion)
    for tag in font.reader.tables:
        writer[tag] = font.getTableData(tag) if tag == "cmap" else font.reader[tag]
    writer.close()
    return stream.getvalue()
