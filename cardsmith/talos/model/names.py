"""Finding contestants, techniques, traits and places by their names as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from cardsmith.documents.diagnostics import InputError
from cardsmith.words import keyword, listed, quoted, suggest

# Letters that Unicode does not split into a plain one and an accent.
_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """What two spellings of one name have in common."""
    return keyword(name).replace("-", "") or name


def find(typed: str, names: Iterable[str]) -> str | None:
    return next((name for name in names if plain(name) == plain(typed)), None)


def pick(typed: str, names: Iterable[str], what: str) -> str:
    """The name meant by `typed`, which may be just some of its words, or lack accents and marks.

    `what` completes "... is not": `in this fight`.
    """
    known = list(names)
    if whole := find(typed, known):
        return whole
    holders = (_holding(typed, known, spell) for spell in (str, unaccented, _unpunctuated))
    partly = next(filter(None, holders), [])
    if len(partly) == 1:
        return partly[0]
    if partly:
        raise InputError(f"{quoted(typed)} could be {listed(partly, 'or')}; give the whole name")
    fix = suggest(typed, known) if known else "there are none"
    raise InputError(f"{quoted(typed)} is not {what}; {fix}")


def _holding(typed: str, names: list[str], spell: Callable[[str], str]) -> list[str]:
    """The names that are `typed` when spelt so, or else those that have its words."""
    whole = [name for name in names if plain(spell(name)) == plain(spell(typed))]
    words = f"-{keyword(spell(typed))}-"
    return whole or [name for name in names if words in f"-{keyword(spell(name))}-"]


def unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_STROKED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _unpunctuated(name: str) -> str:
    """Forum names hold marks that are hard to type, or that a shell would take for its own."""
    return re.sub(r"[\W_]+", " ", unaccented(name)).strip() or name
