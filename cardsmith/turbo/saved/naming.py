"""Fighters' names in a saved fight: as the GM types them, and for latecomers."""

import re
from collections.abc import Collection, Mapping

from cardsmith.documents.diagnostics import InputError
from cardsmith.words import keyword, listed, match, quoted, suggest

GROUPS = {"party": (0,), "a": (0,), "foes": (1,), "b": (1,), "all": (0, 1), "both": (0, 1)}


def all_like(who: str, names: Collection[str]) -> list[str]:
    """A whole name, or else those that have these words: `thug 2` for `Dock Thug 2`."""
    if whole := who if who in names else match(who, names):
        return [whole]
    return [name for name in names if f"-{keyword(who)}-" in f"-{keyword(name)}-"]


def one_called(who: str, names: Collection[str]) -> str:
    found = all_like(who, names)
    if len(found) > 1:
        raise InputError(f"{quoted(who)} could be {listed(found, 'or')}; say which")
    if not found:
        raise InputError(f"nobody here is called {quoted(who)}; {suggest(who, names)}")
    return found[0]


def everyone_called(who: str, teams: Mapping[str, int]) -> tuple[str, ...]:
    """One fighter, all of one name, a side, or all. A fighter's own name wins over a side's."""
    if keyword(who) in GROUPS and not match(who, teams):
        return tuple(name for name, team in teams.items() if team in GROUPS[keyword(who)])
    return tuple(all_like(who, teams) or [one_called(who, teams)])


def late_names(name: str, count: int, taken: Collection[str]) -> list[str]:
    """Numbered after those of their name. One who has no number counts as the first."""
    like = (re.fullmatch(rf"{re.escape(name)}(?: ([0-9]{{1,6}}))?", other) for other in taken)
    last = max((int(found[1] or 1) for found in like if found), default=0)
    if count == 1 and not last and name not in taken:
        return [name]
    return [f"{name} {last + number}" for number in range(1, count + 1)]
