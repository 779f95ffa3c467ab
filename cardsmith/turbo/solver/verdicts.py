"""Whether a fighter is fair, against one opponent and against them all."""

from collections.abc import Iterable, Sequence
from typing import Literal

from cardsmith.turbo.solver.rates import FAIR, FIGHTS, Rate

Verdict = Literal["fair", "strong", "weak", "uneven", "unsure"]


def rate_verdict(rate: Rate) -> Verdict:
    """From the usual number of fights up, the rate is judged as `balance` judges it."""
    low, high = rate.interval
    if rate.fights < FIGHTS and any(low < limit < high for limit in FAIR):
        return "unsure"
    return FAIR.judge(rate.rate)


def overall_verdict(verdicts: Iterable[Verdict]) -> Verdict:
    """`uneven` is too strong against one opponent and too weak against another."""
    found = set(verdicts)
    if {"strong", "weak"} <= found:
        return "uneven"
    gravest_first: tuple[Verdict, ...] = ("strong", "weak", "unsure", "fair")
    return min(found, key=gravest_first.index)


def overall_rate(rates: Sequence[Rate]) -> float:
    return sum(rate.rate for rate in rates) / len(rates)
