"""Where each point of a fighter's fate came from and went."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from cardsmith.documents.source import KeyPath
from cardsmith.turbo.model.entries import make_entry, written_in
from cardsmith.turbo.model.fighter_rules import FighterRules
from cardsmith.turbo.model.weapons import make_weapon

Data = Mapping[str, Any]

_TITLES = {
    "stats": "stats, life and armor",
    "traits": "traits",
    "skills": "skills and advantages",
    "equipment": "weapons and items",
    "advances": "advances",
}


@dataclass(frozen=True)
class FateLine:
    """Fate gained, or spent if negative. `key_path` is the place in the file that causes it."""

    label: str
    fate: int
    key_path: KeyPath = ()


@dataclass(frozen=True)
class Stage:
    """One purse: `stats`, `traits`, `skills`, `equipment` or `advances`."""

    name: str
    income: tuple[FateLine, ...]
    spending: tuple[FateLine, ...]

    @property
    def title(self) -> str:
        return _TITLES[self.name]

    @property
    def available(self) -> int:
        return sum(line.fate for line in self.income)

    @property
    def spent(self) -> int:
        return -sum(line.fate for line in self.spending)

    @property
    def left(self) -> int:
        return self.available - self.spent


@dataclass(frozen=True)
class Ledger:
    """An NPC has no budget, so its stages have no income and it has no fate left."""

    stages: tuple[Stage, ...]
    starting_score: int
    score: int
    rank: int
    fate_left: int

    def stage(self, name: str) -> Stage:
        return next(stage for stage in self.stages if stage.name == name)

    @property
    def spent(self) -> int:
        """All the fate spent, traits aside."""
        return _spent(self.stages)


def _spent(stages: Iterable[Stage]) -> int:
    return sum(stage.spent for stage in stages if stage.name != "traits")


def make_ledger(data: Data, npc: bool, rules: FighterRules) -> Ledger:
    """The ledger of a fighter's file, whose `age` and `mass` are filled in."""
    spending = {
        "stats": tuple(_stat_lines(data, npc, rules)),
        "traits": tuple(_trait_lines(data, rules)),
        "skills": tuple(_entry_lines(data, ("advantages", "skills"), rules)),
        "equipment": tuple(_entry_lines(data, ("weapons", "items"), rules)),
        "advances": tuple(_advance_lines(data.get("advances", {}), rules)),
    }
    if npc:
        stages = tuple(Stage(name, (), lines) for name, lines in spending.items())
        worth = rules.score.per_fate * _spent(stages)
        score = data.get("score", worth)
        return Ledger(stages, worth, score, rules.ranks.rank_of(score), 0)

    def stage(name: str, *income: FateLine) -> Stage:
        return Stage(name, tuple(line for line in income if line.fate), spending[name])

    stats = stage("stats", FateLine("to start", rules.budget.stats), *_body(data, rules))
    traits = stage("traits", FateLine("for traits alone", rules.budget.traits))
    skills = stage("skills", _carried(stats), *_entry_lines(data, ("disadvantages",), rules))
    allowance = FateLine("allowance", rules.budget.equipment)
    equipment = stage("equipment", _carried(skills), allowance)
    kept = _carried(equipment)
    start = max(0, rules.score.base - rules.score.per_fate * kept.fate)
    score = data.get("score", start)
    rank = rules.ranks.rank_of(score)
    climb = f"rank {len(rules.ranks.scores)} to {rank}"
    advances = stage("advances", kept, FateLine(climb, rules.ranks.fate_at(rank), ("score",)))
    return Ledger((stats, traits, skills, equipment, advances), start, score, rank, advances.left)


def _carried(stage: Stage) -> FateLine:
    # A debt is not carried, so that one overspend is reported once.
    return FateLine("carried over", max(0, stage.left))


def _body(data: Data, rules: FighterRules) -> Iterator[FateLine]:
    age, mass = data["age"], data["mass"]
    yield FateLine(f"age {age}", rules.age.steps_at(age) * rules.age.fate, ("age",))
    yield FateLine(f"mass {mass}", -rules.mass.price(mass), ("mass",))


def _stat_lines(data: Data, npc: bool, rules: FighterRules) -> Iterator[FateLine]:
    for stat, rule in rules.stats_for(data["age"], npc).items():
        if (value := data.get("stats", {}).get(stat, rule.start)) > rule.start:
            yield FateLine(f"{stat} {rule.start} to {value}", -rule.price(value), ("stats", stat))


def _trait_lines(data: Data, rules: FighterRules) -> Iterator[FateLine]:
    for trait, value in data.get("traits", {}).items():
        if value:
            yield FateLine(f"{trait} {value}", -rules.traits.price(value), ("traits", trait))


def _entry_lines(
    data: Data, groups: Iterable[str], rules: FighterRules, under: KeyPath = ()
) -> Iterator[FateLine]:
    for group in groups:
        for index, written in written_in(data, group):
            weapon = make_weapon(written, rules) if group == "weapons" else None
            thing = weapon or make_entry(group, written, rules)
            fate = thing.fate if group == "disadvantages" else -thing.fate
            yield FateLine(thing.label, fate, (*under, group, index))


def _advance_lines(advances: Data, rules: FighterRules) -> Iterator[FateLine]:
    for name, price in rules.later_prices.items():
        if points := advances.get(name, 0):
            yield FateLine(f"{name} +{points}", -price * points, ("advances", name))
    groups = ("advantages", "skills", "weapons", "items")
    yield from _entry_lines(advances, groups, rules, ("advances",))
