"""What an ability does to an action that is made with it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from cardsmith.documents.kept import entry_data
from cardsmith.documents.labels import ENGLISH, Labels
from cardsmith.documents.records import read_record
from cardsmith.talos.model.injuries import injuries_text
from cardsmith.talos.model.names import find
from cardsmith.talos.model.rules import Effect, TalosRules
from cardsmith.talos.model.terms import Rank, Stat
from cardsmith.words import keyword

# As the game's text and our own words put it: `burning 2 for 3 rounds`.
_IN_WORDS = re.compile(
    r"(?P<condition>.+?)(?: (?P<value>100|[1-9][0-9]?))?"
    r"(?:,? for (?P<rounds>1000|[1-9][0-9]{0,2}) rounds?)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Infliction:
    """A condition that an ability puts on its target. `effect` defines one that the rules lack."""

    condition: str
    value: int = 1
    rounds: int | None = None
    effect: Effect | None = None

    def known(self, rules: TalosRules) -> tuple[str, Effect] | None:
        """Its name as the rules spell it, and what it does, unless nothing says."""
        name = find(self.condition, rules.conditions) or self.condition
        effect = self.effect or rules.conditions.get(name)
        return (name, effect) if effect else None


@dataclass(frozen=True)
class Effects:
    """False if there are none."""

    range: Rank | None = None
    ranks: Mapping[Stat, Rank] = field(default_factory=dict, hash=False)
    inflicts: Infliction | None = None
    heals: int = 0
    moves: int = 0
    strain: int = 0

    def __bool__(self) -> bool:
        return any(vars(self).values())


NO_EFFECTS = Effects()
EFFECT_KEYS = tuple(each.name for each in fields(Effects))


def effects_from(entry: Mapping[str, Any]) -> Effects:
    """The effects among the keys of an ability's entry, as far as they can be used."""
    data = {key: entry[key] for key in EFFECT_KEYS if key in entry}
    if not isinstance(data.get("ranks"), Mapping):
        data.pop("ranks", None)  # Under `growth`, a number is the ability's price.
    if isinstance(inflicts := data.get("inflicts"), str):
        words = _IN_WORDS.fullmatch(" ".join(inflicts.split()))
        parts = words.groupdict() if words else {"condition": inflicts}
        data["inflicts"] = {key: part for key, part in parts.items() if part is not None}
    elif not inflicts or "condition" not in inflicts:
        data.pop("inflicts", None)
    return read_record(Effects, data)


def effects_data(effects: Effects) -> dict[str, Any]:
    ranks = {str(stat): str(rank) for stat, rank in effects.ranks.items()}
    data = {**entry_data(effects), "ranks": ranks}
    return {key: data[key] for key in EFFECT_KEYS if data.get(key)}


def effects_text(effects: Effects, rules: TalosRules, say: Labels = ENGLISH) -> str:
    """`power A, speed A; its user takes 2 light injuries`, or nothing if there are no effects."""
    return say.joined(effect_phrases(effects, rules, say), "semicolon")


def effect_phrases(effects: Effects, rules: TalosRules, say: Labels = ENGLISH) -> list[str]:
    phrases = []
    if effects.range:
        distance = rules.distance_text(rules.ranks[effects.range].range, say)
        phrases.append(say("talos.own-range", rank=effects.range, distance=distance))
    if effects.ranks:
        ranks = (
            say("talos.own-rank", stat=say.word(f"talos.{stat}"), rank=effects.ranks[stat])
            for stat in Stat
            if stat in effects.ranks
        )
        phrases.append(say.joined(ranks))
    if effects.inflicts:
        condition = _infliction_text(effects.inflicts, rules, say)
        phrases.append(say("talos.inflicts", condition=condition))
    if effects.heals:
        phrases.append(say("talos.heals", injuries=injuries_text(effects.heals, say)))
    if effects.moves:
        phrases.append(say("talos.moves", count=effects.moves))
    if effects.strain:
        phrases.append(say("talos.strain", injuries=injuries_text(effects.strain, say)))
    return phrases


def _infliction_text(inflicts: Infliction, rules: TalosRules, say: Labels) -> str:
    """`burning 2 for 3 rounds`. A condition that the rules lack also says what it does."""
    name = find(inflicts.condition, rules.conditions) or inflicts.condition
    text = say.term(f"conditions.{keyword(name)}", name)
    if inflicts.value != 1:
        text = say("talos.with-value", condition=text, value=inflicts.value)
    if inflicts.effect:
        effect = inflicts.effect.describe(inflicts.value, say)
        text = say("talos.with-effect", condition=text, effect=effect)
    if inflicts.rounds:
        text = say("talos.for-rounds", condition=text, count=inflicts.rounds)
    return text
