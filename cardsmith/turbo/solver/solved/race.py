"""A fight as a race of life, in which attacks differ only by who has just taunted."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

import numpy as np

from cardsmith.solving.matrix_games import Indices
from cardsmith.solving.programs import Floats
from cardsmith.turbo.solver.outcomes import TAUNT_COUNTS
from cardsmith.turbo.solver.solved.front import Front

STEPS = 48
# A turn's mood is who reached a taunt in it: nobody, the defender, the attacker or both. These are
# the plainest taunting of each mood, the mood of each taunting, and each as the other side sees it.
MOODS = [0, 1, TAUNT_COUNTS, TAUNT_COUNTS + 1]
MOOD_OF = np.add.outer(*(np.arange(TAUNT_COUNTS).clip(0, 1) * side for side in (2, 1))).ravel()
MOOD_TURNED = np.array([0, 2, 1, 3])
_MOST_TURNS, _SETTLED = 100, 1e-3


class Blows(NamedTuple):
    """The ways that a front's turn may go. `chances` has a row for each mood of the turn before."""

    chances: Floats
    attacker_loss: Floats
    defender_loss: Floats
    moods: Indices


class Race:
    """Each fighter's life is counted in its `steps`, up to `STEPS` of them.

    `ended` is the chance of a front's attacker as its turn ends: by the turn's mood, its own life,
    and the other's.
    """

    def __init__(self, blows: Mapping[Front, Blows], steps: Mapping[Front, float]) -> None:
        self._steps = steps
        self._full = {f: min(ceil(round(f.fighter.stats.life / steps[f], 6)), STEPS) for f in blows}
        self._own, self._theirs = {}, {}
        for front, (chances, own, theirs, moods) in blows.items():
            self._own[front] = self._moves(front, chances, own)
            by_mood = chances[:, None] * (moods == np.arange(len(MOODS))[:, None])
            moves = self._moves(front.reverse, by_mood, theirs)
            self._theirs[front] = moves.transpose(0, 1, 3, 2).reshape(len(MOODS), -1, STEPS + 1)
        lives = np.arange(STEPS + 1)
        even = np.tile(lives[:, None] / (lives[:, None] + lives).clip(1), (len(MOODS), 1, 1))
        self.ended: dict[Front, Floats] = dict.fromkeys(blows, even)
        for _ in range(_MOST_TURNS):
            before = self.ended
            self.ended = {front: 1 - self._begun(front.reverse).swapaxes(1, 2) for front in blows}
            for chances in self.ended.values():
                chances[:, 0], chances[:, :, 0] = 0, 1
            if max(np.abs(self.ended[f] - before[f]).max().round(9) for f in blows) < _SETTLED:
                break

    def _begun(self, front: Front) -> Floats:
        """By the mood of the turn before. The two losses are taken to be independent."""
        begun: Floats = self._own[front] @ (np.hstack([*self.ended[front]]) @ self._theirs[front])
        return begun

    def _moves(self, own: Front, chances: Floats, losses: Floats) -> Floats:
        """For each row of chances: from each step of life, the chance of each after a turn."""
        kinds, kind = np.unique(losses, return_inverse=True)
        before, after = np.arange(STEPS + 1)[:, None], np.arange(STEPS + 1)
        left = (before - kinds / self._steps[own]).clip(0, self._full[own]) * (before > 0)
        # A loss that falls between two steps is shared between them.
        lands = np.maximum(1 - np.abs(left.T[..., None] - after), 0)
        moves: Floats = np.tensordot(chances @ (kind[:, None] == np.arange(kinds.size)), lands, 1)
        return moves
