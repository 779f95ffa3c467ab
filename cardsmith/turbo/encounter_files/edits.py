"""Changing an encounter's entries where they stand, for the studio and for `tune`."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from cardsmith.documents.editing import Editor
from cardsmith.turbo.encounter_files.entries import Entry, count_of, named_by

NUMBERS = ("count", "life", "spirit")
# None takes a number out, which leaves it at its default.
Numbers = Mapping[str, object]


def set_numbers(editor: Editor, entry: Entry, numbers: Numbers) -> None:
    """A bare source gains braces when it needs them, and loses them when it does not."""
    at = (entry.side, entry.place)
    if entry.at == at:
        if (item := _item(entry.source, numbers)) != entry.source:
            editor.set(at, item)
        return
    for key, value in numbers.items():
        if value is None:
            editor.clear((*at, key))
        else:
            editor.set((*at, key), value)
    left = {**dict.fromkeys(entry.document.keys_under(at), True), **numbers}
    if _item(entry.source, left | {"source": None}) == entry.source:
        trial = Editor(editor.text)
        trial.set(at, entry.source)
        # A comment inside the entry would go with its braces.
        if trial.text.count("#") == editor.text.count("#"):
            editor.set(at, entry.source)


def list_singly(editor: Editor, entry: Entry, changes: Sequence[Numbers] = ()) -> None:
    """Put a folder's fighters in its place, each with its numbers and any `changes` to them.

    One whose count is changed to 0 is left out.
    """
    here, files = entry.document.path.parent, named_by(entry).require()
    shared = {key: entry.data[key] for key in NUMBERS if key in entry.data}
    items = []
    for file, change in zip(files, changes or [{}] * len(files), strict=True):
        # Named by itself, a file no longer brings its copies.
        own = {"count": count} if (count := count_of(entry, file)) > 1 else {}
        if change.get("count") != 0:
            source = Path(os.path.relpath(file.path, here)).as_posix()
            items.append(_item(source, {**shared, **own, **change}))
    at = (entry.side, entry.place)
    for item in reversed(items[1:]):
        editor.insert((entry.side, entry.place + 1), item)
    if items:
        editor.set(at, items[0])
    else:
        editor.remove(at)


def _item(source: str, numbers: Numbers) -> str | dict[str, object]:
    given = {key: value for key, value in numbers.items() if value is not None}
    return {"source": source, **given} if given else source
