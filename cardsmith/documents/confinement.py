"""Keeping every read and write inside one folder, as the studio promises to."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from cardsmith.resources import SCHEMAS, STYLES, TEMPLATES

_folder: ContextVar[Path | None] = ContextVar("folder", default=None)


@contextmanager
def confined_to(folder: Path) -> Iterator[None]:
    """In here, files outside `folder` are as good as absent, but for cardsmith's own data."""
    token = _folder.set(Path(os.path.realpath(folder)))
    try:
        yield
    finally:
        _folder.reset(token)


def may_read(path: Path) -> bool:
    folder = _folder.get()
    return folder is None or is_inside(path, folder, STYLES, TEMPLATES, SCHEMAS)


def is_inside(path: Path, *folders: Path) -> bool:
    """Whether a path, with every symbolic link followed, leads into one of these real folders."""
    # On Windows, merely resolving `\\host\share` would call that host.
    if path.drive and path.drive.lower() not in {folder.drive.lower() for folder in folders}:
        return False
    try:
        real = Path(os.path.realpath(path))
    except (OSError, ValueError):
        return False
    return any(real.is_relative_to(folder) for folder in folders)
