"""One pool against another, as in running and taunting."""

from fractions import Fraction
from typing import NamedTuple

from cardsmith.dice import Die, Roll, success_odds


class OpposedOdds(NamedTuple):
    """The exact chances of more successes than the opponent, as many, and fewer."""

    win: Fraction
    tie: Fraction
    loss: Fraction


def prevails(own: Roll, theirs: Roll) -> bool:
    """Whoever tries something needs more successes: a tie fails."""
    return own.successes > theirs.successes


def opposed_odds(pool: int, against: int, die: Die) -> OpposedOdds:
    own, theirs = success_odds(pool, die), success_odds(against, die)
    win = sum((chance * sum(theirs[:n]) for n, chance in enumerate(own)), Fraction())
    tie = sum((one * other for one, other in zip(own, theirs, strict=False)), Fraction())
    return OpposedOdds(win, tie, 1 - win - tie)
