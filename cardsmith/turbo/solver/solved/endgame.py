"""The chance of winning by both fighters' life, for marking when a knock-out is near."""

from collections.abc import Mapping

import numpy as np

from cardsmith.solving.programs import Floats
from cardsmith.turbo.play.fast.arrays import Flags
from cardsmith.turbo.solver.solved.front import Front
from cardsmith.turbo.solver.solved.race import STEPS, Race

_STEPS_A_BLOW = 10
# The steps below none, to which a taunt or a counter that is yet to tell may carry a fighter.
_BELOW = 32
_PRECISION = 2.0**-20


class Endgame:
    """`blows` are as `Race` takes them. `blow` is what a fighter loses when it loses anything."""

    def __init__(self, blows: Mapping[Front, Floats]) -> None:
        self.blow = {front.reverse: _mean_blow(rows) for front, rows in blows.items()}
        self._step = max(1, round(max(self.blow.values()) / _STEPS_A_BLOW))
        padded = {}
        for front, chances in Race(blows, dict.fromkeys(blows, self._step)).ended.items():
            fading = (1 + self._step / self.blow[front]) ** np.arange(-_BELOW - 1, 0)
            whole = np.vstack([np.outer(fading, chances[1]), chances[1:], chances[-1]])
            padded[front] = np.rint(whole / _PRECISION) * _PRECISION
        self._chances = {
            front: np.array([padded[front], padded[front.reverse]]) for front in padded
        }

    def chances(self, front: Front, countering: Flags, mover: Floats, other: Floats) -> Floats:
        """The chance of the front's attacker, as a turn ends with these lives.

        The mover is the attacker or, where it is `countering`, the defender.
        """
        chances = self._chances[front]
        place = (mover / self._step + _BELOW).clip(0, _BELOW + STEPS)
        rows, columns = place.astype(np.intp), np.ceil(other / self._step).clip(1, STEPS)
        cells = (countering * chances.shape[1] + rows) * (STEPS + 1) + columns.astype(np.intp)
        low = chances.take(cells)
        movers = low + (chances.take(cells + STEPS + 1) - low) * (place - rows)
        attackers: Floats = np.where(countering, 1 - movers, movers)
        return attackers


def _mean_blow(rows: Floats) -> float:
    """What the defender loses when it loses anything."""
    chances, _, losses = rows[rows[:, 2] > 0].T
    return max(1.0, round(float(chances @ losses / max(chances.sum(), 1e-9)), 3))
