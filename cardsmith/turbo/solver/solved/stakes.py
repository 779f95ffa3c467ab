"""What life changes in an exchange: none is regained past the full, and a knock-out ends all."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from math import ceil
from typing import NamedTuple

import numpy as np

from cardsmith.solving.batches import Answer, solve_games
from cardsmith.turbo.solver.outcomes import LOSSES
from cardsmith.turbo.solver.solved.appraisal import Appraisal
from cardsmith.turbo.solver.solved.front import Front
from cardsmith.turbo.solver.solved.games import Priced
from cardsmith.turbo.solver.solved.race import MOOD_OF, MOODS

# More life than any exchange can take.
ENDLESS = 2**30
# What a mean blow adds to the chance of winning, so that play goes on when that is 0 or 1.
_STILL_WORTH = 2.0**-13
# The chances are estimates, so none is as sure as a knock-out.
_DOUBT = 2.0**-7
# In mean blows: the life from which a knock-out is near, and the lives that are told apart.
_NEAR, _RUNGS = 2.2, (0.6, 1.2, 2.2, 3.8)
# The same as shares of full life, for a fight so short that a knock-out is always near.
_SHORT_RUNGS = (0.05, 0.1, 0.16, 0.24, 0.34, 0.46, 0.6, 0.76, 0.9)
# Lives this far from the full are told apart, if more can be regained.
_ROOMS = 4
# Each takes some hundreds of bytes while it is being solved.
_CELLS_AT_ONCE = 60_000


class Rung(NamedTuple):
    """Lives of one fighter that play alike in one table.

    `life` stands for them all, and a loss of `fatal` ends any. Regain past `room` is wasted.
    `near` says that a knock-out is.
    """

    life: int
    fatal: int
    room: int
    near: bool
    stage: int


class Ladder:
    """One fighter's rungs, given its `fatal` and `heals` in a table. `tops` has each one's most.

    A table is `forced` if neither side has a choice.
    """

    def __init__(
        self, appraisal: Appraisal, own: Front, fatal: tuple[int, ...], heals: int, forced: bool
    ) -> None:
        full, blow = own.fighter.stats.life, appraisal.endgame.blow[own]
        short = appraisal.endgame.whole
        marks = [share * full for share in _SHORT_RUNGS] if short else [n * blow for n in _RUNGS]
        rooms = (1, heals, *range(min(heals, own.fighter.stats.regain, _ROOMS)))
        tops = {*fatal, *map(ceil, marks), *(full - room for room in rooms)}
        self.tops = [*sorted(top for top in tops if 0 < top < full and not forced), full]
        stages, fatal = [stage.life[own] for stage in appraisal.stages[:-1]], (*fatal, ENDLESS)
        self._rungs = []
        for below, top in pairwise([0, *self.tops]):
            life, ends = (below + top + 2) // 2, fatal[bisect_left(fatal, top)]
            room = full - life if top > full - heals else ENDLESS
            near = short or life <= _NEAR * blow or ends < ENDLESS
            self._rungs.append(Rung(life, ends, room, near, bisect_left(stages, life)))

    def rung(self, life: int) -> Rung:
        return self._rungs[bisect_left(self.tops, life)]


# A game, whether it is the defender's turn, whether taunts are held, and both fighters' `room`,
# `life` and `fatal`. Far from a knock-out, life is 0. It is a plain tuple, as there are very many.
Stakes = tuple[Priced, bool, bool, int, int, int, int, int, int]


def stakes_of(
    games: Sequence[Priced],
    ladders: tuple[Ladder, Ladder],
    countering: bool,
    held: bool,
    life: Sequence[int],
) -> Stakes:
    """`games` go by stage."""
    own, theirs = ladders[0].rung(life[0]), ladders[1].rung(life[1])
    game = games[min(own.stage, theirs.stage)]
    if not (own.near or theirs.near):
        return game, False, False, own.room, theirs.room, 0, 0, ENDLESS, ENDLESS
    lives = own.room, theirs.room, own.life, theirs.life, own.fatal, theirs.fatal
    return game, countering, held, *lives


def solve_stakes(appraisal: Appraisal, front: Front, stakes: Sequence[Stakes]) -> list[Answer]:
    ends = accumulate(one[0].payoffs.size for one in stakes)
    batches = groupby(zip(stakes, ends, strict=True), lambda pair: pair[1] // _CELLS_AT_ONCE)
    return [
        answer
        for _, batch in batches
        for answer in _solve(appraisal, front, [one for one, _ in batch])
    ]


def _solve(appraisal: Appraisal, front: Front, stakes: Sequence[Stakes]) -> list[Answer]:
    """Near a knock-out the payoff is the chance of winning the fight.

    Spirit and further taunts tell first on the next attack, which the mover will have to take. So
    there they count as the mover's life.
    """
    tables = [one[0].table for one in stakes]
    sizes = [table.outcomes.endings.size for table in tables]
    payoffs = np.concatenate([one[0].payoffs for one in stakes])
    facts = np.array([one[1:] for one in stakes]).T.repeat(sizes, axis=1)
    countering, held, room, life, fatal = facts[0] > 0, facts[1], facts[2:4], facts[4:6], facts[6:8]
    moods = MOOD_OF.take(np.concatenate([table.tauntings for table in tables])) * (1 - held)
    worths = np.array([one[0].taunts for one in stakes])[:, MOODS]
    losses = np.concatenate([table.outcomes.changes for table in tables])[:, LOSSES].T.astype(float)
    own, theirs = (appraisal.usual[one].life for one in (front, front.reverse))
    extremes = np.concatenate([table.outcomes.extremes for table in tables], axis=1)
    wasted = np.maximum(extremes[2:] - room, 0)
    payoffs -= own * wasted[0] - theirs * wasted[1]
    losses += wasted
    left = life - losses
    rest = payoffs + own * losses[0] - theirs * losses[1]
    rest -= worths.take(np.arange(len(stakes)).repeat(sizes) * len(MOODS) + moods)
    mover = np.where(countering, left[1] - rest / theirs, left[0] + rest / own)
    chances = appraisal.endgame.chances(
        front, countering, moods, mover, np.where(countering, *left)
    )
    lost, won = extremes[:2] >= fatal
    # Where both could fall, the tables do not say who falls first.
    chances = np.where(won | lost, won / (1 + lost), _DOUBT + (1 - 2 * _DOUBT) * chances)
    still = _STILL_WORTH / max(appraisal.endgame.blow.values())
    payoffs = np.where(life[0] > 0, chances + still * payoffs, payoffs)
    return solve_games([table.shape for table in tables], payoffs)
