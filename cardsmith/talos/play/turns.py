"""Whose turn it is, and what happens between turns."""

from dataclasses import replace

from cardsmith.talos.model.terms import signed
from cardsmith.talos.play import events
from cardsmith.talos.play.ability_effects import take_strain
from cardsmith.talos.play.calls import Order
from cardsmith.talos.play.harm import injure
from cardsmith.talos.play.rolling import roll, standing_modifiers
from cardsmith.talos.play.state import Combatant, Fight, IllegalCall


def next_to_act(fight: Fight) -> tuple[Combatant, ...]:
    """Who may take a turn now: both, if their Momentum is tied and no speed roll has split it."""
    first, second = fight.sides
    if first.acted or second.acted:
        return (second if first.acted else first,)
    if first.momentum != second.momentum:
        return (first if first.momentum > second.momentum else second,)
    return (fight.faster,) if fight.faster else fight.sides


def order_is_open(fight: Fight) -> bool:
    return not fight.order_rolled and len(next_to_act(fight)) == 2


def may_retaliate(fight: Fight, side: Combatant) -> bool:
    # Simultaneous actions are both over before anybody can follow one up.
    return side.free_contest and not fight.simultaneous


def may_initiate(fight: Fight, side: Combatant) -> bool:
    return may_retaliate(fight, side) or side in next_to_act(fight)


def may_venture(fight: Fight, side: Combatant) -> bool:
    """Whether it could start a venture now, or answer its opponent's with a clash."""
    other = fight.other(side)
    return fight.at_limit(side) and (
        may_initiate(fight, side) or (fight.at_limit(other) and may_initiate(fight, other))
    )


def owes_venture(fight: Fight, side: Combatant) -> bool:
    """Growth binds it to its venture, unless the GM has since ruled that out."""
    return side.must_venture and may_venture(fight, side)


def roll_order(fight: Fight, call: Order) -> None:
    if not order_is_open(fight):
        names = " and ".join(side.name for side in next_to_act(fight))
        raise IllegalCall(f"there is no tie to roll for: the turn belongs to {names}")
    first, second = (
        roll(fight, side, a.stat, a.roll, standing_modifiers(fight, side, a), banded=False)
        for side, a in zip(fight.sides, (call.first, call.second), strict=True)
    )
    fight.order_rolled = True
    fight.faster = None if first == second else fight.sides[second > first]
    fight.events.append(events.OrderDecided(fight.faster.name if fight.faster else None))


def require_turn(fight: Fight, side: Combatant) -> None:
    if side in next_to_act(fight):
        return
    other = fight.other(side)
    if side.acted:
        reason = f"{side.name} has already acted in round {fight.round}"
    elif other.momentum > side.momentum:
        lead = f"{signed(other.momentum)} against {signed(side.momentum)}"
        reason = f"the higher Momentum acts first ({lead})"
    else:
        reason = f"{other.name} won the speed roll"
    raise IllegalCall(f"it is {other.name}'s turn: {reason}")


def take_turn(fight: Fight, side: Combatant) -> None:
    require_turn(fight, side)
    if not fight.simultaneous:
        side.free_contest = False
        fight.simultaneous = fight.order_rolled and len(next_to_act(fight)) == 2
    side.acted = True


def wrap_up(fight: Fight) -> None:
    """Once an action is over: pay what it cost, retire the spent, and turn the round."""
    momentum = fight.rules.momentum
    for side in fight.sides:
        if side.gambits_owed:
            fight.add_momentum(side, -momentum.gambit_loss * side.gambits_owed, "gambit")
            fight.add_momentum(
                fight.other(side), momentum.gambit_gain * side.gambits_owed, "gambit"
            )
        if side.strain_owed:
            take_strain(fight, side)
        if side.stamina_owed:
            fight.drain(side, side.stamina_owed, "acting with a major injury")
        side.gambits_owed = side.stamina_owed = 0
    round_over = fight.sides[0].acted and fight.sides[1].acted
    if fight.simultaneous and not round_over:
        return
    retire(fight)
    if round_over and not fight.over and not fight.lone:
        _end_round(fight)


def finish(fight: Fight, winner: Combatant | None, *, on_stamina: bool = False) -> None:
    fight.over, fight.winner, fight.open = True, winner, None
    for side in fight.sides:
        side.light = 0
    fight.events.append(events.FightEnded(winner.name if winner else None, on_stamina))


def retire(fight: Fight) -> None:
    standing = [side for side in fight.sides if side.stamina > 0]
    if len(standing) < 2:
        fight.events += [events.Retired(side.name) for side in fight.sides if side not in standing]
        finish(fight, standing[0] if standing else None)


def _end_round(fight: Fight) -> None:
    for side in fight.sides:
        side.acted = side.feinted = False
        if side.conditions:
            _suffer_conditions(fight, side)
    fight.order_rolled = fight.simultaneous = False
    fight.faster = None
    retire(fight)
    if not fight.over:
        fight.round += 1
        fight.events.append(events.RoundBegan(fight.round))


def _suffer_conditions(fight: Fight, side: Combatant) -> None:
    lasting = []
    for condition in side.conditions:
        if injuries := condition.effect.injuries * condition.value:
            fight.events.append(events.Harmed(side.name, injuries, condition.name))
            injure(fight, side, injuries)
        if condition.rounds is None:
            lasting.append(condition)
        elif condition.waits:
            lasting.append(replace(condition, waits=False))
        elif condition.rounds > 1:
            lasting.append(replace(condition, rounds=condition.rounds - 1))
        else:
            fight.events.append(events.ConditionEnded(side.name, condition.name))
    side.conditions = lasting
