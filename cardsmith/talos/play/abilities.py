"""Which ability an action is made with, and what the rules allow it. Asking changes nothing."""

from collections.abc import Sequence
from typing import TypeVar

from cardsmith.talos.model.contestant import Ability, Technique
from cardsmith.talos.model.effects import NO_EFFECTS
from cardsmith.talos.model.names import pick
from cardsmith.talos.model.terms import DISTANCES, Distance, Stat
from cardsmith.talos.play.calls import Act, Action
from cardsmith.talos.play.harm import hurt_place, place_named
from cardsmith.talos.play.state import Combatant, Fight, IllegalCall
from cardsmith.words import counted, listed, quoted

Named = TypeVar("Named", Ability, Technique)


def ability_of(side: Combatant, action: Action | Act, venture: bool = False) -> Ability | None:
    """The one that it names, or its technique's. A venture uses what its maker has just grown."""
    contestant = side.contestant
    typed = action.technique if isinstance(action, Action) else ""
    typed = typed or (side.new_technique if venture else "")
    technique = technique_named(side, typed) if typed else None
    basis = contestant.ability_of(technique) if technique else None
    if not action.ability:
        return basis or (side.new_ability if venture else None)
    ability = _named(action.ability, contestant.abilities, side, "abilities")
    if technique and technique.ability and basis and basis is not ability:
        raise IllegalCall(
            f"{quoted(technique.name)} builds on {quoted(basis.name)}, not on "
            f"{quoted(ability.name)}; an action has one ability, so use {quoted(basis.name)}"
        )
    return ability


def technique_named(side: Combatant, typed: str) -> Technique:
    return _named(typed, side.contestant.techniques, side, "techniques")


def _named(typed: str, known: Sequence[Named], side: Combatant, what: str) -> Named:
    for each in known:
        if each.name == typed:  # as the computer gives it, many times a fight
            return each
    by_name = {each.name: each for each in known}
    return by_name[pick(typed, by_name, f"one of {side.name}'s {what}")]


def reaches(fight: Fight, side: Combatant, ability: Ability | None) -> bool:
    return side.contestant.using(ability).reach.covers(fight.distance)


def usable(
    fight: Fight, side: Combatant, attack: bool = True, harmless: bool = False
) -> list[Ability]:
    """What it may start a contest or counterattack with; without `attack`, use for all else."""
    return [
        ability
        for ability in side.contestant.abilities
        if not attack or (harmless and _stays_with_user(ability)) or reaches(fight, side, ability)
    ]


def destinations(fight: Fight, ability: Ability) -> list[Distance]:
    """Where the ability could leave its user, nearest first. Staying put is among them."""
    here, bands = DISTANCES.index(fight.distance), ability.effects.moves
    return list(DISTANCES[max(0, here - bands) : here + bands + 1]) if bands else []


def mendable(side: Combatant) -> list[str]:
    return list(dict.fromkeys(injury.place for injury in side.injuries))


def checked_ability(
    fight: Fight, side: Combatant, action: Action | Act, venture: bool = False
) -> Ability | None:
    """`ability_of`, refusing choices that the ability does not offer."""
    ability = ability_of(side, action, venture)
    effects = ability.effects if ability else NO_EFFECTS
    if action.move_to:
        if not ability or not effects.moves:
            able = [each for each in side.contestant.abilities if each.effects.moves]
            raise IllegalCall(f"this action does not move {side.name}; {_instead(side, able)}")
        _require_destination(fight, ability, action.move_to)
    if action.mend:
        price = fight.rules.harm.light_per_heavy
        if effects.heals < price:
            able = [each for each in side.contestant.abilities if each.effects.heals >= price]
            raise IllegalCall(f"this action heals no heavy injury; {_instead(side, able)}")
        if len([hurt_place(side, typed) for typed in action.mend]) > (
            most := effects.heals // price
        ):
            healed = counted(most, "heavy injury", "heavy injuries")
            raise IllegalCall(f"this action heals {healed}, so name {counted(most, 'place')}")
    if effects.strain and isinstance(action, Action) and action.uses:
        place_named(fight, side, action.uses)
    return ability


def require_range(
    fight: Fight, side: Combatant, action: Action, *, venture: bool = False, harmless: bool = False
) -> None:
    """For an action that starts a contest, or is a counterattack."""
    if harmless and not (action.ability or action.technique):
        return
    named = action.ability or action.technique or venture
    ability = ability_of(side, action, venture) if named else None
    if reaches(fight, side, ability) or (harmless and ability and _stays_with_user(ability)):
        return
    ways = ["move closer first"]
    if others := usable(fight, side):
        ways.append(f"use {listed((quoted(each.name) for each in others), 'or')}")
    if fight.in_range(side):
        ways.append("use no ability")
    user = side.contestant.using(ability)
    who = f"{side.name}'s {ability.name}" if ability and ability.effects.range else side.name
    raise IllegalCall(
        f"{who} is out of range: range {user.stats[Stat.RANGE]} stops at {user.reach}, "
        f"and the distance is {fight.distance}; {', or '.join(ways)}"
    )


def _stays_with_user(ability: Ability) -> bool:
    effects = ability.effects
    return bool(effects.heals or effects.moves) and not effects.inflicts


def _require_destination(fight: Fight, ability: Ability, wanted: Distance) -> None:
    allowed = destinations(fight, ability)
    if wanted not in allowed:
        nearest = allowed[-1] if wanted.covers(fight.distance) else allowed[0]
        raise IllegalCall(
            f"{quoted(ability.name)} moves its user {counted(ability.effects.moves, 'range band')} "
            f"at most, and the distance is {fight.distance}; the nearest to {wanted} is {nearest}"
        )


def _instead(side: Combatant, able: list[Ability]) -> str:
    if able:
        return f"use {listed((quoted(each.name) for each in able), 'or')} for that"
    return f"none of {side.name}'s abilities does"
