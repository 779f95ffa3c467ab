"""The verdicts on win rates."""

from collections.abc import Iterable, Sequence

from cardsmith.solving.rates import FAIR, Band, Rate, Verdict

FIGHTS = 5000


def rate_verdict(rate: Rate, band: Band = FAIR) -> Verdict:
    """From the usual number of fights up, the rate is judged as `balance` judges it."""
    low, high = rate.interval
    if rate.fights < FIGHTS and any(low < limit < high for limit in band):
        return "unsure"
    return band.judge(rate.rate)


def overall_verdict(verdicts: Iterable[Verdict], *, stalemate: bool = False) -> Verdict:
    """`uneven` is too strong against one opponent and too weak against another.

    A draw counts half, so a `stalemate` would otherwise pass for fair.
    """
    found = set(verdicts)
    if {"strong", "weak"} <= found:
        return "uneven"
    gravest_first: tuple[Verdict, ...] = ("strong", "weak", "unsure", "fair")
    gravest = min(found, key=gravest_first.index)
    return "stalemate" if stalemate and gravest == "fair" else gravest


def overall_rate(rates: Sequence[Rate]) -> float:
    return sum(rate.rate for rate in rates) / len(rates)
