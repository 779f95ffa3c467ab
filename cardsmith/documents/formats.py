"""The kinds of file as far as reading them goes. `project.registry` fills the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Format:
    name: str  # what follows `kind:`
    article: str = "a"
    schema: Path | None = None  # by default, the one of its name in schemas/
    # Each is a group of top-level keys that, together, tell it from other programs' YAML.
    telltales: tuple[tuple[str, ...], ...] = ()
    # Whether it needs no `kind:`, given the top-level keys and whether each holds further keys.
    evident: Callable[[Mapping[str, bool]], bool] = lambda keys: False


FORMATS: dict[str, Format] = {}


def known_kinds() -> list[str]:
    return sorted(FORMATS)


def usual_kind() -> str:
    """The kind that messages give as their example: the first of the first game."""
    return next(iter(FORMATS))


def how_to_start() -> str:
    return f"start one with 'cardsmith new {usual_kind()} NAME'"
