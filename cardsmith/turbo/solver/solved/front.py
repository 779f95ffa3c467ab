"""One fighter attacking another: the pools, the rolls worth solving, and the tables."""

from bisect import bisect_right
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import product

import numpy as np

from cardsmith.dice import Die, success_odds
from cardsmith.solving.matrix_games import Indices
from cardsmith.solving.programs import Floats
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.rules.corner import Conditions, Corner
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.turbo.rules.pools import NO_TAUNTS, Pool, Waiting
from cardsmith.turbo.rules.taunts import hexes, taunt_chance
from cardsmith.turbo.solver.solved.tables import Tables

Traits = frozenset[Trait]
# The taunts that have worked for the attacker and for the defender.
Held = tuple[Traits, Traits]
NONE_HELD: Held = (frozenset(), frozenset())
# A pool of more dice than this is solved roughly.
LARGEST_POOL = 12
# Rolls are valued up to so many successes, and between these shares of the lowest and highest.
_MOST_SUCCESSES, _TAIL = 10, 0.02
_MOST_SPIRIT = 8
# Of the costs of a style's own, so many of the dearest begin a level of spirit.
_OWN_LEVELS = 2


class Front:
    """Whatever is known of a fighter is kept by the front on which it attacks."""

    def __init__(self, attacker: Corner, defender: Corner, reverse: "Front | None" = None) -> None:
        self.attacker, self.defender = attacker, defender
        self.fighter, self.rules = attacker.fighter, play_rules(attacker.fighter.ruleset)
        pools = (
            NO_TAUNTS.pool(own, side, other).dice
            for (own, other), side in product(((attacker, defender), (defender, attacker)), Side)
        )
        self.rough = max(pools) > LARGEST_POOL
        self.tables = Tables(attacker.fighter, defender.fighter, rough=self.rough)
        chances = {trait: float(taunt_chance(attacker, defender, trait)) for trait in Trait}
        self.taunt_chances = {trait: chance for trait, chance in chances.items() if chance}
        self.waitings, self.pool = cache(self._waitings), cache(self._pool)
        alike = (attacker.fighter, attacker.conditions) == (defender.fighter, defender.conditions)
        self.reverse: Front = reverse or (self if alike else Front(defender, attacker, self))

    @property
    def medium(self) -> float:
        """The mean of the two fighters' medium attacks, as a measure of what is much life."""
        return (self.fighter.stats.medium + self.defender.fighter.stats.medium) / 2

    @cached_property
    def spirit(self) -> int:
        """The most that is worth telling apart: none, if neither of its cards can spend any."""
        spends = self.tables.spends(Side.OFFENSE) or self.reverse.tables.spends(Side.DEFENSE)
        return min(self.fighter.stats.spirit, max([_MOST_SPIRIT, *self.own_costs])) if spends else 0

    @cached_property
    def own_costs(self) -> list[int]:
        """Those of its boxes that it can pay, and that are neither 1 nor the book's, rising."""
        costs = self._costs - {1, self.rules.spirit_cost}
        return sorted(cost for cost in costs if cost <= self.fighter.stats.spirit)

    @cached_property
    def _costs(self) -> set[int]:
        boxes = (box for side in Side for box in self.fighter.track(side).symbols.values())
        return {box.spirit for box in boxes} - {0}

    @cached_property
    def some_spirit(self) -> int:
        """What stands for spirit enough for any box, where exchanges are only being valued."""
        return min(self.spirit, max([self.spirit // 2 + 1, *self._costs]))

    @cached_property
    def _floors(self) -> list[int]:
        """The least spirit of each level: none, enough for a box, and enough for a dearer one."""
        own = self.own_costs[-_OWN_LEVELS:]
        cheap = self.spirit and (not own or min(self._costs) < own[0])
        return [0, *([1] if cheap else []), *own]

    @cached_property
    def _levels(self) -> list[int]:
        """The spirit that stands for each level."""
        middle = [above - 1 for above in self._floors[2:]]
        return [0, *middle, self.some_spirit] if self.spirit else [0]

    def level(self, spirit: int) -> int:
        """The spirit that stands for this much, where exchanges are only being valued."""
        return self._levels[bisect_right(self._floors, spirit) - 1]

    def spirit_like(self, side: Side, successes: int, spirit: int) -> int:
        """A level stands for any that a side has to spare, or has no box to spend on."""
        own, routes = self if side == Side.OFFENSE else self.reverse, self.tables.routes[side]
        usable = routes.most_spirit[min(successes, routes.longest)]
        if side == Side.DEFENSE and self.tables.shifts:
            return min(spirit, max(own.spirit, usable))
        return min(spirit, max(own.some_spirit, usable)) if usable else own.level(spirit)

    @cached_property
    def spirit_levels(self) -> tuple[list[int], list[int]]:
        """For the attacker and the defender. With the book's costs, they are none and some."""
        return self._levels, self.reverse._levels

    def levels(self) -> tuple[Indices, ...]:
        """An index that spreads an array by `spirit_levels` over every pair of spirits."""
        return self._spread

    @cached_property
    def _spread(self) -> tuple[Indices, ...]:
        each = ((own._floors, np.arange(own.spirit + 1)) for own in (self, self.reverse))
        return np.ix_(*(np.searchsorted(floors, all_, "right") - 1 for floors, all_ in each))

    def pooled(self, shares: Floats) -> Floats:
        """The sums by `spirit_levels` of an array by every pair of spirits."""
        by_own = np.add.reduceat(shares, self._floors, axis=0)
        return np.add.reduceat(by_own, self.reverse._floors, axis=1)

    @cached_property
    def staggers(self) -> list[tuple[int, int]]:
        """The dice that its attacker and the other may be staggered by, as a turn ends.

        An aftermath is a taunting + `TAUNTINGS` × a place in these.
        """
        return [*product(self.reverse.tables.staggers, self.tables.staggers)]

    @cached_property
    def recovery(self) -> float:
        """The life that recovering gives, on average."""
        return self.fighter.stats.regain * float(self.rules.die.chance) * self.rules.recover

    @cached_property
    def recharge(self) -> Floats:
        """From each spirit, the chance of each after a recharge."""
        odds = success_odds(self.fighter.stats.energy, self.rules.die)
        chances, spirits = np.zeros((self.spirit + 1,) * 2), np.arange(self.spirit + 1)
        for successes, chance in enumerate(odds):
            after = (spirits + successes * self.rules.recharge).clip(0, self.spirit)
            chances[spirits, after] += float(chance)
        return chances

    @cached_property
    def _recharges(self) -> bool:
        return bool(self.recharge[0, 0] < 1)

    def rests(self, leaving: Floats, recovery: Floats) -> dict[Action, Floats]:
        """The worth of each rest that may pay, from that of ending the turn as things are.

        Arrays go first by the attacker's spirit.
        """
        rests = {}
        if self._recharges:
            recharge = (self.recharge @ leaving.reshape(len(leaving), -1)).reshape(leaving.shape)
            recharge[-1] = -np.inf
            rests[Action.RECHARGE] = recharge
        if recovery.max() > 0:
            rests[Action.RECOVER] = leaving + recovery
        return rests

    def may_rest(self, recovery: Floats) -> bool:
        return self._recharges or bool(recovery.max() > 0)

    def _waitings(
        self, worked: tuple[Held, ...], staggers: int = 1
    ) -> tuple[tuple[Waiting, Waiting], ...]:
        """What waits for the attacker and the defender, once these taunts of theirs have worked.

        They come again for each of the first so many `staggers`.
        """
        return tuple(
            (self._waiting(a, b, own), self.reverse._waiting(b, a, theirs))
            for (own, theirs), (a, b) in product(self.staggers[:staggers], worked)
        )

    def _waiting(self, own: Traits, theirs: Traits, stagger: int = 0) -> Waiting:
        hexed = frozenset(t for t in theirs if hexes(self.defender.fighter, self.fighter, t))
        return Waiting(own, hexed, stagger)

    def _pool(self, side: Side, waiting: Waiting) -> Pool:
        """The attacker's offense, or the defender's defense."""
        own, other = (self.attacker, self.defender)[:: 1 if side == Side.OFFENSE else -1]
        return waiting.pool(own, side, other)

    def odds(self, side: Side, pool: Pool) -> Floats:
        """The chance of each of the side's `counts`, the ends standing for all beyond them."""
        return _odds(pool, self.rules.die, self.counts[side])

    @cached_property
    def counts(self) -> dict[Side, range]:
        """The successes that each side is at all likely to have, under any one taunt or stagger."""
        counts, none = {}, frozenset[Trait]()
        for side, own in zip(Side, (self, self.reverse), strict=True):
            waiting = [
                NO_TAUNTS,
                *(own._waiting(frozenset([t]), none) for t in own.taunt_chances),
                *(own._waiting(none, frozenset([t])) for t in own.reverse.taunt_chances),
                *(Waiting(stagger=dice) for dice in own.reverse.tables.staggers[1:]),
            ]
            likely = []
            for pool in (self.pool(side, taunts).largest() for taunts in waiting):
                ends = _odds(pool, self.rules.die, range(_MOST_SUCCESSES + 1)).cumsum()
                likely += ends.searchsorted((_TAIL, 1 - _TAIL)).tolist()
            counts[side] = range(min(likely), max(likely) + 1)
        return counts


def front_of(attacker: tuple[Fighter, Conditions], defender: tuple[Fighter, Conditions]) -> Front:
    """Between two fresh fighters, each with the GM's word on it."""
    own, other = (
        replace(Corner.fresh(fighter, str(place), place), conditions=conditions)
        for place, (fighter, conditions) in enumerate((attacker, defender))
    )
    return Front(own, other)


@lru_cache(maxsize=4096)
def _odds(pool: Pool, die: Die, counts: range) -> Floats:
    successes = [pool.settle(rolled)[0] for rolled in range(pool.dice + 1)]
    places = np.clip(successes, counts[0], counts[-1]) - counts[0]
    rolled = np.array(success_odds(pool.dice, die), float)
    return np.bincount(places, rolled, len(counts)).astype(float)
