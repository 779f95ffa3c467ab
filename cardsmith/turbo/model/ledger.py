"""Where each point of a fighter's fate came from and went."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from cardsmith.documents.rulesets import Ruleset
from cardsmith.documents.source import KeyPath
from cardsmith.turbo.model.entries import make_entry, written_in
from cardsmith.turbo.model.ranks import rank_fate, rank_of, rank_scores
from cardsmith.turbo.model.stats import (
    STATS,
    Trait,
    age_steps,
    creation_price,
    fighter_rules,
    later_price,
    starting_stats,
)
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
class Line:
    """Fate gained, or spent if negative. `key_path` is the place in the file that causes it."""

    label: str
    fate: int
    key_path: KeyPath = ()


@dataclass(frozen=True)
class Stage:
    """One purse: `stats`, `traits`, `skills`, `equipment` or `advances`."""

    name: str
    income: tuple[Line, ...]
    spending: tuple[Line, ...]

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
        return sum(stage.spent for stage in self.stages if stage.name != "traits")


def make_ledger(data: Data, npc: bool, ruleset: Ruleset) -> Ledger:
    """The ledger of a fighter's file, whose `age` and `mass` are filled in."""
    spending = {
        "stats": tuple(_stat_lines(data, npc, ruleset)),
        "traits": tuple(_trait_lines(data, ruleset)),
        "skills": tuple(_bought(data, ("advantages", "skills"), ruleset)),
        "equipment": tuple(_bought(data, ("weapons", "items"), ruleset)),
        "advances": tuple(_advance_lines(data.get("advances", {}), ruleset)),
    }
    if npc:
        return _npc_ledger(data, spending, ruleset)
    rules = fighter_rules(ruleset)

    def stage(name: str, *income: Line) -> Stage:
        return Stage(name, tuple(line for line in income if line.fate), spending[name])

    stats = stage("stats", Line("to start", rules["budget"]["stats"]), *_body(data, ruleset))
    traits = stage("traits", Line("for traits alone", rules["budget"]["traits"]))
    skills = stage("skills", _carried(stats), *_disadvantages(data, ruleset))
    allowance = Line("allowance", rules["budget"]["equipment"])
    equipment = stage("equipment", _carried(skills), allowance)
    kept = _carried(equipment)
    start = max(0, rules["score"]["base"] - rules["score"]["per_fate"] * kept.fate)
    score = data.get("score", start)
    rank = rank_of(score, ruleset)
    climb = f"rank {len(rank_scores(ruleset))} to {rank}"
    advances = stage("advances", kept, Line(climb, rank_fate(rank, ruleset), ("score",)))
    return Ledger((stats, traits, skills, equipment, advances), start, score, rank, advances.left)


def _npc_ledger(data: Data, spending: Mapping[str, tuple[Line, ...]], ruleset: Ruleset) -> Ledger:
    stages = tuple(Stage(name, (), lines) for name, lines in spending.items())
    spent = sum(stage.spent for stage in stages if stage.name != "traits")
    worth = fighter_rules(ruleset)["score"]["per_fate"] * spent
    score = data.get("score", worth)
    return Ledger(stages, worth, score, rank_of(score, ruleset), 0)


def _carried(stage: Stage) -> Line:
    # A debt is not carried, so that one overspend is reported once.
    return Line("carried over", max(0, stage.left))


def _body(data: Data, ruleset: Ruleset) -> Iterator[Line]:
    rules, age, mass = fighter_rules(ruleset), data["age"], data["mass"]
    yield Line(f"age {age}", age_steps(age, ruleset) * rules["age"]["fate"], ("age",))
    over = min(mass, rules["mass"]["max"]) - rules["mass"]["base"]
    yield Line(f"mass {mass}", -over * rules["mass"]["fate"], ("mass",))


def _stat_lines(data: Data, npc: bool, ruleset: Ruleset) -> Iterator[Line]:
    for stat, start in starting_stats(data["age"], npc, ruleset).items():
        value = data.get("stats", {}).get(stat, start)
        if value > start:
            price = creation_price(stat, value - start, ruleset)
            yield Line(f"{stat} {start} to {value}", -price, ("stats", stat))


def _trait_lines(data: Data, ruleset: Ruleset) -> Iterator[Line]:
    price = fighter_rules(ruleset)["traits"]["fate"]
    for trait, value in data.get("traits", {}).items():
        if value:
            yield Line(f"{trait} {value}", -price * value, ("traits", trait))


def _disadvantages(data: Data, ruleset: Ruleset) -> Iterator[Line]:
    for line in _bought(data, ("disadvantages",), ruleset):
        yield Line(line.label, -line.fate, line.key_path)


def _bought(
    data: Data, groups: Iterable[str], ruleset: Ruleset, under: KeyPath = ()
) -> Iterator[Line]:
    for group in groups:
        for index, written in written_in(data, group):
            is_weapon = group == "weapons"
            thing = (
                make_weapon(written, ruleset) if is_weapon else make_entry(group, written, ruleset)
            )
            yield Line(thing.label, -thing.fate, (*under, group, index))


def _advance_lines(advances: Data, ruleset: Ruleset) -> Iterator[Line]:
    for name in (*STATS, *map(str, Trait)):
        if points := advances.get(name, 0):
            yield Line(f"{name} +{points}", -later_price(name, points, ruleset), ("advances", name))
    groups = ("advantages", "skills", "weapons", "items")
    yield from _bought(advances, groups, ruleset, ("advances",))
