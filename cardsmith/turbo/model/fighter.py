"""A fighter or an NPC as it is today: creation and every advance since."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from cardsmith.documents.looks import Focus
from cardsmith.documents.rulesets import Ruleset
from cardsmith.turbo.model.entries import LISTS, Entry, make_entry, owned
from cardsmith.turbo.model.fighter_rules import FighterRules, fighter_rules
from cardsmith.turbo.model.ledger import Ledger, make_ledger
from cardsmith.turbo.model.stats import STATS, Stats, Trait
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side, Symbol, symbols_of
from cardsmith.turbo.model.track import Track
from cardsmith.turbo.model.weapons import Weapon, WeaponDice, make_weapon, readiness

# The kinds of file that give a fighter.
ENTRANT_KINDS = ("style", "fighter", "npc")


@dataclass(frozen=True)
class Fighter:
    """`traits` holds those above 0, in the rules' order. A wielded weapon comes first.

    `standard` says that it only stands in for a style, whose name it has.
    """

    name: str
    offense_style: Style
    defense_style: Style
    stats: Stats
    ledger: Ledger = field(repr=False)
    age: int
    mass: int
    npc: bool = False
    standard: bool = False
    gender: str = ""
    player: str = ""
    description: str = ""
    traits: tuple[tuple[Trait, int], ...] = ()
    weapons: tuple[Weapon, ...] = ()
    disadvantages: tuple[Entry, ...] = ()
    advantages: tuple[Entry, ...] = ()
    skills: tuple[Entry, ...] = ()
    items: tuple[Entry, ...] = ()
    portrait: Path | None = None
    path: Path | None = field(default=None, compare=False)
    portrait_focus: Focus | None = None

    @property
    def ruleset(self) -> Ruleset:
        return self.offense_style.ruleset

    @property
    def rules(self) -> FighterRules:
        return fighter_rules(self.ruleset)

    def style(self, side: Side) -> Style:
        return self.offense_style if side == Side.OFFENSE else self.defense_style

    def track(self, side: Side) -> Track:
        return self.style(side).track(side)

    @property
    def style_name(self) -> str:
        """`Ryuketsu`, or `Ryuketsu / Frozen Fang` where the tracks come from two styles."""
        return " / ".join(dict.fromkeys(self.style(side).name for side in Side))

    def damage(self, attack: Symbol) -> int:
        """What one attack deals, before armor and weapon effects."""
        if (rule := attack.damage) is None:
            return 0
        # The hair keeps 50 × 0.58 from coming to 28.99…, and so to 28.
        return max(0, int(getattr(self.stats, rule.stat) * rule.times + 1e-9) + rule.plus)

    @property
    def light(self) -> int:
        return self.damage(symbols_of(self.ruleset, Side.OFFENSE)["light"])

    @property
    def heavy(self) -> int:
        return self.damage(symbols_of(self.ruleset, Side.OFFENSE)["heavy"])

    @cached_property
    def weapon(self) -> Weapon | None:
        """The weapon wielded. One who only carries weapons is unarmed."""
        return next((weapon for weapon in self.weapons if weapon.wielded is not False), None)

    @cached_property
    def effects(self) -> frozenset[str]:
        """Which of magical, fire, ice, electric and venomous the wielded weapon is."""
        return self.weapon.effects if self.weapon else frozenset()

    def weapon_dice(self, opponent: "Fighter | None" = None) -> WeaponDice:
        """The dice of the wielded weapon or, for the unarmed, of an augmented arm."""
        if self.weapon:
            return self.weapon.dice_against(opponent.weapon if opponent else None)
        arms = [entry for entry in self.advantages if entry.bonus]
        return WeaponDice(*(sum(arm.dice for arm in arms if arm.bonus == side) for side in Side))

    @property
    def offense_pool(self) -> int:
        """Offense and weapon dice, before anything that depends on the opponent."""
        return self.stats.offense + self.weapon_dice().offense

    @property
    def defense_pool(self) -> int:
        return self.stats.defense + self.weapon_dice().defense

    def trait(self, trait: str) -> int:
        return next((value for name, value in self.traits if name == trait), 0)

    @cached_property
    def best_trait(self) -> Trait | None:
        """The highest trait, the first in the rules' order on a tie."""
        return max(self.traits, key=lambda pair: pair[1])[0] if self.traits else None

    def disadvantage(self, key: str) -> Entry | None:
        """The disadvantage that the ruleset calls `key`, such as `inexperienced`, if taken."""
        return next((entry for entry in self.disadvantages if entry.key == key), None)

    @property
    def score(self) -> int:
        return self.ledger.score

    @property
    def rank(self) -> int:
        return self.ledger.rank

    @property
    def fate_left(self) -> int:
        return self.ledger.fate_left


def make_fighter(
    data: Mapping[str, Any], offense: Style, defense: Style, path: Path | None = None
) -> Fighter:
    """A fighter from a file's data, legal or not, under the rules of its styles."""
    rules, npc = fighter_rules(offense.ruleset), data.get("kind") == "npc"
    data = {"age": rules.age.base, "mass": rules.mass.base, **data}
    advances = data.get("advances", {})
    created = rules.starting_stats(data["age"], npc) | data.get("stats", {})
    traits = ((t, data.get("traits", {}).get(t, 0) + advances.get(t, 0)) for t in Trait)
    weapons = [make_weapon(weapon, rules) for _, weapon in owned(data, "weapons")]
    weapons.sort(key=lambda weapon: readiness(weapon.wielded))
    entries: dict[str, Any] = {
        g: tuple(make_entry(g, entry, rules) for _, entry in owned(data, g)) for g in LISTS
    }
    return Fighter(
        name=data["name"],
        offense_style=offense,
        defense_style=defense,
        stats=Stats(*(created[stat] + advances.get(stat, 0) for stat in STATS)),
        ledger=make_ledger(data, npc, rules),
        age=data["age"],
        mass=data["mass"],
        npc=npc,
        standard=data.get("kind") == "style",
        gender=data.get("gender", ""),
        player=data.get("player", ""),
        description=data.get("description", ""),
        traits=tuple((trait, value) for trait, value in traits if value),
        weapons=tuple(weapons),
        **entries,
        path=path,
    )


def fate_gained(before: Fighter, after: Fighter) -> int:
    """What the ranks between the two gave."""
    return after.rules.ranks.fate_at(after.rank) - before.rules.ranks.fate_at(before.rank)


def standard_fighter(style: Style) -> Fighter:
    """The fighter who stands in for a style, and takes its name."""
    return stand_in(fighter_rules(style.ruleset).standard, style)


def stand_in(build: Mapping[str, Any], style: Style) -> Fighter:
    """One of the ruleset's builds, playing a style and taking its name."""
    return make_fighter({**build, "kind": "style", "name": style.name}, style, style, style.path)
