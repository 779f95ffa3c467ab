"""The parts of a call that the GM types: the table's dice, modifiers and names."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.values import BadValue, parse_integer
from cardsmith.studio.desk_fields import Field
from cardsmith.studio.forms import option
from cardsmith.talos.model.contestant import Ability
from cardsmith.talos.model.effects import Effects, Infliction
from cardsmith.talos.model.terms import ACTION_STATS, DISTANCES, Rank, Stat
from cardsmith.talos.play import calls
from cardsmith.talos.play.calls import Call
from cardsmith.talos.play.choices import actors, changed, choices
from cardsmith.talos.play.events import Rolled
from cardsmith.talos.play.legal import trial
from cardsmith.talos.play.state import Fight, OpenClash
from cardsmith.words import capitalized, quoted

_MOST = 100
_MOST_EACH_ROUND = 20
_LONGEST_NAME = 200


class Blank(NamedTuple):
    field: Field
    put: Callable[[Call, Any], Call]
    needed: bool = False


def filled(call: Call, blanks: Iterable[Blank], answers: Mapping[str, str]) -> Call:
    for field, put, needed in blanks:
        if typed := answers.get(field.name, "").strip() or str(field.about.get("default", "")):
            call = put(call, _read(field, typed))
        elif needed:
            raise InputError(f"fill in {quoted(field.label)}")
    return call


def _read(field: Field, typed: str) -> str | int:
    if field.control == "select" and typed not in [o["value"] for o in field.about["options"]]:
        raise InputError(f"{quoted(typed)} is not on offer for {quoted(field.label)}")
    if field.control != "number":
        return typed
    least, most = field.about["min"], field.about["max"]
    try:
        if least <= (number := parse_integer(typed)) <= most:
            return number
    except BadValue:
        pass
    raise InputError(f"{quoted(field.label)} takes a whole number from {least} to {most}")


def _blank(
    slot: str, key: str, label: str, *bounds: int, rare: bool = False, **about: Any
) -> Blank:
    """For the field `key` of what is in the slot: a number if it has bounds, and else a name."""
    about |= dict(zip(("min", "max"), bounds, strict=False)) or {"maxlength": _LONGEST_NAME}
    name = ".".join(filter(None, (slot, key)))
    field = Field(slot, name, "number" if bounds else "text", label, about, rare)
    return Blank(field, lambda call, value: changed(call, slot, **{key: value}))


def blanks(fight: Fight, call: Call) -> Iterator[Blank]:
    yield from _dice(fight, call)
    for choice in choices(fight, call):
        if choice.key == "aim":
            yield _own_place(choice.slot)
    match call:
        case calls.Guess():
            yield _blank("", "guess", "What was guessed", hint="It goes in the post.")
        case calls.Hurt():
            yield _blank("", "injuries", "Light injuries", 1, _MOST, default=1)
        case calls.Grow() if not isinstance(call.growth, Stat):
            yield _blank("growth", "name", "Its name")._replace(needed=True)
            yield _blank("growth", "text", "What it is")
            if isinstance(call.growth, Ability):
                yield from _effects(fight)
        case calls.Afflict():
            yield from _condition(call)


def _dice(fight: Fight, call: Call) -> Iterator[Blank]:
    """A die for each roll that the call would make, and none for one that it would not."""
    die = fight.rules.rolls.die
    if isinstance(call, calls.Clash) and isinstance(fight.open, OpenClash):
        for key, effort in (("roll", fight.open.initiator), ("counter_roll", fight.open.target)):
            yield _blank("", key, f"The table’s die for {effort.side.name}", 1, die, rare=True)
    rolls = [event for event in trial(fight, call) if isinstance(event, Rolled)]
    for slot, side in actors(fight, call).items():
        own = [roll for roll in rolls if roll.who == side.name and getattr(call, slot)]
        for index, roll in enumerate(each for each in own if each.check):
            yield _check_die(slot, index, roll.check, die)
        if any(not roll.check for roll in own):
            yield _blank(slot, "modifier", "Modifier", -_MOST, _MOST, rare=True)
            hint = "The one kept, before modifiers."
            yield _blank(slot, "roll", "The table’s die", 1, die, rare=True, hint=hint)


def _check_die(slot: str, index: int, condition: str, die: int) -> Blank:
    def put(call: Call, face: int) -> Call:
        if len(earlier := getattr(call, slot).checks) < index:
            raise InputError(f"give the dice for the conditions before {quoted(condition)} too")
        return changed(call, slot, checks=(*earlier, face))

    label = f"The table’s die for being {condition}"
    return _blank(slot, f"checks.{index}", label, 1, die, rare=True)._replace(put=put)


def _own_place(slot: str) -> Blank:
    def put(call: Any, place: str) -> Call:
        return changed(call, slot, aim=(place, *getattr(call, slot, call).aim[1:]))

    blank = _blank(slot, "place", "Aims at another place", rare=True, hint="Such as a tail.")
    return blank._replace(put=put)


def _effects(fight: Fight) -> Iterator[Blank]:
    """What an ability that is gained in the fight does."""

    def effect(field: Field, change: Callable[[Effects, Any], dict[str, Any]]) -> Blank:
        def put(call: Any, value: Any) -> Call:
            held = call.growth.effects
            return changed(call, "growth", effects=replace(held, **change(held, value)))

        return Blank(field._replace(rare=True), put)

    def menu(key: str, label: str, answers: Iterable[str], blank: str = "Its user’s") -> Field:
        options = [option(str(each), capitalized(each)) for each in answers]
        return Field(
            "growth", f"growth.{key}", "select", label, {"options": options, "blank": blank}
        )

    def own_rank(stat: Stat) -> Blank:
        field = menu(f"ranks.{stat}", capitalized(stat), Rank)
        return effect(field, lambda held, rank: {"ranks": {**held.ranks, stat: Rank(rank)}})

    def of_condition(key: str, label: str, **about: str) -> Blank:
        def change(held: Effects, number: int) -> dict[str, Any]:
            if held.inflicts is None:
                raise InputError(f"choose what it inflicts, or leave {quoted(label)} empty")
            changes: dict[str, Any] = {key: number}
            return {"inflicts": replace(held.inflicts, **changes)}

        return effect(_blank("growth", key, label, 1, _MOST, rare=True, **about).field, change)

    def amount(key: str, most: int, hint: str) -> Blank:
        field = _blank("growth", key, capitalized(key), 0, most, hint=hint).field
        return effect(field, lambda _, number: {key: number})

    yield effect(menu("range", "Range", Rank), lambda _, rank: {"range": Rank(rank)})
    yield from map(own_rank, ACTION_STATS)
    inflicts = menu("inflicts", "Inflicts", fight.rules.conditions, "Nothing")
    yield effect(inflicts, lambda _, name: {"inflicts": Infliction(name)})
    yield of_condition("value", "The condition’s value")
    yield of_condition("rounds", "Its rounds", hint="Left empty, it lasts until you end it.")
    yield amount("heals", _MOST, "Light injuries, on a success.")
    yield amount("moves", len(DISTANCES) - 1, "Range bands, on a success.")
    yield amount("strain", _MOST, "Light injuries to its user, each use.")


def _condition(call: calls.Afflict) -> Iterator[Blank]:
    if effect := call.effect:
        name = _blank("", "condition", "Its name")
        yield Blank(name.field._replace(place=-1), name.put, needed=True)
        yield _blank("effect", "modifier", "Added to rolls", -_MOST, _MOST)
        yield _blank("effect", "injuries", "Light injuries each round", 0, _MOST_EACH_ROUND)
        if effect.check and not effect.loses_action:
            yield _blank("effect", "penalty", "Penalty", 1, _MOST)._replace(needed=True)
    yield _blank("", "value", "Value", 1, _MOST, default=1)
    yield _blank("", "rounds", "Rounds", 1, _MOST, hint="Left empty, it lasts until you end it.")
