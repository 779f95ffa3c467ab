"""A file under edit. The page holds its text, and so its history; the server holds nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.document import parse_document, read_document
from cardsmith.documents.editing import Editor
from cardsmith.documents.limits import MAX_FILE_BYTES
from cardsmith.documents.schemas import schema_of
from cardsmith.project.found import Found
from cardsmith.project.reader import Reader
from cardsmith.project.validate import all_faults
from cardsmith.resources import bundled_files
from cardsmith.studio.calls import BadCall, Call, fault_json
from cardsmith.studio.folder import Folder, setup_of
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
        return cls(folder, name, text, FileOrDraft(folder.path(name), text).check())

    def edited(self, change: Callable[[Editor], None]) -> "Draft":
        mark = "\ufeff" if self.text.startswith("\ufeff") else ""
        editor = Editor(self.text)
        change(editor)
        return Draft.read(self.folder, self.name, mark + editor.text)

    def keys_before(self, key: str | int) -> list[str]:
        """The top-level keys that usually come before this one."""
        document = self.found.document
        usual = list(schema_of(document.kind).get("properties", ())) if document else []
        return usual[: usual.index(key)] if key in usual else []

    def as_json(self) -> dict[str, Any]:
        """What every editing route answers with, beside its own keys."""
        document = self.found.document
        return {
            "text": self.text,
            "kind": self.found.kind,
            "data": document.data if document else None,
            "faults": faults_json(self.found, self.folder),
        }


def faults_json(found: Found, folder: Folder) -> list[dict[str, Any]]:
    """The faults that `validate` would report."""
    theme = setup_of(folder, found.path).theme
    return [fault_json(fault, folder) for fault in all_faults(found, theme)]


def rules_key(found: Found) -> str:
    """The same for all files that are under the same rules."""
    return str(hash(getattr(found.value, "ruleset", None)))


def draft_of(call: Call) -> Draft:
    """The draft in `path` and `text`, after the `changes` if there are any.

    A change is `{"set": keys, "value": v}`, `{"append": keys, "value": v}` or `{"remove": keys}`.
    """
    draft = Draft.read(call.folder, call.get("path", str), _text(call))
    changes = call.parts("changes")
    if changes and draft.found.document is None:
        raise InputError("mend the file's text first")

    def apply(editor: Editor) -> None:
        for change in changes:
            _apply(editor, change, draft)

    return draft.edited(apply) if changes else draft


@dataclass(frozen=True)
class FileOrDraft:
    """A file, or the unsaved `text` that stands for it. Cheap to hand to background work."""

    path: Path
    text: str | None = None

    def check(self, *kinds: str) -> Found:
        path = self.path
        read = read_document(path) if self.text is None else parse_document(self.text, path)
        return Found(path, Reader().check_document(read, wanted=kinds), read.value)


def source_of(call: Call) -> FileOrDraft:
    """`{"bundled": name}`, `{"path": name}`, or `{"path", "text"}` for unsaved work."""
    if bundled := call.get("bundled", str, ""):
        if (path := bundled_files().get(bundled)) is None:
            raise BadCall(f"nothing bundled is called {quoted(bundled)}")
        return FileOrDraft(path)
    path = call.folder.path(call.get("path", str))
    return FileOrDraft(path, None if call.values.get("text") is None else _text(call))


def found_of(call: Call, *kinds: str) -> Found:
    """The same, checked. With `kinds`, a file of any other kind is at fault."""
    return source_of(call).check(*kinds)


def _text(call: Call) -> str:
    if len(text := call.get("text", str)) > MAX_FILE_BYTES:
        raise InputError(f"the text is over the limit of {MAX_FILE_BYTES // 10**6} MB; shorten it")
    return text


def _apply(editor: Editor, change: Call, draft: Draft) -> None:
    verb = next((verb for verb in ("set", "append", "remove") if verb in change.values), "set")
    keys = change.get(verb, list)
    if not keys or not all(type(key) in (str, int) for key in keys):
        raise BadCall(f"'{verb}' must be a list of keys")
    try:
        if verb == "remove":
            editor.remove(keys)
        elif verb == "append":
            editor.append(keys, change.values.get("value"))
        else:
            editor.set(keys, change.values.get("value"), after=draft.keys_before(keys[0]))
    except (IndexError, RecursionError):
        raise BadCall("the file has no such place") from None
