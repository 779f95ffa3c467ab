"""The copies of fighters, styles and rules that a saved fight holds. They name no other file."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import Checked, Diagnostic
from cardsmith.documents.document import Document
from cardsmith.documents.dumping import is_writable
from cardsmith.documents.rulesets import Ruleset, default_ruleset
from cardsmith.documents.source import KeyPath
from cardsmith.resources import is_bundled
from cardsmith.turbo.model.entries import LISTS, Entry
from cardsmith.turbo.model.fighter import Fighter, make_fighter
from cardsmith.turbo.model.fighter_rules import fighter_rules
from cardsmith.turbo.model.rule_flaws import rules_faults
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.style_check import check_written_style
from cardsmith.turbo.model.style_data import style_data
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.weapons import Weapon, weapon_fields
from cardsmith.words import file_stem, match, numbered, quoted, suggest


def with_copy(fighters: Mapping[str, Fighter], fighter: Fighter) -> tuple[dict[str, Fighter], str]:
    """The copies with this fighter among them, and its key."""
    identity = _identity(fighter)
    key = next((key for key, kept in fighters.items() if _identity(kept) == identity), None)
    key = key or _free_key(fighter.name, fighters)
    return {**fighters, key: fighters.get(key, fighter)}, key


def same_player(one: Fighter, other: Fighter) -> bool:
    """Whether both came from one player's own file, which an award would credit."""
    first, second = (None if f.npc or f.standard else _own_file(f) for f in (one, other))
    return bool(first and second and os.path.realpath(first) == os.path.realpath(second))


def copies_data(fighters: Mapping[str, Fighter], folder: Path) -> dict[str, Any]:
    """The `fighters` and `styles` of a file in that folder."""
    styles: dict[str, Any] = {}

    def style_key(style: Style) -> str:
        data = _style_data(style)
        key = next((key for key, kept in styles.items() if kept == data), None)
        styles[key := key or _free_key(style.name, styles)] = data
        return key

    copies = {
        key: {
            **_fighter_data(fighter),
            "style": {side.value: style_key(fighter.style(side)) for side in Side},
            **_where_from(fighter, folder),
        }
        for key, fighter in fighters.items()
    }
    return {"fighters": copies, "styles": styles}


def rules_data(ruleset: Ruleset) -> dict[str, Any]:
    return _without_icons(ruleset.turbo)


def read_copies(document: Document) -> Checked[dict[str, Fighter]]:
    """Only errors count. A fighter's budget was checked when it came in."""
    ruleset = default_ruleset().overridden({"turbo": document.data["turbo"]})
    if ruleset.changes("turbo") and (faults := _errors(rules_faults(document, ruleset))):
        return Checked(None, faults)
    checked = {
        key: check_written_style(document, ("styles", key), ruleset)
        for key in document.data["styles"]
    }
    faults = _errors(fault for style in checked.values() for fault in style.diagnostics)
    faults += tuple(_unknown_names(document, ruleset))
    if faults:
        return Checked(None, faults)
    styles = {key: replace(style.require(), path=None) for key, style in checked.items()}
    return Checked(
        {
            key: make_fighter(
                data,
                styles[data["style"]["offense"]],
                styles[data["style"]["defense"]],
                _from_where(data, document.path.parent),
            )
            for key, data in document.data["fighters"].items()
        }
    )


def _unknown_names(document: Document, ruleset: Ruleset) -> Iterator[Diagnostic]:
    styles, rules = document.data["styles"], fighter_rules(ruleset)
    for key, data in document.data["fighters"].items():
        for side, style in data["style"].items():
            if style not in styles:
                at: KeyPath = ("fighters", key, "style", side)
                message = f"the file has no copy of the style {quoted(style)}"
                yield document.error(at, "damaged-file", message, suggest(style, styles))
        for place, weapon in enumerate(map(weapon_fields, data.get("weapons", ()))):
            described = ((word, rules.descriptions) for word in weapon.get("descriptions", ()))
            for word, known in ((weapon["type"], rules.weapons), *described):
                if not match(word, known):
                    at = ("fighters", key, "weapons", place)
                    message = f"the rules have no {quoted(word)} among their weapons"
                    yield document.error(at, "damaged-file", message, suggest(word, known))


def _errors(faults: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    return tuple(fault for fault in faults if fault.severity == "error")


def _free_key(name: str, taken: Iterable[str]) -> str:
    return next(key for key in numbered(file_stem(name)) if match(key, taken) is None)


def _identity(fighter: Fighter) -> object:
    path = _own_file(fighter)
    styles = [_style_data(fighter.style(side)) for side in Side]
    return _fighter_data(fighter), styles, path and os.path.realpath(path)


def _fighter_data(fighter: Fighter) -> dict[str, Any]:
    """As it is today, with its advances worked in."""
    data = {
        "name": fighter.name,
        "kind": "style" if fighter.standard else "npc" if fighter.npc else "fighter",
        "player": fighter.player,
        "gender": fighter.gender,
        "age": fighter.age,
        "mass": fighter.mass,
        "score": fighter.score,
        "stats": vars(fighter.stats),
        "traits": {str(trait): value for trait, value in fighter.traits},
        "weapons": list(map(_weapon_data, fighter.weapons)),
        **{group: list(map(_entry_data, getattr(fighter, group))) for group in LISTS},
    }
    return {key: value for key, value in data.items() if value or value == 0}


def _weapon_data(weapon: Weapon) -> dict[str, Any]:
    data = {"type": weapon.type, "descriptions": weapon.descriptions, "name": weapon.name}
    wielded = {} if weapon.wielded is None else {"wielded": weapon.wielded}
    return {key: value for key, value in data.items() if value} | wielded


def _entry_data(entry: Entry) -> dict[str, Any]:
    data = {key: getattr(entry, key) for key in ("name", "level", "dice", "bonus", "trait")}
    return {key: value for key, value in data.items() if value} | (
        {"count": entry.count} if entry.count > 1 else {}
    )


def _style_data(style: Style) -> dict[str, Any]:
    data = _without_icons(style_data(style))
    return {key: part for key, part in data.items() if key not in ("description", "art", "theme")}


def _without_icons(data: Mapping[str, Any]) -> dict[str, Any]:
    if "symbols" not in data:
        return {**data}
    symbols = {
        name: {key: value for key, value in given.items() if key != "icon"}
        for name, given in data["symbols"].items()
    }
    return {**data, "symbols": symbols}


def _own_file(fighter: Fighter) -> Path | None:
    return None if fighter.path is None or is_bundled(fighter.path) else fighter.path


def _where_from(fighter: Fighter, folder: Path) -> dict[str, str]:
    if (path := _own_file(fighter)) is None:
        return {}
    try:
        written = Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # another drive
        written = path.absolute().as_posix()
    return {"file": written} if is_writable(written, "utf-8") else {}


def _from_where(data: Mapping[str, Any], folder: Path) -> Path | None:
    return Path(os.path.normpath(folder / data["file"])) if "file" in data else None
