"""Numbers as PDF and SVG both want them: short, and never with an exponent."""

from collections.abc import Iterable
from functools import lru_cache


@lru_cache(maxsize=16384)
def number(value: float) -> str:
    text = f"{value:.4f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(values: Iterable[float]) -> str:
    return " ".join(map(number, values))
