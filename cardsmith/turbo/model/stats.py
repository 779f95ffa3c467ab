"""A fighter's stats and traits."""

from dataclasses import dataclass, fields
from enum import StrEnum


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
BUYABLE = (*STATS, *map(str, Trait))
