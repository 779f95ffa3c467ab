"""Life and chances as a report prints them."""

from cardsmith.solving.rates import FAIR, Band
from cardsmith.turbo.solver.attacks import EXACT


def life(amount: float, *, signed: bool = False) -> str:
    rounded = round(amount, 1) + 0.0
    return f"{rounded:+,.1f}" if signed and rounded else f"{rounded:,.1f}"


def share(chance: float) -> str:
    """A percentage that says 0% or 100% only when it is."""
    if EXACT < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - EXACT else f"{abs(chance):.0%}"


def win_share(rate: float, band: Band = FAIR) -> str:
    """A share of fights won, which is inside the band only if the rate is."""
    figure = band.figure(rate)
    return f"{figure}%" if "." in figure else share(rate)
