"""What the page may enter in a fight. Each is one call of a `SavedFight`'s, made in a lane."""

from collections.abc import Callable
from operator import methodcaller
from typing import get_args

from cardsmith.studio.calls import Call
from cardsmith.studio.drafts import source_of
from cardsmith.turbo.model.encounter import SIDES
from cardsmith.turbo.saved.entries import Plays, Rolls, Seat
from cardsmith.turbo.saved.saved_fight import SavedFight

Entry = Callable[[SavedFight], SavedFight]
_TEAMS = {side: team for team, side in enumerate(SIDES)}
_PLAYERS: dict[str, Plays] = {word: word for word in get_args(Plays)}
_ROLLERS: dict[str, Rolls] = {word: word for word in get_args(Rolls)}


def seat_of(call: Call) -> Seat:
    return Seat(call.choice("plays", _PLAYERS), call.choice("rolls", _ROLLERS))


def _who(entry: Call) -> str:
    return entry.get("who", str)


def _seated(entry: Call) -> Entry:
    seat = seat_of(entry)
    return methodcaller("seated", _who(entry), seat.plays, seat.rolls)


def _with_life(entry: Call) -> Entry:
    by = entry.get("by", str, "") or None
    return methodcaller("with_life", _who(entry), entry.get("life", int), by)


def _with_modifier(entry: Call) -> Entry:
    why, once = entry.get("why", str, ""), entry.get("once", bool, False)
    return methodcaller("with_modifier", _who(entry), entry.get("dice", int), why, once)


def _joined(entry: Call) -> Entry:
    source, team = source_of(entry.part("source")).path, entry.choice("side", _TEAMS)
    numbers = {key: entry.get(key, int) for key in ("count", "life", "spirit") if entry.has(key)}
    return methodcaller("joined", source, team, **numbers)


_ENTRIES: dict[str, Callable[[Call], Entry]] = {
    "answer": lambda entry: methodcaller("answer", entry.values.get("answer")),
    "leave": lambda entry: methodcaller("leave_to_cardsmith"),
    "seat": _seated,
    "order": lambda entry: methodcaller("with_order", entry.list_of("names", "names", str)),
    "life": _with_life,
    "spirit": lambda entry: methodcaller("with_spirit", _who(entry), entry.get("spirit", int)),
    "modifier": _with_modifier,
    "lift": lambda entry: methodcaller("without_modifier", _who(entry), entry.get("why", str, "")),
    "out": lambda entry: methodcaller("taken_out", _who(entry)),
    "join": _joined,
    "end": lambda entry: methodcaller("ended", entry.choice("winner", {**_TEAMS, "nobody": None})),
    "undo": lambda entry: methodcaller("undone"),
}


def entry_of(entry: Call) -> Entry:
    """`do` says which, and the other keys are its own."""
    return entry.choice("do", _ENTRIES)(entry)
