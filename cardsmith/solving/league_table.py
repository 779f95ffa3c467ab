"""What a round robin came to, in either game."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from cardsmith.solving.rates import Rate


class Excess(NamedTuple):
    """A pairing that is won too often."""

    name: str
    opponent: str
    win_rate: float


@dataclass(frozen=True)
class LeagueTable:
    """`win_rates[row][column]` is the row's rate, a draw counting half.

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
        places = range(len(self.names))
        return tuple(tuple(self._interval(row, column) for column in places) for row in places)

    def _interval(self, row: int, column: int) -> tuple[float, float]:
        rate = self.win_rates[row][column]
        return (rate, rate) if row == column else Rate(rate, self.fights).interval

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
