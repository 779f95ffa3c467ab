"""Notes for the GM on a call: options that did nothing, and ones that may have been forgotten."""

from collections.abc import Iterator, Sequence

from cardsmith.talos.play import calls
from cardsmith.talos.play.calls import Action, Call
from cardsmith.talos.play.events import (
    AbilityUsed,
    ContestBegan,
    Event,
    Predicted,
    Rolled,
    VentureSucceeded,
)
from cardsmith.talos.play.state import Fight
from cardsmith.words import listed

# The parts of an action that count only in a roll, as a GM would name them.
_NEED_A_ROLL = {
    "roll": "the die",
    "modifier": "the modifier",
    "technique": "the technique",
    "uses": "the place used",
    "shake_off": "shaking off",
}


def unused(call: Call, events: Sequence[Event]) -> Iterator[str]:
    """What was given for an action that turned out to need no roll."""
    for event in events:
        if isinstance(call, calls.Contest) and isinstance(event, Predicted) and event.right:
            checks = ["the condition's die"] * bool(call.counter.checks)
            if given := [*_given(call.counter, event.who, events), *checks]:
                yield (
                    f"{event.who} predicted right and does not roll, so {listed(given)} "
                    "did nothing. Only a feint would bring the roll back."
                )
    who = next((event.who for event in events if isinstance(event, VentureSucceeded)), None)
    if isinstance(call, calls.Act) and who and (given := _given(call.action, who, events)):
        yield f"an unopposed venture has no roll, so {listed(given)} did nothing."


def not_inflicted(fight: Fight, call: Call, events: Sequence[Event]) -> Iterator[str]:
    """An ability that inflicts a condition was used where it could not land."""
    for event in events:
        if not isinstance(event, AbilityUsed):
            continue
        side = fight.named(event.who)
        if not any(
            a.name == event.ability and a.effects.inflicts for a in side.contestant.abilities
        ):
            continue
        if isinstance(call, calls.Act):
            yield f"{event.ability} inflicts nothing outside a contest; one may be --harmless."
        elif isinstance(call, calls.Contest) and not (call.counterattack or call.clash):
            began = next(each for each in events if isinstance(each, ContestBegan))
            if began.target == side.name:
                yield f"as a counter, {event.ability} inflicts nothing without --counterattack."


def hurt_places(fight: Fight, call: Call, events: Sequence[Event]) -> Iterator[str]:
    """Whether an action uses a hurt place is the GM's call, and easily forgotten.

    `fight` stands as the call met it.
    """
    rolled = {event.who for event in events if isinstance(event, Rolled) and not event.check}
    for (name, action), option in zip(
        _actions(fight, call), ("--uses", "--target-uses"), strict=False
    ):
        actor = fight.named(name)
        if action and actor.name in rolled and actor.injuries and not action.uses:
            places = listed(dict.fromkeys(injury.place for injury in actor.injuries), "or")
            yield f"if {actor.name} used the hurt {places}, undo and add {option} PLACE."


def _given(action: Action | None, who: str, events: Sequence[Event]) -> list[str]:
    parts = dict(_NEED_A_ROLL)
    if any(isinstance(event, AbilityUsed) and event.who == who for event in events):
        # The technique still brings its ability, and the place takes its strain.
        parts["technique"] = "the technique's bonus"
        del parts["uses"]
    return [words for part, words in parts.items() if action and getattr(action, part)]


def _actions(fight: Fight, call: Call) -> list[tuple[str, Action | None]]:
    """Each side's name, with its action if injuries count in it."""
    if isinstance(call, calls.Order):
        return [(fight.sides[0].name, call.first), (fight.sides[1].name, call.second)]
    if not isinstance(call, calls.Contest | calls.Act | calls.Search | calls.Feint | calls.Break):
        return []
    if getattr(call, "clash", False):
        return []
    side = fight.named(call.who)
    return [
        (side.name, None if getattr(call, "venture", False) else call.action),
        (fight.other(side).name, getattr(call, "counter", None)),
    ]
