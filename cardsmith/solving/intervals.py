"""How sure a simulated rate is."""

from math import sqrt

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
