"""How sure a simulated rate is."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean

_Z = 1.959963984540054  # 95% of a normal distribution lies within this many deviations


def rate_interval(wins: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate. It stays within 0 to 1, even with no wins or no losses.

    A draw may be counted as half a win; that only makes the interval a little cautious.
    """
    if not trials:
        return 0.0, 1.0
    rate, spread = wins / trials, _Z**2 / trials
    centre = (rate + spread / 2) / (1 + spread)
    margin = _Z * sqrt((rate * (1 - rate) + spread / 4) / trials) / (1 + spread)
    low = 0.0 if wins == 0 else centre - margin
    high = 1.0 if wins == trials else centre + margin
    return low, high


def effective_trials(strata: Sequence[tuple[float, int]]) -> int:
    """How many plain trials are as sure as the mean of these independent (rate, trials) strata.

    `rate_interval` on that many is the stratified interval. Each stratum is given one more win and
    one more loss, so that one which was never won still adds some doubt.
    """
    if len(strata) == 1:
        return strata[0][1]
    rates = [(rate * trials + 1) / (trials + 2) for rate, trials in strata]
    spreads = (p * (1 - p) / trials for p, (_, trials) in zip(rates, strata, strict=True))
    mean, variance = fmean(rates), sum(spreads) / len(strata) ** 2
    return round(mean * (1 - mean) / variance)
