"""Exact chances, as fractions."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from cardsmith.talos.model.rules import TalosRules
from cardsmith.talos.model.terms import ContestOutcome, Rank, RollBand
from cardsmith.talos.play.verdict import clash_outcome, judge


class RankRoll(NamedTuple):
    """A rank's dice, plus everything that is added to the one kept."""

    rank: Rank
    bonus: int = 0


@dataclass(frozen=True)
class ContestOdds:
    outcomes: Mapping[ContestOutcome, Fraction]
    higher: Fraction  # that the initiator rolls higher
    lower: Fraction

    @property
    def tie(self) -> Fraction:
        return 1 - self.higher - self.lower


@lru_cache(maxsize=4096)
def totals(rules: TalosRules, roll: RankRoll) -> Mapping[int, int]:
    """The number of throws that give each adjusted roll."""
    row, sides = rules.ranks[roll.rank], rules.rolls.die
    ways = {}
    for face in range(1, sides + 1):
        # All the dice are among this many faces, less the throws that miss the kept one.
        among = face if row.keep == "best" else sides + 1 - face
        ways[face + roll.bonus] = among**row.dice - (among - 1) ** row.dice
    return ways


def action_odds(rules: TalosRules, roll: RankRoll) -> dict[RollBand, Fraction]:
    ways = totals(rules, roll)
    bands: Counter[RollBand] = Counter()
    for total, count in ways.items():
        bands[rules.band(total)] += count
    return {band: Fraction(bands[band], bands.total()) for band in RollBand}


@lru_cache(maxsize=4096)
def chance_of_at_least(rules: TalosRules, roll: RankRoll, lowest: int) -> Fraction:
    ways = totals(rules, roll)
    return Fraction(sum(n for total, n in ways.items() if total >= lowest), sum(ways.values()))


@lru_cache(maxsize=4096)
def chance_of_success(rules: TalosRules, roll: RankRoll) -> float:
    """As a float, for the computer, which weighs many."""
    return float(chance_of_at_least(rules, roll, rules.success))


@lru_cache(maxsize=16384)
def contest_odds(
    rules: TalosRules,
    initiator: RankRoll,
    target: RankRoll,
    *,
    venture: bool = False,
    predicted: bool = False,
) -> ContestOdds:
    """The first rolls of a contest, before any feint."""
    outcomes: Counter[ContestOutcome] = Counter()
    leads: Counter[int] = Counter()
    success, theirs = rules.success, totals(rules, target).items()
    for mine, my_ways in totals(rules, initiator).items():
        for total, ways in theirs:
            outcome, lead = judge(mine, total, success, venture=venture, predicted=predicted)
            outcomes[outcome] += my_ways * ways
            leads[lead] += my_ways * ways
    throws = outcomes.total()
    return ContestOdds(
        {outcome: Fraction(outcomes[outcome], throws) for outcome in ContestOutcome},
        Fraction(leads[1], throws),
        Fraction(leads[-1], throws),
    )


@lru_cache(maxsize=4096)
def clash_odds(
    rules: TalosRules,
    initiator: RankRoll,
    target: RankRoll,
    momentum: tuple[int, int] | None = None,
) -> Mapping[ContestOutcome, Fraction]:
    """A clash fought to its end, from its start or from `momentum`. The rolls omit Momentum."""
    loss, limit = rules.momentum.clash_loss, rules.momentum.limit

    @cache
    def ends(mine: int, theirs: int) -> dict[ContestOutcome, Fraction]:
        if mine <= 0 or theirs <= 0:
            result = clash_outcome(mine <= 0, theirs <= 0)
            return {outcome: Fraction(outcome is result) for outcome in ContestOutcome}
        # Only the difference matters, which lets the cache share one table among many states.
        ahead = RankRoll(initiator.rank, initiator.bonus + mine - target.bonus - theirs)
        step = contest_odds(rules, ahead, RankRoll(target.rank))
        branches = (
            (step.higher, ends(mine, theirs - loss)),
            (step.lower, ends(mine - loss, theirs)),
            (step.tie, ends(mine - loss, theirs - loss)),
        )
        return {o: sum((p * after[o] for p, after in branches), Fraction()) for o in ContestOutcome}

    return ends(*(momentum or (limit, limit)))
