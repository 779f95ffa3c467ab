"""How a game describes itself, and its kinds of file, to the code that knows no game.

Every game is described whenever cardsmith is imported. So a description names its modules and
functions through `Lazy`, which imports each when it is first called.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, Protocol, TypeAlias, TypeVar

from cardsmith.documents.formats import Format

if TYPE_CHECKING:
    from rich.console import ConsoleRenderable

    from cardsmith.documents.diagnostics import Checked, Diagnostic
    from cardsmith.documents.document import Document
    from cardsmith.documents.rulesets import Ruleset
    from cardsmith.drawing.pieces import Piece, Setup
    from cardsmith.project.found import Found

T = TypeVar("T")
T_contra = TypeVar("T_contra", contravariant=True)


# A string is a line to print as it is. Only the other parts load rich, which fits them to the page.
Parts: TypeAlias = Iterator["str | ConsoleRenderable"]


# What a post can be written in.
MARKUPS = ("markdown", "bbcode", "discord")


class View(Protocol[T_contra]):
    """A module that says what `show` prints for one kind of file."""

    def as_json(self, thing: T_contra, /) -> dict[str, Any]: ...

    def as_text(self, thing: T_contra, /) -> Parts: ...


class Art(Protocol[T_contra]):
    """A module that draws a game's things. Each has a `name`, a `path` and a `ruleset`."""

    def draws(self, thing: object, /) -> bool:
        """Whether something that a caller has loaded is one of them."""

    def pieces_of(self, thing: T_contra, setup: Setup, /) -> Iterator[Piece]:
        """One thing's own cards and sheets, for `render` and `export`."""

    def pack(self, things: Sequence[T_contra], setup: Setup, /) -> Iterator[Piece]:
        """All that a table needs to play with these things, for `print`."""


@dataclass(frozen=True, eq=False)
class Spreadsheet:
    """What `import` needs beside a kind's schema, and its template in templates/spreadsheets."""

    other_words: Mapping[str, str] = field(default_factory=dict)  # headings, and what each means
    # A row's keys, with the game's own short forms written as a file has them.
    spelled_out: Callable[[dict[str, Any], Ruleset], dict[str, Any]] | None = None


@dataclass(frozen=True)
class Secrets(Generic[T]):
    """What `--public` keeps back. `hidden` gives a thing without them."""

    hidden: Callable[[T], T]
    keys: tuple[str, ...] = ()  # where its file holds them, if it is still valid without


@dataclass(frozen=True, kw_only=True)
class Kind(Format, Generic[T]):
    """A kind of file, which describes a `T`."""

    check: Callable[[Document, Ruleset], Checked[T]]
    view: View[T]
    post: Callable[[T, str], str] | None = None  # for `show`, in one of the `MARKUPS`
    secrets: Secrets[T] | None = None
    art: Art[T] | None = None
    noun: str = ""  # what people call it, if not its name
    # The rules that a file follows when it names none, ahead of its project's.
    inherited_rules: Callable[[Document], Checked[Ruleset] | None] = lambda document: None
    # What it takes from a folder, if it may name one in the place of a file.
    folder_kinds: tuple[str, ...] = ()
    # The bundled files that `print` takes when it is given none.
    showcase: Callable[[], list[Path]] = list
    suggested: bool = True  # whether a message offers it as something to draw
    # The studio's page for it, and the text that its "New" writes for a name, a folder and a
    # file to copy.
    editor: str = "text"
    starter: Callable[[str, Path, Found | None], str] | None = None
    spreadsheet: Spreadsheet | None = None  # if it can be imported
    playable: bool = False  # at the studio's table
    standalone: bool = False  # it names no game's file, so its faults do not hang on one


@dataclass(frozen=True)
class Extra:
    """Something to print that comes from the rules alone: `--blank NAME`, or `--add NAME`."""

    option: Literal["blank", "add"]
    name: str
    label: str  # in the studio
    help: str  # in the option's help, where several may share one phrase
    draw: Callable[[Ruleset, Setup], Iterable[Piece]]
    # What follows it once, for all the rulesets and things that it is printed with.
    sequel: Callable[[Sequence[Ruleset], Sequence[Any], Setup], Iterable[Piece]] = lambda *_: ()


@dataclass(frozen=True)
class Addition:
    """More to give of some of the sources, with `--add NAME`. Their art finds it in `Setup`."""

    name: str
    label: str
    help: str
    concerns: Callable[[Any], bool]  # asked of each of its game's things
    needs: str  # what the sources lack, if it concerns none
    option: Literal["add"] = "add"


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    name: str  # its key in a ruleset
    kinds: tuple[Kind[Any], ...]
    extras: tuple[Extra | Addition, ...] = ()
    # The faults of one of its files that only drawing it in a theme would show.
    printing_faults: Callable[[Document, Setup], Iterable[Diagnostic]] = lambda *_: ()
    # The faults of a user's ruleset that its schema cannot see. The function reads its file.
    rules_faults: Callable[[Ruleset, Callable[[], Document]], Iterable[Diagnostic]] = lambda *_: ()
    # For `new ruleset`: the file in templates/rules to write first, and a sample of a house rule.
    first_rules: str = ""
    house_rule: str = ""
    # For `new project`: each example file's content by its path, given the source in `--from`.
    project_files: Callable[[str | None], Mapping[Path, str | bytes]] | None = None
