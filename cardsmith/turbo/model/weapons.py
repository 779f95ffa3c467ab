"""Weapons: their dice, effects and price."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import prod
from typing import Any, NamedTuple

from cardsmith.documents.rulesets import Ruleset
from cardsmith.turbo.model.stats import fighter_rules
from cardsmith.words import keyword, match


class Dice(NamedTuple):
    offense: int = 0
    defense: int = 0


@dataclass(frozen=True)
class Weapon:
    """`versus` holds the change in dice against a wielder of each description.

    `wielded` is as the file says, and None where it is silent.
    """

    type: str
    descriptions: tuple[str, ...] = ()
    name: str = ""
    dice: Dice = Dice()  # noqa: RUF009
    versus: tuple[tuple[str, Dice], ...] = ()
    effects: frozenset[str] = frozenset()
    ranged: bool = False
    copies: int = 1
    fate: int = 0
    approved: bool = False
    wielded: bool | None = None

    @property
    def label(self) -> str:
        """`throwing knife`."""
        return " ".join((*self.descriptions, self.type)).replace("-", " ")

    def dice_against(self, other: "Weapon | None") -> Dice:
        """Its dice against the wielder of another weapon."""
        faced = other.descriptions if other else ()
        parts = [self.dice, *(change for rival, change in self.versus if rival in faced)]
        return Dice(sum(part.offense for part in parts), sum(part.defense for part in parts))


def weapon_fields(written: str | Mapping[str, Any]) -> Mapping[str, Any]:
    """A weapon as a mapping, though it was written as its type alone."""
    return {"type": written} if isinstance(written, str) else written


def make_weapon(written: str | Mapping[str, Any], ruleset: Ruleset) -> Weapon:
    """A weapon as a file gives it. An unknown word adds nothing; the checks report it."""
    fields, rules = weapon_fields(written), fighter_rules(ruleset)
    known = rules["descriptions"]
    kind = match(fields["type"], rules["weapons"]) or fields["type"]
    found = (match(word, known) for word in fields.get("descriptions", ()))
    descriptions = tuple(dict.fromkeys(word for word in found if word))
    parts = [rules["weapons"].get(kind, {}), *(known[word] for word in descriptions)]
    copies = prod(part.get("copies", 1) for part in parts)

    def total(key: str) -> int:
        return int(copies * sum(part.get(key, 0) for part in parts))

    return Weapon(
        type=kind,
        descriptions=descriptions,
        name=fields.get("name", ""),
        dice=Dice(total("offense"), total("defense")),
        versus=tuple(_versus(part, copies, known) for part in parts if "against" in part),
        effects=frozenset(part["effect"] for part in parts if "effect" in part),
        ranged=any(part.get("ranged") for part in parts),
        copies=copies,
        fate=total("fate"),
        approved=fields.get("approved", False),
        wielded=fields.get("wielded"),
    )


def misfit(kind: str, description: str, ruleset: Ruleset) -> bool:
    """Whether a description may not go on a type of weapon."""
    rule = fighter_rules(ruleset)["descriptions"][description]
    left_out = bool(rule.get("only")) and not match(kind, rule["only"])
    return left_out or match(kind, rule.get("except", ())) is not None


def clash(first: str, second: str, ruleset: Ruleset) -> bool:
    """Whether two descriptions may not share a weapon."""
    rules = fighter_rules(ruleset)["descriptions"]
    pairs = ((first, second), (second, first))
    return any(match(one, rules[other].get("excludes", ())) for one, other in pairs)


def _versus(rule: Mapping[str, Any], copies: int, known: Mapping[str, Any]) -> tuple[str, Dice]:
    against = rule["against"]
    usual = {side: rule.get(side, 0) for side in Dice._fields}
    change = (copies * (against.get(side, dice) - dice) for side, dice in usual.items())
    return match(against.get("description", ""), known) or "", Dice(*change)


def weapon_from_words(text: str, ruleset: Ruleset) -> dict[str, Any]:
    """`great fire sword` as a file would give it. The type is what follows the descriptions."""
    rules, words = fighter_rules(ruleset), keyword(text).split("-")
    descriptions, start = [], 0
    for end in range(1, len(words)):
        if match("-".join(words[start:]), rules["weapons"]):
            break
        if found := match("-".join(words[start:end]), rules["descriptions"]):
            descriptions.append(found)
            start = end
    kind = "-".join(words[start:])
    return {"type": kind, "descriptions": descriptions} if descriptions else {"type": kind}
