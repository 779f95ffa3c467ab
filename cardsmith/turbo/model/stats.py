"""A fighter's stats and traits, and where each stat starts."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from cardsmith.documents.rulesets import Ruleset


class Trait(StrEnum):
    """In the order that breaks a tie for the highest trait."""

    INTIMIDATION = "intimidation"
    CONFIDENCE = "confidence"
    CHARISMA = "charisma"
    INSANITY = "insanity"
    ANNOYANCE = "annoyance"
    APATHY = "apathy"
    CRUELTY = "cruelty"
    MERCY = "mercy"
    PERCEPTION = "perception"
    INTELLECT = "intellect"


@dataclass(frozen=True)
class Stats:
    """`life` and `spirit` are maximums; `chain` and `combo` are limits."""

    medium: int
    energy: int
    regain: int
    move: int
    offense: int
    defense: int
    spirit: int
    chain: int
    combo: int
    life: int
    armor: int


STATS = tuple(field.name for field in fields(Stats))


def fighter_rules(ruleset: Ruleset) -> Mapping[str, Any]:
    rules: Mapping[str, Any] = ruleset.turbo["fighters"]
    return rules


def age_steps(age: int, ruleset: Ruleset) -> int:
    """Full steps of age past the base: negative for the young."""
    rules = fighter_rules(ruleset)["age"]
    steps: int = min(abs(age - rules["base"]) // rules["years"], rules["steps"])
    return steps if age > rules["base"] else -steps


def starting_stats(age: int, npc: bool, ruleset: Ruleset) -> dict[str, int]:
    """Every stat before any fate is spent."""
    rules = fighter_rules(ruleset)
    if npc:
        return {stat: rules["npc"][stat] for stat in STATS}
    starts = {stat: rules["stats"][stat]["start"] for stat in STATS}
    starts["move"] = max(0, starts["move"] - age_steps(age, ruleset) * rules["age"]["move"])
    return starts


def creation_caps(age: int, npc: bool, ruleset: Ruleset) -> dict[str, int]:
    """The highest value at creation of each stat that has one."""
    rules = fighter_rules(ruleset)
    caps = {stat: price["cap"] for stat, price in rules["stats"].items() if "cap" in price}
    if "move" in caps and not npc:
        caps["move"] += max(0, -age_steps(age, ruleset)) * rules["age"]["move"]
    return caps


def creation_price(stat: str, points: int, ruleset: Ruleset) -> int:
    """The fate that raises a stat by so many points at creation, rounded up."""
    price = fighter_rules(ruleset)["stats"][stat]
    lots: int = -(-max(0, points) // price.get("per", 1))
    return lots * int(price["fate"])


def later_price(name: str, points: int, ruleset: Ruleset) -> int:
    """The fate that raises a stat or a trait by so many points after creation."""
    rules = fighter_rules(ruleset)
    price = rules["stats"][name] if name in STATS else rules["traits"]
    return points * int(price["later"])
