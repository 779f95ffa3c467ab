"""A file's name for each row, and what to do where that file is there already."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.documents.document import YAML_SUFFIXES
from cardsmith.documents.source import read_source
from cardsmith.project.importing.rows import Made
from cardsmith.project.starters.files import starter_path
from cardsmith.words import file_stem, keyword, numbered, quoted


def _folded(name: str) -> str:
    return name.upper().casefold()


def paths_for(things: Sequence[Made], folder: Path) -> list[Path]:
    """No two are alike, even where case is ignored. `Thug 2` keeps its name from a second Thug."""
    stems = [starter_path(file_stem(thing.name), None).stem for thing in things]
    # A file beside a fighter would be taken for the bundled style of its name.
    taken = {_folded(file_stem(name)) for thing in things for name in thing.bundled}
    wanted, paths = set(map(_folded, stems)), []
    for stem in stems:
        free = (name for name in numbered(stem) if _folded(name) not in taken)
        name = next(name for name in free if name == stem or _folded(name) not in wanted)
        taken.add(_folded(name))
        paths.append(folder / f"{name}.yaml")
    return paths


def namesakes(things: Sequence[Made], paths: Sequence[Path]) -> Iterator[Diagnostic]:
    seen = set()
    for thing, path in zip(things, paths, strict=True):
        if thing.name and keyword(thing.name) in seen:
            message = f"{quoted(thing.name)} is in the sheet already, so this one is {path.name}"
            fix = "for several of one, keep one row and give it copies"
            yield thing.row.fault(thing.row.name, "same-name", message, fix, "warning")
        seen.add(keyword(thing.name))


def files_there(paths: Sequence[Path], folder: Path) -> dict[Path, Path]:
    """For each that is taken, the file that has it, in whatever case and with whatever ending."""
    there = {_folded(file.name): file for file in folder.iterdir()} if folder.is_dir() else {}
    rivals = ((path, _folded(path.stem + end)) for path in paths for end in YAML_SUFFIXES[::-1])
    return {path: there[name] for path, name in rivals if name in there}


def holds(file: Path, thing: Made) -> bool:
    source = read_source(file).value
    return source is not None and source.text == thing.text


def taken_fault(thing: Made, file: Path) -> Diagnostic:
    message = f"{file.name} is in the folder already, and differs from this row"
    fix = "delete that file, choose another folder with -o, or keep it with --skip-existing"
    fault = thing.row.fault(thing.row.name, "file-exists", message, fix)
    return fault.in_a_form("choose another folder, or tick the box to keep such files")
