"""`--public`: what a command may show to people who must not learn a file's secrets.

Each kind says what is secret in its things. A fault may quote any of a file's text, so none does.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from cardsmith.documents.codes import known_codes
from cardsmith.documents.diagnostics import Diagnostic, InputError
from cardsmith.documents.doubts import note_doubts, untold_doubts
from cardsmith.documents.dumping import block
from cardsmith.project.found import Found
from cardsmith.project.game import Kind, Secrets
from cardsmith.shell import command_line

T = TypeVar("T")
# Of a source that leads to no file, and so to no text.
_NO_FILE = ("missing-file", "nothing-found")


def as_public(kind: Kind[T], thing: T) -> T:
    return kind.secrets.hidden(thing) if kind.secrets else thing


def secret_keys(found: Found, secrets: Secrets[Any]) -> list[str]:
    """Those that this file has filled in."""
    return [key for key in secrets.keys if found.data.get(key)]


def public_text(found: Found, secrets: Secrets[Any]) -> str | None:
    """The file less its secrets and its comments, which may tell of them. None if it needs them."""
    if not secrets.keys:
        return None
    kept = {key: value for key, value in found.data.items() if key not in secrets.keys}
    return "".join(f"{line}\n" for line in block({"kind": found.kind, **kept}))


def unquoted(faults: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Each fault's place and what its code means, with none of the file's own words."""
    return tuple(dict.fromkeys(map(_unquoted, faults)))


def _unquoted(fault: Diagnostic) -> Diagnostic:
    if fault.code in _NO_FILE and not fault.source_line:
        return fault
    fix = f"--public quotes nothing from a file; see {command_line('validate', fault.file)}"
    summary = known_codes()[fault.code].summary
    return replace(fault, message=summary, fix=fix, source_line="", key_path=(), form_words=None)


@contextmanager
def quoting_nothing(public: bool) -> Iterator[None]:
    """If `public`, the errors raised and the doubts noted in here are `unquoted`."""
    if not public:
        yield
        return
    doubts: list[Diagnostic] = []
    try:
        with untold_doubts() as doubts:
            yield
    except InputError as error:
        error.diagnostics = unquoted(error.diagnostics)
        error.args = error.message, error.diagnostics
        raise error from None
    finally:
        note_doubts(unquoted(doubts))
