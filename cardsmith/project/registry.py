"""The games and the kinds of file that cardsmith knows. `cardsmith.games` fills it."""

from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.formats import FORMATS
from cardsmith.project.game import Addition, Extra, Game, Kind
from cardsmith.words import match, quoted, suggest

GAMES: list[Game] = []
KINDS: dict[str, Kind[Any]] = {}


def register(game: Game) -> None:
    register_kinds(*game.kinds)
    GAMES.append(game)


def register_kinds(*kinds: Kind[Any]) -> None:
    if taken := [kind.name for kind in kinds if kind.name in KINDS]:
        raise ValueError(f"there is already a kind of file called {taken[0]}")
    for kind in kinds:
        KINDS[kind.name] = FORMATS[kind.name] = kind


def game_of(kind: str | None) -> Game | None:
    """None for a theme, a ruleset or a project's settings, which all games share."""
    return next((game for game in GAMES if any(own.name == kind for own in game.kinds)), None)


def importable_kinds() -> list[str]:
    return [name for name, kind in KINDS.items() if kind.spreadsheet]


def importable_kind(typed: str) -> str:
    if (kind := match(typed, known := importable_kinds())) is None:
        raise InputError(f"a row cannot be imported as {quoted(typed)}; {suggest(typed, known)}")
    return kind


def extras(option: str) -> dict[str, tuple[Game, Extra | Addition]]:
    """What `--blank` or `--add` takes, by name."""
    return {e.name: (game, e) for game in GAMES for e in game.extras if e.option == option}
