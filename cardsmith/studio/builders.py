"""The builders' route: fighters, NPCs and contestants, as forms beside their sheets."""

from collections.abc import Mapping
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.source import KeyPath
from cardsmith.project.registry import KINDS
from cardsmith.resources import bundled_styles
from cardsmith.studio.calls import Call, route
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


def _build(call: Call) -> Json:
    """Set the `fields`, each `{keys, value}`, and answer with the form and the sheet."""
    draft = draft_of(call)
    for field in call.parts("fields"):
        draft = _with_field(draft, field)
    answer, document = draft.as_json(), draft.found.document
    if document is None or KINDS[document.kind].editor != "builder":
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
    sheet = contestant_sheet if isinstance(thing, Contestant) else character_sheet
    try:
        return list(map(drawing_json, sheet(thing, thing.ruleset, setup)))
    except InputError:
        return []


def _with_field(draft: Draft, field: Call) -> Draft:
    """A null value takes the key out. What was written as one word becomes a mapping."""
    keys = tuple(field.list_of("keys", "keys", str, int, needed=True))
    form, value = Form(draft.document()), field.values.get("value")
    places = [keys, *(built_on(form, keys) if value else ())]
    verb = "remove" if value is None else "set"
    return draft.changed((verb, *_widened(form, at, value)) for at in places)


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
