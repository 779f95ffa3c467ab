"""Characters that no font has, found before they would print as empty boxes."""

import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.documents.document import Document
from cardsmith.documents.source import KeyPath
from cardsmith.drawing.fonts import Font
from cardsmith.words import listed

_MOST_NAMED = 5


def missing_characters(
    document: Document, key_path: KeyPath, text: str, fonts: Sequence[Font]
) -> Iterator[Diagnostic]:
    """An error that names the characters of `text` which one of `fonts` cannot set."""
    # Every font falls back on one that has all of ASCII, so most texts need no font opened.
    if text.isascii():
        return
    missing = list(dict.fromkeys(letter for font in fonts for letter in font.missing(text)))
    if not missing:
        return
    named = [_named(letter) for letter in missing[:_MOST_NAMED]]
    if len(missing) > _MOST_NAMED:
        named.append(f"{len(missing) - _MOST_NAMED} more")
    them = "it" if len(missing) == 1 else "them"
    message = f"no font has {listed(named, 'or')}, so this text cannot be printed"
    fix = f"take {them} out, or use a theme whose fonts have {them}"
    yield document.error(key_path, "missing-character", message, fix)


def _named(letter: str) -> str:
    code = f"U+{ord(letter):04X} {unicodedata.name(letter, '').lower()}".strip()
    return f"'{letter}' ({code})"


def all_missing_characters(
    document: Document, fonts: Sequence[Font], unprinted: Collection[str]
) -> Iterator[Diagnostic]:
    """The same for every text in a file, but for those under its `unprinted` keys."""
    for key, value in document.data.items():
        for key_path, text in () if key in unprinted else _texts(value, (key,)):
            yield from missing_characters(document, key_path, text, fonts)


def _texts(value: Any, key_path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, str):
        yield key_path, value
    elif isinstance(value, Mapping | list | tuple):
        for key, inner in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _texts(inner, (*key_path, key))
