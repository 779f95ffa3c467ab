"""Offense and defense rolls with their odds, worked out once for a fight's fighters."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from cardsmith.dice import Die, success_odds, success_thresholds
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.turbo.rules.pools import Pool, pool_of

_KEPT_ROLLS = 50_000


@dataclass(frozen=True, eq=False)
class Roll:
    """`ends` are the dice's thresholds, and `settled` the successes that each result counts as."""

    ends: tuple[int, ...]
    settled: tuple[int, ...]
    chances: tuple[tuple[int, float], ...]


class Rolls:
    """For as long as each name stands for the same fighter, under the same word of the GM's.

    Intellect is used if it gives more dice.
    """

    def __init__(self) -> None:
        self._known: dict[tuple[object, ...], Roll] = {}

    def of(self, corner: Corner, side: Side, opponents: Sequence[Corner], allies: int) -> Roll:
        names = (opponents[0].name,) if len(opponents) == 1 else tuple(c.name for c in opponents)
        key = (corner.name, side, names, allies, waiting_for(corner, names))
        if (roll := self._known.get(key)) is None:
            if len(self._known) > _KEPT_ROLLS:
                self._known.clear()
            pool = pool_of(corner, side, opponents, allies).largest()
            roll = self._known[key] = _roll_of(pool, play_rules(corner.fighter.ruleset).die)
        return roll


def waiting_for(corner: Corner, opponents: Sequence[str]) -> Hashable:
    """Equal for equal taunts and staggers that wait for its next roll against these opponents."""
    hexes = corner.hexes and [trait for name, trait in corner.hexes if name in opponents]
    if not (hexes or corner.boosts):
        return corner.stagger
    return corner.stagger, frozenset(corner.boosts), frozenset(hexes)


def _roll_of(pool: Pool, die: Die) -> Roll:
    return _roll(tuple(pool.settle(rolled)[0] for rolled in range(pool.dice + 1)), die)


@lru_cache(maxsize=4096)
def _roll(settled: tuple[int, ...], die: Die) -> Roll:
    """Pools that come to the same share one, and so whatever is worked out from it."""
    dice, chances = len(settled) - 1, defaultdict[int, Fraction](Fraction)
    for successes, chance in zip(settled, success_odds(dice, die), strict=True):
        chances[successes] += chance
    odds = tuple((successes, float(chance)) for successes, chance in chances.items())
    return Roll(success_thresholds(dice, die), settled, odds)
