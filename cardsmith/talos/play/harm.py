"""Hits, and the three kinds of injury."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.model.names import find, pick, plain
from cardsmith.talos.model.rules import Effect
from cardsmith.talos.play.events import ConditionGained, Hit, Injured
from cardsmith.talos.play.state import Combatant, Condition, Effort, Fight, IllegalCall
from cardsmith.words import keyword, listed, quoted

# A simulation gives the same few conditions many thousands of times.
_described = lru_cache(maxsize=64)(Effect.describe)


def injuries_dealt(attacker: Contestant, target: Contestant) -> int:
    return max(0, attacker.deals - target.blocks)


def hit(fight: Fight, blow: Effort, met: Effort, aim: Sequence[str]) -> None:
    attacker, target, dealer, taker = blow.side, met.side, blow.contestant, met.contestant
    injuries = injuries_dealt(dealer, taker)
    fight.events.append(Hit(attacker.name, target.name, dealer.deals, taker.blocks, injuries))
    injure(fight, target, injuries, aim)


def injure(
    fight: Fight, side: Combatant, injuries: int, aim: Sequence[str] = (), *, blow: bool = True
) -> None:
    """Each heavy injury goes to the next place in `aim`, or else to its last.

    Only a blow can make one major.
    """
    harm = fight.rules.harm
    places = [place_named(fight, side, place) for place in aim]
    if blow and places and injuries >= harm.major_blow and Injury(places[0]) in side.injuries:
        place = _next_place(fight, side, places)
        side.injuries[side.injuries.index(Injury(place))] = Injury(place, major=True)
        fight.events.append(Injured(side.name, place, major=True))
        fight.drain(side, harm.major_stamina, "major injury")
        injuries -= harm.major_blow
    heavies, side.light = divmod(side.light + injuries, harm.light_per_heavy)
    for _ in range(heavies):
        place = _next_place(fight, side, places)
        side.injuries.append(Injury(place))
        fight.events.append(Injured(side.name, place, major=False))
        fight.drain(side, harm.heavy_stamina, "heavy injury")


def give_condition(fight: Fight, side: Combatant, condition: Condition) -> None:
    """It replaces one of the same name."""
    name, value = condition.name, condition.value
    side.conditions = [*(held for held in side.conditions if held.name != name), condition]
    words = _described(condition.effect, value)
    fight.events.append(ConditionGained(side.name, name, value, condition.rounds, words))


def hurt_place(side: Combatant, typed: str) -> str:
    places = dict.fromkeys(injury.place for injury in side.injuries)
    return pick(typed, places, f"one of {side.name}'s hurt places")


def place_named(fight: Fight, side: Combatant, typed: str) -> str:
    """The place meant. Any place will do (a tail, a wing), but a slip must not dodge a penalty."""
    if typed in fight.rules.harm.places:
        return typed
    known = list(dict.fromkeys((*fight.rules.harm.places, *(i.place for i in side.injuries))))
    if place := find(typed, known):
        return place
    if not typed.strip():
        raise IllegalCall(f"a place needs a name, such as {quoted(known[0])}")
    meant = [place for place in known if keyword(typed) in keyword(place).split("-")]
    meant = meant or [p for p in known if get_close_matches(plain(typed), [plain(p)], cutoff=0.85)]
    if meant:
        choices = listed(map(quoted, meant), "or")
        raise IllegalCall(f"{quoted(typed)} is not a place on the body; did you mean {choices}?")
    return " ".join(typed.split())


def _next_place(fight: Fight, side: Combatant, places: list[str]) -> str:
    if places:
        return places.pop(0) if len(places) > 1 else places[0]
    hurt = [injury.place for injury in side.injuries]
    return min(fight.rules.harm.places, key=hurt.count)
