"""A fight's rounds and turns: from one state to the next at which somebody must decide."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace

from cardsmith.dice import tied_for_good
from cardsmith.turbo.play import fight_events as ev
from cardsmith.turbo.play.actions import chaser_of, rest_pool
from cardsmith.turbo.play.attack import Attack, attack_step
from cardsmith.turbo.play.decisions import Action, ChooseAction, Decision
from cardsmith.turbo.play.events import KnockedOut
from cardsmith.turbo.play.ring import Ring
from cardsmith.turbo.rules.corner import Corner

_ACTIONS = tuple(Action)
_FROZEN_ACTIONS = tuple(action for action in Action if action != Action.RUN)


@dataclass
class FightState:
    """All that the rest of a fight depends on, but for its dice. Equal states play alike.

    `turn` is a place in `order`. `ring_out` is the successes that keep a fighter in the ring.
    `next_order` is one that the GM has set, which takes over with the next round.
    """

    corners: dict[str, Corner]
    limit: int
    ring_out: int = 0
    order: tuple[str, ...] = ()
    round: int = 0
    turn: int = -1
    attack: Attack | None = None
    decision: Decision | None = None
    result: ev.Ended | None = None
    next_order: tuple[str, ...] = ()

    def __copy__(self) -> "FightState":
        return replace(self, corners={name: copy(corner) for name, corner in self.corners.items()})


def advance(ring: Ring, state: FightState, answer: object = None) -> None:
    """Go on to the next decision, from the start or from an answer that has been accepted."""
    step(ring, state, answer)
    while not (state.decision or state.result):
        step(ring, state, None)


def step(ring: Ring, state: FightState, answer: object) -> None:
    """The smallest part of a fight, such as one roll or one pair of markings."""
    state.decision = None
    if not state.order:
        _roll_for_order(ring, state)
    elif state.attack:
        stepped = attack_step(ring, state.attack, answer)
        if isinstance(stepped, Decision):
            state.decision = stepped
        else:
            state.attack = stepped
    elif answer is not None:
        _act(ring, state, Action(str(answer)))
    elif reason := _end_turn(ring, state):
        end(ring, state, reason, leader(ring))
    else:
        begin_turn(ring, state)


def _roll_for_order(ring: Ring, state: FightState) -> None:
    rolled: list[ev.InitiativeRolled] = []
    order = _initiative(ring, list(state.corners.values()), rolled)
    state.order = tuple(corner.name for corner in order)
    # A crowd of equals ties again and again, which would fill the log.
    breaks = tuple(rolled[1:]) if len(order) > 2 else ()
    for event in rolled[: len(rolled) - len(breaks)]:
        ring.tell(event)
    if breaks:
        tied = dict.fromkeys(name for event in breaks for name in event.fighters)
        ring.tell(ev.TiesBroken(tuple(tied), breaks))
    ring.tell(ev.OrderSet(state.order))
    begin_turn(ring, state)


def _initiative(
    ring: Ring, corners: list[Corner], rolled: list[ev.InitiativeRolled]
) -> Sequence[Corner]:
    if len(corners) == 1:
        return corners
    pools = [corner.fighter.stats.move for corner in corners]
    if tied_for_good(pools, ring.rules.die):
        lots = list(corners)
        return [lots.pop(ring.draw_lot(lots)) for _ in corners]
    purpose = "tie-break" if rolled else "initiative"
    rolls = tuple(ring.roll(c, pool, purpose) for c, pool in zip(corners, pools, strict=True))
    rolled.append(ev.InitiativeRolled(tuple(c.name for c in corners), rolls, bool(rolled)))
    order: list[Corner] = []
    for successes in sorted({roll.successes for roll in rolls}, reverse=True):
        tied = [c for c, roll in zip(corners, rolls, strict=True) if roll.successes == successes]
        order += _initiative(ring, tied, rolled)
    return order


def begin_turn(ring: Ring, state: FightState) -> None:
    state.turn = (state.turn + 1) % len(state.order)
    if not state.turn:
        state.round += 1
        state.order, state.next_order = state.next_order or state.order, ()
        ring.tell(ev.RoundBegan(state.round))
    corner = state.corners[state.order[state.turn]]
    # The turn of a fighter who is out still passes, so that its ice melts.
    corner.turns += 1
    if not corner.standing:
        return
    ring.tell(ev.TurnBegan(corner.name, corner.life, corner.spirit))
    if corner.venom:
        corner.hurt(corner.venom, corner.poisoner)
        ring.tell(ev.VenomBit(corner.name, corner.venom))
        if not corner.life:
            ring.tell(KnockedOut(corner.name))
            return
    state.decision = ChooseAction(corner.name, _FROZEN_ACTIONS if corner.frozen else _ACTIONS)


def _act(ring: Ring, state: FightState, action: Action) -> None:
    corner = state.corners[state.order[state.turn]]
    stats = corner.fighter.stats
    match action:
        case Action.ATTACK:
            state.attack = Attack(corner.name)
        case Action.RECHARGE:
            roll = ring.roll(corner, rest_pool(corner, action), action)
            gained = min(roll.successes * ring.rules.recharge, stats.spirit - corner.spirit)
            corner.spirit += gained
            ring.tell(ev.Recharged(corner.name, roll, gained))
        case Action.RECOVER:
            roll = ring.roll(corner, rest_pool(corner, action), action)
            gained = min(roll.successes * ring.rules.recover, stats.life - corner.life)
            corner.life += gained
            ring.tell(ev.Recovered(corner.name, roll, gained))
        case Action.RUN:
            _run(ring, corner)


def _run(ring: Ring, runner: Corner) -> None:
    chaser = chaser_of(ring.opponents(runner))
    flight = ring.roll(runner, runner.move_pool, "running")
    chase = ring.roll(chaser, chaser.move_pool, "chasing")
    runner.left = flight.successes > chase.successes
    damage = 0 if runner.left else chaser.fighter.stats.move
    runner.hurt(damage, chaser.name)
    ring.tell(ev.Ran(runner.name, chaser.name, (flight, chase), runner.left, damage))
    if not runner.life:
        ring.tell(KnockedOut(runner.name))


def _end_turn(ring: Ring, state: FightState) -> str | None:
    """Why the fight has ended, if it has."""
    corner = state.corners[state.order[state.turn]]
    if decided(ring):
        return "escape" if corner.left else "knock-out"
    for victim in ring.corners.values():
        if victim.ice and victim.standing and victim.ice.get(corner.name) == corner.turns:
            del victim.ice[corner.name]
            if not victim.frozen:
                ring.tell(ev.Thawed(victim.name))
    if state.turn < len(state.order) - 1:
        return None
    if state.ring_out:
        for tested in ring.standing():
            roll = ring.roll(tested, tested.move_pool, "ring-out")
            tested.left = roll.successes < state.ring_out
            ring.tell(ev.FootingTested(tested.name, roll, state.ring_out, not tested.left))
        if decided(ring):
            return "ring-out"
    return "round limit" if state.round >= state.limit else None


def decided(ring: Ring) -> bool:
    return len({corner.team for corner in ring.corners.values() if corner.standing}) < 2


def leader(ring: Ring) -> int | None:
    """The side with more life standing."""
    first, second = _life(ring)
    return None if first == second else int(second > first)


def _life(ring: Ring) -> tuple[int, int]:
    first, second = (sum(c.life for c in ring.standing() if c.team == team) for team in (0, 1))
    return first, second


def end(ring: Ring, state: FightState, reason: str, winner: int | None) -> None:
    winners = tuple(name for name, corner in state.corners.items() if corner.team == winner)
    state.attack = state.decision = None
    state.result = ev.Ended(winner, winners, reason, state.round, _life(ring))
    ring.tell(state.result)
