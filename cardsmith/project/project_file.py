"""Finding the `cardsmith.yaml` that a folder is under."""

import os
from contextlib import suppress
from pathlib import Path

from cardsmith.documents.confinement import may_read
from cardsmith.documents.document import is_project_file


def project_file(folder: Path) -> Path | None:
    """The nearest settings file, in this folder or one above it."""
    here = folder.resolve()
    for parent in (here, *here.parents):
        with suppress(OSError):
            for name in sorted(filter(is_project_file, os.listdir(parent))):  # noqa: PTH208
                if may_read(parent / name) and (parent / name).is_file():
                    return folder / name if parent == here else parent / name
    return None
