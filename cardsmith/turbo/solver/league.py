"""Whole-fight win rates under solved play: one pairing, or a round robin."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

from cardsmith.progress import Progress
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.play.simulation import simulate_fights
from cardsmith.turbo.rules.corner import distinct_names, require_one_ruleset
from cardsmith.turbo.solver.rates import DIGITS, FIGHTS, SEED, Rate
from cardsmith.turbo.solver.solved_play import SolvedPlay
from cardsmith.workers import run_jobs


def win_rate(
    fighter: Fighter, opponent: Fighter, *, fights: int = FIGHTS, seed: int = SEED
) -> Rate:
    """The same fights are played whichever of the two is given first."""
    if opponent.name < fighter.name:
        return win_rate(opponent, fighter, fights=fights, seed=seed).opposite
    way = SolvedPlay()
    tally = simulate_fights(fighter, opponent, (way, way), fights=fights, seed=seed, detail=False)
    return Rate(round(tally.score, DIGITS), fights)


class Excess(NamedTuple):
    """A pairing that is won too often."""

    name: str
    opponent: str
    win_rate: float


@dataclass(frozen=True)
class League:
    """A round robin. `win_rates[row][column]` is the row's rate, a draw counting half.

    The first `entrants` are on trial; any after them are there only as opponents.
    """

    names: tuple[str, ...]
    win_rates: tuple[tuple[float, ...], ...]
    fights: int
    seed: int
    entrants: int

    @property
    def intervals(self) -> tuple[tuple[tuple[float, float], ...], ...]:
        """The 95% interval of each rate. Against itself a fighter wins exactly half."""
        return tuple(
            tuple(
                (rate, rate) if row == column else Rate(rate, self.fights).interval
                for column, rate in enumerate(rates)
            )
            for row, rates in enumerate(self.win_rates)
        )

    @property
    def overall(self) -> tuple[float, ...]:
        """Each row's mean against the others."""
        return tuple((sum(rates) - 0.5) / (len(rates) - 1) for rates in self.win_rates)

    @property
    def ranking(self) -> list[int]:
        """The rows, the best first."""
        overall = self.overall
        return sorted(range(len(overall)), key=lambda row: -overall[row])

    def excesses(self, max_win_rate: float) -> list[Excess]:
        """The pairings that an entrant wins more often than this, the worst first."""
        found = [
            Excess(self.names[row], self.names[column], rate)
            for row, rates in enumerate(self.win_rates[: self.entrants])
            for column, rate in enumerate(rates)
            if rate > max_win_rate and row != column
        ]
        return sorted(found, key=lambda excess: -excess.win_rate)

    def as_json(self) -> dict[str, Any]:
        return {
            "names": self.names,
            "win_rates": self.win_rates,
            "intervals": self.intervals,
            "overall": self.overall,
            "fights": self.fights,
            "seed": self.seed,
        }


def play_league(
    entrants: Sequence[Fighter],
    opponents: Sequence[Fighter] = (),
    *,
    fights: int = FIGHTS,
    seed: int = SEED,
    workers: int | None = None,
    progress: Progress | None = None,
) -> League:
    """Everyone fights everyone else."""
    fighters = (*entrants, *opponents)
    require_one_ruleset(fighters)
    pairs = list(combinations(range(len(fighters)), 2))
    work = partial(_play_pair, fighters, fights, seed)
    table = [[0.5] * len(fighters) for _ in fighters]
    rates = run_jobs(work, pairs, workers=workers, progress=progress)
    for (row, column), rate in zip(pairs, rates, strict=True):
        table[row][column], table[column][row] = rate.rate, rate.opposite.rate
    names = tuple(distinct_names(fighters))
    return League(names, tuple(map(tuple, table)), fights, seed, len(entrants))


def _play_pair(fighters: Sequence[Fighter], fights: int, seed: int, pair: tuple[int, int]) -> Rate:
    return win_rate(fighters[pair[0]], fighters[pair[1]], fights=fights, seed=seed)
