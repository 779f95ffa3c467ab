"""Finding contestants, techniques, traits and places by their names as people type them."""

from collections.abc import Iterable
from functools import lru_cache

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.words import keyword, listed, quoted, suggest


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """What two spellings of one name have in common."""
    return keyword(name).replace("-", "") or name


def find(typed: str, names: Iterable[str]) -> str | None:
    return next((name for name in names if plain(name) == plain(typed)), None)


def pick(typed: str, names: Iterable[str], what: str) -> str:
    """The name meant by `typed`, which may be just some of its words.

    `what` completes "... is not": `in this fight`.
    """
    known = list(names)
    if whole := find(typed, known):
        return whole
    words = f"-{keyword(typed)}-"
    partly = [name for name in known if words in f"-{keyword(name)}-"]
    if len(partly) == 1:
        return partly[0]
    if partly:
        raise InputError(f"{quoted(typed)} could be {listed(partly, 'or')}; give the whole name")
    fix = suggest(typed, known) if known else "there are none"
    raise InputError(f"{quoted(typed)} is not {what}; {fix}")
