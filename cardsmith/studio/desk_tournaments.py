"""The desk's routes for a Law of Talos tournament."""

from collections.abc import Callable
from dataclasses import asdict

from cardsmith.dice import seed_or_fresh
from cardsmith.documents.diagnostics import InputError
from cardsmith.project.starters.files import starter_name
from cardsmith.studio.calls import Call, route
from cardsmith.studio.desk_fights import contestant_in, count_in, distance_in, seed_in, traits_json
from cardsmith.studio.desk_files import (
    changed,
    created,
    listing_of,
    match_key,
    opened,
    post_json,
    since_of,
)
from cardsmith.studio.drafts import source_of
from cardsmith.studio.forms import Json
from cardsmith.talos.balance.brackets import simulate_match, simulate_round
from cardsmith.talos.files import load_entrant, start_match
from cardsmith.talos.model.contestant import Contestant, Machine
from cardsmith.talos.model.injuries import lasting_injuries_text
from cardsmith.talos.model.tournament import Match, Round, Standing, Tournament, TournamentEntry
from cardsmith.talos.play import tournament as play
from cardsmith.talos.play.public import public_contestant
from cardsmith.talos.play.saved_fight import SavedFight
from cardsmith.talos.reports.entry import entry_post
from cardsmith.talos.reports.posts import PostLine
from cardsmith.talos.reports.tournament import (
    change_post,
    entry_text,
    first_changed,
    tournament_json,
    tournament_post,
)
from cardsmith.talos.reports.tournament_notes import change_notes, gm_notes


def _start(call: Call) -> Json:
    name = starter_name(call.get("name", str))
    contestants = [contestant_in(source) for source in call.parts("sources")]
    if not contestants:
        raise InputError("tick the contestants who enter")
    healing = call.get("healing", bool) if call.has("healing") else None
    begun = play.begin(name, contestants, seed=seed_or_fresh(seed_in(call)), healing=healing)
    return created(call, begun, name, call.folder.root)


def _start_match(call: Call) -> Json:
    """The fight's file is made beside the tournament's."""
    tournament, version = opened(call, Tournament)
    if version != call.get("version", str):
        raise InputError("this tournament has just been changed elsewhere; look it over first")
    saved = start_match(tournament, call.get("who", str), distance=distance_in(call))
    return created(call, saved, saved.name, call.folder.path(call.get("path", str)).parent)


def _show(call: Call) -> Json:
    """The post is that of the contestant `entry`, if one is named."""
    tournament, version = opened(call, Tournament)
    entries, plain = tournament.entries, tournament_json(tournament)
    since = since_of(call, len(entries))
    entrant = next((s for s in tournament.standings if s.name == call.values.get("entry")), None)
    post = (
        entry_post(public_contestant(entrant.contestant)) if entrant else _news(tournament, since)
    )
    return {
        **listing_of(tournament),
        **{key: plain[key] for key in ("name", "champion", "wish", "healing")},
        "version": version,
        "entries": len(entries),
        "since": since,
        "last_entry": _entry_words(entries[-1]) if entries else None,
        "rounds": [_round_json(tournament, drawn) for drawn in tournament.rounds],
        "later_rounds": tournament.round_sizes[len(tournament.rounds) :],
        "standings": [_standing_json(tournament, each) for each in tournament.standings],
        "post": post_json(post),
        "secrets": _secrets_json(tournament),
    }


def _entry_words(entry: TournamentEntry) -> str:
    """A hiding place is told only among the secrets."""
    return f"parts were {entry.what}" if entry.place else entry_text(entry)


def _news(tournament: Tournament, since: int) -> list[PostLine]:
    if since < 0:
        return tournament_post(tournament)
    told = [n for n, each in enumerate(tournament.entries) if n >= since and each.what != "hidden"]
    if len(told) == 1:
        return change_post(play.rewound(tournament, told[0]), play.rewound(tournament, told[0] + 1))
    first = first_changed(play.rewound(tournament, since), tournament)
    return tournament_post(tournament, first) if told or since == len(tournament.entries) else []


