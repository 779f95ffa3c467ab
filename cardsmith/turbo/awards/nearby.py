"""Fighters' files that were not named, but bear on an award."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from cardsmith.documents.confinement import may_read
from cardsmith.documents.sizes import KEPT_BY
from cardsmith.documents.source import read_source
from cardsmith.project.found import Found
from cardsmith.project.reader import Reader, Rules
from cardsmith.project.sources import yaml_files
from cardsmith.turbo.awards.finished import FinishedFight

# The current folder may be the home folder, which is too large to search to the bottom.
_DEPTH = 2


def files_near(fight: FinishedFight, named: Iterable[Path]) -> list[Path]:
    """Those that the fight was made from, and those around it, the named files and the user."""
    origins = [one.path for one in fight.everyone if one.path and may_read(one.path)]
    folders = dict.fromkeys([*(path.parent for path in (*named, fight.path)), Path()])
    around = (file for folder in folders if may_read(folder) for file in yaml_files(folder, _DEPTH))
    files: dict[str, Path] = {}
    for file in (*origins, *around):
        files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def mentioning(words: Sequence[str], files: Iterable[Path], rules: Rules) -> Iterator[Found]:
    """Only a file that holds one of the words is worth parsing."""
    reader = Reader(rules)
    for file in files:
        text = source.text if (source := read_source(file).value) else ""
        if not text.startswith(KEPT_BY) and any(word in text for word in words):
            yield reader.found(file)
