"""Contestants to and from the plain data of their files."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardsmith.documents.looks import picture_entry
from cardsmith.documents.rulesets import Ruleset
from cardsmith.talos.model.contestant import (
    Ability,
    Build,
    Companion,
    Contestant,
    Growth,
    Machine,
    Technique,
    Trait,
)
from cardsmith.talos.model.effects import EFFECT_KEYS, effects_data, effects_from
from cardsmith.talos.model.names import find
from cardsmith.talos.model.rules import rules_of
from cardsmith.talos.model.terms import Rank, Stat

Data = Mapping[str, Any]


def make_contestant(data: Data, ruleset: Ruleset, path: Path | None = None) -> Contestant:
    """A contestant from file-shaped data, unchecked. Entries too faulty to use are left out."""
    default, ranks = rules_of(ruleset).build.default_rank, data.get("stats", {})
    abilities = tuple(
        Ability(entry["name"], entry.get("cost", 0), entry.get("text", ""), effects_from(entry))
        for entry in named_entries(data, "abilities").values()
    )
    techniques = tuple(
        Technique(entry["name"], _basis(entry.get("ability", ""), abilities), entry.get("text", ""))
        for entry in named_entries(data, "techniques").values()
    )
    impulses, goals = (
        tuple(Trait(e["name"], e.get("text", "")) for e in named_entries(data, key).values())
        for key in ("impulses", "goals")
    )
    return Contestant(
        data.get("name", ""),
        Build({stat: Rank(ranks.get(stat, default)) for stat in Stat}, abilities, techniques),
        impulses,
        goals,
        tuple(filter(None, (growth_from(entry or {}) for entry in data.get("growth", ())))),
        data.get("player", ""),
        data.get("description", ""),
        data.get("wish", ""),
        ruleset,
        path,
        squad=tuple(filter(None, map(_companion, data.get("squad", ())))),
        familiar=_companion(data.get("familiar")),
        machines=tuple(map(machine_from, named_entries(data, "machines").values())),
        may_die=data.get("may_die", False),
    )


def _companion(entry: Data | str | None) -> Companion | None:
    if isinstance(entry, str):
        return Companion(entry)
    return Companion(entry["name"], entry.get("text", "")) if entry and "name" in entry else None


def machine_from(entry: Data) -> Machine:
    return Machine(**entry)


def machine_data(machine: Machine) -> dict[str, Any]:
    return _filled(vars(machine))


def named_entries(data: Data, key: str) -> dict[int, Data]:
    """The entries of a list that have a name, by their index. A plain string is a name."""
    entries = ({"name": entry} if isinstance(entry, str) else entry for entry in data.get(key, ()))
    return {index: entry for index, entry in enumerate(entries) if entry and "name" in entry}


def growth_from(entry: Data) -> Growth | None:
    """None unless the entry names exactly one gain."""
    if "stat" in entry:
        return None if entry.keys() - {"stat", "text"} else Stat(entry["stat"])
    text = entry.get("text", "")
    if "technique" in entry:
        technique = Technique(entry["technique"], entry.get("ability", ""), text)
        return None if entry.keys() & {"cost", *EFFECT_KEYS} else technique
    if "ability" not in entry:
        return None
    price = entry["ranks"] if isinstance(entry.get("ranks"), int) else entry.get("cost", 1)
    return Ability(entry["ability"], price, text, effects_from(entry))


def growth_data(growth: Growth) -> dict[str, Any]:
    if isinstance(growth, Stat):
        return {"stat": str(growth)}
    if isinstance(growth, Ability):
        price = "cost" if growth.effects else "ranks"  # which is also the name of an effect
        data = {"ability": growth.name, price: growth.cost, "text": growth.text}
        return _filled(data | effects_data(growth.effects))
    return _filled({"technique": growth.name, "ability": growth.ability, "text": growth.text})


def ability_data(ability: Ability) -> dict[str, Any]:
    data = {"name": ability.name, "cost": ability.cost, "text": ability.text}
    return data | effects_data(ability.effects)


def contestant_data(contestant: Contestant) -> dict[str, Any]:
    """Its portrait is a `Path`, which each file writes as seen from its own folder."""
    build, familiar = contestant.build, contestant.familiar
    data = {
        "kind": "contestant",
        "name": contestant.name,
        "player": contestant.player,
        "description": contestant.description,
        "wish": contestant.wish,
        "portrait": picture_entry(contestant.portrait, contestant.portrait_focus) or "",
        "may_die": contestant.may_die or "",
        "stats": {str(stat): str(rank) for stat, rank in build.stats.items()},
        "abilities": [_filled(ability_data(ability)) for ability in build.abilities],
        "techniques": [_filled(vars(technique)) for technique in build.techniques],
        "impulses": [_filled(vars(trait)) for trait in contestant.impulses],
        "goals": [_filled(vars(trait)) for trait in contestant.goals],
        "squad": [_filled(vars(member)) for member in contestant.squad],
        "familiar": _filled(vars(familiar)) if familiar else "",
        "machines": [machine_data(machine) for machine in contestant.machines],
        "growth": [growth_data(growth) for growth in contestant.growth],
    }
    return _filled(data)


def unsaid_basis(abilities: tuple[Ability, ...]) -> str:
    """What a technique builds on if it names no ability: the only one."""
    return abilities[0].name if len(abilities) == 1 else ""


def _basis(typed: str, abilities: tuple[Ability, ...]) -> str:
    if not typed:
        return unsaid_basis(abilities)
    return find(typed, (ability.name for ability in abilities)) or typed


def _filled(data: Data) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value not in ("", [])}
