"""Finds and loads what a command is given: files, folders and bundled names."""

import glob
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TypeAlias

from cardsmith.documents.diagnostics import Checked, Diagnostic, InputError, has_errors
from cardsmith.documents.document import YAML_SUFFIXES, find_yaml
from cardsmith.documents.formats import how_to_start, usual_kind
from cardsmith.documents.source import START, Source
from cardsmith.progress import Progress
from cardsmith.project.bundled_names import names_of, offer
from cardsmith.project.found import Found
from cardsmith.project.reader import Reader, Rules
from cardsmith.resources import bundled_files, bundled_sources
from cardsmith.shell import command_line
from cardsmith.words import counted, listed, match, nearest

SourceName: TypeAlias = str | os.PathLike[str]
_NOT_SEARCHED = {"node_modules", "site-packages", "__pycache__", "__MACOSX"}


def yaml_files(folder: Path, depth: int | None = None) -> list[Path]:
    return files_in(folder, YAML_SUFFIXES, depth)


def files_in(folder: Path, suffixes: tuple[str, ...], depth: int | None = None) -> list[Path]:
    """Every file with one of these endings in a folder, in depth, but for hidden ones."""
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _NOT_SEARCHED)
        if len(Path(parent).relative_to(folder).parts) == depth:
            folders.clear()
        wanted = (n for n in sorted(names) if n[0] != "." and n.lower().endswith(suffixes))
        files += [Path(parent, name) for name in wanted]
    return files


def locate(source: SourceName) -> Path | None:
    """The file or folder that a source names. What is on disk wins over a bundled name."""
    text = os.fspath(source)
    if text and os.path.exists(text):  # noqa: PTH110 (Path.exists raises on a name too long)
        return Path(text)
    bundled = bundled_sources()
    return find_yaml(Path(), text.replace("\\", "/")) or bundled.get(match(text, bundled) or "")


def check_sources(
    sources: Iterable[SourceName],
    rules: Rules = None,
    progress: Progress | None = None,
    *,
    repeats: bool = False,
    wanted: tuple[str, ...] = (),
) -> Iterator[Found]:
    """Check every file once, in order. A source that leads nowhere is one more fault.

    With `repeats`, a file comes as often as it, or any one folder that holds it, is named.
    For a name that is not found, bundled ones of the `wanted` kinds are offered.
    """
    reader = Reader(rules)
    located = [(source, locate(source)) for source in _expanded(sources)]
    folders = {path: yaml_files(path) for _, path in located if path and path.is_dir()}
    total = sum(len(folders.get(path, [path])) for _, path in located if path)
    skipped: dict[str, bool] = {}
    to_repeat: dict[str, Found] = {}
    given, asked = Counter[str](), Counter[tuple[str, str]]()
    for source, path in located:
        if path is None:
            yield Found(Path(source), Checked(None, (not_found(source, wanted),)))
            continue
        files = {os.path.realpath(file): file for file in folders.get(path, [path])}
        way = os.path.realpath(path)
        for key, file in files.items():
            asked[way, key] += 1
            if given[key] < (asked[way, key] if repeats else 1):
                given[key] += 1
                found = to_repeat.get(key) or replace(reader.found(file), named=path not in folders)
                skipped[key] = found.skipped
                if repeats:
                    to_repeat[key] = found
                yield found
                if progress:
                    progress(len(skipped), total)
        if path in folders and all(skipped[key] for key in files):
            yield Found(path, Checked(None, (_nothing_in(path, len(files)),)))


def load_all(
    sources: Iterable[SourceName],
    rules: Rules = None,
    *,
    repeats: bool = False,
    wanted: tuple[str, ...] = (),
) -> list[Found]:
    """Every file of ours among the sources, or an `InputError` with all of their faults."""
    checked = check_sources(sources, rules, repeats=repeats, wanted=wanted)
    files = [found for found in checked if not found.skipped]
    faults = list(dict.fromkeys(d for found in files for d in found.checked.diagnostics))
    if has_errors(faults):
        raise InputError(diagnostics=faults)
    return files


def check_one(source: SourceName, rules: Rules = None, wanted: tuple[str, ...] = ()) -> Found:
    """The one file that a source names. A folder must hold exactly one of the wanted kinds."""
    if (path := locate(source)) is None:
        raise InputError(diagnostics=[not_found(source, wanted)])
    if path.is_dir():
        files = [f for f in load_all([path], rules) if not wanted or f.kind in wanted]
        if len(files) != 1:
            names = f" ({listed(str(found.path) for found in files[:5])})" if files else ""
            what = counted(len(files), f"{listed(wanted, 'or') or 'cardsmith'} file")
            raise InputError(f"{path} holds {what}{names}; name exactly one")
        return files[0]
    return Reader(rules).found(path, wanted=wanted)


def refuse_bundled(found: Found) -> None:
    """For a command that would change the file."""
    if found.path.resolve() in bundled_files().values():
        copy = command_line("new", str(found.kind), "NAME", "--from", found.path.stem)
        raise InputError(
            f"{found.value.name} comes with cardsmith; make your own copy with: {copy}"
        )


def _expanded(sources: Iterable[SourceName]) -> Iterator[SourceName]:
    for source in sources:
        text = os.fspath(source)
        # A quoted pattern, or a bare `*` on Windows, reaches us as it was typed.
        matches: list[SourceName] = []
        if "*" in text and locate(text) is None:
            matches += sorted(glob.glob(text))  # noqa: PTH207
        yield from matches or [source]


def not_found(source: SourceName, wanted: tuple[str, ...] = ()) -> Diagnostic:
    path = Path(source)
    try:
        beside = {
            p.stem: str(p) for p in path.parent.iterdir() if p.suffix.lower() in YAML_SUFFIXES
        }
    except (OSError, ValueError):
        beside = {}
    fitting = chain(*names_of(wanted).values()) if wanted else bundled_sources()
    known = {name: name for name in fitting} | beside
    close = known.get(nearest(path.stem, known) or "")
    fix = f"did you mean '{close}'?" if close else offer(wanted or (usual_kind(),))
    return Source(path).fault(
        START, "missing-file", "there is no such file, folder or bundled name", fix
    )


def _nothing_in(folder: Path, skipped: int) -> Diagnostic:
    others = f" ({counted(skipped, 'other YAML file')} skipped)" if skipped else ""
    fix = f"files must end in .yaml or .yml; {how_to_start()}"
    message = f"this folder holds no cardsmith files{others}"
    return Source(folder).fault(START, "nothing-found", message, fix)
