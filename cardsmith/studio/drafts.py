"""A file under edit. The page holds its text, and so its history; the server holds nothing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import Diagnostic, InputError, combined
from cardsmith.documents.document import Document
from cardsmith.documents.editing import Editor
from cardsmith.documents.schemas import schema_of
from cardsmith.documents.source import KeyPath, as_windows_1252, text_source
from cardsmith.project.found import Found
from cardsmith.project.reader import Reader
from cardsmith.project.validate import all_faults
from cardsmith.resources import bundled_files
from cardsmith.studio.advice import form_advice
from cardsmith.studio.calls import BadCall, Call, fault_json
from cardsmith.studio.folder import Folder, setup_of
from cardsmith.studio.keys import key_of
from cardsmith.words import quoted


@dataclass(frozen=True)
class Draft:
    """A text, read as if it were the file `name`. `found.value` may stand beside errors."""

    folder: Folder
    name: str
    text: str
    found: Found

    @classmethod
    def read(cls, folder: Folder, name: str, text: str) -> "Draft":
        return cls(folder, name, text, Reader().found(folder.path(name), text))

    def document(self) -> Document:
        """What an edit needs."""
        if self.found.document is None:
            raise InputError("mend the file's text first")
        return self.found.document

    def edited(self, change: Callable[[Editor], None]) -> "Draft":
        mark = "\ufeff" if self.text.startswith("\ufeff") else ""
        editor = Editor(self.text)
        try:
            change(editor)
            return Draft.read(self.folder, self.name, mark + editor.text)
        except (IndexError, RecursionError):
            raise BadCall("the file has no such place") from None

    def changed(self, changes: Iterable[tuple[str, KeyPath, Any]]) -> "Draft":
        """Each change is `set`, `append` or `remove`, with its keys and its value."""
        usual = list(schema_of(self.document().kind).get("properties", ()))

        def apply(editor: Editor) -> None:
            for verb, keys, value in changes:
                if verb == "remove":
                    editor.clear(keys)
                elif verb == "append":
                    editor.append(keys, value)
                else:
                    before = usual[: usual.index(keys[0])] if keys[0] in usual else []
                    editor.set(keys, value, after=before)

        return self.edited(apply)

    def as_json(self) -> dict[str, Any]:
        """What every editing route answers with, beside its own keys."""
        document = self.found.document
        return {
            "text": self.text,
            "kind": self.found.kind,
            "data": document.data if document else None,
            "faults": faults_json(self.found, self.folder, self.text),
        }


def faults_json(found: Found, folder: Folder, text: str | None = None) -> list[dict[str, Any]]:
    """The faults that `validate` would report, each with the words that a `form` shows.

    `text` is what was read, if that was not the file itself.
    """
    theme = setup_of(folder, found.path).theme
    faults = all_faults(found, theme)
    if text and not text.isascii() and (doubts := _encoding_faults(found.path, text, folder)):
        faults = combined(faults, doubts)
    return [
        {**fault_json(fault, folder), "form": form_advice(fault, found.path, folder)}
        for fault in faults
    ]


def _encoding_faults(path: Path, text: str, folder: Folder) -> tuple[Diagnostic, ...]:
    """A text has no encoding, but the file that it stands for has."""
    try:
        guesses = folder.read(folder.name(path)).guesses_in(text)
    except InputError:
        return ()
    source = text_source(path, text).value if guesses else None
    return as_windows_1252(source, source.text.find(guesses[0])) if source else ()


def rules_key(found: Found) -> str:
    """The same for all files that are under the same rules."""
    ruleset = getattr(found.value, "ruleset", None)
    return key_of(ruleset and ruleset.identity)


def draft_of(call: Call) -> Draft:
    """The draft in `path` and `text`, after the `changes` if there are any.

    A change is `{"set": keys, "value": v}`, `{"append": keys, "value": v}` or `{"remove": keys}`.
    """
    draft = Draft.read(call.folder, call.get("path", str), call.text("text"))
    changes = call.parts("changes")
    return draft.changed(map(change_of, changes)) if changes else draft


@dataclass(frozen=True)
class FileOrDraft:
    """A file, or the unsaved `text` that stands for it. Cheap to hand to background work."""

    path: Path
    text: str | None = None

    def check(self, *kinds: str) -> Found:
        return Reader().found(self.path, self.text, wanted=kinds)


def source_of(call: Call) -> FileOrDraft:
    """`{"bundled": name}`, `{"path": name}`, or `{"path", "text"}` for unsaved work."""
    if bundled := call.get("bundled", str, ""):
        if (path := bundled_files().get(bundled)) is None:
            raise BadCall(f"nothing bundled is called {quoted(bundled)}")
        return FileOrDraft(path)
    path = call.folder.path(call.get("path", str))
    return FileOrDraft(path, None if call.values.get("text") is None else call.text("text"))


def found_of(call: Call, *kinds: str) -> Found:
    """The same, checked. With `kinds`, a file of any other kind is at fault."""
    return source_of(call).check(*kinds)


def change_of(change: Call) -> tuple[str, KeyPath, Any]:
    verb = next((verb for verb in ("set", "append", "remove") if verb in change.values), "set")
    keys = change.list_of(verb, "keys", str, int, needed=True)
    return verb, tuple(keys), change.values.get("value")
