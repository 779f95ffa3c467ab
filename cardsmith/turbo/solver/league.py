"""Whole-fight win rates under solved play: one pairing, or a round robin."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import Any, NamedTuple

from cardsmith.progress import Progress
from cardsmith.turbo.model.cast import STANDARD, Cast
from cardsmith.turbo.model.encounter import distinct_names
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.play.caveats import Caveats
from cardsmith.turbo.rules.corner import require_one_ruleset
from cardsmith.turbo.solver.breaks import Pairing, cast_json
from cardsmith.turbo.solver.rates import FAIR, FIGHTS, SEED, Band, Rate
from cardsmith.turbo.solver.rating import Rating, rate_pairing, rate_pairings, require_playable
from cardsmith.workers import Crew


def win_rate(
    fighter: Fighter, opponent: Fighter, *, fights: int = FIGHTS, seed: int = SEED
) -> Rate:
    """The same fights are played whichever of the two is given first."""
    return rate_pairing(STANDARD, fighter, opponent, fights=fights, seed=seed).rate


class Excess(NamedTuple):
    """A pairing that is won too often."""

    name: str
    opponent: str
    win_rate: float


@dataclass(frozen=True)
class League:
    """A round robin. `win_rates[row][column]` is the row's rate, a draw counting half.

    The first `entrants` are on trial; any after them are there only as opponents. `builds` names
    those who played the styles, and `ratings` has what lies behind each rate, by (row, column).
    """

    names: tuple[str, ...]
    win_rates: tuple[tuple[float, ...], ...]
    fights: int
    seed: int
    entrants: int
    cast: Cast = STANDARD
    builds: tuple[str, ...] = ()
    ratings: Mapping[tuple[int, int], Rating] = field(default_factory=dict, repr=False, hash=False)

    @property
    def intervals(self) -> tuple[tuple[tuple[float, float], ...], ...]:
        """The 95% interval of each rate. Against itself a fighter wins exactly half."""
        places = range(len(self.names))
        return tuple(tuple(self._interval(row, column) for column in places) for row in places)

    def _interval(self, row: int, column: int) -> tuple[float, float]:
        rate, rating = self.win_rates[row][column], self.ratings.get((row, column))
        if row == column:
            return rate, rate
        return (rating.rate if rating else Rate(rate, self.fights)).interval

    @property
    def overall(self) -> tuple[float, ...]:
        """Each row's mean against the others."""
        return tuple((sum(rates) - 0.5) / (len(rates) - 1) for rates in self.win_rates)

    @property
    def caveats(self) -> Caveats:
        return Caveats.of_all(rating.caveats for rating in self.ratings.values())

    @property
    def ranking(self) -> list[int]:
        """The rows, the best first."""
        overall = self.overall
        return sorted(range(len(overall)), key=lambda row: -overall[row])

    @property
    def pairings(self) -> list[Pairing]:
        """Each entrant, the best first, against each other."""
        order = self.ranking
        return [
            Pairing(self.names[row], self.names[column], self.ratings[row, column])
            for row, column in product(order, order)
            if row < self.entrants and (row, column) in self.ratings
        ]

    def excesses(self, max_win_rate: float) -> list[Excess]:
        """The pairings that an entrant wins more often than this, the worst first."""
        found = [
            Excess(self.names[row], self.names[column], rate)
            for row, rates in enumerate(self.win_rates[: self.entrants])
            for column, rate in enumerate(rates)
            if rate > max_win_rate and row != column
        ]
        return sorted(found, key=lambda excess: -excess.win_rate)

    def as_json(self, band: Band = FAIR) -> dict[str, Any]:
        """A duel outside `band` is among the `breaks`."""
        return {
            "names": self.names,
            "win_rates": self.win_rates,
            "intervals": self.intervals,
            "overall": self.overall,
            "fights": self.fights,
            "seed": self.seed,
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
