"""The GM's word on each fighter, as callers give it."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from cardsmith.documents.arguments import one_of, pair_of_numbers, within
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.limits import MAX_FIGHTS, MAX_ROUNDS
from cardsmith.turbo.model.encounter import distinct_names
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.rules.corner import Conditions
from cardsmith.words import match, quoted, suggest

Skills: TypeAlias = Mapping[str, str | Sequence[str]]


MAX_MODIFIER = 60


def fight_limits(number: int, rounds: int | None, ring_out: int) -> dict[str, Any]:
    """These options of a fight, checked."""
    return {
        "number": within(number, 1, MAX_FIGHTS, "the fight's number"),
        "rounds": round_limit(rounds),
        "ring_out": within(ring_out, 0, MAX_MODIFIER, "the successes of a ring-out test"),
    }


def conditions_of(
    first: Sequence[Fighter],
    second: Sequence[Fighter],
    modifiers: tuple[int, int] = (0, 0),
    skills: Skills | None = None,
    possessed: Mapping[str, str] | None = None,
) -> list[Conditions]:
    """The GM's word on each fighter, in order."""
    names = distinct_names([*first, *second])
    places = {"a": 0, "b": len(first)} | {name: place for place, name in enumerate(names)}

    def place_of(who: str) -> int:
        found = who if who in places else match(who, reversed(places))
        if found is None:
            raise InputError(f"nobody here is called {quoted(who)}; {suggest(who, names)}")
        return places[found]

    allowed: dict[int, tuple[str, ...]] = {}
    for who, named in (skills or {}).items():
        place = place_of(who)
        allowed[place] = (*allowed.get(place, ()), *([named] if isinstance(named, str) else named))
    entities = {
        place_of(who): Trait(one_of(trait, list(Trait), "trait"))
        for who, trait in (possessed or {}).items()
    }
    modifiers = pair_of_numbers(modifiers, "modifiers")
    dice = [within(modifier, -MAX_MODIFIER, MAX_MODIFIER, "a modifier") for modifier in modifiers]
    return [
        Conditions(dice[place >= len(first)], allowed.get(place, ()), entities.get(place))
        for place in range(len(names))
    ]


def round_limit(rounds: int | None) -> int | None:
    return None if rounds is None else within(rounds, 1, MAX_ROUNDS, "the round limit")
