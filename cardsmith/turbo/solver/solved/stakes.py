"""What life changes in an exchange: none is regained past the full, and a knock-out ends all."""

from bisect import bisect_left
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np

from cardsmith.solving.batches import Answer, solve_games
from cardsmith.turbo.solver.outcomes import Change
from cardsmith.turbo.solver.solved.appraisal import Appraisal
from cardsmith.turbo.solver.solved.front import Front
from cardsmith.turbo.solver.solved.games import Priced
from cardsmith.turbo.solver.solved.tables import Table

# More life than any exchange can take.
ENDLESS = 2**30
# What a point of life adds to the chance of winning, so that play goes on when that is 0 or 1.
_STILL_WORTH = 2.0**-16
# In mean blows: the life from which a knock-out is near, and the lives that are told apart.
_NEAR, _RUNGS = 2.2, (0.3, 0.6, 1, 1.5, 2.2, 3.2, 4.5)
_LOSSES = [Change.ATTACKER_LOSS, Change.DEFENDER_LOSS]


class Rung(NamedTuple):
    """Lives of one fighter that play alike in one table.

    `life` stands for them all, and a loss of `fatal` ends any. `full` says that regain would be
    wasted, and `near` that a knock-out is.
    """

    life: int
    fatal: int
    full: bool
    near: bool
    stage: int


class Ladder:
    """One fighter's rungs in one table. `tops` holds the most life of each."""

    def __init__(self, appraisal: Appraisal, own: Front, table: Table, place: int) -> None:
        full, blow = own.fighter.stats.life, appraisal.endgame.blow[own]
        fatal, heals = table.fatal[place], table.heals[place]
        tops = {*fatal, *(ceil(blows * blow) for blows in _RUNGS), full - heals}
        self.tops = [*sorted(top for top in tops if 0 < top < full and table.shape != (1, 1)), full]
        stages, fatal = [stage.life[own] for stage in appraisal.stages[:-1]], [*fatal, ENDLESS]
        self._rungs = []
        for below, top in zip([0, *self.tops], self.tops, strict=False):
            life, ends = (below + top + 2) // 2, fatal[bisect_left(fatal, top)]
            near = life <= _NEAR * blow or ends < ENDLESS
            self._rungs.append(
                Rung(life, ends, heals and top == full, near, bisect_left(stages, life))
            )

    def rung(self, life: int) -> Rung:
        return self._rungs[bisect_left(self.tops, life)]


# A game, whether it is the defender's turn, and both fighters' `Rung.full`, `life` and `fatal`. Far
# from a knock-out, life is 0. It is a plain tuple, since fights make very many.
Stakes = tuple[Priced, bool, bool, bool, int, int, int, int]


def stakes_of(
    games: Sequence[Priced], ladders: tuple[Ladder, Ladder], countering: bool, life: Sequence[int]
) -> Stakes:
    """`games` go by stage."""
    own, theirs = ladders[0].rung(life[0]), ladders[1].rung(life[1])
    game = games[min(own.stage, theirs.stage)]
    if own.near or theirs.near:
        return (
            game,
            countering,
            own.full,
            theirs.full,
            own.life,
            theirs.life,
            own.fatal,
            theirs.fatal,
        )
    return game, False, own.full, theirs.full, 0, 0, ENDLESS, ENDLESS


def solve_stakes(appraisal: Appraisal, front: Front, stakes: Sequence[Stakes]) -> list[Answer]:
    """Near a knock-out the payoff is the chance of winning the fight.

    Taunts and spirit tell first on the next attack, which the mover will have to take. So there
    they count as the mover's life.
    """
    tables = [one[0].table for one in stakes]
    payoffs = np.concatenate([one[0].payoffs for one in stakes])
    facts = np.array([one[1:] for one in stakes]).T.repeat(
        [t.outcomes.endings.size for t in tables], axis=1
    )
    countering, full, life, fatal = facts[0] > 0, facts[1:3], facts[3:5], facts[5:7]
    losses = np.concatenate([table.outcomes.changes for table in tables])[:, _LOSSES].T.astype(
        float
    )
    own, theirs = (appraisal.usual[one].life for one in (front, front.reverse))
    wasted = full * np.minimum(losses, 0)
    payoffs += own * wasted[0] - theirs * wasted[1]
    losses -= wasted
    left = life - losses
    rest = payoffs + own * losses[0] - theirs * losses[1]
    mover = np.where(countering, left[1] - rest / theirs, left[0] + rest / own)
    chances = appraisal.endgame.chances(front, countering, mover, np.where(countering, *left))
    lost, won = np.concatenate([table.outcomes.deepest for table in tables], axis=1) >= fatal
    # Where both could fall, the tables do not say who falls first.
    chances = np.where(won | lost, won / (1 + lost), chances)
    payoffs = np.where(life[0] > 0, chances + _STILL_WORTH * payoffs, payoffs)
    return solve_games([table.shape for table in tables], payoffs)
