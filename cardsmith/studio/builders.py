"""The builders' route: fighters, NPCs and contestants, as forms beside their sheets."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.source import KeyPath
from cardsmith.project.registry import KINDS
from cardsmith.resources import bundled_styles
from cardsmith.studio.ability_form import effect_changes
from cardsmith.studio.calls import Call, route
from cardsmith.studio.contestant_edits import CONTESTANT_SEQUELS
from cardsmith.studio.contestant_form import contestant_form
from cardsmith.studio.drafts import Draft, change_of, rules_key
from cardsmith.studio.drawings import drawing_json
from cardsmith.studio.fighter_edits import FIGHTER_SEQUELS
from cardsmith.studio.fighter_form import fighter_form
from cardsmith.studio.folder import setup_of
from cardsmith.studio.forms import Edit, Form, Json, name_key
from cardsmith.studio.victories import with_growth, with_win
from cardsmith.talos.art.contestant_sheet import contestant_sheet
from cardsmith.talos.model.contestant import Contestant
from cardsmith.turbo.art.character_sheet import character_sheet
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side


def _build(call: Call) -> Json:
    """Make the edits, and answer with the form, the sheet, and `notes` on what else changed."""
    draft, notes = _edited(call)
    answer = {**draft.as_json(), "notes": notes}
    if (thing := _thing(draft)) is None:
        return answer
    if isinstance(thing, Contestant):
        answer |= contestant_form(Form(draft.document()), thing)
    else:
        answer |= fighter_form(Form(draft.document()), thing)
    return {**answer, "pages": _pages(draft), "rules": rules_key(draft.found)}


def _edited(call: Call) -> tuple[Draft, list[str]]:
    """After the `changes`, the `fields`, each `{keys, value}`, and any win or growth."""
    draft, notes = Draft.read(call.folder, call.get("path", str), call.text("text")), []
    for verb, keys, value in map(change_of, call.parts("changes")):
        draft, told = _followed_up(verb, keys, draft, draft.changed([(verb, keys, value)]))
        notes += told
    for field in call.parts("fields"):
        keys = tuple(field.list_of("keys", "keys", str, int, needed=True))
        edited = _with_field(draft, keys, field.values.get("value"))
        draft, told = _followed_up("set", keys, draft, edited)
        notes += told
    for key, record in (("defeated", with_win), ("grown_in", with_growth)):
        if call.values.get(key) is not None:
            draft, note = record(draft, call.part(key))
            notes.append(note)
    return draft, notes


def _followed_up(verb: str, keys: KeyPath, old: Draft, new: Draft) -> tuple[Draft, list[str]]:
    """The edited draft, with whatever must change along with it."""
    before, after = _thing(old), _thing(new)
    if before is None or old.found.kind != new.found.kind or after is None:
        return new, []
    # A stand-in for a lost style may bring other rules, so the two cannot be compared.
    if (old.found.value is None) != (new.found.value is None):
        return new, []
    edit: Edit[Any] = Edit(verb, keys, Form(old.document()), before, Form(new.document()), after)
    notes: list[str] = []
    for rule in CONTESTANT_SEQUELS if isinstance(after, Contestant) else FIGHTER_SEQUELS:
        # Each rule sees the work of those before it.
        for sequel in list(rule(edit)):
            new = _with_field(new, sequel.keys, sequel.value)
            edit = replace(edit, form=Form(new.document()), after=_thing(new))
            notes += filter(None, [sequel.note])
    return new, notes


def _thing(draft: Draft) -> Fighter | Contestant | None:
    """A fighter whose style is lost still needs a form, in which to choose another."""
    document = draft.found.document
    if document is None or KINDS[document.kind].editor != "builder":
        return None
    thing: Fighter | Contestant | None = draft.found.value
    if thing or document.kind == "contestant":
        return thing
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


def _with_field(draft: Draft, keys: KeyPath, value: Any) -> Draft:
    """A null value takes the key out. What was written as one word becomes a mapping."""
    form, thing = Form(draft.document()), draft.found.value
    if isinstance(thing, Contestant) and (
        changes := effect_changes(form, keys, value, thing.rules)
    ):
        return draft.changed(changes)
    verb = "remove" if value is None else "set"
    return draft.changed([(verb, *_widened(form, keys, value))])


def _widened(form: Form, keys: KeyPath, value: Any) -> tuple[KeyPath, Any]:
    above, key = keys[:-1], keys[-1]
    held = form.value(above)
    if value is None:
        return (above if keys == ("familiar", "name") else keys), value
    if above == ("style",) and key in list(Side):
        tracks = {**held} if isinstance(held, Mapping) else dict.fromkeys(map(str, Side), held)
        tracks[key] = value
        if all(tracks.get(side) == value for side in Side):
            return above, value
        return (keys, value) if isinstance(held, Mapping) else (above, tracks)
    if isinstance(held, str) and above and (isinstance(above[-1], int) or above == ("familiar",)):
        name = name_key(above)
        return above, value if key == name and value else {name: held, key: value}
    return keys, value


routes = [route("POST", "/api/builder", _build)]
