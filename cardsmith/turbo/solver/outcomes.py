"""What optimal play comes to, found by playing its markings through the rules engine."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from cardsmith.dice import Dice
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Symbol
from cardsmith.turbo.play import events as ev
from cardsmith.turbo.play.exchange import Exchange, Situation
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.solver.matchup import Matchup

_ENDLESS_LIFE = 10**9


class Share(NamedTuple):
    """One fighter's part in an exchange: life lost and regained, spirit spent, and so on."""

    damage: float = 0.0
    regained: float = 0.0
    spirit: float = 0.0
    taunts: float = 0.0
    counters: float = 0.0


class Outcome(NamedTuple):
    """The two fighters' shares, named for their first roles."""

    attacker: Share
    defender: Share

    @property
    def dealt(self) -> float:
        return self.defender.damage

    @property
    def taken(self) -> float:
        return self.attacker.damage


def mean(outcomes: Iterable[tuple[float, Outcome]]) -> Outcome:
    """The sum of outcomes, each times its chance."""
    totals = [[0.0] * len(Share._fields) for _ in Outcome._fields]
    for chance, outcome in outcomes:
        for total, share in zip(totals, outcome, strict=True):
            for field, amount in enumerate(share):
                total[field] += chance * amount
    return Outcome(*(Share(*total) for total in totals))


class Outcomes:
    """Expected outcomes in a matchup, with regain counted in full and nobody knocked out."""

    def __init__(self, matchup: Matchup) -> None:
        self._matchup = matchup
        self._known: dict[tuple[Matchup, Situation], Outcome] = {}
        self._endless = {m: _endless(m.attacker) for m in (matchup, matchup.reverse)}

    def overall(self) -> Outcome:
        """The mean over both pools' dice."""
        return mean((roll.chance, self.of(roll.situation)) for roll in self._matchup.rolls())

    def of(self, situation: Situation) -> Outcome:
        """Both sides mark by their mixes, after counters too."""
        return self._expected(self._matchup, situation)

    def _expected(self, matchup: Matchup, situation: Situation) -> Outcome:
        if (matchup, situation) not in self._known:
            solved = matchup.solve(situation)
            self._known[matchup, situation] = mean(
                (p * q, self._played(matchup, situation, attack, defense))
                for (attack, p), (defense, q) in product(solved.attack, solved.defense)
            )
        return self._known[matchup, situation]

    def _played(
        self, matchup: Matchup, situation: Situation, attack: Marking, defense: Marking
    ) -> Outcome:
        attacker = Corner(self._endless[matchup], "a", _ENDLESS_LIFE, situation.attacker_spirit)
        defender = Corner(
            self._endless[matchup.reverse], "d", _ENDLESS_LIFE, situation.defender_spirit
        )
        counts = (situation.attack_successes, situation.defense_successes)
        exchange = Exchange(attacker, defender, counts, Dice(0), delay=situation.delay)
        beats = [event for event in exchange.play(attack, defense) if isinstance(event, ev.Beat)]
        countered = exchange.attacker is defender
        # The beat on which a counter fires holds neither a regain nor a taunt.
        blows, parries = [beat.attack for beat in beats], [beat.defense for beat in beats]
        outcome = Outcome(
            _share(attacker, blows, situation.attacker_spirit, countered=False),
            _share(defender, parries, situation.defender_spirit, countered=countered),
        )
        if not exchange.due:
            return outcome
        after = self._expected(matchup.reverse, exchange.situation._replace(frozen=False))
        return mean([(1, outcome), (1, Outcome(after.defender, after.attacker))])


def _share(corner: Corner, boxes: list[Symbol | None], spirit: int, *, countered: bool) -> Share:
    regained = boxes.count(Symbol.REGAIN) * corner.fighter.stats.regain
    damage = _ENDLESS_LIFE + regained - corner.life
    return Share(damage, regained, spirit - corner.spirit, boxes.count(Symbol.TAUNT), countered)


def _endless(fighter: Fighter) -> Fighter:
    return replace(fighter, stats=replace(fighter.stats, life=2 * _ENDLESS_LIFE))
