"""What an attack on one opponent is likely to come to, before the dice are rolled."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from cardsmith.solving.garbage import weakly
from cardsmith.turbo.play.fast.rolls import Roll
from cardsmith.turbo.solver.teams.playbooks import Page, Playbook, opening

Spirits = tuple[int, int]
# Beside damage, what is priced by rule of thumb counts for this share.
_TRUST = 0.5


class Prospect:
    """The life that the defender may lose, and the worth of all else to the attacker.

    `worth` is what both come to, if the defender has life enough.
    """

    def __init__(self, parts: Sequence[tuple["Page | Prospect", float]]) -> None:
        wounds: dict[int, float] = defaultdict(float)
        rest = 0.0
        for part, share in parts:
            rest += share * part.rest
            for loss, chance in part.wounds:
                wounds[loss] += share * chance
        self.wounds: tuple[tuple[int, float], ...] = tuple(wounds.items())
        self.rest: float = rest
        self.most = max(wounds)
        self.damage = _mean(self.wounds, self.most)
        self.worth = self.damage + _TRUST * rest
        self._gains: dict[int, float] = {}

    def gain(self, life: int) -> float:
        """Its worth, less the share that would go past the defender's last point of life."""
        if life >= self.most or self.damage <= 0:
            return self.worth
        if (gain := self._gains.get(life)) is None:
            gain = self._gains[life] = self.worth * max(0, _mean(self.wounds, life)) / self.damage
        return gain


def _mean(wounds: Sequence[tuple[int, float]], life: int) -> float:
    # Not `sum`, whose last bit depends on the version of Python.
    mean = 0.0
    for loss, chance in wounds:
        mean += chance * (loss if loss < life else life)
    return mean


class Prospects:
    """Those of one playbook. Rolls past its usual pages count as its last."""

    def __init__(self, book: Playbook) -> None:
        self.book = book
        self.of_counts = cache(weakly(self._of_counts))
        self.of_successes = cache(weakly(self._of_successes))
        self.of_rolls = cache(weakly(self._of_rolls))

    def _of_counts(self, attack: int, defense: int, spirits: Spirits) -> Prospect:
        attack, defense = map(min, (attack, defense), self.book.most)
        return Prospect([(self.book.page(opening(attack, defense, *spirits)), 1.0)])

    def _of_successes(self, attack: int, defense: Roll, spirits: Spirits) -> Prospect:
        return Prospect([(self.of_counts(attack, n, spirits), p) for n, p in defense.chances])

    def _of_rolls(self, attack: Roll, defense: Roll, spirits: Spirits) -> Prospect:
        return Prospect([(self.of_successes(n, defense, spirits), p) for n, p in attack.chances])
