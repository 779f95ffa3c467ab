"""From sources to drawn pieces, by way of whichever game each belongs to."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Protocol, TypeAlias

from cardsmith.documents.diagnostics import Diagnostic, InputError, has_errors
from cardsmith.drawing.fonts import Font
from cardsmith.drawing.pieces import Piece, Setup, renamed
from cardsmith.drawing.rules_pages import for_each_ruleset
from cardsmith.drawing.shapes import Group, Shape, Text, TextField
from cardsmith.progress import Progress, no_progress
from cardsmith.project.found import Found
from cardsmith.project.game import Addition, Art, Extra, Game, Kind
from cardsmith.project.public import as_public, quoting_nothing, unquoted
from cardsmith.project.reader import Reader
from cardsmith.project.registry import KINDS, extras, game_of
from cardsmith.project.sources import SourceName, load_all
from cardsmith.project.validate import printing_faults
from cardsmith.publish.choices import PrintOptions, listed_sources
from cardsmith.words import file_stem, listed, quoted


class Loaded(Protocol):
    """A thing that a `load_` function gave."""

    @property
    def name(self) -> str: ...


# What the functions that draw take: a path or a bundled name, a loaded thing, or a list of them.
Drawable: TypeAlias = SourceName | Loaded | Iterable["Drawable"]


@dataclass(frozen=True)
class Subject:
    """Something to draw, and what its files would best be called."""

    thing: Any
    game: Game
    art: Art[Any]
    copies: int = 1

    @property
    def stem(self) -> str:
        return file_stem(self.thing.path.stem if self.thing.path else self.thing.name)


@dataclass(frozen=True)
class Gathered:
    subjects: tuple[Subject, ...]
    warnings: tuple[Diagnostic, ...]


def gather(sources: Iterable[Drawable | Found], choices: PrintOptions) -> Gathered:
    """Load files, folders and bundled names; things already loaded pass through.

    A source named three times is three subjects, with one `thing`.
    """
    with quoting_nothing(choices.public):
        subjects, faults = _subjects(sources, choices)
    return Gathered(tuple(subjects), unquoted(faults) if choices.public else faults)


def _subjects(
    sources: Iterable[Drawable | Found], choices: PrintOptions
) -> tuple[list[Subject], tuple[Diagnostic, ...]]:
    subjects: list[Subject] = []
    faults: list[Diagnostic] = []
    given, setup = listed_sources(sources), choices.setup()
    public: dict[int, tuple[Any, Any]] = {}  # with each original, which keeps its id its own

    def shown(kind: Kind[Any], thing: Any) -> Any:
        if not choices.public:
            return thing
        return public.setdefault(id(thing), (thing, as_public(kind, thing)))[1]

    for is_name, run in groupby(given, lambda source: isinstance(source, str | os.PathLike)):
        for found in load_all(run, choices.rules, repeats=True) if is_name else run:
            if not isinstance(found, Found):
                kind, game, art = _kind_of(found)
                subjects.append(Subject(shown(kind, found), game, art))
                continue
            thing = found.checked.require()
            faults += found.checked.diagnostics
            if (owner := game_of(found.kind)) and (kind := KINDS[str(found.kind)]).art:
                faults += printing_faults(found, setup)
                subjects.append(Subject(shown(kind, thing), owner, kind.art, found.copies))
    if has_errors(faults):
        raise InputError(diagnostics=dict.fromkeys(faults))
    if given and not subjects:
        kinds = (kind.noun or kind.name for kind in KINDS.values() if kind.art and kind.suggested)
        raise InputError(
            f"there is nothing to draw in these files; give a {listed(kinds, 'or')} "
            "(a theme goes after --theme, and a ruleset after --rules)"
        )
    return subjects, tuple(dict.fromkeys(faults))


def _kind_of(thing: Any) -> tuple[Kind[Any], Game, Art[Any]]:
    for kind in KINDS.values():
        if (game := game_of(kind.name)) and kind.art and kind.art.draws(thing):
            return kind, game, kind.art
    raise TypeError(f"cannot draw a {type(thing).__name__}; give a source or a loaded thing")


def _copied(subjects: Sequence[Subject]) -> list[Subject]:
    """Each as if it were named as often as its file asks."""
    copied = [subject for subject in subjects for _ in range(subject.copies)]
    if subjects and not copied:
        raise InputError("each of these has 'copies: 0'; raise one, or name its file by itself")
    return copied


def _wanted(choices: PrintOptions) -> list[tuple[Game, Extra | Addition]]:
    wanted = (
        extras(option)[name] for option in ("blank", "add") for name in choices.extras(option)
    )
    return list(dict.fromkeys(wanted))


def needs_sources(choices: PrintOptions) -> bool:
    """Whether nothing has been asked for that comes from the rules alone."""
    return all(isinstance(extra, Addition) for _, extra in _wanted(choices))


def _extras(
    subjects: Sequence[Subject], choices: PrintOptions, setup: Setup
) -> Iterator[tuple[str, list[Piece]]]:
    """The stem of each one's files, and its pieces."""
    for game, extra in _wanted(choices):
        if isinstance(extra, Addition):
            continue
        stem = f"blank-{extra.name}" if extra.option == "blank" else extra.name
        # A key or a reference describes the rules of the things printed with it.
        if things := [subject.thing for subject in subjects if subject.game is game]:
            rulesets = list(dict.fromkeys(thing.ruleset for thing in things))
            for pieces in for_each_ruleset(extra.draw, things, game.name, setup):
                yield stem, pieces
        else:
            rulesets = [Reader(choices.rules).project_rules(choices.folder).require()]
            yield stem, list(extra.draw(rulesets[0], setup))
        if sequel := list(extra.sequel(rulesets, things, setup)):
            # A piece that comes alone takes the stem for its whole name.
            yield stem if sequel[1:] else f"{stem}-{sequel[0].name}", sequel


