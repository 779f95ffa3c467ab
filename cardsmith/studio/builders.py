"""The builders' route: fighters, NPCs and contestants, as forms beside their sheets."""

from collections.abc import Mapping
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.editing import Editor
from cardsmith.documents.source import KeyPath
from cardsmith.resources import bundled_styles
from cardsmith.studio.calls import BadCall, Call, route
from cardsmith.studio.contestant_form import built_on, contestant_form
from cardsmith.studio.drafts import Draft, draft_of
from cardsmith.studio.drawings import drawing_json
from cardsmith.studio.fighter_form import fighter_form
from cardsmith.studio.folder import setup_of
from cardsmith.studio.forms import Form, Json, name_key
from cardsmith.talos.art.contestant_sheet import contestant_sheet
from cardsmith.talos.model.contestant import Contestant
from cardsmith.turbo.art.character_sheet import character_sheet
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side

_KINDS = ("fighter", "npc", "contestant")


def _build(call: Call) -> Json:
    """Set the `fields`, each `{keys, value}`, and answer with the form and the sheet."""
    draft = draft_of(call)
    for field in call.parts("fields"):
        draft = _with_field(draft, field)
    answer, document = draft.as_json(), draft.found.document
    if document is None or document.kind not in _KINDS:
        return answer
    thing = draft.found.value or _in_another_style(draft)
    if thing is None:
        return answer
    if isinstance(thing, Contestant):
        answer |= contestant_form(Form(document), thing)
    else:
        answer |= fighter_form(Form(document), thing)
    return {**answer, "pages": _pages(draft)}


def _in_another_style(draft: Draft) -> Fighter | None:
    """A fighter whose style is lost still needs a form, in which to choose another."""
    if draft.found.kind == "contestant":
        return None
    style = bundled_styles()[0].stem
    fighter: Fighter | None = draft.edited(lambda editor: editor.set(("style",), style)).found.value
    return fighter


def _pages(draft: Draft) -> list[Json]:
    """None for a sheet that cannot be drawn; the faults say why."""
    thing, setup = draft.found.value, setup_of(draft.folder, draft.found.path)
    if thing is None:
        return []
    try:
        if isinstance(thing, Contestant):
            return list(map(drawing_json, contestant_sheet(thing, thing.ruleset, setup)))
        return list(map(drawing_json, character_sheet(thing, thing.ruleset, setup)))
    except InputError:
        return []


def _with_field(draft: Draft, field: Call) -> Draft:
    """A null value takes the key out. What was written as one word becomes a mapping."""
    keys, value = tuple(field.get("keys", list)), field.values.get("value")
    if not keys or not all(type(key) in (str, int) for key in keys):
        raise BadCall("'keys' must be a list of keys")
    if draft.found.document is None:
        raise InputError("mend the file's text first")
    form = Form(draft.found.document)
    fields = [(keys, value), *((at, value) for at in built_on(form, keys) if value)]

    def write(editor: Editor) -> None:
        for at, new in (_widened(form, *field) for field in fields):
            if new is None:
                editor.remove(at)
            else:
                editor.set(at, new, after=draft.keys_before(at[0]))

    try:
        return draft.edited(write)
    except (IndexError, RecursionError):
        raise BadCall("the file has no such place") from None


def _widened(form: Form, keys: KeyPath, value: Any) -> tuple[KeyPath, Any]:
    above, key = keys[:-1], keys[-1]
    held = form.value(above)
    if value is None:
        return keys, value
    if above == ("style",) and key in list(Side):
        tracks = {**held} if isinstance(held, Mapping) else dict.fromkeys(map(str, Side), held)
        tracks[key] = value
        if all(tracks.get(side) == value for side in Side):
            return above, value
        return (keys, value) if isinstance(held, Mapping) else (above, tracks)
    if isinstance(held, str) and above and isinstance(above[-1], int):
        name = name_key(above)
        return above, value if key == name and value else {name: held, key: value}
    return keys, value


routes = [route("POST", "/api/builder", _build)]
