"""Whole-fight win rates under solved play: one pairing, or a round robin."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import Any

from cardsmith.progress import Progress
from cardsmith.solving.league_table import LeagueTable
from cardsmith.solving.rates import FAIR, SEED, Band, Rate
from cardsmith.turbo.model.cast import STANDARD, Cast
from cardsmith.turbo.model.encounter import distinct_names
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.play.caveats import Caveats
from cardsmith.turbo.rules.corner import require_one_ruleset
from cardsmith.turbo.solver.breaks import Pairing, cast_json
from cardsmith.turbo.solver.rates import FIGHTS
from cardsmith.turbo.solver.rating import Rating, rate_pairing, rate_pairings, require_playable
from cardsmith.workers import Crew


def win_rate(
    fighter: Fighter, opponent: Fighter, *, fights: int = FIGHTS, seed: int = SEED
) -> Rate:
    """The same fights are played whichever of the two is given first."""
    return rate_pairing(STANDARD, fighter, opponent, fights=fights, seed=seed).rate


@dataclass(frozen=True)
class League(LeagueTable):
    """A round robin. `win_rates[row][column]` is the row's rate, a draw counting half.

    `builds` names those who played the styles, and `ratings` has what lies behind each rate, by
    (row, column).
    """

    cast: Cast = STANDARD
    builds: tuple[str, ...] = ()
    ratings: Mapping[tuple[int, int], Rating] = field(default_factory=dict, repr=False, hash=False)

    def _interval(self, row: int, column: int) -> tuple[float, float]:
        rating = self.ratings.get((row, column))
        return rating.rate.interval if rating else super()._interval(row, column)

    @property
    def caveats(self) -> Caveats:
        return Caveats.of_all(rating.caveats for rating in self.ratings.values())

    @property
    def pairings(self) -> list[Pairing]:
        """Each entrant, the best first, against each other."""
        order = self.ranking
        return [
            Pairing(self.names[row], self.names[column], self.ratings[row, column])
            for row, column in product(order, order)
            if row < self.entrants and (row, column) in self.ratings
        ]

    def as_json(self, band: Band = FAIR) -> dict[str, Any]:
        """A duel outside `band` is among the `breaks`."""
        return {
            **super().as_json(),
            **self.caveats.as_json(),
            **cast_json(self.cast, self.builds, self.pairings, band),
        }


def play_league(
    entrants: Sequence[Fighter],
    opponents: Sequence[Fighter] = (),
    *,
    cast: Cast = STANDARD,
    fights: int = FIGHTS,
    seed: int = SEED,
    workers: int | Crew | None = 1,
    progress: Progress | None = None,
) -> League:
    """Everyone fights everyone else."""
    fighters = (*entrants, *opponents)
    require_one_ruleset(fighters)
    require_playable(cast, combinations(fighters, 2), fights)
    pairings = list(combinations(fighters, 2))
    rated = rate_pairings(
        cast,
        pairings,
        fights=fights,
        seed=seed,
        explain=True,
        workers=workers,
        progress=progress,
    )
    table, ratings = [[0.5] * len(fighters) for _ in fighters], {}
    for (row, column), rating in zip(combinations(range(len(fighters)), 2), rated, strict=True):
        ratings[row, column], ratings[column, row] = rating, rating.opposite
        table[row][column], table[column][row] = rating.rate.rate, rating.rate.opposite.rate
    return League(
        tuple(distinct_names(fighters)),
        tuple(map(tuple, table)),
        fights,
        seed,
        len(entrants),
        cast,
        cast.builds(fighters),
        ratings,
    )
