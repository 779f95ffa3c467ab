"""The GM's own calls, which take nobody's turn: traits, conditions, harm and healing."""

from cardsmith.talos.model.injuries import injuries_text
from cardsmith.talos.model.names import find, pick
from cardsmith.talos.model.terms import DISTANCES
from cardsmith.talos.play import events
from cardsmith.talos.play.calls import Adjust, Afflict, Concede, Cure, Heal, Hurt, Stop
from cardsmith.talos.play.harm import give_condition, hurt_place, injure
from cardsmith.talos.play.state import Condition, Fight, IllegalCall
from cardsmith.talos.play.turns import finish
from cardsmith.words import quoted, suggest


def afflict(fight: Fight, call: Afflict) -> None:
    side = fight.named(call.who)
    held = {
        condition.name: condition.effect for each in fight.sides for condition in each.conditions
    }
    known = {**held, **fight.rules.conditions, **{c.name: c.effect for c in side.conditions}}
    name = find(call.condition, known) or call.condition
    effect = call.effect or known.get(name)
    if effect is None:
        raise IllegalCall(
            f"{quoted(name)} is not a condition in these rules ({suggest(name, known)}); "
            "to make your own, say what it does"
        )
    give_condition(fight, side, Condition(name, effect, call.value, call.rounds))


def cure(fight: Fight, call: Cure) -> None:
    side = fight.named(call.who)
    names = (condition.name for condition in side.conditions)
    name = pick(call.condition, names, f"one of {side.name}'s conditions")
    side.conditions = [condition for condition in side.conditions if condition.name != name]
    fight.events.append(events.ConditionEnded(side.name, name))


def hurt(fight: Fight, call: Hurt) -> None:
    side = fight.named(call.who)
    fight.events.append(events.Harmed(side.name, call.injuries, "the GM's call"))
    injure(fight, side, call.injuries, call.aim)


def heal(fight: Fight, call: Heal) -> None:
    side = fight.named(call.who)
    if call.light > side.light:
        held = injuries_text(side.light)
        raise IllegalCall(f"{side.name} has {held}, so {call.light} cannot be healed")
    side.light -= call.light
    places = []
    for typed in call.places:
        place = hurt_place(side, typed)
        there = [injury for injury in side.injuries if injury.place == place]
        side.injuries.remove(max(there, key=lambda injury: injury.major))
        places.append(place)
    if call.light or places:
        fight.events.append(events.Healed(side.name, call.light, tuple(places)))
    fight.set_stamina(side, side.stamina + call.stamina, "healing")


def adjust(fight: Fight, call: Adjust) -> None:
    side, rules = fight.named(call.who), fight.rules
    if call.momentum is not None:
        if abs(call.momentum) > rules.momentum.limit:
            limit = rules.momentum.limit
            raise IllegalCall(f"Momentum stays within -{limit} and +{limit}")
        fight.set_momentum(side, call.momentum, "the GM's call")
    if call.stamina is not None:
        if not 0 <= call.stamina <= rules.harm.stamina:
            raise IllegalCall(f"stamina stays within 0 and {rules.harm.stamina}")
        fight.set_stamina(side, call.stamina, "the GM's call")
    if call.distance is not None and call.distance is not fight.distance:
        if call.distance not in DISTANCES:
            raise IllegalCall(f"nobody can stand further off than {DISTANCES[-1]}")
        fight.distance = call.distance
        fight.events.append(events.Moved(side.name, call.distance))


def concede(fight: Fight, call: Concede) -> None:
    side = fight.named(call.who)
    fight.events.append(events.Conceded(side.name))
    finish(fight, fight.other(side))


def stop(fight: Fight, call: Stop) -> None:
    first, second = fight.sides
    ahead = None if first.stamina == second.stamina else fight.sides[second.stamina > first.stamina]
    finish(fight, ahead, on_stamina=True)
