"""What an ability does: as it is used, when its action lands or succeeds, and afterwards."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from math import inf

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.contestant import Ability
from cardsmith.talos.model.effects import Infliction, effects_text
from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.model.names import plain
from cardsmith.talos.model.terms import DISTANCES
from cardsmith.talos.play import events
from cardsmith.talos.play.abilities import checked_ability, destinations, reaches
from cardsmith.talos.play.calls import Act, Action
from cardsmith.talos.play.harm import give_condition, hit, hurt_place, injure
from cardsmith.talos.play.state import Combatant, Condition, Effort, Fight, IllegalCall

# A simulation uses the same few abilities many thousands of times.
_words = lru_cache(maxsize=64)(effects_text)


def take_up(
    fight: Fight, side: Combatant, action: Action | Act, venture: bool = False
) -> Ability | None:
    """Go ahead with the action's ability, if it has one, whose strain is now owed."""
    ability = checked_ability(fight, side, action, venture)
    if ability and (action.ability or ability.effects):
        words = _words(ability.effects, fight.rules)
        fight.events.append(events.AbilityUsed(side.name, ability.name, words))
        if ability.effects.strain:
            side.strain_owed.append((ability, action.uses if isinstance(action, Action) else ""))
    return ability


def land(
    fight: Fight, blow: Effort, met: Effort, aim: tuple[str, ...], *, harmless: bool = False
) -> None:
    """`blow` gets through. `met` is the action with which its target had answered."""
    if not harmless:
        hit(fight, blow, met, aim)
    ability = blow.ability
    if ability and ability.effects.inflicts and reaches(fight, blow.side, ability):
        _inflict(fight, met.side, ability.effects.inflicts)


def succeed(fight: Fight, side: Combatant, ability: Ability | None, action: Action | Act) -> None:
    """What a success does for the ability's own user."""
    if ability and ability.effects.heals:
        _heal(fight, side, ability.effects.heals, action)
    if ability and ability.effects.moves:
        _move(fight, side, ability, action)


def take_strain(fight: Fight, side: Combatant) -> None:
    for ability, place in side.strain_owed:
        injuries = ability.effects.strain
        fight.events.append(events.Harmed(side.name, injuries, f"the strain of {ability.name}"))
        injure(fight, side, injuries, [place] if place else [], blow=False)
    side.strain_owed = []


def _inflict(fight: Fight, target: Combatant, inflicts: Infliction) -> None:
    if not (known := inflicts.known(fight.rules)):
        raise IllegalCall(f"{inflicts.condition} is not a condition in these rules")
    name, effect = known
    # Or one round of blindness, dealt in a round's last turn, would end before it was felt.
    waits = target.acted and not effect.injuries
    condition = Condition(name, effect, inflicts.value, inflicts.rounds, waits)
    for held in target.conditions:
        if plain(held.name) == plain(name):
            longer = max(condition, held, key=lambda each: (each.rounds or inf) + each.waits)
            value = max(condition.value, held.value)
            condition = replace(longer, name=held.name, effect=effect, value=value)
    give_condition(fight, target, condition)


def _heal(fight: Fight, side: Combatant, left: int, action: Action | Act) -> None:
    price, healed, eased = fight.rules.harm.light_per_heavy, [], []
    wanted = _still_hurt(side, action.mend)
    while left >= price and side.injuries:
        left -= price
        injury = _next_to_mend(side, wanted.pop(0) if wanted else "")
        if injury.major:
            side.injuries[side.injuries.index(injury)] = Injury(injury.place)
            eased.append(events.Eased(side.name, injury.place))
        else:
            side.injuries.remove(injury)
            healed.append(injury.place)
    light = min(left, side.light)
    side.light -= light
    fight.events += eased
    if light or healed or not eased:
        fight.events.append(events.Healed(side.name, light, tuple(healed)))


def _still_hurt(side: Combatant, typed: tuple[str, ...]) -> list[str]:
    """Across a feint both of a side's actions may succeed, and the first heal what both named."""
    places = []
    for each in typed:
        with suppress(InputError):
            places.append(hurt_place(side, each))
    return places


def _next_to_mend(side: Combatant, place: str) -> Injury:
    """A major injury, and else one at the place that is nearest to losing its penalty."""
    places = [injury.place for injury in side.injuries]
    return min(side.injuries, key=lambda i: (i.place != place, not i.major, places.count(i.place)))


def _move(fight: Fight, side: Combatant, ability: Ability, action: Action | Act) -> None:
    # The opponent may have moved first, and put the chosen distance out of reach.
    goal = DISTANCES.index(action.move_to or DISTANCES[0])
    distance = min(destinations(fight, ability), key=lambda d: abs(DISTANCES.index(d) - goal))
    event = events.Stayed if distance is fight.distance else events.Moved
    fight.events.append(event(side.name, distance))
    fight.distance = distance
