"""What one contestant can do to another, whatever the state of their fight."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from cardsmith.talos.balance.worth import condition_worth
from cardsmith.talos.model.contestant import Ability, Contestant
from cardsmith.talos.model.terms import ACTION_STATS, DISTANCES, Rank, Stat
from cardsmith.talos.play.harm import injuries_dealt
from cardsmith.talos.play.odds import RankRoll, chance_of_success
from cardsmith.talos.play.state import Condition

_MOST_ANSWERS = 2000
_GETS_THROUGH = 0.5  # the share of successful attacks that it expects to land


class Arsenal:
    """`deals` and `blocks` are the most that it can, and `ranks` the best that bring no strain."""

    def __init__(self, contestant: Contestant, opponent: Contestant) -> None:
        self.contestant, self.opponent = contestant, opponent
        self.abilities = [ability for ability in contestant.abilities if ability.effects]
        forms = [contestant, *map(contestant.using, self.abilities)]
        free = [contestant, *(contestant.using(a) for a in self.abilities if not a.effects.strain)]
        self.ranks: dict[Stat, Rank] = {s: min(f.stats[s] for f in free) for s in ACTION_STATS}
        self.best_first = sorted(ACTION_STATS, key=self.ranks.__getitem__)
        self.chance = _best_chance(*free)
        self.deals = max(form.deals for form in forms)
        self.blocks = max(form.blocks for form in forms)
        self.moves = any(ability.effects.moves for ability in self.abilities)
        self.answers: dict[Any, Any] = {}  # to what the computer asks again and again
        self.parts: dict[Any, Any] = {}  # that those answers are made of

    def remember(self, question: object, answer: object) -> None:
        if len(self.answers) >= _MOST_ANSWERS:
            self.answers.clear()
        if len(self.parts) >= _MOST_ANSWERS:
            self.parts.clear()
        self.answers[question] = answer

    def condition_worth(self, ability: Ability, held: Sequence[Condition] = ()) -> float:
        """Of what the ability inflicts, on an opponent who is under these conditions."""
        worth: float | None = self.answers.get(key := (ability.name, *held))
        if worth is None:
            worth = condition_worth(self.contestant.rules, ability.effects, self.opponent, held)
            self.remember(key, worth)
        return worth

    @cached_property
    def threats(self) -> list[float]:
        """What its best attack is worth, from each distance."""
        attacks = [
            (self.contestant.using(ability).reach, self._threat(ability))
            for ability in (None, *self.abilities)
        ]
        return [
            max([0, *(threat for reach, threat in attacks if reach.covers(distance))])
            for distance in DISTANCES
        ]

    def steps_from(self, place: int) -> int:
        """How many moves it needs before it can do any harm."""
        harmful = [each for each in range(place + 1) if self.threats[each]]
        return place - max(harmful, default=place)

    def _threat(self, ability: Ability | None) -> float:
        form = self.contestant.using(ability)
        lands, injuries = _best_chance(form) * _GETS_THROUGH, injuries_dealt(form, self.opponent)
        if not ability:
            return lands * injuries
        inflicted = self.condition_worth(ability)
        return lands * (injuries + inflicted) - ability.effects.strain


def arsenals_of(first: Contestant, second: Contestant) -> tuple[Arsenal, Arsenal]:
    """Each against the other. Equal builds share them, from fight to fight."""
    return _arsenals(_Build.of(first), _Build.of(second))


@dataclass(frozen=True)
class _Build:
    """A contestant that compares by all that bears on its choices."""

    key: tuple[object, ...]
    contestant: Contestant = field(compare=False)

    @classmethod
    def of(cls, each: Contestant) -> "_Build":
        bases = map(each.ability_of, each.techniques)
        return cls((each.rules, *each.stats.items(), each.abilities, each.techniques, *bases), each)


@lru_cache(maxsize=32)
def _arsenals(first: _Build, second: _Build) -> tuple[Arsenal, Arsenal]:
    one, other = first.contestant, second.contestant
    return Arsenal(one, other), Arsenal(other, one)


def _best_chance(*forms: Contestant) -> float:
    rolls = (RankRoll(form.stats[stat]) for form in forms for stat in ACTION_STATS)
    return max(chance_of_success(forms[0].rules, roll) for roll in rolls)
