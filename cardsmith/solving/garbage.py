"""Sparing Python's garbage collector work that would find nothing."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# A few pairs of fighters make so many objects, and what is dropped of them holds much memory.
_OBJECTS_A_COLLECTION = 400_000
_made = [0]


@contextmanager
def uncollected() -> Iterator[None]:
    """For work that keeps very many small objects. Scanning them would take a sixth of its time.

    The collector would then seldom look at the oldest, so it is made to now and then.
    """
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        _made[0] += gc.get_count()[0]
        gc.enable()
        if _made[0] > _OBJECTS_A_COLLECTION:
            _made[0] = 0
            gc.collect()
