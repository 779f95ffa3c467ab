"""The chance of winning by both fighters' life, for marking when a knock-out is near."""

from collections.abc import Mapping

import numpy as np

from cardsmith.solving.matrix_games import Indices
from cardsmith.solving.programs import Floats
from cardsmith.turbo.play.fast.arrays import Flags
from cardsmith.turbo.solver.solved.front import Front
from cardsmith.turbo.solver.solved.race import MOOD_TURNED, MOODS, STEPS, Blows, Race

_STEPS_A_BLOW = 8
# The steps below none, to which a taunt or a counter that is yet to tell may carry a fighter.
_BELOW = 32
_PRECISION = 2.0**-20


class Endgame:
    """`blow` is what each fighter loses to an attack, when it loses anything.

    `whole` says that the chances reach up to both fighters' full life.
    """

    def __init__(self, blows: Mapping[Front, Blows]) -> None:
        self.blow = {front.reverse: _mean_blow(own) for front, own in blows.items()}
        self._step = max(1, round(max(self.blow.values()) / _STEPS_A_BLOW))
        self.whole = all(front.fighter.stats.life <= STEPS * self._step for front in blows)
        padded = {}
        for front, chances in Race(blows, dict.fromkeys(blows, self._step)).ended.items():
            fading = (1 + self._step / self.blow[front]) ** np.arange(-_BELOW - 1, 0)
            whole = np.hstack([fading[:, None] * chances[:, 1:2], chances[:, 1:], chances[:, -1:]])
            padded[front] = np.rint(whole / _PRECISION) * _PRECISION
        self._chances = {f: np.vstack([padded[f], padded[f.reverse][MOOD_TURNED]]) for f in padded}

    def chances(
        self, front: Front, countering: Flags, moods: Indices, mover: Floats, other: Floats
    ) -> Floats:
        """The chance of the front's attacker, as a turn ends with these lives.

        The mover is the attacker or, where it is `countering`, the defender.
        """
        chances = self._chances[front]
        place = (mover / self._step + _BELOW).clip(0, _BELOW + STEPS)
        rows, columns = place.astype(np.intp), np.ceil(other / self._step).clip(1, STEPS)
        cells = ((countering * len(MOODS) + moods) * chances.shape[1] + rows) * (STEPS + 1)
        cells += columns.astype(np.intp)
        low = chances.take(cells)
        movers = low + (chances.take(cells + STEPS + 1) - low) * (place - rows)
        attackers: Floats = np.where(countering, 1 - movers, movers)
        return attackers


def _mean_blow(blows: Blows) -> float:
    chances = blows.chances[0] * (blows.defender_loss > 0)
    return max(1.0, round(float(chances @ blows.defender_loss / max(chances.sum(), 1e-9)), 3))
