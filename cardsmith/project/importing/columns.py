"""The columns that a kind's schema gives, and which of them a heading means."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache
from itertools import chain

from cardsmith.documents.matching import type_of
from cardsmith.documents.schemas import Schema, schema_of
from cardsmith.project.registry import KINDS
from cardsmith.words import keyword

_OTHER_WORDS = {
    **dict.fromkeys(("count", "quantity", "qty", "how many", "amount"), "copies"),
    **dict.fromkeys(("image", "picture", "photo"), "portrait"),
    **dict.fromkeys(("character", "character name"), "name"),
}
_FOR_PEOPLE = re.compile(r"^#|\b(?:notes?|comments?|remarks?|timestamp)\b", re.IGNORECASE)
_ASIDE = re.compile(r"\(.*\)|\[.*\]", re.DOTALL)
_NUMBER = re.compile("[0-9]{1,3}")
_LONGEST_HEADING = 80
# Stricter than for a file's keys, as a sheet has columns of its own: Location is no slip for Chain.
_LIKENESS = 0.74
_NEVER_MEANT = ("kind", "format")


@dataclass(frozen=True)
class Column:
    """Where its cells go. One of a list's may hold the entry `number`, or a `detail` of that."""

    keys: tuple[str, ...]
    schema: Schema = field(compare=False, repr=False)
    number: int = 0
    detail: str = ""

    @property
    def is_list(self) -> bool:
        return entry_schema(self.schema) is not None


def group_in(schema: Schema) -> Schema | None:
    """The way to write a value as a group of known keys, if it has one."""
    return next((way for way in schema.get("anyOf", [schema]) if "properties" in way), None)


def entry_schema(schema: Schema) -> Schema | None:
    """For a list of things such as skills, one of them in full."""
    return group_in(schema["items"]) if type_of(schema) == "array" else None


@cache
def known_columns(kind: str) -> Mapping[str, Column]:
    """By heading. A word that two groups have, such as `life`, belongs to the first."""
    top = schema_of(kind)["properties"]
    columns = {key: Column((key,), schema) for key, schema in top.items()}
    for key, schema in top.items():
        for inner, part in (group_in(schema) or {}).get("properties", {}).items():
            if _fits_a_cell(part):
                # The keys of what is usually one word, such as a style, go by their full names.
                bare = [] if "anyOf" in schema else [inner]
                for heading in (*bare, f"{key} {inner}", f"{inner} {key}"):
                    columns.setdefault(heading, Column((key, inner), part))
    return columns


def required_columns(kind: str) -> list[str]:
    return [key for key in schema_of(kind)["required"] if key != "kind"]


def _fits_a_cell(schema: Schema) -> bool:
    if type_of(schema) == "array":
        return type_of(schema["items"]) != "array"
    return type_of(schema) != "object"


@cache
def _by_spelling(kind: str) -> Mapping[str, Column]:
    known = known_columns(kind)
    headings = dict(known)
    for heading, column in known.items():
        if entry := entry_schema(column.schema):
            for word in (heading, _singular(heading)):
                headings.setdefault(word, column)
                for spelling, detail in _details(entry):
                    headings.setdefault(f"{word} {spelling}", replace(column, detail=detail))
    own = sheet.other_words if (sheet := KINDS[kind].spreadsheet) else {}
    for word, meant in {**_OTHER_WORDS, **own, kind: "name", f"{kind} name": "name"}.items():
        if meant in known:
            headings.setdefault(word, known[meant])
    return {_squashed(heading): column for heading, column in reversed(headings.items())}


def _details(entry: Schema) -> Iterator[tuple[str, str]]:
    for key in entry["properties"]:
        for spelling in (key, "description" if key == "text" else _singular(key)):
            yield spelling, key


def _singular(word: str) -> str:
    return re.sub("ies$", "y", word).removesuffix("s")


def _squashed(heading: str) -> str:
    return re.sub(r"[\W_]", "", keyword(re.sub(r"[^\w\s]", " ", heading)))


def column_for(heading: str, kind: str, before: Column | None = None) -> Column | None:
    """`before` is the column on its left, so that `Cost` may follow `Ability`."""
    if len(heading) > _LONGEST_HEADING or heading.startswith("#"):
        return None
    known = _by_spelling(kind)
    for text in (heading, _ASIDE.sub("", heading)):
        if column := known.get(_squashed(text)):
            return column
        word = _squashed(_NUMBER.sub("", text, count=1))
        if (number := _NUMBER.search(text)) and (column := known.get(word)) and column.is_list:
            return replace(column, number=int(number[0]))
        if before and (entry := entry_schema(before.schema)) and word in entry["properties"]:
            return replace(before, detail=word)
    return None


def is_for_people(heading: str) -> bool:
    """Whether a column is one of notes, which is left out without a word."""
    return bool(_FOR_PEOPLE.search(heading))


def meant_heading(heading: str, kind: str) -> str | None:
    """The known heading that this one misspells, shortens or holds: `Lfie`, `Def`, `Max life`."""
    typed = keyword(re.sub(r"[\W\d_]", " ", _ASIDE.sub("", heading[:_LONGEST_HEADING])))
    known = {keyword(word): word for word in known_columns(kind) if word not in _NEVER_MEANT}
    words, single = typed.split("-"), [word for word in known if "-" not in word]
    meant = chain(
        get_close_matches(typed, known if words[1:] else single, 1, _LIKENESS),
        (word for word in single if len(typed) > 2 and word.startswith(typed)),
        (word for word in single if word in words),
    )
    return known.get(next(meant, ""))
