"""Finding the `cardsmith.yaml` that a folder is under."""

import os
from contextlib import suppress
from pathlib import Path

from cardsmith.documents.confinement import may_read
from cardsmith.documents.diagnostics import Checked
from cardsmith.documents.document import Document, is_project_file, read_document
from cardsmith.documents.references import wrong_kind


def project_file(folder: Path) -> Path | None:
    """The nearest settings file, in this folder or one above it."""
    here = folder.resolve()
    for parent in (here, *here.parents):
        with suppress(OSError):
            for name in sorted(filter(is_project_file, os.listdir(parent))):  # noqa: PTH208
                if may_read(parent / name) and (parent / name).is_file():
                    return folder / name if parent == here else parent / name
    return None


def read_project(folder: Path) -> Checked[Document] | None:
    if (path := project_file(folder)) is None:
        return None
    read = read_document(path)
    if read.value and read.value.kind != "project":
        return Checked(None, (wrong_kind(read.value, "project"),))
    return read
