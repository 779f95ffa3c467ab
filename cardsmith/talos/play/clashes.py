"""Clashes: a venture answered by a venture."""

from cardsmith.talos.play.abilities import reaches
from cardsmith.talos.play.ability_effects import land, succeed
from cardsmith.talos.play.calls import Break, Clash, Contest
from cardsmith.talos.play.events import BreakTried, ClashBegan, ClashEnded
from cardsmith.talos.play.rolling import prepare, roll_effort
from cardsmith.talos.play.state import Combatant, Effort, Fight, IllegalCall, OpenClash


def begin_clash(fight: Fight, call: Contest, action: Effort, counter: Effort) -> None:
    fight.events.append(ClashBegan(counter.side.name))
    for effort in (action, counter):
        fight.set_momentum(effort.side, fight.rules.momentum.limit, "clash")
    fight.open = OpenClash(call, action, counter)
    roll_clash(fight, Clash(call.action.roll, call.counter.roll))


def roll_clash(fight: Fight, call: Clash) -> None:
    clash = _open_clash(fight)
    totals = (
        roll_effort(fight, clash.initiator, call.roll, banded=False),
        roll_effort(fight, clash.target, call.counter_roll, banded=False),
    )
    sides = clash.initiator.side, clash.target.side
    for side, total in zip(sides, totals, strict=True):
        if total == min(totals):
            left = side.momentum - fight.rules.momentum.clash_loss
            fight.set_momentum(side, max(0, left), "clash")
    if losers := [side for side in sides if side.momentum <= 0]:
        _end(fight, clash, losers)


def break_clash(fight: Fight, call: Break) -> None:
    clash, side = _open_clash(fight), fight.named(call.who)
    cost = fight.rules.momentum.break_cost
    if side.momentum < cost:
        raise IllegalCall(f"a clash break costs {cost} Momentum; {side.name} has {side.momentum}")
    to_beat = clash.effort_of(fight.other(side)).total
    assert to_beat is not None  # A clash opens with a roll.
    fight.events.append(BreakTried(side.name, call.action.stat, to_beat))
    fight.add_momentum(side, -cost, "clash break")
    effort = prepare(fight, side, call.action)
    if not effort.lost and roll_effort(fight, effort, call.action.roll, banded=False) > to_beat:
        _end(fight, clash, [])
        succeed(fight, side, effort.ability, call.action)
    else:
        fight.set_momentum(side, 0, "clash")
        _end(fight, clash, [side])


def _open_clash(fight: Fight) -> OpenClash:
    if not isinstance(fight.open, OpenClash):
        raise IllegalCall("no clash is under way; one starts as the answer to a venture")
    return fight.open


def _end(fight: Fight, clash: OpenClash, losers: list[Combatant]) -> None:
    fight.open = None
    fight.events.append(ClashEnded(tuple(side.name for side in losers)))
    for side in losers:
        fight.drain(side, fight.rules.harm.clash_stamina, "lost clash")
        winner = clash.effort_of(fight.other(side))
        harmless = clash.call.harmless and winner is clash.initiator
        if reaches(fight, winner.side, winner.ability):
            land(fight, winner, clash.effort_of(side), winner.action.aim, harmless=harmless)
        if winner.side not in losers:
            succeed(fight, winner.side, winner.ability, winner.action)
