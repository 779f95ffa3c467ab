"""Subsets of fonts that a browser will accept, to embed in an SVG."""

import base64
import struct
from functools import lru_cache
from typing import Any

from reportlab.pdfbase.ttfonts import TTFontMaker

from cardsmith.drawing.fonts import SUBSETTING, Face

# Keeps each character map within what its 16-bit length can state.
_LETTERS_PER_SUBSET = 4000


def embedded_css(face: Face, letters: set[str]) -> str:
    """`@font-face` rules for just these letters. Several SVGs in one page add up by range."""
    codes = sorted(ord(letter) for letter in letters if letter in face.advances)
    return "".join(
        _rule(face, tuple(codes[start : start + _LETTERS_PER_SUBSET]))
        for start in range(0, len(codes), _LETTERS_PER_SUBSET)
    )


@lru_cache(maxsize=64)
def _rule(face: Face, codes: tuple[int, ...]) -> str:
    data = base64.b64encode(subset(face, codes)).decode()
    ranges = ",".join(f"U+{code:X}" for code in codes)
    source = f"src:url(data:font/ttf;base64,{data})"
    return f"@font-face{{font-family:'{face.key}';{source};unicode-range:{ranges}}}"


def subset(face: Face, codes: tuple[int, ...]) -> bytes:
    """reportlab's subset, with a Unicode character map in place of its PDF one."""
    with SUBSETTING:
        data = face.file.face.makeSubset(list(codes))
    tables = {}
    for index in range(int.from_bytes(data[4:6], "big")):
        tag, _, start, length = struct.unpack_from(">4sLLL", data, 12 + 16 * index)
        tables[tag.decode()] = data[start : start + length]
    # Its map ends with the glyph of each code, in order.
    glyphs = struct.unpack(f">{len(codes)}H", tables["cmap"][-2 * len(codes) :])
    tables["cmap"] = _unicode_map(dict(zip(codes, glyphs, strict=True)))
    maker: Any = TTFontMaker()
    for name, table in tables.items():
        maker.add(name, table)
    return bytes(maker.makeStream())


def _unicode_map(glyphs: dict[int, int]) -> bytes:
    """A `cmap` table in formats 4 and 12, with a range of its own for each character."""
    basic = {code: glyph for code, glyph in glyphs.items() if code < 0xFFFF} | {0xFFFF: 0}
    count = len(basic)
    power = count.bit_length() - 1
    deltas = ((glyph - code) % 0x10000 for code, glyph in basic.items())
    header = (4, 16 + 8 * count, 0, 2 * count, 2 << power, power, 2 * count - (2 << power))
    words = (*header, *basic, 0, *basic, *deltas, *[0] * count)
    narrow = struct.pack(f">{len(words)}H", *words)
    wide = struct.pack(">HHLLL", 12, 0, 16 + 12 * len(glyphs), 0, len(glyphs))
    wide += b"".join(struct.pack(">LLL", code, code, glyph) for code, glyph in glyphs.items())
    return struct.pack(">HHHHLHHL", 0, 2, 3, 1, 20, 3, 10, 20 + len(narrow)) + narrow + wide
