"""A fighter's data as a commented file."""

import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from cardsmith.documents.dumping import block, inline
from cardsmith.documents.rulesets import Ruleset
from cardsmith.resources import bundled_styles
from cardsmith.turbo.model.fighter_rules import FighterRules, fighter_rules
from cardsmith.turbo.model.stats import Trait
from cardsmith.words import listed

_EXAMPLES = {
    "disadvantages": "{name: old rival, fate: 10}",
    "advantages": "{name: multilingual, count: 1}",
    "skills": "{name: Parkour, dice: 2, fate: 5}",
    "weapons": "{type: knife, descriptions: [throwing]}",
    "items": "{name: Motorbike, fate: 5}",
}


def fighter_text(data: Mapping[str, Any], ruleset: Ruleset) -> str:
    """A fighter's data as a file, with the prices in force beside each part."""
    npc, rules = data["kind"] == "npc", fighter_rules(ruleset)
    data = {"age": rules.age.base, "mass": rules.mass.base, **data}

    def lines(key: str, example: str = "") -> list[str]:
        if key in data:
            return list(block({key: data[key]}))
        return [f"# {key}: {example}"] if example else []

    parts = [
        *lines("kind"),
        *lines("name"),
        *lines("rules"),
        *lines("description", "Looks, story or tactics."),
        *lines("portrait", "picture.png"),
        *lines("gender", "female"),
        *([] if npc else _comment(_body_guide(rules))),
        *lines("age"),
        *lines("mass"),
        *_comment(f"{listed((p.stem for p in bundled_styles()), 'or')}; or your own style's file."),
        *lines("style"),
        *_stat_lines(data, npc, rules),
        *_comment(_trait_guide(rules, npc)),
        *lines("traits"),
    ]
    for group, guide in _list_guides(rules, npc).items():
        parts += _comment(guide) if guide else []
        entries = [f"  - {inline(entry)}" for entry in data.get(group, ())]
        # A key with no value is null to an editor, which would underline it.
        empty = f"{group}: []  # such as [{_EXAMPLES[group]}]"
        parts += [f"{group}:", *entries] if entries else [empty]
    if later := [*lines("score"), *lines("advances"), *lines("awards")]:
        parts += [*_comment("Since creation."), *later]
    return "\n".join(parts) + "\n"


def _comment(text: str) -> list[str]:
    return ["", *(f"# {line}" for line in textwrap.wrap(text, 96, break_on_hyphens=False))]


def _body_guide(rules: FighterRules) -> str:
    age, mass = rules.age, rules.mass
    return (
        f"Each full {age.years} years over {age.base} gives {age.fate} fate and costs "
        f"{age.move} move; under it, the reverse. Mass is 1 to {mass.max}: each point over "
        f"{mass.base} costs {mass.fate} fate, and each point under gives as much."
    )


def _stat_lines(data: Mapping[str, Any], npc: bool, rules: FighterRules) -> Iterator[str]:
    guide = f"Stage 1: {rules.budget.stats} fate. What a stage leaves passes to the next."
    if npc:
        guide = f"There is no budget. The score is {rules.score.per_fate} times the fate spent."
    yield from _comment(f"{guide} 'cardsmith show' prints the ledger.")
    yield "stats:"
    for stat, rule in rules.stats_for(data["age"], npc).items():
        value = data.get("stats", {}).get(stat, rule.start)
        lot = "a point" if rule.per == 1 else f"for {rule.per} points"
        span = f"{rule.start} or more" if rule.cap is None else f"{rule.start} to {rule.cap}"
        yield f"  {f'{stat}: {value}':<12}  # {span}, at {rule.fate} fate {lot}"


def _trait_guide(rules: FighterRules, npc: bool) -> str:
    price = f"have their own {rules.budget.traits} fate, at {rules.traits.fate} a point"
    return f"Traits, for taunts, {'are free' if npc else price}: {listed(Trait)}."


def _list_guides(rules: FighterRules, npc: bool) -> dict[str, str]:
    def offers(group: str) -> str:
        prices = {
            name: ", ".join(f"{word} {fate}" for word, fate in rule.levels.items()) or rule.fate
            for name, rule in rules.entries(group).items()
        }
        return listed(f"{name} ({price})" for name, price in prices.items() if price)

    weapons = listed(f"{name} ({rule.fate})" for name, rule in rules.weapons.items() if rule.fate)
    own = "Any other states its 'fate'."
    stage = "" if npc else f"Stage 3: {rules.budget.equipment} more fate. "
    guides = {
        "disadvantages": f"Stage 2: disadvantages give fate: {offers('disadvantages')}. {own}",
        "advantages": f"Advantages cost fate: {offers('advantages')}. {own}",
        "skills": "",
        "weapons": (
            f"{stage}Up to {rules.limits.weapons} weapons, the first being wielded: "
            f"{weapons}. Descriptions: {listed(rules.descriptions)}."
        ),
        "items": "",
    }
    return {**guides, "disadvantages": "An NPC needs no disadvantage."} if npc else guides
