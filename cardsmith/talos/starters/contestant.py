"""The commented file that a new contestant starts as."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardsmith.documents.dumping import block, inline, scalar
from cardsmith.documents.rulesets import Ruleset
from cardsmith.project.found import Found
from cardsmith.project.reader import Rules
from cardsmith.project.sources import SourceName
from cardsmith.project.starters.files import seen_from, starter_name
from cardsmith.project.starters.new_file import NewFile, unspent
from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.contestant_data import contestant_data, make_contestant
from cardsmith.talos.model.ledger import ledger_of
from cardsmith.talos.model.rules import rules_of
from cardsmith.talos.model.terms import Rank, Stat
from cardsmith.talos.sources import load_contestant

_PROMPTS = {
    "player": "Your name",
    "description": "Who they are.",
    "wish": "What they would ask of the wishing machine.",
}
_STAT_NOTES = {
    Stat.POWER: "force; sets the injuries that every hit deals",
    Stat.SPEED: "dodging, dashing, and who acts first in a tie",
    Stat.DURABILITY: "standing firm; blocks injuries",
    Stat.PRECISION: "aiming and searching",
    Stat.RANGE: "how far attacks reach",
    Stat.POTENTIAL: "ranks to trade for growth later",
}
_EFFECTS_NOTE = (
    "# Beside its cost, an ability may have any of these effects:",
    "#   range: B                           its own range",
    "#   ranks: {power: A, speed: B}        its user's ranks, for that action",
    "#   inflicts: burning 2 for 3 rounds   a condition, when the action lands",
    "#   heals: 4                           light injuries, on a success",
    "#   moves: 2                           range bands, on a success",
    "#   strain: 1                          light injuries to its user, after each use",
)


def new_contestant_text(
    name: str, folder: Path, *, source: SourceName | None = None, rules: Rules = None
) -> str:
    """A valid contestant for a file in `folder`: a copy of `source`, or our starter."""
    new = NewFile("contestant", folder, rules)
    model = (
        starter_contestant(new.in_force) if source is None else load_contestant(source, rules=rules)
    )
    contestant = replace(model, name=starter_name(name), player="")
    rules_file = new.rules_file(model.ruleset)
    return new.finished_with_paths(lambda there: contestant_text(contestant, there, rules_file))


def blank_contestant_text(name: str, folder: Path, source: Found | None) -> str:
    """A copy of `source`; or the usual commented starter, with nothing spent yet."""

    def stats(contestant: Contestant) -> dict[str, str]:
        return dict.fromkeys(map(str, Stat), contestant.rules.build.default_rank.value)

    text = new_contestant_text(name, folder, source=source.path if source else None)
    bought = ("abilities", "techniques", "impulses", "goals", "growth")
    return text if source else unspent(text, folder, stats, *bought)


def starter_contestant(ruleset: Ruleset) -> Contestant:
    """An all-rounder who spends as many build points as these rules allow."""
    build = rules_of(ruleset).build
    stats = dict.fromkeys(Stat, Rank.E)
    cost = max(build.min_ability_cost, min(2, build.max_ability_cost))
    data = {
        "stats": stats,
        "abilities": [{"name": "Steam Fist", "cost": cost, "text": "A piston behind every punch."}],
        "techniques": [{"name": "Full Pressure", "text": "Every valve open at once."}],
        "impulses": [{"name": "Proud", "text": "A challenge is never refused."}],
        "goals": [{"name": "Win the wish"}],
    }
    for stat in (*Stat, *Stat, *Stat, *Stat):
        before, stats[stat] = stats[stat], stats[stat].raised(1)
        if ledger_of(make_contestant(data, ruleset)).points_left < 0:
            stats[stat] = before
    return make_contestant(data, ruleset)


def contestant_text(
    contestant: Contestant, folder: Path = Path(), rules_file: Path | None = None
) -> str:
    """As a file in `folder`."""
    data = seen_from(folder, {**contestant_data(contestant), "rules": rules_file})
    return "\n".join((*_lines(contestant, data), ""))


def _lines(contestant: Contestant, data: Mapping[str, Any]) -> Iterator[str]:
    rules = contestant.rules
    yield from ("kind: contestant", f"name: {scalar(contestant.name)}")
    for key, prompt in _PROMPTS.items():
        yield f"{key}: {scalar(data[key])}" if key in data else f"# {key}: {prompt}"
    yield from _or_example(data, "portrait", "picture.png")
    yield f"{f'may_die: {inline(contestant.may_die)}':17}# true lets an opponent kill them"
    if data["rules"]:
        yield f"rules: {scalar(data['rules'])}"
    costs = ", ".join(f"{rank} {rules.ranks[rank].cost}" for rank in Rank)
    yield f"\n# Spend {rules.build.points} build points on stats, abilities and techniques."
    yield f"# Ranks cost: {costs}.\nstats:"
    for stat, rank in contestant.build.stats.items():
        yield f"  {f'{stat}: {rank}':15}# {_STAT_NOTES[stat]}"
    build, rolls = rules.build, rules.rolls
    notes = {
        "abilities": f"The GM sets each cost, usually {build.min_ability_cost} to "
        f"{build.max_ability_cost}. Put text with a comma or a colon in quotes.",
        "techniques": f"Each costs {build.technique_cost}, builds on an ability, "
        f"and gives +{rolls.technique_bonus} when it is used.",
        "impulses": f"Impulses and goals are free: +{rolls.trait_bonus} to a roll that satisfies "
        f"one, -{rolls.trait_penalty} to a roll that resists it.",
        "goals": "",
    }
    for key, note in notes.items():
        yield from [f"\n# {note}"] if note else []
        yield from _EFFECTS_NOTE if key == "abilities" else []
        yield from block({key: data.get(key, [])})
    yield "\n# A squad or a familiar is free. It may support them, and never harms an opponent."
    yield from _or_example(data, "squad", "[{name: Pip, text: Carries the tools.}]")
    yield from _or_example(data, "familiar", "{name: Soot, text: A clockwork crow.}")
    yield "\n# Together, steam machines may use no more boilers and gas tanks than they hold."
    yield from _or_example(data, "machines", "[{name: Steam Cart, boilers: 1, gas_tanks: 1}]")
    yield "\n# 'cardsmith talos grow' lists here what potential has been traded for."
    yield from block({"growth": data["growth"]}) if "growth" in data else ()


def _or_example(data: Mapping[str, Any], key: str, example: str) -> Iterable[str]:
    return block({key: data[key]}) if key in data else [f"# {key}: {example}"]
