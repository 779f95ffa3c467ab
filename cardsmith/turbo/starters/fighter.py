"""The commented file that a new fighter or NPC starts as."""

import random
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import Diagnostic, InputError
from cardsmith.documents.looks import picture_entry
from cardsmith.documents.rulesets import Ruleset
from cardsmith.project.found import Found
from cardsmith.project.reader import Reader, Rules
from cardsmith.project.sources import SourceName, check_one
from cardsmith.project.starters.files import existing_folder, schema_hint, seen_from, starter_name
from cardsmith.project.starters.new_file import NewFile, refusal, unspent
from cardsmith.project.validate import unsaved_errors
from cardsmith.resources import named_styles
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.fighter_rules import fighter_rules
from cardsmith.turbo.model.generate import generate_fighter, minion_fate
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.style_data import style_data
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.sources import ENTRANT_KINDS, legal_bundled
from cardsmith.turbo.starters.fighter_text import fighter_text
from cardsmith.turbo.starters.style import plain_style

Data = dict[str, Any]


def new_fighter_text(
    name: str,
    folder: Path,
    *,
    npc: bool = False,
    minion: bool = False,
    source: SourceName | None = None,
    fate: int | None = None,
    seed: int | None = None,
    rules: Rules = None,
) -> str:
    """A valid fighter for a file in `folder`.

    `source` is a style to fight in, or a fighter to copy. With `fate` or `seed`, the build is
    rolled up so that so much fate is spent on it, traits aside. A `minion` is always rolled up.
    """
    kind = "npc" if npc else "fighter"
    new = NewFile(kind, folder, rules)
    rolled = minion or fate is not None or seed is not None
    seed = random.randrange(1_000_000) if seed is None and rolled else seed or 0
    found = check_one(source, rules, ENTRANT_KINDS) if source is not None else None
    thing = (
        found.checked.require() if found else _some_style(new.in_force, seed if rolled else None)
    )
    if isinstance(thing, Fighter) and thing.npc and not npc and not rolled:
        raise InputError(
            f"{thing.name} is an NPC, which has no budget, so it can't be copied as a player's "
            "fighter; copy it with 'cardsmith new npc', or add --fate 100 to roll up a fighter "
            "in its style"
        )
    styles = [thing.style(side) if isinstance(thing, Fighter) else thing for side in Side]
    style = Style(thing.name, styles[0].offense, styles[1].defense)
    ruleset, budget = style.ruleset, fighter_rules(style.ruleset).budget
    if minion:
        fate = minion_fate(style, fate)
    elif fate is None:
        fate = budget.stats + budget.equipment

    head: Data = {"kind": kind, "name": starter_name(name)}
    if rules_file := new.rules_file(ruleset):
        head["rules"] = rules_file
    head["style"] = _style_entry(styles, found.path if found and found.kind != "style" else None)
    if isinstance(thing, Fighter) and found and not rolled:
        builds = [_copy(found, thing, npc, head["name"])]
    else:
        builds = [] if npc or rolled else [dict(fighter_rules(ruleset).standard)]
        builds.append(generate_fighter(style, fate, seed, npc=npc, minion=minion))
    options = "--minion " * minion + f"--fate {fate} --seed {seed}"
    note = f"# Rolled up with {options}\n" if rolled else ""
    for build in builds:
        if not (errors := _errors(build | head, ruleset, folder, new.reader)):
            text = fighter_text(seen_from(folder, build | head), ruleset)
            return schema_hint(kind, folder) + note + text
    raise refusal(errors)


def blank_fighter_text(name: str, folder: Path, source: Found | None, npc: bool = False) -> str:
    """A copy of `source`; or the usual commented starter, with nothing spent yet."""

    def stats(fighter: Fighter) -> dict[str, int]:
        return fighter.rules.starting_stats(fighter.age, npc)

    text = new_fighter_text(name, folder, npc=npc, source=source.path if source else None)
    bought = ("traits", "advantages", "skills", "weapons", "items")
    return text if source else unspent(text, folder, stats, *bought)


def _errors(data: Data, ruleset: Ruleset, folder: Path, reader: Reader) -> list[Diagnostic]:
    folder = existing_folder(folder)
    text = fighter_text(seen_from(folder, data), ruleset)
    return unsaved_errors(text, folder / "new-fighter.yaml", reader)


def _some_style(ruleset: Ruleset, seed: int | None) -> Style:
    """A bundled style that is legal under these rules, or else a plain one."""
    styles = legal_bundled(ruleset) or [plain_style(ruleset)]
    return styles[-1] if seed is None else random.Random(seed).choice(styles)


def _style_entry(styles: list[Style], copied: Path | None) -> str | Path | Data:
    entry: Data = {}
    for side, style in zip(Side, styles, strict=True):
        if style.path is None or style.path == copied:
            own = [each for each, other in zip(Side, styles, strict=True) if other is style]
            entry |= style_data(style, own)
        elif style.path in named_styles().values():
            entry[side.value] = style.path.stem
        else:
            entry[side.value] = style.path
    return entry["offense"] if entry["offense"] == entry["defense"] else entry


def _copy(found: Found, fighter: Fighter, npc: bool, name: str) -> Data:
    data = {k: v for k, v in found.data.items() if k not in ("rules", "player", "format")}
    if fighter.portrait:
        data["portrait"] = picture_entry(fighter.portrait, fighter.portrait_focus)
    if npc or name != fighter.name:  # It was in none of those fights.
        data.pop("awards", None)
    if npc != fighter.npc:
        data.pop("score", None)
        starts = fighter.rules.starting_stats(fighter.age, fighter.npc)
        data["stats"] = starts | data.get("stats", {})
    return data
