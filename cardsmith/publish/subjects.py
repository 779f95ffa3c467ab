"""From sources to drawn pieces, by way of whichever game each belongs to."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from itertools import groupby
from pathlib import Path
from typing import Any

from cardsmith.documents.arguments import one_of
from cardsmith.documents.diagnostics import Diagnostic, InputError, has_errors
from cardsmith.drawing.fonts import Font
from cardsmith.drawing.pieces import Piece, Setup
from cardsmith.drawing.shapes import Group, Shape, Text, TextField
from cardsmith.progress import Progress, no_progress
from cardsmith.project.printability import printing_faults
from cardsmith.project.reader import GAMES, Reader
from cardsmith.project.sources import Found, load_all
from cardsmith.publish.choices import Choices
from cardsmith.words import file_stem, quoted

# What can be asked for without a source: each one's game, its name there, and its files' stem.
BLANKS = {
    "card": ("turbo", "blank-card", "blank-card"),
    "sheet": ("turbo", "blank-sheet", "blank-sheet"),
    "contestant": ("talos", "blank-sheet", "blank-contestant"),
}
AIDS = {
    "key": ("turbo", "key", "key"),
    "reference": ("turbo", "reference", "reference"),
    "momentum": ("talos", "momentum", "momentum"),
    "talos-reference": ("talos", "reference", "talos-reference"),
}


@dataclass(frozen=True)
class Made:
    """The files written, how many cards and sheets they hold, and the sources' warnings."""

    files: tuple[Path, ...]
    cards: int = 0
    sheets: int = 0
    warnings: tuple[Diagnostic, ...] = ()


@dataclass(frozen=True)
class Subject:
    """Something to draw, and what its files would best be called."""

    thing: Any
    game: str
    stem: str
    path: Path | None = None


@dataclass(frozen=True)
class Gathered:
    subjects: tuple[Subject, ...]
    warnings: tuple[Diagnostic, ...]


def listed_sources(sources: Any) -> list[Any]:
    """One source, or lists of them, as one flat list."""
    if isinstance(sources, str | bytes) or not isinstance(sources, Iterable):
        return [sources]
    return [source for each in sources for source in listed_sources(each)]


def gather(sources: Any, choices: Choices) -> Gathered:
    """Load files, folders and bundled names; things already loaded pass through."""
    subjects: list[Subject] = []
    faults: list[Diagnostic] = []
    given, theme = listed_sources(sources), choices.setup().theme
    for is_name, run in groupby(given, lambda source: isinstance(source, str | os.PathLike)):
        for found in load_all(run, choices.rules) if is_name else run:
            if not isinstance(found, Found):
                subjects.append(_loaded(found))
                continue
            thing = found.checked.require()
            faults += found.checked.diagnostics
            if found.document and (game := GAMES.get(found.document.kind)):
                faults += printing_faults(found, theme)
                subjects.append(Subject(thing, game, file_stem(found.path.stem), found.path))
    if has_errors(faults):
        raise InputError(diagnostics=dict.fromkeys(faults))
    if given and not subjects:
        raise InputError(
            "there is nothing to draw in these files; give a style, fighter, NPC, contestant or "
            "tournament (a theme goes after --theme, and a ruleset after --rules)"
        )
    return Gathered(tuple(subjects), tuple(dict.fromkeys(faults)))


def _loaded(thing: Any) -> Subject:
    game = next((g for g in GAMES.values() if f".{g}." in type(thing).__module__), None)
    if game is None:
        raise TypeError(f"cannot draw a {type(thing).__name__}; give a source or a loaded thing")
    path = getattr(thing, "path", None)
    return Subject(thing, game, file_stem(path.stem if path else thing.name), path)


def _art(game: str) -> Any:
    return import_module(f"cardsmith.{game}.art.pieces")


