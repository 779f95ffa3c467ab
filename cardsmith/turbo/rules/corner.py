"""A fighter in a fight: everything about them that changes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.model.encounter import MAX_TEAM, Encounter, encounter_of
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.rules.awards import chief_poisoner
from cardsmith.turbo.rules.beat import Vitals


@dataclass(frozen=True)
class Conditions:
    """The GM's word on one fighter.

    `modifier` dice join offense, defense, running and ring-out rolls; the dice of `skills` join
    the first two. `possessed` is the trait of an entity that is in control.
    """

    modifier: int = 0
    skills: tuple[str, ...] = ()
    possessed: Trait | None = None


@dataclass
class Corner:
    """`name` is unique in the fight. The other fighters are named in `hexes` and `ice`.

    `boosts` are this fighter's taunts, waiting for its own next roll; `hexes` are others' taunts,
    waiting for its next roll against them. `ice` holds the wielder's turn that ends the freeze.
    `stagger` is the dice that its next offense or defense roll lacks, against anyone.
    `targets` are those of its last attack. `poisoners` holds the venom that each wielder has given
    it, the latest last. `felled_by` is whoever knocked it out.
    """

    fighter: Fighter = field(repr=False)
    name: str
    life: int
    spirit: int
    team: int = 0
    conditions: Conditions = field(default_factory=Conditions)
    venom: int = 0
    turns: int = 0
    left: bool = False
    boosts: set[Trait] = field(default_factory=set)
    hexes: set[tuple[str, Trait]] = field(default_factory=set)
    ice: dict[str, int] = field(default_factory=dict)
    stagger: int = 0
    targets: tuple[str, ...] = ()
    poisoners: dict[str, int] = field(default_factory=dict)
    felled_by: str = ""

    @classmethod
    def fresh(cls, fighter: Fighter, name: str = "", team: int = 0) -> "Corner":
        return cls(fighter, name or fighter.name, fighter.stats.life, fighter.stats.spirit, team)

    def __hash__(self) -> int:
        return hash(self.name)

    def __copy__(self) -> "Corner":
        # Not `replace`, which would be half of the work of opening a saved fight.
        twin = object.__new__(Corner)
        vars(twin).update(vars(self), boosts=set(self.boosts), hexes=set(self.hexes))
        twin.ice, twin.poisoners = dict(self.ice), dict(self.poisoners)
        return twin

    @property
    def standing(self) -> bool:
        return self.life > 0 and not self.left

    @property
    def frozen(self) -> bool:
        return bool(self.ice)

    @property
    def move_pool(self) -> int:
        """The dice for running, giving chase and keeping one's footing."""
        return self.fighter.stats.move + self.conditions.modifier

    @property
    def vitals(self) -> Vitals:
        """How it comes into a pair of markings."""
        return Vitals(self.life, self.spirit, self.venom, self.frozen, stagger=self.stagger)

    @property
    def poisoner(self) -> str:
        return chief_poisoner(self.poisoners)

    def keep(self, vitals: Vitals, opponent: str) -> None:
        """Take on whatever outlasts the markings, of a beat against that opponent."""
        if vitals.venom > self.venom:
            self.poisoners[opponent] = self.poisoners.pop(opponent, 0) + vitals.venom - self.venom
        if self.life and not vitals.life:
            self.felled_by = opponent
        self.life, self.spirit = vitals.life, vitals.spirit
        self.venom, self.stagger = vitals.venom, vitals.stagger

    def hurt(self, damage: int, by: str) -> None:
        if 0 < self.life <= damage:
            self.felled_by = by
        self.life = max(0, self.life - damage)

    def as_json(self) -> dict[str, Any]:
        stats = self.fighter.stats
        return {
            "name": self.name,
            "life": self.life,
            "spirit": self.spirit,
            "max_life": stats.life,
            "max_spirit": stats.spirit,
            "venom": self.venom,
            "frozen": self.frozen,
            "stagger": self.stagger,
            "standing": self.standing,
            "score": self.fighter.score,
            "knocked_out_by": self.felled_by or None,
        }


def make_corners(
    first: Sequence[Fighter], second: Sequence[Fighter], conditions: Sequence[Conditions] = ()
) -> list[Corner]:
    """Two sides, fresh for a fight. `conditions` go with the fighters in order."""
    return corners_of(encounter_of(first, second), conditions)


def corners_of(encounter: Encounter, conditions: Sequence[Conditions] = ()) -> list[Corner]:
    """Its members as they begin. `conditions` go with them in order."""
    members = encounter.members
    if not all(0 < sum(m.team == team for m in members) <= MAX_TEAM for team in (0, 1)):
        raise InputError(f"each side needs from 1 to {MAX_TEAM} fighters")
    require_one_ruleset(member.fighter for member in members)
    corners = [Corner(m.fighter, m.name, m.life, m.spirit, m.team) for m in members]
    for corner, given in zip(corners, conditions, strict=False):
        set_conditions(corner, given)
    return corners


def set_conditions(corner: Corner, given: Conditions) -> None:
    if given.possessed and not corner.fighter.disadvantage("possessed"):
        raise InputError(f"{corner.name} does not have the disadvantage 'possessed'")
    corner.conditions = given


def require_one_ruleset(fighters: Iterable[Fighter]) -> None:
    first, *others = fighters
    for other in others:
        if other.ruleset != first.ruleset:
            raise InputError(
                f"{first.name} and {other.name} are under different rulesets, so they cannot meet;"
                " choose one for both with --rules"
            )
