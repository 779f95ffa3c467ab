"""What an attack on one opponent is likely to come to, before the dice are rolled."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from cardsmith.solving.garbage import weakly
from cardsmith.turbo.play.fast.rolls import Roll
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.solver.teams.playbooks import Page, Playbook

Spirits = tuple[int, int]


class Prospect:
    """The life that the defender may lose, and the worth of all else to the attacker.

    `worth` is the mean of both, if the defender has life enough.
    """

    def __init__(self, parts: Sequence[tuple["Page | Prospect", float]]) -> None:
        wounds: dict[int, float] = defaultdict(float)
        for part, share in parts:
            for loss, chance in part.wounds:
                wounds[loss] += share * chance
        self.wounds: tuple[tuple[int, float], ...] = tuple(wounds.items())
        self.rest: float = sum(share * part.rest for part, share in parts)
        self.damage = sum(loss * chance for loss, chance in self.wounds)
        self._gains: dict[int, float] = {}

    def gain(self, life: int) -> float:
        """Damage past the defender's last point of life is wasted."""
        if (gain := self._gains.get(life)) is None:
            taken = sum(min(loss, life) * chance for loss, chance in self.wounds)
            # All else shrinks with it, as a fighter who is knocked out neither counters nor taunts.
            share = taken / self.damage if 0 < taken < self.damage else 1
            gain = self._gains[life] = taken + share * self.rest
        return gain


class Prospects:
    """Those of one playbook. Rolls past its pages count as its last."""

    def __init__(self, book: Playbook) -> None:
        self.book = book
        self.of_counts = cache(weakly(self._of_counts))
        self.of_successes = cache(weakly(self._of_successes))
        self.of_rolls = cache(weakly(self._of_rolls))

    def spirits(self, attacker: int, defender: int) -> Spirits:
        return min(attacker, self.book.spirit[0]), min(defender, self.book.spirit[1])

    def _of_counts(self, attack: int, defense: int, spirits: Spirits) -> Prospect:
        attack, defense = map(min, (attack, defense), self.book.most)
        return Prospect([(self.book.page(Situation(attack, defense, *spirits)), 1.0)])

    def _of_successes(self, attack: int, defense: Roll, spirits: Spirits) -> Prospect:
        return Prospect([(self.of_counts(attack, n, spirits), p) for n, p in defense.chances])

    def _of_rolls(self, attack: Roll, defense: Roll, spirits: Spirits) -> Prospect:
        return Prospect([(self.of_successes(n, defense, spirits), p) for n, p in attack.chances])
