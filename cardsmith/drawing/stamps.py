"""Shapes that are drawn once, and then used again."""

from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import ParamSpec, cast

from cardsmith.drawing.shapes import Shape, Stamp

P = ParamSpec("P")


def stamped(kept: int) -> Callable[[Callable[P, Iterable[Shape]]], Callable[P, Stamp]]:
    """Makes a function give its shapes as a stamp. The latest so many are `kept`."""

    def decorate(draw: Callable[P, Iterable[Shape]]) -> Callable[P, Stamp]:
        @wraps(draw)
        def stamp(*args: P.args, **kwargs: P.kwargs) -> Stamp:
            return Stamp(tuple(draw(*args, **kwargs)))

        return cast(Callable[P, Stamp], lru_cache(kept)(stamp))

    return decorate
