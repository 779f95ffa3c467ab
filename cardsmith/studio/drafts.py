"""A file under edit. The page holds its text, and so its history; the server holds nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cardsmith.documents.diagnostics import Checked, InputError
from cardsmith.documents.document import parse_document, read_document
from cardsmith.documents.editing import Editor
from cardsmith.documents.limits import MAX_FILE_BYTES
from cardsmith.documents.words import quoted
from cardsmith.resources import bundled_files
from cardsmith.studio.calls import BadCall, Call, fault_json
from cardsmith.studio.folder import Folder
from cardsmith.workflows.kinds import Reader
from cardsmith.workflows.sources import Found
from cardsmith.workflows.validate import all_faults


@dataclass(frozen=True)
class Draft:
    """A text, read as if it were the file `name`. `found.value` may stand beside errors."""

    folder: Folder
    name: str
    text: str
    found: Found

    @classmethod
    def read(cls, folder: Folder, name: str, text: str) -> "Draft":
        path = folder.path(name)
        if len(text) > MAX_FILE_BYTES:
            raise InputError(f"the text is over the limit of {MAX_FILE_BYTES // 10**6} MB")
        read = parse_document(text, path)
        return cls(folder, name, text, Found(path, Reader().check_document(read), read.value))

    def edited(self, change: Callable[[Editor], None]) -> "Draft":
        mark = "\ufeff" if self.text.startswith("\ufeff") else ""
        editor = Editor(self.text)
        change(editor)
        return Draft.read(self.folder, self.name, mark + editor.text)

    def as_json(self) -> dict[str, Any]:
        """What every editing route answers with, beside its own keys."""
        document = self.found.document
        return {
            "text": self.text,
            "kind": self.found.kind,
            "data": document.data if document else None,
            "faults": [fault_json(fault, self.folder) for fault in all_faults(self.found)],
        }


def draft_of(call: Call) -> Draft:
    """The draft in `path` and `text`, after the `changes` if there are any.

    A change is `{"set": keys, "value": v}`, `{"append": keys, "value": v}` or `{"remove": keys}`.
    """
    draft = Draft.read(call.folder, call.get("path", str), call.get("text", str))
    changes = call.parts("changes")
    if changes and draft.found.document is None:
        raise InputError("mend the file's text first")

    def apply(editor: Editor) -> None:
        for change in changes:
            _apply(editor, change)

    return draft.edited(apply) if changes else draft


def found_of(source: Call, *kinds: str) -> Found:
    """`{"bundled": name}`, `{"path": name}`, or `{"path", "text"}` for unsaved work; checked."""
    if bundled := source.get("bundled", str, ""):
        if (path := bundled_files().get(bundled)) is None:
            raise BadCall(f"nothing bundled is called {quoted(bundled)}")
    else:
        path = source.folder.path(source.get("path", str))
    unsaved = not bundled and source.values.get("text") is not None
    read = parse_document(source.get("text", str), path) if unsaved else read_document(path)
    checked: Checked[Any] = Reader().check_document(read, wanted=kinds)
    return Found(path, checked, read.value)


def _apply(editor: Editor, change: Call) -> None:
    verb = next((verb for verb in ("set", "append", "remove") if verb in change.values), "set")
    keys = change.get(verb, list)
    if not keys or not all(type(key) in (str, int) for key in keys):
        raise BadCall(f"'{verb}' must be a list of keys")
    try:
        if verb == "remove":
            editor.remove(keys)
        else:
            (editor.set if verb == "set" else editor.append)(keys, change.values.get("value"))
    except (IndexError, RecursionError):
        raise BadCall("the file has no such place") from None
