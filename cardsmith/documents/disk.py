"""What saving a file and locking it share: plain words for a failure, and tidying up."""

import os
import re
from contextlib import suppress
from pathlib import Path

from cardsmith.documents.diagnostics import InputError
from cardsmith.words import is_device_name, quoted

_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*\x00-\x1f]')
# From here on, Windows needs long paths turned on. Folders reach it sooner than files.
_LONG_PATH = 248


def check_name(path: Path) -> None:
    """Windows would write `con.pdf` to the screen, and hide `a:b.pdf` inside a file called `a`."""
    try:
        os.fsencode(path)
    except UnicodeError:
        reason = "this computer's locale has no such letters for a file's name"
        raise InputError(f"cannot write {path}: {reason}; use a UTF-8 locale") from None
    if os.name != "nt":
        return
    for name in path.parts[bool(path.anchor) :]:
        if sign := _NOT_ON_WINDOWS.search(name):
            reason = f"Windows allows no {quoted(sign[0])} in a name"
        elif is_device_name(name):
            reason = f"Windows keeps the name {quoted(name)} for itself"
        else:
            continue
        raise InputError(f"cannot write {path}: {reason}; choose another name")


def cannot_write(path: Path, error: OSError) -> InputError:
    # Windows says "no such file" for both of these.
    missing = isinstance(error, FileNotFoundError)
    if isinstance(error, FileExistsError | NotADirectoryError) or (
        missing and any(map(os.path.isfile, path.parents))
    ):
        return InputError(f"cannot write {path}: {path.parent} is not a folder")
    longest = max(len(str(name)) for name in (error.filename, error.filename2))
    if missing and os.name == "nt" and longest >= _LONG_PATH:
        return InputError(
            f"cannot write {path}: the path is too long for Windows; use a shorter one"
        )
    return InputError(f"cannot write {path}: {error.strerror or error}")


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
