"""The routes of the GM's screen. A fight is its file, which tabs and the terminal share."""

from functools import reduce
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.processes import Report
from cardsmith.resources import is_bundled
from cardsmith.studio.background import Background
from cardsmith.studio.calls import Call, route
from cardsmith.studio.drafts import FileOrDraft, found_of, source_of
from cardsmith.studio.screen_awards import awards_json
from cardsmith.studio.screen_entries import Entry, entry_of, seat_of
from cardsmith.studio.screen_fights import Stale, fight_at, on_disk, require_version
from cardsmith.studio.screen_view import fight_json
from cardsmith.studio.table_fight import decision_json
from cardsmith.turbo.model.encounter import Encounter
from cardsmith.turbo.play.decisions import RollDice
from cardsmith.turbo.reports.encounter import as_json as encounter_json
from cardsmith.turbo.saved.files import begin_fight, change_fight, create_fight, open_fight
from cardsmith.turbo.saved.saved_fight import SavedFight
from cardsmith.turbo.solver.named_ways import WAYS

Json = dict[str, Any]
_LANE = "screen"
# Enough for a whole round of the largest fight.
_TURNS = 30


def _encounter(call: Call) -> Json:
    """`bundled` are the players' fighters that have no file of the user's to keep a score in."""
    encounter: Encounter = found_of(call.part("source"), "encounter").checked.require()
    players = (one for one in encounter.side(0) if not (one.fighter.npc or one.fighter.standard))
    bundled = [one.name for one in players if one.fighter.path and is_bundled(one.fighter.path)]
    return encounter_json(encounter) | {"bundled": bundled}


def _start(call: Call) -> Background:
    """`seats` are `{who, plays, rolls}`. The fight's file is made beside the encounter's."""
    folder, source = call.folder, source_of(call.part("source"))
    parent = source.path.parent if "path" in call.part("source").values else folder.root
    name = folder.free_name(f"{source.path.stem}-fight", parent, call.unsaved())
    numbers = {key: call.get(key, int) for key in ("seed", "rounds", "ring_out") if call.has(key)}
    options = {
        "seats": {seat.get("who", str): seat_of(seat) for seat in call.parts("seats")},
        "play": call.choice("play", {way: way for way in WAYS}) if call.has("play") else "solved",
        **numbers,
    }
    return Background(call, _LANE, _begin, source, options, folder.path(name), name)


def _begin(report: Report, source: FileOrDraft, options: Json, path: Path, name: str) -> Json:
    encounter: Encounter = source.check("encounter").checked.require()
    create_fight(path, begin_fight(encounter, **options))
    return {"path": name}


def _turns(call: Call) -> int:
    return max(1, call.get("turns", int, _TURNS))


def _show(call: Call) -> Json:
    return fight_json(fight_at(call), _turns(call))


def _enter(call: Call) -> Background:
    """All of the `entries` are saved or none, and none unless the fight is still at `version`."""
    path, version = call.folder.path(call.get("path", str)), call.get("version", str)
    call.list_of("entries", "objects", dict, needed=True)
    entries = [entry_of(entry) for entry in call.parts("entries")]
    return Background(on_disk(call), _LANE, _save, path, version, entries, _turns(call))


class _Refused(Exception):
    """Takes an `InputError` past `change_fight`, which would add the terminal's words to it."""


def _save(report: Report, path: Path, version: str, entries: list[Entry], turns: int) -> Json:
    def change(saved: SavedFight) -> SavedFight:
        try:
            require_version(saved, version)
            return reduce(lambda fight, entry: entry(fight), entries, saved)
        except InputError as error:
            raise _Refused(error) from None

    try:
        return fight_json(change_fight(path, change)[1], turns)
    except _Refused as refused:
        if isinstance(error := refused.args[0], Stale):
            return fight_json(error.saved, turns) | {"stale": True}
        raise error from None


def _hint(call: Call) -> Background:
    path, version = call.folder.path(call.get("path", str)), call.get("version", str)
    return Background(on_disk(call), _LANE, _advise, path, version)


def _advise(report: Report, path: Path, version: str) -> Json | None:
    saved = open_fight(path)
    require_version(saved, version)
    if isinstance(saved.question, RollDice):
        raise InputError("the fight is waiting for dice")
    return decision_json(saved.fight, hint=True)


routes = [
    route("POST", "/api/screen", _show),
    route("POST", "/api/screen/encounter", _encounter),
    route("POST", "/api/screen/start", _start),
    route("POST", "/api/screen/entries", _enter),
    route("POST", "/api/screen/hint", _hint),
    route("POST", "/api/screen/awards", awards_json),
]
