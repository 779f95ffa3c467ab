"""Writing files so that a fault, a full disk or Ctrl-C leaves the old one whole."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from cardsmith.documents.diagnostics import InputError


def write_file(path: Path, content: bytes | str, *, overwrite: bool = True) -> None:
    """Write to a hidden temporary name, then rename. Text is written as UTF-8."""
    data = content.encode("utf-8") if isinstance(content, str) else content
    # Through a link, so that the link survives and its target changes.
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".cardsmith-{os.urandom(6).hex()}.tmp")
    try:
        if target.exists() and not overwrite:
            raise InputError(f"{path} already exists, and was left as it is; choose another name")
        if target.exists() and not target.is_file():
            raise InputError(f"cannot write {path}: it is not a file; give a file's name")
        target.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except (FileExistsError, NotADirectoryError):
        raise InputError(f"cannot write {path}: {path.parent} is not a folder") from None
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror or error}") from error
    finally:
        with suppress(OSError):
            temporary.unlink()
