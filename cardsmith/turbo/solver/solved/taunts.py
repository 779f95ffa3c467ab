"""Which trait to taunt with, and what taunts are worth, from the turns that they lead to."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from cardsmith.solving.programs import Floats
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.solver.outcomes import TAUNT_COUNTS
from cardsmith.turbo.solver.solved.front import Front
from cardsmith.turbo.solver.solved.games import Weights, rounded
from cardsmith.turbo.solver.solved.turns import Turns

Traits = frozenset[Trait]
# The chance of each set of taunts having worked.
Working = Mapping[Traits, float]
NO_TRAITS: Traits = frozenset()
NONE_HELD = (NO_TRAITS, NO_TRAITS)
NONE_WORKING: Working = {NO_TRAITS: 1.0}


class Order(NamedTuple):
    """The traits for a fighter's taunt boxes in turn, and what has worked after each count."""

    traits: tuple[Trait, ...]
    working: list[Working]

    def blend(self, counts: Floats) -> Working:
        """What has worked, given how often each count is reached."""
        if counts.sum() < 1e-6:
            return NONE_WORKING
        blend: dict[Traits, float] = defaultdict(float)
        for working, share in zip(self.working, (counts / counts.sum()).tolist(), strict=True):
            for worked, chance in working.items():
                blend[worked] += share * chance
        return blend


class Taunts:
    """For a turn of the front's attacker. Pairs are its own, then the other's.

    `usual` is what each has working in such a turn when the other taunts too. `held` taunts have
    worked already, before a counter.
    """

    def __init__(self, turns: Turns, usual: Mapping[Front, tuple[Working, Working]]) -> None:
        self._turns, self._usual = turns, usual
        self.orders, self.worths = cache(self._orders), cache(self._worths)
        self._worth = cache(self._leaving)

    def _orders(self, front: Front, held: tuple[Traits, Traits]) -> tuple[Order, Order]:
        return self._order(front, held, 0), self._order(front, held, 1)

    def _order(self, front: Front, held: tuple[Traits, Traits], place: int) -> Order:
        """Each box takes the trait that adds most to those before it."""
        chances = (front, front.reverse)[place].taunt_chances
        working: list[Working] = [{held[place]: 1.0}]
        if not chances:
            return Order((), working * TAUNT_COUNTS)
        met = {held[1 - place]: 1.0} if held[1 - place] else self._usual[front][1 - place]

        def gain(own: Working) -> float:
            return rounded(-self._mean(front, met, own) if place else self._mean(front, own, met))

        traits = []
        for _ in range(TAUNT_COUNTS):
            tried = {trait: _with(working[-1], trait, works) for trait, works in chances.items()}
            traits.append(max(tried, key=lambda trait: gain(tried[trait])))
            working.append(tried[traits[-1]])
        return Order(tuple(traits), working[:TAUNT_COUNTS])

    def _worths(self, front: Front, held: tuple[Traits, Traits]) -> Weights:
        """What each taunting adds to the taunts that are held."""
        own, theirs = self.orders(front, held)
        worths = [self._mean(front, a, b) for a in own.working for b in theirs.working]
        return tuple(rounded(worth - worths[0]) for worth in worths)

    def _mean(self, front: Front, own: Working, theirs: Working) -> float:
        return sum(
            p * q * self._worth(front, a, b) for a, p in own.items() for b, q in theirs.items()
        )

    def _leaving(self, front: Front, own: Traits, theirs: Traits) -> float:
        waiting = front.waiting(own, theirs), front.reverse.waiting(theirs, own)
        shares = self._turns.values[front.reverse].shares.T
        return float(np.vdot(shares, self._turns.leaving(front, *waiting)))


def _with(working: Working, trait: Trait, chance: float) -> Working:
    """After one more taunt."""
    after: dict[Traits, float] = defaultdict(float)
    for worked, before in working.items():
        after[worked | {trait}] += before * chance
        if chance < 1:
            after[worked] += before * (1 - chance)
    return after
