"""The text of a file in which cardsmith keeps a game: how it began, and every entry since.

Such a file is rewritten whole, and checked by playing it again.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import StrEnum
from typing import Any

from cardsmith.documents.diagnostics import Diagnostic, InputError
from cardsmith.documents.document import Document
from cardsmith.documents.dumping import block, inline
from cardsmith.documents.limits import FORMAT
from cardsmith.documents.sizes import KEPT_BY

RESTORE = "put back what was changed by hand, or restore the file from a copy"


class BrokenEntry(InputError):
    """A saved entry that cannot be replayed."""

    def __init__(self, index: int, message: str) -> None:
        super().__init__(message)
        self.index = index

    def located(self, document: Document, key: str, noun: str) -> Diagnostic:
        """The fault, in the list under `key`."""
        message = f"{noun} {self.index + 1} cannot be replayed: {self.message}"
        return document.error((key, self.index), "damaged-file", message, RESTORE)


def kept_text(kind: str, command: str, body: Mapping[str, Any], copies: Iterable[str]) -> str:
    """`copies` are the lines of the players and the rules, which follow `body`."""
    return "\n".join(
        (
            f"{KEPT_BY} {command}', which rewrites it whole: comments will not last.",
            *block({"kind": kind, "format": FORMAT}),
            *block(body),
            *copies,
            "complete: true",
            "",
        )
    )


def rules_lines(game: str, rules: Mapping[str, Any]) -> Iterator[str]:
    yield f"{game}:"
    yield from (f"  {key}: {inline(part)}" for key, part in rules.items())


def cut_short(document: Document) -> tuple[Diagnostic, ...]:
    if document.data.get("complete") or document.faulty("complete"):
        return ()
    message = "this file lacks its last line, 'complete: true', so it was probably cut short"
    return (document.error((), "damaged-file", message, "restore it from a copy"),)


def verb_of(index: int, entry: Mapping[str, Any] | None, verbs: Iterable[str]) -> str:
    """The one key of a saved entry that says what was done."""
    named = [verb for verb in verbs if verb in (entry or ())]
    if len(named) != 1:
        raise BrokenEntry(index, "it does not name exactly one thing to do")
    return named[0]


def entry_data(value: Any, own: Mapping[str, Callable[[Any], Any]] = {}, key: str = "") -> Any:
    """Plain data for a record, less the fields that are at their defaults.

    `own` writes the fields of those names in another way.
    """
    if isinstance(value, tuple | list):
        return [entry_data(item, own, key) for item in value]
    if key in own:
        return own[key](value)
    if is_dataclass(value):
        present = ((f, getattr(value, f.name)) for f in fields(value))
        return {
            f.name: entry_data(part, own, f.name)
            for f, part in present
            if f.default is MISSING or part != f.default
        }
    return str(value) if isinstance(value, StrEnum) else value
