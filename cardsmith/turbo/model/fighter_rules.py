"""The ruleset's `turbo.fighters` section, typed. templates/rules/fighters.yaml explains it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardsmith.documents.records import read_record
from cardsmith.documents.rulesets import Ruleset, read_once
from cardsmith.turbo.model.stats import BUYABLE
from cardsmith.words import keyword, match

_NO_LEVELS: Mapping[str, int] = {}


class FateBudget(NamedTuple):
    stats: int
    traits: int
    equipment: int


class AgeRule(NamedTuple):
    base: int
    years: int
    steps: int
    fate: int
    move: int

    def steps_at(self, age: int) -> int:
        """Full steps of age past the base: negative for the young."""
        steps = min(abs(age - self.base) // self.years, self.steps)
        return steps if age > self.base else -steps


class MassRule(NamedTuple):
    base: int
    max: int
    fate: int

    def price(self, mass: int) -> int:
        return (min(mass, self.max) - self.base) * self.fate


class StatRule(NamedTuple):
    """For a stat or any trait: `fate` buys `per` points at creation, and `later` one afterwards."""

    fate: int
    later: int
    start: int = 0
    per: int = 1
    cap: int | None = None

    @property
    def highest(self) -> int | None:
        """The most that creation allows. A start past the cap is not held against a fighter."""
        return None if self.cap is None else max(self.start, self.cap)

    def price(self, value: int) -> int:
        """The fate that raises it from its start to `value` at creation, rounded up."""
        return -((self.start - value) // self.per) * self.fate


class FighterLimits(NamedTuple):
    weapons: int
    descriptions: int
    disadvantages: int


class Rivalry(NamedTuple):
    """A description's dice against the wielder of another; None where they are as usual."""

    description: str = ""
    offense: int | None = None
    defense: int | None = None


class WeaponPart(NamedTuple):
    """A type of weapon, or a description."""

    offense: int = 0
    defense: int = 0
    fate: int = 0
    ranged: bool = False
    copies: int | None = None
    effect: str = ""
    only: tuple[str, ...] = ()
    except_: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    against: Rivalry | None = None

    def fits(self, kind: str) -> bool:
        """Whether this description may go on a type of weapon."""
        return bool(not self.only or match(kind, self.only)) and not match(kind, self.except_)


class EntryRule(NamedTuple):
    """A disadvantage, advantage, skill or item. `EntryRule()` is one of the user's own."""

    fate: int | None = None
    levels: Mapping[str, int] = _NO_LEVELS
    dice: int | None = None

    @property
    def blank(self) -> bool:
        """Whether the ruleset gives only its name."""
        return self.fate is None and self.dice is None and self.levels is _NO_LEVELS

    def price(self, level: str) -> int | None:
        found = match(level, self.levels)
        return self.levels[found] if found else self.fate

    def demands(self, group: str) -> list[str]:
        """The keys that the rules leave for a fighter's file to state."""
        demanded = {
            "level": self.levels,
            "fate": not self.levels and self.fate is None,
            "dice": group == "skills" and self.dice is None,
            "bonus": group == "advantages" and self.dice,
        }
        return [key for key in demanded if demanded[key]]


class ScoreRule(NamedTuple):
    base: int
    per_fate: int


class RankLadder(NamedTuple):
    """The lowest rank is the number of `scores`, and the highest is 1."""

    fate: int
    milestones: tuple[int, ...]
    milestone_fate: int
    spend_from: int
    scores: tuple[int, ...]

    @property
    def thresholds(self) -> dict[int, int]:
        """The score from which each rank is held, from the lowest rank to rank 1."""
        return dict(zip(range(len(self.scores), 0, -1), sorted(self.scores), strict=True))

    def rank_of(self, score: int) -> int:
        return min(len(self.scores), 1 + sum(score < least for least in self.scores))

    def fate_at(self, rank: int) -> int:
        """All the fate gained on the way up to a rank."""
        climbed = range(rank, len(self.scores))
        return sum(self.milestone_fate if n in self.milestones else self.fate for n in climbed)


class FighterRules(NamedTuple):
    budget: FateBudget
    age: AgeRule
    mass: MassRule
    stats: Mapping[str, StatRule]
    traits: StatRule
    limits: FighterLimits
    weapons: Mapping[str, WeaponPart]
    descriptions: Mapping[str, WeaponPart]
    disadvantages: Mapping[str, EntryRule]
    advantages: Mapping[str, EntryRule]
    skills: Mapping[str, EntryRule]
    items: Mapping[str, EntryRule]
    score: ScoreRule
    ranks: RankLadder
    npc: Mapping[str, int]
    standard: Mapping[str, Any]  # a fighter, as a file gives one
    panel: tuple[Any, ...]  # the builds beside it, likewise, each with a name

    def stats_for(self, age: int, npc: bool) -> dict[str, StatRule]:
        """Each stat's rule, with the start and the cap that such a fighter has."""
        if npc:
            return {stat: rule._replace(start=self.npc[stat]) for stat, rule in self.stats.items()}
        move, lost = self.stats["move"], self.age.steps_at(age) * self.age.move
        cap = None if move.cap is None else move.cap + max(0, -lost)
        return {**self.stats, "move": move._replace(start=max(0, move.start - lost), cap=cap)}

    def starting_stats(self, age: int, npc: bool) -> dict[str, int]:
        return {stat: rule.start for stat, rule in self.stats_for(age, npc).items()}

    @property
    def later_prices(self) -> dict[str, int]:
        """The fate for a point of each stat and trait after creation."""
        return {name: self.stats.get(name, self.traits).later for name in BUYABLE}

    def entries(self, group: str) -> Mapping[str, EntryRule]:
        known: Mapping[str, EntryRule] = getattr(self, group)
        return known

    def listing(self, group: str, name: str) -> tuple[str, EntryRule]:
        """The ruleset's word and rule for an entry; both empty for one of the user's own."""
        key = match(name, self.entries(group))
        return (keyword(key), self.entries(group)[key]) if key else ("", EntryRule())


@read_once
def fighter_rules(ruleset: Ruleset) -> FighterRules:
    return read_record(FighterRules, ruleset.turbo["fighters"])
