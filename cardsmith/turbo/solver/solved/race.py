"""A fight as a race of life: each attack is an average one, whatever the spirit and taunts."""

from collections.abc import Mapping
from math import ceil

import numpy as np

from cardsmith.solving.programs import Floats
from cardsmith.turbo.solver.solved.front import Front

STEPS = 56
_MOST_TURNS, _SETTLED = 100, 1e-4


class Race:
    """`blows` has a row for each way that a front's turn may go: its chance, and both losses.

    Each fighter's life is counted in its `steps`, up to `STEPS` of them. `ended` is the chance of
    a front's attacker as its turn ends, by its own life and then the other's.
    """

    def __init__(self, blows: Mapping[Front, Floats], steps: Mapping[Front, float]) -> None:
        self._steps = steps
        self._full = {f: min(ceil(round(f.fighter.stats.life / steps[f], 6)), STEPS) for f in blows}
        self._moves = {
            front: [
                self._losses(own, rows[:, 0], rows[:, 1 + place])
                for place, own in enumerate((front, front.reverse))
            ]
            for front, rows in blows.items()
        }
        lives = np.arange(STEPS + 1)
        self.ended: dict[Front, Floats] = dict.fromkeys(
            blows, lives[:, None] / (lives[:, None] + lives).clip(1)
        )
        for _ in range(_MOST_TURNS):
            before, self.ended = (
                self.ended,
                {front: 1 - self._begun(front.reverse).T for front in blows},
            )
            for chances in self.ended.values():
                chances[0], chances[:, 0] = 0, 1
            if max(np.abs(self.ended[f] - before[f]).max().round(9) for f in blows) < _SETTLED:
                break

    def chance(self, front: Front) -> float:
        """That its attacker wins from full life, if each is as likely to move first."""
        own, theirs = self._full[front], self._full[front.reverse]
        return float(self._begun(front)[own, theirs] + self.ended[front][own, theirs]) / 2

    def _begun(self, front: Front) -> Floats:
        own, theirs = self._moves[front]
        return own @ self.ended[front] @ theirs.T

    def _losses(self, own: Front, chances: Floats, losses: Floats) -> Floats:
        """From each step of life, the chance of each after a turn."""
        steps = (losses / self._steps[own]).clip(-STEPS, STEPS) + STEPS
        whole = steps.astype(np.intp)
        odds = np.bincount(whole, chances * (1 + whole - steps), 2 * STEPS + 2)
        odds += np.bincount(whole + 1, chances * (steps - whole), 2 * STEPS + 2)
        before = np.arange(STEPS + 1)[:, None]
        after = (before - (np.arange(odds.size) - STEPS)).clip(0, self._full[own]) * (before > 0)
        cells = (before * (STEPS + 1) + after).ravel()
        moves = np.bincount(cells, np.tile(odds, STEPS + 1), (STEPS + 1) ** 2)
        return moves.astype(float).reshape(STEPS + 1, -1)


def whole_race(blows: Mapping[Front, Floats]) -> Race:
    """In steps that reach to each fighter's full life."""
    return Race(blows, {front: max(1, front.fighter.stats.life / STEPS) for front in blows})