def _check_additions(subjects: Sequence[Subject], choices: PrintOptions) -> None:
    for game, extra in _wanted(choices):
        things = (subject.thing for subject in subjects if subject.game is game)
        if isinstance(extra, Addition) and not any(map(extra.concerns, things)):
            fix = f"add one, or leave out {extra.help}"
            raise InputError(f"there is no {extra.needs} among the sources; {fix}")


def packed(
    subjects: Sequence[Subject], choices: PrintOptions, progress: Progress = no_progress
) -> list[Piece]:
    """Everything that a table needs for these subjects, and the extras asked for."""
    subjects = _copied(subjects)
    _check_additions(subjects, choices)
    setup = choices.setup()
    pieces: list[Piece] = []
    for art in dict.fromkeys(subject.art for subject in subjects):
        for piece in art.pack([s.thing for s in subjects if s.art is art], setup):
            pieces.append(piece)
            progress(len(pieces), max(len(pieces), 2 * len(subjects)))
    for _, extra in _extras(subjects, choices, setup):
        held = [replace(piece, once=True) for piece in extra]
        if all(piece in pieces for piece in held):
            # The pack has it already; having been asked for, it is now copied like the rest.
            pieces = [replace(piece, once=False) if piece in held else piece for piece in pieces]
        else:
            pieces += extra
    return _on_paper(_printable(pieces), choices)


def _on_paper(pieces: Sequence[Piece], choices: PrintOptions) -> list[Piece]:
    return list(map(choices.sheet_fit().on_paper, pieces))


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


def named_pieces(
    subjects: Sequence[Subject], choices: PrintOptions, setup: Setup, *, deck: bool = False
) -> list[Piece]:
    """Each subject's own pieces and the extras, named in full for their files.

    One picture serves a source however often it is named, unless the files make up a `deck`.
    """
    distinct = list({id(subject.thing): subject for subject in subjects}.values())
    _check_additions(distinct, choices)
    repeats = Counter(subject.stem for subject in distinct)
    sets = []
    for subject in _copied(subjects) if deck else distinct:
        stem = subject.stem
        if repeats[stem] > 1 and subject.thing.path:
            stem = file_stem(f"{subject.thing.path.absolute().parent.name} {stem}")
        sets.append((stem, list(subject.art.pieces_of(subject.thing, setup))))
    taken: set[str] = set()
    for stem, extra in _extras(subjects, choices, setup):
        sets.append((stem, [replace(extra[0], name="")] if len(extra) == 1 else extra))
    named = _printable([piece for stem, pieces in sets for piece in renamed(stem, pieces, taken)])
    # A deck has no sheets, so no paper is too small for it.
    return named if deck else _on_paper(named, choices)


def named_pack(subjects: Sequence[Subject], choices: PrintOptions) -> list[Piece]:
    """Each different piece that `packed` gives, named as `named_pieces` would if it has it too."""
    names = {
        (piece.group, piece.drawings): piece.name
        for piece in reversed(named_pieces(subjects, choices, choices.setup()))
    }
    different = {(piece.group, piece.drawings): piece for piece in packed(subjects, choices)}
    taken: set[str] = set()
    named = []
    for key, piece in different.items():
        stem = names.get(key) or file_stem(f"{piece.group} {piece.name}")
        named += renamed(stem, [replace(piece, name="")], taken)
    return named
