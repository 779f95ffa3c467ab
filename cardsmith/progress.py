"""How long work says how far it has come."""

from collections.abc import Callable

# It gets the work done, and the work in all. It may raise, to stop the work.
Progress = Callable[[float, float], None]


def no_progress(done: float, total: float) -> None:
    """For callers that show none."""
