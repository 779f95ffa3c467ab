"""Win rates, and which of them count as fair."""

from typing import Literal, NamedTuple

from cardsmith.solving.intervals import rate_interval

FIGHTS = 5000
# A gate must give the same verdict on the same files, so its dice do not change unless asked to.
SEED = 1
# So that 1 - 0.4 is not over a limit of 0.6.
DIGITS = 12


class Band(NamedTuple):
    """The win rates that count as fair, against each opponent."""

    low: float
    high: float

    def holds(self, rate: float) -> bool:
        return self.judge(rate) == "fair"

    def judge(self, rate: float) -> Literal["weak", "fair", "strong"]:
        return "strong" if rate > self.high else "weak" if rate < self.low else "fair"

    @property
    def text(self) -> str:
        return f"{percent(self.low)} to {percent(self.high)}"


FAIR = Band(0.4, 0.6)


def gate_band(max_win_rate: float | None) -> Band:
    return FAIR if max_win_rate is None else Band(1 - max_win_rate, max_win_rate)


def percent(rate: float) -> str:
    return f"{100 * rate:.4g}%"


class Rate(NamedTuple):
    """The share of so many fights that were won, a draw counting half."""

    rate: float
    fights: int

    @property
    def interval(self) -> tuple[float, float]:
        """95% of runs of this length give an interval that holds the true rate."""
        return rate_interval(self.rate * self.fights, self.fights)

    @property
    def opposite(self) -> "Rate":
        return Rate(round(1 - self.rate, DIGITS), self.fights)
