"""Dice and seeds, so that whatever rolls can be replayed."""

import hashlib
import random
import secrets
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb

MAX_DICE = 60

# SplitMix64 (Steele, Lea and Flood, 2014). Its n-th number needs only the key and n, so arrays
# of fights can draw the very numbers that one fight draws, whatever the version of Python or numpy.
STEP = 0x9E3779B97F4A7C15
MIXERS = (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
DRAW_BITS = 32
_MASK = 2**64 - 1


def seed_or_fresh(seed: int | None = None) -> int:
    """A fresh seed is short enough to read out and type again."""
    return secrets.randbelow(1_000_000_000) if seed is None else seed


def seed_key(*parts: int | str) -> int:
    """64 well-mixed bits for a seed, or for a seed and what it is used for."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=8).digest())


def thresholds(weights: Sequence[float | Fraction]) -> tuple[int, ...]:
    """Where each choice's share of the draws ends."""
    running: list[float | Fraction] = list(accumulate(weights))
    return tuple(round(total / running[-1] * 2**DRAW_BITS) for total in running)


@dataclass(frozen=True)
class Die:
    """A die of a pool, which succeeds on the face `success` or above."""

    sides: int = 6
    success: int = 4

    @property
    def chance(self) -> Fraction:
        return Fraction(max(0, self.sides - self.success + 1), self.sides)


@lru_cache(maxsize=512)
def success_odds(pool: int, die: Die) -> tuple[Fraction, ...]:
    """The exact chance of each number of successes, from 0 to `pool`."""
    hit, miss = die.chance, 1 - die.chance
    return tuple(comb(pool, n) * hit**n * miss ** (pool - n) for n in range(pool + 1))


@lru_cache(maxsize=512)
def success_thresholds(pool: int, die: Die) -> tuple[int, ...]:
    return thresholds(success_odds(pool, die))


def tied_for_good(pools: Sequence[int], die: Die) -> bool:
    """Whether no roll of these pools could break a tie, so that lots must be drawn."""
    possible = {n for pool in pools for n, chance in enumerate(success_odds(pool, die)) if chance}
    return len(possible) == 1


@dataclass(frozen=True)
class Roll:
    faces: tuple[int, ...]
    successes: int

    @property
    def pool(self) -> int:
        return len(self.faces)


@dataclass(frozen=True)
class CountedRoll(Roll):
    """A roll of which the table has told only the successes, so it has no faces."""

    dice: int

    @property
    def pool(self) -> int:
        return self.dice


class Dice:
    """The luck of one fight: the `number`-th of a seed, counting from 1."""

    def __init__(self, seed: int, number: int = 1) -> None:
        self._state = _mix((seed_key(seed) + number * STEP) & _MASK)
        self._faces = random.Random(self._state)

    def __copy__(self) -> "Dice":
        """Dice with the same luck to come."""
        twin = Dice(0)
        twin._state = self._state
        twin._faces.setstate(self._faces.getstate())
        return twin

    def pick(self, ends: Sequence[int]) -> int:
        """The index of a choice, given its `thresholds`. It always takes one draw."""
        self._state = (self._state + STEP) & _MASK
        return bisect_right(ends, _mix(self._state) >> (64 - DRAW_BITS))

    def roll(self, pool: int, die: Die) -> Roll:
        """One draw decides the successes; the faces are then dealt fairly to match."""
        pool = max(0, pool)
        successes = self.pick(success_thresholds(pool, die))
        low, high = range(1, min(die.success, die.sides + 1)), range(die.success, die.sides + 1)
        luck = self._faces.random
        sides = [high] * successes + [low] * (pool - successes)
        dealt = sorted((luck(), faces[int(luck() * len(faces))]) for faces in sides)
        return Roll(tuple(face for _, face in dealt), successes)


def _mix(bits: int) -> int:
    bits = (bits ^ (bits >> 30)) * MIXERS[0] & _MASK
    bits = (bits ^ (bits >> 27)) * MIXERS[1] & _MASK
    return bits ^ (bits >> 31)
