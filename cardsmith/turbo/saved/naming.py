"""Fighters' names in a saved fight: as the GM types them, and for latecomers."""

import re
import unicodedata
from collections.abc import Collection, Mapping

from cardsmith.documents.diagnostics import InputError
from cardsmith.words import keyword, listed, match, quoted, suggest

GROUPS = {"party": (0,), "a": (0,), "foes": (1,), "b": (1,), "all": (0, 1), "both": (0, 1)}


def all_like(who: str, names: Collection[str]) -> list[str]:
    """A whole name, or else those that have these words: `thug 2` for `Dock Thug 2`."""
    if whole := who if who in names else match(who, names):
        return [whole]
    if not (typed := _plain(who)).strip("-"):
        return [name for name in names if f"-{keyword(who)}-" in f"-{keyword(name)}-"]
    like = [name for name in names if typed in _plain(name)]
    return [name for name in like if typed == _plain(name)] or like


def _plain(name: str) -> str:
    """Its words between dashes, less the accents and marks that nobody types at the table."""
    letters = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFD", keyword(name)))
    spaced = (" " if unicodedata.category(c).startswith("P") else c for c in letters)
    return f"-{'-'.join(''.join(spaced).split())}-"


def names_in(typed: str, names: Collection[str]) -> list[str]:
    """A name may hold a comma itself, so the longest run that is a whole name is taken."""
    parts, found = [part for part in typed.split(",") if part.strip()], []
    while parts:
        runs = (n for n in range(len(parts), 1, -1) if match(",".join(parts[:n]), names))
        length = next(runs, 1)
        found.append(",".join(parts[:length]).strip())
        del parts[:length]
    return found


def one_called(who: str, names: Collection[str]) -> str:
    found = all_like(who, names)
    if len(found) > 1:
        raise InputError(f"{quoted(who)} could be {listed(found, 'or')}; say which")
    if not found and keyword(who) in GROUPS:
        raise InputError(f"that is for one fighter at a time, not for {quoted(who)}; name one")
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
