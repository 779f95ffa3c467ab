"""A contestant: what was bought with build points, and what potential has added since."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.looks import Focus
from cardsmith.documents.rulesets import Ruleset, default_ruleset
from cardsmith.talos.model.effects import NO_EFFECTS, Effects
from cardsmith.talos.model.names import plain
from cardsmith.talos.model.rules import TalosRules, rules_of
from cardsmith.talos.model.terms import Distance, Rank, Stat


@dataclass(frozen=True)
class Ability:
    name: str
    cost: int  # build points, or ranks of potential for one gained by growth
    text: str = ""
    effects: Effects = NO_EFFECTS


@dataclass(frozen=True)
class Technique:
    name: str
    ability: str = ""
    text: str = ""


@dataclass(frozen=True)
class Trait:
    """An impulse or a goal."""

    name: str
    text: str = ""


@dataclass(frozen=True)
class Companion:
    """A familiar, or one of a squad. It may support its contestant, and never harms a foe."""

    name: str
    text: str = ""


@dataclass(frozen=True)
class Machine:
    """A steam machine, and the parts that it uses."""

    name: str
    boilers: int = 1
    gas_tanks: int = 1
    text: str = ""


# What potential was traded for. A stat stands for one more rank in it.
Growth = Stat | Ability | Technique


@dataclass(frozen=True)
class Build:
    """What the build points bought."""

    stats: Mapping[Stat, Rank]
    abilities: tuple[Ability, ...] = ()
    techniques: tuple[Technique, ...] = ()


@dataclass(frozen=True)
class Contestant:
    """A Law of Talos character. `stats`, `abilities` and `techniques` are as they are today."""

    name: str
    build: Build
    impulses: tuple[Trait, ...] = ()
    goals: tuple[Trait, ...] = ()
    growth: tuple[Growth, ...] = ()
    player: str = ""
    description: str = ""
    wish: str = ""
    ruleset: Ruleset = field(default_factory=default_ruleset, repr=False)
    path: Path | None = field(default=None, compare=False)
    portrait: Path | None = None
    portrait_focus: Focus | None = None
    squad: tuple[Companion, ...] = ()
    familiar: Companion | None = None
    machines: tuple[Machine, ...] = ()
    may_die: bool = False  # its creator's word
    secrets_hidden: bool = False  # its impulses and goals were taken out, for opponents' eyes

    @property
    def rules(self) -> TalosRules:
        return rules_of(self.ruleset)

    @cached_property
    def stats(self) -> Mapping[Stat, Rank]:
        stats = dict(self.build.stats)
        for growth in self.growth:
            stats[Stat.POTENTIAL] = stats[Stat.POTENTIAL].raised(-self.price(growth))
            if isinstance(growth, Stat):
                stats[growth] = stats[growth].raised(1)
        return stats

    @cached_property
    def abilities(self) -> tuple[Ability, ...]:
        return (*self.build.abilities, *(g for g in self.growth if isinstance(g, Ability)))

    @cached_property
    def techniques(self) -> tuple[Technique, ...]:
        return (*self.build.techniques, *(g for g in self.growth if isinstance(g, Technique)))

    @property
    def traits(self) -> tuple[Trait, ...]:
        return (*self.impulses, *self.goals)

    @property
    def boilers_used(self) -> int:
        return sum(machine.boilers for machine in self.machines)

    @property
    def gas_tanks_used(self) -> int:
        return sum(machine.gas_tanks for machine in self.machines)

    @cached_property
    def deals(self) -> int:
        """Light injuries dealt by a hit, before the target's durability."""
        return self.rules.ranks[self.stats[Stat.POWER]].deals

    @cached_property
    def blocks(self) -> int:
        return self.rules.ranks[self.stats[Stat.DURABILITY]].blocks

    @cached_property
    def reach(self) -> Distance:
        return self.rules.ranks[self.stats[Stat.RANGE]].range

    def ability_of(self, technique: Technique) -> Ability | None:
        """What a technique builds on. One that does not say builds on the only ability."""
        if technique.ability:
            return self._by_plain_name.get(plain(technique.ability))
        abilities = self.build.abilities or self.abilities
        return abilities[0] if len(abilities) == 1 else None

    def using(self, ability: Ability | None) -> "Contestant":
        """With the ranks that it has for one action, made with this ability of its own."""
        return self._with_ranks_of.get(ability.name, self) if ability else self

    @cached_property
    def _by_plain_name(self) -> Mapping[str, Ability]:
        return {plain(ability.name): ability for ability in self.abilities}

    @cached_property
    def _with_ranks_of(self) -> Mapping[str, "Contestant"]:
        changed = {}
        for ability in self.abilities:
            reach = ability.effects.range or self.stats[Stat.RANGE]
            stats = {**self.stats, **ability.effects.ranks, Stat.RANGE: reach}
            if stats != self.stats:
                build = Build(stats, self.abilities, self.techniques)
                changed[ability.name] = replace(self, build=build, growth=())
        return changed

    def price(self, growth: Growth) -> int:
        """The ranks of potential that this growth takes."""
        if isinstance(growth, Ability):
            return growth.cost
        return self.rules.growth.stat if isinstance(growth, Stat) else self.rules.growth.technique


Pair = tuple[Contestant, Contestant]


def shared_rules(contestants: Sequence[Contestant]) -> TalosRules:
    """The rules that they all play by."""
    first, *others = contestants
    for other in others:
        if other.ruleset is not first.ruleset and other.ruleset.talos != first.ruleset.talos:
            raise InputError(
                f"{first.name} and {other.name} are under different rulesets, so they cannot "
                "meet; give --rules FILE to put them all under one"
            )
    return first.rules
