"""The encounter builder's route: edits to an encounter, and its form."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.reads import reads_reported_to, version_of
from cardsmith.documents.source import KeyPath
from cardsmith.documents.unsaved import unsaved_text
from cardsmith.resources import is_bundled
from cardsmith.studio.calls import BadCall, Call, route
from cardsmith.studio.drafts import Draft, change_of, rules_key
from cardsmith.studio.encounter_form import encounter_form
from cardsmith.studio.forms import Json
from cardsmith.studio.keys import key_of
from cardsmith.turbo.encounter_files.edits import NUMBERS, list_singly, set_numbers
from cardsmith.turbo.encounter_files.entries import Entry, entries_of, named_by
from cardsmith.turbo.model.encounter import SIDES, Encounter
from cardsmith.turbo.play.difficulty import DIFFICULTIES
from cardsmith.turbo.tuning.foes.edits import write_edits
from cardsmith.words import quoted


def _build(call: Call) -> Json:
    """`design` changes with whatever bears on the fights, and is null while there are errors."""
    draft, read = _edited(call), set[Path]()
    with reads_reported_to(read.add):
        draft = Draft.read(call.folder, draft.name, draft.text)
    answer = {**draft.as_json(), "difficulties": DIFFICULTIES}
    if draft.found.document is None or draft.found.kind != "encounter":
        return answer
    design = _design(draft, read) if draft.found.checked.ok else None
    return {**answer, **encounter_form(draft, answer["faults"]), "design": design}


def _design(draft: Draft, read: Iterable[Path]) -> str:
    entries = [(entry.side, entry.place, entry.data) for entry in entries_of(draft.document())]
    others = sorted(path for path in read if path != draft.found.path)
    stamps = [(str(path), version_of(path), unsaved_text(path)) for path in others]
    return key_of((entries, rules_key(draft.found), stamps))


def _edited(call: Call) -> Draft:
    """After the `changes`, the `fields`, a source to `add`, a folder to `list_singly`, and the
    `edits` of one of `tune`'s proposals.
    """
    draft = Draft.read(call.folder, call.get("path", str), call.text("text"))
    if changes := call.parts("changes"):
        draft = draft.changed(map(change_of, changes))
    for field in call.parts("fields"):
        keys = tuple(field.list_of("keys", "keys", str, int, needed=True))
        draft = _with_field(draft, keys, field.values.get("value"))
    if call.values.get("add") is not None:
        draft = _with_added(draft, call.part("add"))
    if keys := tuple(call.list_of("list_singly", "keys", str, int)):
        entry = _entry_at(draft, keys)
        draft = draft.edited(lambda editor: list_singly(editor, entry))
    if edits := call.parts("edits"):
        draft = _with_proposal(draft, edits)
    return draft


def _with_proposal(draft: Draft, parts: Sequence[Call]) -> Draft:
    encounter = draft.found.checked.require()
    if not isinstance(encounter, Encounter):
        raise BadCall("only an encounter has foes")
    keys = {key: key for key in ("count", "life")}
    edits = [(p.get("place", int), p.choice("key", keys), p.get("after", int)) for p in parts]
    if not all(0 <= place < len(encounter.foes) for place, _, _ in edits):
        raise BadCall("the encounter has no such foe")
    return draft.edited(lambda editor: write_edits(editor, draft.document(), encounter, edits))


def _with_field(draft: Draft, keys: KeyPath, value: object) -> Draft:
    if keys[-1] not in NUMBERS:
        return draft.changed([("remove" if value is None else "set", keys, value)])
    entry = _entry_at(draft, keys[:-1])
    return draft.edited(lambda editor: set_numbers(editor, entry, {str(keys[-1]): value}))


def _with_added(draft: Draft, wanted: Call) -> Draft:
    """A `source` as the file would write it. One that is on that `side` already gains one more."""
    side, source = wanted.choice("side", {side: side for side in SIDES}), wanted.get("source", str)
    added = draft.changed([("append", (side,), source)])
    if not (entries := [entry for entry in entries_of(added.document()) if entry.side == side]):
        return added
    *others, new = entries
    files = _files(new)
    if wanted.get("bundled", bool, False) and not all(map(is_bundled, files)):
        raise InputError(
            f"here {quoted(source)} means your own {draft.folder.name(files[0])}; "
            "add that, or rename it to use the bundled one"
        )
    for entry in others:
        if files and _files(entry) == files and not entry.data.keys() & {"life", "spirit"}:
            return _with_field(draft, (side, entry.place, "count"), entry.data.get("count", 1) + 1)
    return added


def _files(entry: Entry) -> list[Path]:
    return [file.path for file in named_by(entry).value or ()]


def _entry_at(draft: Draft, keys: KeyPath) -> Entry:
    for entry in entries_of(draft.document()):
        if (entry.side, entry.place) == keys:
            return entry
    raise BadCall("the file has no such entry")


routes = [route("POST", "/api/encounter", _build)]
