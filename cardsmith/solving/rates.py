"""Win rates, and the band that counts as fair."""

from typing import Literal, NamedTuple

from cardsmith.solving.intervals import rate_interval

Verdict = Literal["fair", "strong", "weak", "uneven", "unsure", "stalemate"]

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

    def judge(self, rate: float) -> Verdict:
        return "strong" if rate > self.high else "weak" if rate < self.low else "fair"

    def figure(self, rate: float, decimals: int = 0) -> str:
        """In percent, with more decimals where rounding would carry it across a limit: `60.1`."""
        figures = [f"{100 * rate:.{places}f}" for places in range(decimals, DIGITS - 1)]
        true = (f for f in figures if self.judge(round(float(f) / 100, DIGITS)) == self.judge(rate))
        return next(true, figures[0])

    @property
    def text(self) -> str:
        return f"{percent(self.low)} to {percent(self.high)}"


FAIR = Band(0.4, 0.6)


def gate_band(max_win_rate: float | None, usual: Band = FAIR) -> Band:
    """A limit under a half leaves no rate too low."""
    if max_win_rate is None:
        return usual
    return Band(round(1 - max_win_rate, DIGITS) if max_win_rate >= 0.5 else 0, max_win_rate)


def percent(rate: float) -> str:
    return f"{100 * rate:.10g}%"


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
