"""Subsets of fonts that a browser will accept, to embed in an SVG."""

import base64
from functools import lru_cache

from cardsmith.drawing.font_tables import with_unicode_map
from cardsmith.drawing.fonts import Face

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
    data = base64.b64encode(with_unicode_map(face.file.subset(codes), codes)).decode()
    ranges = ",".join(f"U+{code:X}" for code in codes)
    source = f"src:url(data:font/ttf;base64,{data})"
    return f"@font-face{{font-family:'{face.key}';{source};unicode-range:{ranges}}}"
