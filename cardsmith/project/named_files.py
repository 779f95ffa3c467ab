"""The files that a file names, whatever its kind."""

import os
from collections.abc import Iterator
from pathlib import Path

from cardsmith.documents.diagnostics import Checked
from cardsmith.documents.document import Document, find_folder, find_yaml
from cardsmith.documents.reads import reads_reported_to
from cardsmith.documents.references import written_paths
from cardsmith.documents.source import KeyPath
from cardsmith.project.reader import Reader
from cardsmith.project.registry import KINDS


def named_files(document: Document, reader: Reader) -> Iterator[tuple[KeyPath, str, Path]]:
    """Each with its keys, and its path as written. Bundled names are left out.

    A folder is among them, if its kind may name one.
    """
    read: set[Path] = set()
    with reads_reported_to(read.add):
        reader.check_document(Checked(document))
    used = {os.path.realpath(path) for path in read} - {os.path.realpath(document.path)}

    def if_used(path: Path | None) -> Path | None:
        return path if path and os.path.realpath(path) in used else None

    here, takes_folders = document.path.parent, bool(KINDS[document.kind].folder_kinds)
    for keys, written in written_paths(document):
        # A word that is also a bundled name means whichever the kind's own check went to.
        folder = if_used(find_folder(here, written)) if takes_folders else None
        if file := folder or document.file(written) or if_used(find_yaml(here, written)):
            yield keys, written, file
