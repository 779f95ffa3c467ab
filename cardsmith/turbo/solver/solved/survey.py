"""Every likely exchange of a pair of fighters, solved at one set of prices."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from cardsmith.solving.programs import Floats
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.solver.outcomes import TAUNT_COUNTS, Prices, weights
from cardsmith.turbo.solver.solved.front import Front
from cardsmith.turbo.solver.solved.games import Ending, Exchange, Game, Games, Weights, Wound

_COMMON = 0.01
_SINGLE_TAUNTS = [1, TAUNT_COUNTS, TAUNT_COUNTS + 1]


class Rolls(NamedTuple):
    """How one front's attacks go, with their counters.

    Arrays go by whether the attacker has spirit, whether the defender has, and the front's
    `counts`. Then `wounds` goes by `Wound`, and `chances` by `endings`.
    """

    values: Floats
    wounds: Floats
    chances: Floats
    endings: list[Ending]
    blows: Sequence[list[tuple[float, float, float]]]
    narrowed: bool

    def all_blows(self, shares: Floats) -> Floats:
        """Rows of a chance and both losses, given how often each roll comes."""
        rows = np.array([blow for blows in self.blows for blow in blows])
        rows[:, 0] *= shares.ravel().repeat([len(blows) for blows in self.blows])
        return np.vstack([rows, (1 - shares.sum(), 0, 0)])

    def gains(self, attacker: Prices, defender: Prices) -> Floats:
        """The attacker's, but for spirit and taunts."""
        worth = (-attacker.life, attacker.part, attacker.ice)
        gains: Floats = self.wounds @ (*worth, defender.life, -defender.part, -defender.ice)
        return gains


class Survey:
    """`prices` are each front's attacker's, and `taunts` are for its own turn."""

    def __init__(self, prices: Mapping[Front, Prices], taunts: Mapping[Front, Weights]) -> None:
        self.prices, self._taunts, self._games = prices, taunts, Games(prices)
        self._weights = self._games.weights

    def distance(self, other: "Survey") -> float:
        """The most that any price differs by. A point of life is weighed as a blow of four."""
        scale = weights(Prices(4, 1, 1, 1, 1), Prices(4, 1, 1))
        return max(
            float(np.abs(differences).max().round(6))
            for front in self._weights
            for differences in (
                np.subtract(self._weights[front], other._weights[front]) * scale,
                np.subtract(self._taunts[front], other._taunts[front])[_SINGLE_TAUNTS],
            )
        )

    @cached_property
    def rolls(self) -> dict[Front, Rolls]:
        asked = {
            front: [
                self._game(front, Situation(counts[0], counts[1], spirits[0], spirits[1]))
                for spirits in product(*front.spirit_levels)
                for counts in product(*front.counts.values())
            ]
            for front in self._weights
        }
        answers = iter(self._games.solve([game for games in asked.values() for game in games]))
        rolls = {}
        for front, games in asked.items():
            solved = [next(answers) for _ in games]
            means = list(map(self._games.means, (game.exchange for game in games), solved))
            endings = sorted({(0, 0, 0), *(ending for mean in means for ending in mean.endings)})
            places = {ending: place for place, ending in enumerate(endings)}
            chances = np.zeros((len(games), len(endings)))
            for row, mean in zip(chances, means, strict=True):
                for ending, chance in mean.endings.items():
                    row[places[ending]] = chance
            shape = [len(axis) for axis in (*front.spirit_levels, *front.counts.values())]
            rolls[front] = Rolls(
                np.reshape([one.answer.value for one in solved], shape),
                np.reshape([mean.wounds for mean in means], (*shape, len(Wound))),
                chances.reshape(*shape, -1),
                endings,
                [mean.blows for mean in means],
                any(one.table.narrowed for one in solved),
            )
        return rolls

    def gain(self, front: Front, rolled: Floats, **change: Any) -> float:
        """What a change to the situation adds to an attack, given how often each roll comes."""
        rolls = zip(product(*front.counts.values()), rolled.ravel().round(6).tolist(), strict=True)
        common = {counts: share for counts, share in rolls if share >= _COMMON}
        spirits = [levels[-1] for levels in front.spirit_levels]
        usual = [Situation(counts[0], counts[1], spirits[0], spirits[1]) for counts in common]
        changed = [situation._replace(**change) for situation in usual]
        solved = self._games.solve([self._game(front, one) for one in usual + changed])
        values = np.reshape([one.answer.value for one in solved], (2, -1))
        return (
            float(np.average(values[1] - values[0], weights=[*common.values()])) if common else 0.0
        )

    def _game(self, front: Front, situation: Situation) -> Game:
        return Game(Exchange(front, situation, self._taunts[front]), self._weights[front])
