"""What a turn is worth under the taunts that wait for it, and so which action to take."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from cardsmith.solving.programs import Floats
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.rules.pools import NO_TAUNTS, Pool, Waiting
from cardsmith.turbo.solver.solved.front import Front
from cardsmith.turbo.solver.solved.games import rounded

# Turns of resting in a row that are looked through.
_DEPTH = 2


class TurnValues(NamedTuple):
    """The rest of the fight's worth to a front's attacker, on its own turn.

    Arrays go first by its spirit and then by the other's, as `shares` of its turns do. `by_roll` is
    for an attack, by the front's `counts`, and `void` for one that comes to nothing. `gambled` is
    what each of insanity's multipliers adds. `recovery` is what recovering gains, and `drift` what
    it adds to the opponent's values that they are a turn later.
    """

    by_roll: Floats
    void: Floats
    shares: Floats
    gambled: Mapping[int, float]
    recovery: float
    drift: float = 0.0


class Turns:
    """`own` are the taunts that wait for the front's attacker, and `theirs` for the other."""

    def __init__(self, values: Mapping[Front, TurnValues]) -> None:
        self.values = values
        self.odds, self.leaving = cache(self._odds), cache(self._leaving)
        self._attack, self.recovery = cache(self._attacking), cache(self._recovery)

    def actions(
        self, front: Front, own: Waiting, theirs: Waiting, depth: int = _DEPTH
    ) -> dict[Action, Floats]:
        actions = {Action.ATTACK: self._attack(front, own, theirs)}
        if depth:
            actions |= front.rests(
                self.leaving(front, own, theirs, depth - 1), self.recovery(front)
            )
        return actions

    def best_pool(self, front: Front, side: Side, pool: Pool) -> Pool:
        """With intellect or without, whichever does better against a roll with no taunts."""
        if pool.offer == 1:
            return pool
        values, other = self.values[front], side.opposite
        by_roll = np.tensordot(values.shares, values.by_roll)
        against = front.odds(other, front.pool(other, NO_TAUNTS))
        gains = (by_roll if side == Side.OFFENSE else -by_roll.T) @ against
        # Beyond the rolls that are valued, more dice are better.
        return max(
            (pool, pool.multiplied()),
            key=lambda p: (rounded(float(front.odds(side, p) @ gains)), p.dice),
        )

    def lingering(self, front: Front, theirs: Waiting) -> Floats | float:
        """What it gains that insanity outlasts the other's defense, to tell on its next attack."""
        if not theirs.stake(front.rules):
            return 0.0
        plain = self._attack(front.reverse, NO_TAUNTS, NO_TAUNTS)
        return (plain - self._gambled(front.reverse, theirs, plain)).T

    def _recovery(self, front: Front) -> Floats:
        """What recovering gains where it would beat an attack with no taunts, and else -inf.

        Recovering only to wait for better taunts gains nothing, since the opponent can wait too.
        """
        values = self.values[front]
        lead = values.void + values.recovery - self._attack(front, NO_TAUNTS, NO_TAUNTS)
        return np.where((lead.round(6) > 0) & (values.recovery > 0), values.recovery, -np.inf)

    def _leaving(self, front: Front, own: Waiting, theirs: Waiting, depth: int = 1) -> Floats:
        """The worth of ending a turn with these taunts waiting."""
        best: Floats = np.maximum.reduce(
            [*self.actions(front.reverse, theirs, own, depth).values()]
        )
        return -best.T - self.values[front].drift

    def _odds(self, front: Front, side: Side, waiting: Waiting) -> Floats:
        return front.odds(side, self.best_pool(front, side, front.pool(side, waiting)))

    def _attacking(self, front: Front, own: Waiting, theirs: Waiting) -> Floats:
        attack, defense = (
            self.odds(front, Side.OFFENSE, own),
            self.odds(front, Side.DEFENSE, theirs),
        )
        value = self.values[front].by_roll @ defense @ attack
        return self._gambled(front, own, value) + self.lingering(front, theirs)

    def _gambled(self, front: Front, waiting: Waiting, value: Floats) -> Floats:
        if not (stake := waiting.stake(front.rules)):
            return value
        values, voids = self.values[front], float(front.rules.die.chance)
        return voids * values.void + (1 - voids) * (value + values.gambled.get(stake, 0))
