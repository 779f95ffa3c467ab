"""The lists of the fighter builder: weapons, disadvantages, advantages, skills and items."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardsmith.documents.source import KeyPath
from cardsmith.studio.forms import Form, Json, entries, option, row, words
from cardsmith.turbo.art.wording import weapon_effects
from cardsmith.turbo.model.entries import listed_price, listing, make_entry
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.stats import Trait, fighter_rules
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.weapons import make_weapon, misfit
from cardsmith.words import match


def _title(keys: KeyPath) -> str:
    return words(str(keys[-1])) + " bought since" * (len(keys) > 1)


def _fields(form: Form, at: KeyPath, name_key: str) -> Json:
    """An entry as a mapping, though it was written as one word or could not be read."""
    written = form.value(at)
    held = written if isinstance(written, Mapping) else {}
    return {**held, name_key: form.value((*at, name_key)) or ""}


def weapon_list(form: Form, keys: KeyPath, fighter: Fighter) -> Json:
    types = [
        option(name, f"{words(name)}: +{w.dice.offense}/+{w.dice.defense} dice, {w.fate} fate")
        for name in fighter_rules(fighter.ruleset)["weapons"]
        for w in [make_weapon(name, fighter.ruleset)]
    ]
    rows = (_weapon(form, at, fighter, types) for at in form.places(keys))
    additions = (option({"type": kind["value"]}, kind["label"]) for kind in types)
    return entries(keys, _title(keys), "weapon", rows, additions)


def _weapon(form: Form, at: KeyPath, fighter: Fighter, types: list[Json]) -> Json:
    ruleset = fighter.ruleset
    known, effects = fighter_rules(ruleset)["descriptions"], weapon_effects(ruleset)
    typed = [match(word, known) or word for word in form.value((*at, "descriptions")) or () if word]
    weapon = make_weapon(_fields(form, at, "type") | {"descriptions": typed}, ruleset)
    options = [option(word, word, "unknown") for word in typed if word not in known]
    for word, rule in known.items():
        price = f"×{rule['copies']}" if "copies" in rule else rule.get("fate", 0)
        unfit = misfit(weapon.type, word, ruleset)
        hint = "Fits only with the GM's approval." if unfit else effects.get(rule.get("effect"), "")
        options.append(option(word, f"{words(word)} {price}", hint) | {"unfit": unfit})
    fields = [
        form.field("select", (*at, "type"), value=weapon.type, options=types),
        form.field("text", (*at, "name"), "Its own name"),
        form.field("checks", (*at, "descriptions"), value=typed, options=options),
        form.field("check", (*at, "wielded"), "Wield this one"),
        form.field("check", (*at, "approved"), "Approved by the GM"),
    ]
    price = f"+{weapon.dice.offense}/+{weapon.dice.defense} dice, {weapon.fate} fate"
    return row(at, words(weapon.label) or "weapon", fields, price)


def entry_list(form: Form, keys: KeyPath, fighter: Fighter) -> Json:
    kind = str(keys[-1])
    noun, known = kind.removesuffix("s"), fighter_rules(fighter.ruleset)[kind]
    additions = [_addition(name.replace("-", " "), kind, rule) for name, rule in known.items()]
    own = _addition(f"{words(noun)} {len(form.places(keys)) + 1}", kind, {})
    rows = []
    for at in form.places(keys):
        entry = make_entry(kind, _fields(form, at, "name"), fighter.ruleset)
        price = f"gives {entry.fate}" if kind == "disadvantages" else f"{entry.fate} fate"
        rows.append(row(at, entry.label or noun, _entry(form, at, kind, fighter), price))
    return entries(keys, _title(keys), noun, rows, [*additions, own | {"label": "One of your own"}])


def _addition(name: str, kind: str, rule: Mapping[str, Any]) -> Json:
    """An entry with all that the rules demand of it. A price that the GM sets starts at 0."""
    entry: Json = {"name": name}
    if levels := rule.get("levels"):
        entry["level"] = next(iter(levels))
    elif "fate" not in rule:
        entry["fate"] = 0
    if kind == "skills" and "dice" not in rule:
        entry["dice"] = 1
    if kind == "advantages" and rule.get("dice"):
        entry["bonus"] = Side.OFFENSE.value
    prices = "/".join(map(str, levels.values())) if levels else rule.get("fate")
    return option(entry, words(name) + (f": {prices} fate" if prices else ""))


def _entry(form: Form, at: KeyPath, kind: str, fighter: Fighter) -> Iterator[Json]:
    """The fields that matter to this entry, and any other that the file has written."""
    held = _fields(form, at, "name")
    key, rule = listing(kind, held["name"], fighter.ruleset)

    def written(name: str) -> bool:
        return name in form.schema(at[:-1])["items"]["anyOf"][-1]["properties"] and (
            name in held or form.document.faulty(*at, name)
        )

    yield form.field("text", (*at, "name"))
    if levels := rule.get("levels"):
        options = [option(level, f"{words(level)}: {fate} fate") for level, fate in levels.items()]
        level = match(held.get("level", ""), levels) or held.get("level")
        yield form.field("select", (*at, "level"), value=level, options=options)
    elif written("level") or not key:
        yield form.field("text", (*at, "level"))
    if written("fate") or (not levels and listed_price(rule, "") is None):
        yield form.field("number", (*at, "fate"))
    if written("dice") or (kind == "skills" and "dice" not in rule):
        yield form.field("number", (*at, "dice"))
    if kind in ("advantages", "items"):
        yield form.field("number", (*at, "count"), default=1)
    if written("bonus") or (kind == "advantages" and rule.get("dice")):
        sides = [option(side, words(side)) for side in Side]
        yield form.field("select", (*at, "bonus"), "Adds to", options=sides, blank="Neither")
    if written("trait") or (kind, key) == ("disadvantages", "possessed"):
        traits = [option(trait, words(trait)) for trait in Trait]
        yield form.field("select", (*at, "trait"), "Its trait", options=traits, blank="Not chosen")
    yield form.field("text", (*at, "text"), "Notes")
