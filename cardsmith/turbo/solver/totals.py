"""What optimal play comes to, found by playing its markings beat by beat."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from cardsmith.turbo.rules.beat import BoxEffect
from cardsmith.turbo.rules.exchange import Situation, after_counter
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.solver.matchup import Matchup


class FighterTotals(NamedTuple):
    """One fighter's part in an exchange: life lost and regained, spirit spent, and so on."""

    damage: float = 0.0
    regained: float = 0.0
    spirit: float = 0.0
    taunts: float = 0.0
    counters: float = 0.0


class ExchangeTotals(NamedTuple):
    """The two fighters' shares, named for their first roles."""

    attacker: FighterTotals
    defender: FighterTotals

    @property
    def dealt(self) -> float:
        return self.defender.damage

    @property
    def taken(self) -> float:
        return self.attacker.damage


def mean(outcomes: Iterable[tuple[float, ExchangeTotals]]) -> ExchangeTotals:
    """The sum of outcomes, each times its chance."""
    totals = [[0.0] * len(FighterTotals._fields) for _ in ExchangeTotals._fields]
    for chance, outcome in outcomes:
        for total, share in zip(totals, outcome, strict=True):
            for field, amount in enumerate(share):
                total[field] += chance * amount
    return ExchangeTotals(*(FighterTotals(*total) for total in totals))


class ExpectedTotals:
    """Expected outcomes in a matchup, with regain counted in full and nobody knocked out."""

    def __init__(self, matchup: Matchup) -> None:
        self._matchup = matchup
        self._known: dict[tuple[Matchup, Situation], ExchangeTotals] = {}

    def overall(self) -> ExchangeTotals:
        """The mean over both pools' dice."""
        return mean((roll.chance, self.of(roll.situation)) for roll in self._matchup.rolls())

    def of(self, situation: Situation) -> ExchangeTotals:
        """Both sides mark by their mixes, after counters too."""
        return self._expected(self._matchup, situation)

    def _expected(self, matchup: Matchup, situation: Situation) -> ExchangeTotals:
        if (matchup, situation) not in self._known:
            solved = matchup.solve(situation)
            self._known[matchup, situation] = mean(
                (p * q, self._played(matchup, situation, attack, defense))
                for (attack, p), (defense, q) in product(solved.attack, solved.defense)
            )
        return self._known[matchup, situation]

    def _played(
        self, matchup: Matchup, situation: Situation, attack: Marking, defense: Marking
    ) -> ExchangeTotals:
        beats = matchup.play(situation, attack, defense)
        hits = [beat.strike for beat in beats if beat.strike]
        countered = any(beat.countered for beat in beats)
        own = _share([b.blow for b in beats], sum(hit.to_attacker for hit in hits), False)
        theirs = _share([b.parry for b in beats], sum(hit.to_defender for hit in hits), countered)
        outcome = ExchangeTotals(own, theirs)
        if not countered:
            return outcome
        last, counts = beats[-1], situation[:2]
        attacks, defenses, delay = after_counter(*counts, situation.delay, len(beats), last.wait)
        spirits = (last.state.defender.spirit, last.state.attacker.spirit)
        after = self._expected(matchup.reverse, Situation(attacks, defenses, *spirits, delay))
        return mean([(1, outcome), (1, ExchangeTotals(after.defender, after.attacker))])


def _share(boxes: list[BoxEffect], damage: int, countered: bool) -> FighterTotals:
    regained, spirit = sum(box.regained for box in boxes), sum(box.cost for box in boxes)
    return FighterTotals(damage, regained, spirit, sum(box.taunts for box in boxes), countered)
