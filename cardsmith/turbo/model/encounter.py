"""An encounter: a party and its foes, each as it enters the fight."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from cardsmith.documents.rulesets import Ruleset, default_ruleset
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.words import told_apart

MAX_TEAM = 12
SIDES = ("party", "foes")


@dataclass(frozen=True)
class Group:
    """`count` fighters of one kind. `life` and `spirit` are what each starts with, if not full.

    `entry` is the place in the file's list that it comes from. A folder's fighters share one.
    """

    fighter: Fighter
    count: int = 1
    life: int | None = None
    spirit: int | None = None
    entry: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Member:
    """One fighter of an encounter. `name` is unique in it, and `team` is a place in `SIDES`."""

    fighter: Fighter = field(repr=False)
    name: str
    team: int
    life: int
    spirit: int


@dataclass(frozen=True)
class Encounter:
    name: str
    party: tuple[Group, ...]
    foes: tuple[Group, ...]
    description: str = ""
    path: Path | None = field(default=None, compare=False)
    # Its file's rules, which a draft has even with nobody in it.
    rules: Ruleset | None = field(default=None, compare=False, repr=False)

    @property
    def ruleset(self) -> Ruleset:
        groups = (*self.party, *self.foes)
        return groups[0].fighter.ruleset if groups else self.rules or default_ruleset()

    def side(self, team: int) -> tuple[Member, ...]:
        return tuple(member for member in self.members if member.team == team)

    def score(self, team: int) -> int:
        """What defeating the whole of that side is worth."""
        return sum(member.fighter.score for member in self.side(team))

    @cached_property
    def members(self) -> tuple[Member, ...]:
        """The party's first."""
        places = [
            (team, group)
            for team, groups in enumerate((self.party, self.foes))
            for group in groups
            for _ in range(group.count)
        ]
        names = distinct_names(group.fighter for _, group in places)
        return tuple(
            Member(
                group.fighter,
                name,
                team,
                group.fighter.stats.life if group.life is None else group.life,
                group.fighter.stats.spirit if group.spirit is None else group.spirit,
            )
            for (team, group), name in zip(places, names, strict=True)
        )


def encounter_of(first: Sequence[Fighter], second: Sequence[Fighter]) -> Encounter:
    """Two sides, with no name and at full strength."""
    return Encounter("", tuple(map(Group, first)), tuple(map(Group, second)))


def by_fighter(members: Iterable[Member]) -> list[list[Member]]:
    """Those of one kind together, in the order in which each kind first comes."""
    kinds: dict[Fighter, list[Member]] = {}
    for member in members:
        kinds.setdefault(member.fighter, []).append(member)
    return list(kinds.values())


def distinct_names(fighters: Iterable[Fighter]) -> list[str]:
    """The fighters' names, numbered where they repeat: `Thug 1`, `Thug 2`."""
    return told_apart([fighter.name for fighter in fighters])