def _extras(
    subjects: Sequence[Subject], choices: Choices, setup: Setup
) -> list[tuple[str, list[Piece]]]:
    wanted = [BLANKS[one_of(name, list(BLANKS), "blank")] for name in listed_sources(choices.blank)]
    wanted += [AIDS[one_of(name, list(AIDS), "play aid")] for name in listed_sources(choices.add)]
    extras = []
    for game, name, stem in dict.fromkeys(wanted):
        # A key or a reference describes the rules of the things printed with it.
        ruleset = next((s.thing.ruleset for s in subjects if s.game == game), None)
        ruleset = ruleset or Reader(choices.rules).project_rules(choices.folder).require()
        extras.append((stem, list(_art(game).extra(name, ruleset, setup))))
    return extras


def packed(
    subjects: Sequence[Subject], choices: Choices, progress: Progress = no_progress
) -> list[Piece]:
    """Everything that a table needs for these subjects, and the extras asked for."""
    setup = choices.setup()
    pieces: list[Piece] = []
    for game in dict.fromkeys(subject.game for subject in subjects):
        for piece in _art(game).pack([s.thing for s in subjects if s.game == game], setup):
            pieces.append(piece)
            progress(len(pieces), max(len(pieces), 2 * len(subjects)))
    for _, extra in _extras(subjects, choices, setup):
        names = {piece.name for piece in extra}
        present = {piece.drawing for piece in pieces if piece.name in names}
        if not all(piece.drawing in present for piece in extra):
            pieces += extra
            continue
        # The pack has it already; having been asked for, it is now copied like the rest.
        pieces = [replace(p, once=False) if p.name in names and p.once else p for p in pieces]
    return _printable(pieces)


def _printable(pieces: list[Piece]) -> list[Piece]:
    """A file's missing characters are reported with their place; this catches any others."""
    for piece in pieces:
        for text, font in (found for page in piece.drawings for found in _texts(page.shapes)):
            if missing := font.missing(text):
                letter = f"{missing[0]} (U+{ord(missing[0]):04X})"
                raise InputError(f"no font can print the {letter} in {quoted(text)}; remove it")
    return pieces


def _texts(shapes: Iterable[Shape]) -> Iterator[tuple[str, Font]]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _texts(shape.shapes)
        elif isinstance(shape, Text | TextField):
            yield shape.content if isinstance(shape, Text) else shape.value, shape.font


def named_pieces(subjects: Sequence[Subject], choices: Choices, setup: Setup) -> list[Piece]:
    """Each subject's own pieces and the extras, named in full for their files."""
    repeats = Counter(subject.stem for subject in subjects)
    sets = []
    for subject in subjects:
        stem = subject.stem
        if repeats[stem] > 1 and subject.path:
            stem = file_stem(f"{subject.path.absolute().parent.name} {stem}")
        sets.append((stem, list(_art(subject.game).pieces_of(subject.thing, setup))))
    taken: set[str] = set()
    for stem, extra in _extras(subjects, choices, setup):
        sets.append((stem, [replace(extra[0], name="")] if len(extra) == 1 else extra))
    return _printable([piece for stem, pieces in sets for piece in _renamed(stem, pieces, taken)])


def page_names(piece: Piece) -> list[str]:
    """A name for each page of a piece, for the kinds of file that hold only one."""
    return [piece.name, *(f"{piece.name}-{page + 2}" for page in range(len(piece.continued)))]


def _renamed(stem: str, pieces: Sequence[Piece], taken: set[str]) -> list[Piece]:
    """The pieces under the first variant of `stem` that is free, even where case is ignored."""
    attempt, variant = 1, stem
    while True:
        renamed = [replace(piece, name=f"{variant}-{piece.name}".rstrip("-")) for piece in pieces]
        names = {name.upper().casefold() for piece in renamed for name in page_names(piece)}
        if taken.isdisjoint(names):
            taken.update(names)
            return renamed
        attempt += 1
        variant = f"{stem}-{attempt}"


def tally(files: Iterable[Path], pieces: Sequence[Piece], gathered: Gathered) -> Made:
    cards = sum(piece.kind == "card" for piece in pieces)
    return Made(tuple(files), cards, len(pieces) - cards, gathered.warnings)