def _round_json(tournament: Tournament, drawn: Round) -> Json:
    def match_json(match: Match) -> Json:
        key = match_key(tournament.name, tournament.seed, drawn.number, match.names)
        return {**asdict(match), "open": match.open, "key": key}

    matches = [match_json(match) for match in drawn.matches]
    return {"number": drawn.number, "final": drawn.final, "matches": matches, "bye": drawn.bye}


def _standing_json(tournament: Tournament, standing: Standing) -> Json:
    keys = ("name", "boilers", "gas_tanks", "wins", "out_in_round", "left_city")
    wounds = standing.wounds
    at_stake = not standing.out_in_round and play.walkover_at_stake(tournament, standing.name)
    return {
        **{key: getattr(standing, key) for key in keys},
        "player": standing.contestant.player,
        "machines": [machine.name for machine in standing.contestant.machines],
        "wounds": wounds and [f"stamina {wounds.stamina}", *lasting_injuries_text(wounds.injuries)],
        "walkover": at_stake.loser if at_stake else None,
    }


def _secrets_json(tournament: Tournament) -> Json:
    count, notes = len(tournament.entries), gm_notes(tournament)
    news = change_notes(play.rewound(tournament, count - 1), tournament) if count else []
    return {
        "news": news,
        "notes": [note for note in notes if note not in news],
        "hidden": [asdict(stash) for stash in tournament.stashes],
        "contestants": [traits_json(each.name, each.contestant) for each in tournament.remaining],
        "seed": tournament.seed,
    }


def _enter(call: Call) -> Json:
    """Nothing is entered unless the tournament is still at `version`."""
    change = call.choice("do", _CHANGES)
    fresh = changed(call, Tournament, lambda tournament: change(tournament, call))
    return _show(call) | {"stale": not fresh}


def _who(call: Call) -> str:
    return call.get("who", str)


def _parts(call: Call) -> tuple[int, int]:
    return call.get("boilers", int), call.get("gas_tanks", int)


def _entrant(tournament: Tournament, call: Call) -> Contestant:
    return load_entrant(tournament, source_of(call.part("source")).path)


def _won(tournament: Tournament, call: Call) -> Tournament:
    if call.has("fight"):
        return play.record_fight(tournament, opened(call.part("fight"), SavedFight)[0].fight)
    return play.record(tournament, _who(call))


def _absent(tournament: Tournament, call: Call) -> Tournament:
    names = call.list_of("names", "names", str, needed=True)
    return play.forfeit(tournament, *names, keep_win=call.get("keep_win", bool, False))


def _simulate(tournament: Tournament, call: Call) -> Tournament:
    return simulate_match(tournament, _who(call)) if call.has("who") else simulate_round(tournament)


def _hide(tournament: Tournament, call: Call) -> Tournament:
    giver = call.get("who", str, "") or None
    return play.hide(tournament, call.get("place", str), *_parts(call), taken_from=giver)


def _build(tournament: Tournament, call: Call) -> Tournament:
    machine = Machine(call.get("machine", str), *_parts(call), call.get("text", str, ""))
    return play.build(tournament, _who(call), machine)


def _undo(tournament: Tournament, call: Call) -> Tournament:
    if call.has("who"):
        return play.undo(tournament, _who(call))[0]
    for _ in range(count_in(call) or 1):
        tournament = play.undo(tournament)[0]
    return tournament


_CHANGES: dict[str, Callable[[Tournament, Call], Tournament]] = {
    "won": _won,
    "absent": _absent,
    "simulate": _simulate,
    "add": lambda held, call: play.add(held, _entrant(held, call)),
    "update": lambda held, call: play.update(held, _entrant(held, call)),
    "heal": lambda held, call: play.heal(held, _who(call)),
    "hide": _hide,
    "find": lambda held, call: play.find(held, _who(call), call.get("place", str)),
    "build": _build,
    "scrap": lambda held, call: play.scrap(held, _who(call), call.get("machine", str)),
    "undo": _undo,
}

routes = [
    route("POST", "/api/desk/tournament", _show),
    route("POST", "/api/desk/tournament/start", _start),
    route("POST", "/api/desk/tournament/match", _start_match),
    route("POST", "/api/desk/tournament/enter", _enter),
]
