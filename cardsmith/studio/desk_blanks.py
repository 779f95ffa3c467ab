"""The parts of a call that the GM types: the table's dice, modifiers and names."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.values import BadValue, parse_integer
from cardsmith.studio.desk_fields import Field
from cardsmith.talos.model.terms import Stat
from cardsmith.talos.play import calls
from cardsmith.talos.play.calls import Call
from cardsmith.talos.play.choices import actors, changed, choices
from cardsmith.talos.play.events import Rolled
from cardsmith.talos.play.legal import trial
from cardsmith.talos.play.state import Fight, OpenClash
from cardsmith.words import quoted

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
