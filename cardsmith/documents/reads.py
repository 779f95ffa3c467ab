"""Which of the user's files a run depends on, and whether they have changed since."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

Version = tuple[int, int, int] | None

_listener: ContextVar[Callable[[Path], None] | None] = ContextVar("listener", default=None)


@contextmanager
def reads_reported_to(listener: Callable[[Path], None]) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report_read(path: Path) -> None:
    """Call it before reading, so that no save is missed, and even if a cache spares the read."""
    if listener := _listener.get():
        listener(path)


def version_of(path: Path) -> Version:
    """Differs once a file has been saved, in place or by renaming. None if it is not there."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
