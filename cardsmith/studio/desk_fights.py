"""The desk's routes for a Law of Talos fight."""

from cardsmith.documents.diagnostics import InputError
from cardsmith.studio.calls import BadCall, Call, route
from cardsmith.studio.desk_files import changed, created, listing_of, opened, post_json, since_of
from cardsmith.studio.desk_form import CallForm
from cardsmith.studio.drafts import found_of
from cardsmith.studio.forms import Json
from cardsmith.talos.balance.simulation import play_on
from cardsmith.talos.files import start_fight
from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.effects import effects_text
from cardsmith.talos.model.injuries import injuries_text, lasting_injuries_text
from cardsmith.talos.model.terms import DISTANCES, Distance
from cardsmith.talos.play.saved_fight import SavedFight
from cardsmith.talos.play.state import Combatant
from cardsmith.talos.reports.fight import fight_json, fight_post, lasting_text, standing_lines
from cardsmith.talos.reports.narration import opening_text
from cardsmith.talos.reports.secrets import finders, secret_notes
from cardsmith.talos.reports.tournament_notes import dying_notes

_FOUND = "if that was a hidden boiler or gas tank, press “Parts found” in the bracket."


def contestant_in(source: Call) -> Contestant:
    contestant: Contestant = found_of(source, "contestant").checked.require()
    return contestant


def distance_in(call: Call) -> Distance | None:
    return call.choice("distance", {str(d): d for d in DISTANCES}) if call.has("distance") else None


def seed_in(call: Call) -> int | None:
    return call.get("seed", int) if call.has("seed") else None


def _start(call: Call) -> Json:
    if len(sources := call.parts("sources")) != 2:
        raise BadCall("'sources' must be two contestants")
    first, second = map(contestant_in, sources)
    saved = start_fight(first, second, seed=seed_in(call), distance=distance_in(call))
    return created(call, saved, saved.name, call.folder.root)


def _show(call: Call) -> Json:
    saved, version = opened(call, SavedFight)
    fight, calls = saved.fight, len(saved.steps)
    since = since_of(call, calls)
    told = None if since < 0 else since
    return {
        **listing_of(saved),
        "version": version,
        "entries": calls,
        "since": since,
        "last_entry": opening_text(saved.history[-1].own) or "the last call" if calls else None,
        "now": next(standing_lines(fight)).text,
        "limits": {"momentum": fight.rules.momentum.limit, "stamina": fight.rules.harm.stamina},
        "next": fight_json(saved, calls)["next"],
        "contestants": [_side_json(side) for side in fight.sides],
        "post": post_json(fight_post(saved, told)),
        "secrets": _secrets_json(saved, told),
    }


def _side_json(side: Combatant) -> Json:
    contestant = side.contestant
    harm = [injuries_text(side.light)] * bool(side.light) + lasting_injuries_text(side.injuries)
    return {
        "name": side.name,
        "momentum": side.momentum,
        "stamina": side.stamina,
        "stats": dict(contestant.stats),
        "harm": harm,
        "states": [*lasting_text(side), *["a free contest"] * side.free_contest],
        "abilities": [
            {"name": each.name, "text": effects_text(each.effects, contestant.rules) or each.text}
            for each in contestant.abilities
        ],
    }


def traits_json(name: str, contestant: Contestant) -> Json:
    kinds = {"Impulse": contestant.impulses, "Goal": contestant.goals}
    traits = [
        {"kind": kind, "name": trait.name, "text": trait.text}
        for kind, held in kinds.items()
        for trait in held
    ]
    return {"name": name, "traits": traits}


def _secrets_json(saved: SavedFight, since: int | None) -> Json:
    events = saved.events(since)
    earlier = [event for played in saved.history[: since or 0] for event in played.own]
    return {
        "news": [*secret_notes(events), *[_FOUND] * bool(saved.match and finders(events))],
        "notes": [*secret_notes(earlier), *dying_notes(saved.contestants)],
        "contestants": [traits_json(side.name, side.contestant) for side in saved.fight.sides],
        "seed": saved.seed,
    }


def _form(call: Call) -> Json:
    saved, version = opened(call, SavedFight)
    return {"version": version, **CallForm(saved.fight, call.get("answers", dict, {})).as_json()}


def _enter(call: Call) -> Json:
    """Nothing is entered unless the fight is still at `version`."""
    change = call.choice("do", {"call": _called, "auto": _played_on, "undo": _undone})
    fresh = changed(call, SavedFight, lambda saved: change(saved, call))
    return _show(call) | {"stale": not fresh}


def _called(saved: SavedFight, call: Call) -> SavedFight:
    form = CallForm(saved.fight, call.get("answers", dict))
    if problem := form.problem or form.passed_over():
        raise InputError(problem)
    return saved.after(form.call, note=call.get("note", str, ""))


def count_in(call: Call) -> int | None:
    if call.has("count") and call.get("count", int) < 1:
        raise BadCall("'count' must be 1 or more")
    return call.get("count", int, 0) or None


def _played_on(saved: SavedFight, call: Call) -> SavedFight:
    return play_on(saved, calls=count_in(call))


def _undone(saved: SavedFight, call: Call) -> SavedFight:
    return saved.undone(count_in(call) or 1)


routes = [
    route("POST", "/api/desk/fight", _show),
    route("POST", "/api/desk/fight/start", _start),
    route("POST", "/api/desk/fight/form", _form),
    route("POST", "/api/desk/fight/enter", _enter),
]
