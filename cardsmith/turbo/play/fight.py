"""A whole fight, driven step by step: it asks for a decision, and goes on once it is answered."""

from collections.abc import Sequence
from itertools import permutations
from typing import Any

from cardsmith.dice import Dice, Die, success_odds, thresholds
from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.play import fight_events as ev
from cardsmith.turbo.play.attack import Flow, attack
from cardsmith.turbo.play.decisions import Action, ChooseAction, Decision
from cardsmith.turbo.play.events import Event, KnockedOut
from cardsmith.turbo.rules.corner import Conditions, Corner, make_corners
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.turbo.rules.pools import require_rollable

MAX_TEAM = 12


class Fight:
    """While `decision` is not None, `answer` it. `events` is the log, and `result` its last.

    `conditions` go with the fighters in order, the first side's first. With `ring_out`, everyone
    tests move against that many successes after each round. `number` picks one of a seed's fights.
    """

    def __init__(
        self,
        first: Sequence[Fighter],
        second: Sequence[Fighter],
        *,
        seed: int,
        number: int = 1,
        rounds: int | None = None,
        ring_out: int = 0,
        conditions: Sequence[Conditions] = (),
    ) -> None:
        if not all(0 < len(team) <= MAX_TEAM for team in (first, second)):
            raise InputError(f"each side needs from 1 to {MAX_TEAM} fighters")
        corners = make_corners(first, second, conditions)
        for corner, other in permutations(corners, 2):
            if corner.team != other.team:
                require_rollable(corner, other, len((first, second)[corner.team]) - 1)
        self.corners = {corner.name: corner for corner in corners}
        self.rules = play_rules(first[0].ruleset)
        self.seed, self.number, self.dice = seed, number, Dice(seed, number)
        self.round, self.limit, self.ring_out = 0, rounds or self.rules.rounds, ring_out
        self.events: list[Event] = []
        self.decision: Decision | None = None
        self.result: ev.Ended | None = None
        self._flow = self._fight()
        self._advance(None)

    def answer(self, answer: object) -> list[Event]:
        """Go on to the next decision, and return what happened. A bad answer changes nothing."""
        if self.decision is None:
            raise InputError("the fight is over")
        accepted, told = self.decision.accept(answer), len(self.events)
        self._advance(accepted)
        return self.events[told:]

    def as_json(self) -> dict[str, Any]:
        """The log so far. Markings that are still secret are not in it."""
        corners = self.corners.values()
        return {
            "format": 1,
            "seed": self.seed,
            "number": self.number,
            "round_limit": self.limit,
            "sides": [[c.as_json() for c in corners if c.team == team] for team in (0, 1)],
            "rounds": self.round,
            "winner": self.result.winner if self.result else None,
            "reason": self.result.reason if self.result else None,
            "events": [event.as_json() for event in self.events],
        }

    def _advance(self, answer: object) -> None:
        self.decision = None
        try:
            message = self._flow.send(answer)
            while isinstance(message, Event):
                self.events.append(message)
                message = next(self._flow)
        except StopIteration:
            return
        assert isinstance(message, Decision)
        self.decision = message

    def _standing(self) -> list[Corner]:
        return [corner for corner in self.corners.values() if corner.standing]

    def _decided(self) -> bool:
        return len({corner.team for corner in self._standing()}) < 2

    def _fight(self) -> Flow[None]:
        order = yield from self._initiative(list(self.corners.values()), tie_break=False)
        yield ev.OrderSet(tuple(corner.name for corner in order))
        reason = None
        while reason is None:
            reason = yield from self._round(order)
        standing = self._standing()
        first, second = (sum(c.life for c in standing if c.team == team) for team in (0, 1))
        winner = None if first == second else int(second > first)
        winners = tuple(name for name, corner in self.corners.items() if corner.team == winner)
        self.result = ev.Ended(winner, winners, reason, self.round, (first, second))
        yield self.result

    def _initiative(self, corners: list[Corner], *, tie_break: bool) -> Flow[list[Corner]]:
        if len(corners) == 1:
            return corners
        pools = [corner.fighter.stats.move for corner in corners]
        if tied_for_good(pools, self.rules.die):
            lots = list(corners)
            return [lots.pop(self.dice.pick(thresholds([1] * len(lots)))) for _ in corners]
        rolls = tuple(self.dice.roll(pool, self.rules.die) for pool in pools)
        yield ev.InitiativeRolled(tuple(corner.name for corner in corners), rolls, tie_break)
        order: list[Corner] = []
        for successes in sorted({roll.successes for roll in rolls}, reverse=True):
            tied = [
                c for c, roll in zip(corners, rolls, strict=True) if roll.successes == successes
            ]
            order += yield from self._initiative(tied, tie_break=True)
        return order

    def _round(self, order: Sequence[Corner]) -> Flow[str | None]:
        """Play a round, and return why the fight has ended, if it has."""
        self.round += 1
        yield ev.RoundBegan(self.round)
        for corner in order:
            # The turn of a fighter who is out still passes, so that its ice melts.
            corner.turns += 1
            if corner.standing:
                yield from self._turn(corner)
                if self._decided():
                    return "escape" if corner.left else "knock-out"
            yield from self._thaw(corner)
        if self.ring_out:
            yield from self._test_footing()
            if self._decided():
                return "ring-out"
        return "round limit" if self.round >= self.limit else None

    def _turn(self, corner: Corner) -> Flow[None]:
        stats, rules = corner.fighter.stats, self.rules
        yield ev.TurnBegan(corner.name, corner.life, corner.spirit)
        if corner.venom:
            corner.hurt(corner.venom)
            yield ev.VenomBit(corner.name, corner.venom)
            if not corner.life:
                yield KnockedOut(corner.name)
                return
        actions = tuple(action for action in Action if action != Action.RUN or not corner.frozen)
        match (yield ChooseAction(corner.name, actions)):
            case Action.ATTACK:
                yield from attack(corner, self._standing(), self.dice)
            case Action.RECHARGE:
                roll = self.dice.roll(stats.energy, rules.die)
                gained = min(roll.successes * rules.recharge, stats.spirit - corner.spirit)
                corner.spirit += gained
                yield ev.Recharged(corner.name, roll, gained)
            case Action.RECOVER:
                roll = self.dice.roll(stats.regain, rules.die)
                yield ev.Recovered(corner.name, roll, corner.heal(roll.successes * rules.recover))
            case Action.RUN:
                yield from self._run(corner)

    def _run(self, runner: Corner) -> Flow[None]:
        opponents = (corner for corner in self._standing() if corner.team != runner.team)
        chaser = max(opponents, key=lambda corner: corner.move_pool)
        flight, chase = (self.dice.roll(c.move_pool, self.rules.die) for c in (runner, chaser))
        runner.left = flight.successes > chase.successes
        damage = 0 if runner.left else chaser.fighter.stats.move
        runner.hurt(damage)
        yield ev.Ran(runner.name, chaser.name, (flight, chase), runner.left, damage)
        if not runner.life:
            yield KnockedOut(runner.name)

    def _test_footing(self) -> Flow[None]:
        for corner in self._standing():
            roll = self.dice.roll(corner.move_pool, self.rules.die)
            corner.left = roll.successes < self.ring_out
            yield ev.FootingTested(corner.name, roll, self.ring_out, not corner.left)

    def _thaw(self, wielder: Corner) -> Flow[None]:
        for corner in self._standing():
            if corner.ice.get(wielder.name) == wielder.turns:
                del corner.ice[wielder.name]
                if not corner.frozen:
                    yield ev.Thawed(corner.name)


def tied_for_good(pools: Sequence[int], die: Die) -> bool:
    """Whether no roll of these pools could break a tie, so that lots must be drawn."""
    possible = {n for pool in pools for n, chance in enumerate(success_odds(pool, die)) if chance}
    return len(possible) == 1
