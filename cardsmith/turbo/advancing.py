"""Recording a fighter's wins and purchases in its own file."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import Diagnostic, InputError, has_errors
from cardsmith.documents.editing import Editor
from cardsmith.documents.entries import typed_entry
from cardsmith.project.changing import own_file
from cardsmith.project.found import Found
from cardsmith.project.reader import Reader, Rules
from cardsmith.project.sources import SourceName, load_all, locate
from cardsmith.project.validate import all_faults, project_theme
from cardsmith.turbo.model.entries import owned
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.fighter_rules import FighterRules
from cardsmith.turbo.model.ledger import FateLine
from cardsmith.turbo.model.stats import BUYABLE
from cardsmith.turbo.model.weapons import weapon_fields, weapon_from_words
from cardsmith.turbo.sources import load_fighter
from cardsmith.words import keyword, listed, match, quoted, suggest

Purchase = str | Mapping[str, Any]
Wins = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Advance:
    """What an advance did. `wins` holds each opponent's name and score."""

    path: Path
    before: Fighter
    after: Fighter
    wins: Wins
    purchases: tuple[FateLine, ...]
    warnings: tuple[Diagnostic, ...]
    saved: bool


def advance(
    fighter: SourceName,
    *,
    defeated: Iterable[SourceName | Fighter | int] = (),
    buy: Mapping[str, int] | None = None,
    weapons: Iterable[Purchase] = (),
    skills: Iterable[Purchase] = (),
    advantages: Iterable[Purchase] = (),
    items: Iterable[Purchase] = (),
    dry_run: bool = False,
    rules: Rules = None,
) -> Advance:
    """Add the scores of the defeated to a fighter's file, then spend its fate.

    An opponent with no file is given as its score. `buy` holds points of stats and traits. Other
    purchases are mappings as in a file, or texts such as `Parkour, dice=2, fate=5`. If anything is
    illegal or too dear, `InputError` is raised and the file stays as it was.
    """
    with own_file(fighter, rules, "fighter", dry_run=dry_run) as found:
        before: Fighter = found.value
        editor = Editor.open(found.path)
        wins = wins_over(defeated, before, rules)
        add_wins(editor, before, wins)
        old = found.data.get("advances", {})
        lists = {"weapons": weapons, "skills": skills, "advantages": advantages, "items": items}
        new = _with_purchases(old, buy or {}, lists, before.rules)
        editor.update(old, new, ["advances"])
        _change_hands(editor, found.data, new)

        edited = Reader(rules).found(found.path, editor.text)
        after: Fighter | None = edited.value
        faults = new_faults(found, edited)
        if after is None or has_errors(faults):
            raise InputError(_refusal(before, after, faults))
        saved = not dry_run and bool(wins or new != old)
        if saved:
            editor.save(found.path)
    return Advance(found.path, before, after, wins, _purchases(before, after), faults, saved)


def wins_over(
    defeated: Iterable[SourceName | Fighter | int], winner: Fighter, rules: Rules = None
) -> Wins:
    return tuple(win for source in defeated for win in _wins(source, winner, rules))


def add_wins(editor: Editor, winner: Fighter, wins: Wins) -> None:
    if wins:
        editor.set(["score"], winner.score + sum(score for _, score in wins))


def new_faults(before: Found, after: Found) -> tuple[Diagnostic, ...]:
    """What `validate` would say of the edited file, and did not say already."""
    theme = project_theme(before.path.parent)
    known = {(fault.code, fault.message, fault.key_path) for fault in all_faults(before, theme)}
    faults = all_faults(after, theme)
    return tuple(f for f in faults if (f.code, f.message, f.key_path) not in known)


def _wins(
    source: SourceName | Fighter | int, winner: Fighter, rules: Rules
) -> list[tuple[str, int]]:
    if isinstance(source, int):
        if source < 0:
            raise InputError(f"an opponent's score cannot be {source}")
        return [("an opponent", source)]
    if isinstance(source, Fighter) or not (path := locate(source)) or not path.is_dir():
        losers = [load_fighter(source, rules=rules)]
    else:
        losers = [f.value for f in load_all([path], rules) if f.kind in ("fighter", "npc")]
    if not losers:
        raise InputError(f"{source} holds no fighter or npc")
    for loser in losers:
        if loser.path and winner.path and loser.path.resolve() == winner.path.resolve():
            raise InputError(f"{winner.name} cannot be among the defeated; nothing was changed")
        if loser.ruleset != winner.ruleset:
            raise InputError(
                f"{winner.name} and {loser.name} are under different rules, and cannot meet; "
                "give both the same 'rules:', or use --rules"
            )
    return [(loser.name, loser.score) for loser in losers]


def _with_purchases(
    old: Mapping[str, Any],
    buy: Mapping[str, int],
    lists: Mapping[str, Iterable[Purchase]],
    rules: FighterRules,
) -> dict[str, Any]:
    new = dict(old)
    for typed, points in buy.items():
        name = buyable(typed)
        if points < 1:
            raise InputError(f"cannot buy {points} points of {name}; buy 1 or more")
        new[name] = new.get(name, 0) + points
    for group, purchases in lists.items():
        for purchase in [purchases] if isinstance(purchases, str) else purchases:
            fields = _fields(group, purchase, rules) if isinstance(purchase, str) else purchase
            new[group] = [*new.get(group, ()), fields]
    return new


def _change_hands(editor: Editor, data: Mapping[str, Any], advances: Mapping[str, Any]) -> None:
    """A weapon that is bought to be wielded takes the place of the one in hand."""
    bought = advances.get("weapons", [])[len(data.get("advances", {}).get("weapons", ())) :]
    if any(weapon_fields(weapon).get("wielded") is True for weapon in bought):
        for at, weapon in owned(data, "weapons"):
            if weapon_fields(weapon).get("wielded"):
                editor.remove((*at, "wielded"))


def buyable(typed: str) -> str:
    """The stat or trait that a word means."""
    if name := match(typed, BUYABLE):
        return name
    fixes = {
        "mass": "mass never changes",
        "light": "it follows from medium, so buy that",
        "heavy": "it follows from medium, so buy that",
    }
    fix = fixes.get(keyword(typed)) or suggest(typed, BUYABLE)
    raise InputError(f"{quoted(typed)} cannot be bought; {fix}")


def _fields(group: str, text: str, rules: FighterRules) -> dict[str, Any]:
    name, details = typed_entry(text)
    return (weapon_from_words(name, rules) if group == "weapons" else {"name": name}) | details


def _purchases(before: Fighter, after: Fighter) -> tuple[FateLine, ...]:
    had = {line.key_path: line.fate for line in before.ledger.stage("advances").spending}
    bought = []
    for line in after.ledger.stage("advances").spending:
        name, label = str(line.key_path[1]), line.label
        values = [getattr(f.stats, name, f.trait(name)) for f in (before, after)]
        if values[0] != values[1]:
            label = f"{name} {values[0]} to {values[1]}"
        elif line.key_path in had:
            continue
        bought.append(FateLine(label, line.fate - had.get(line.key_path, 0), line.key_path))
    return tuple(bought)


def _refusal(before: Fighter, after: Fighter | None, faults: Iterable[Diagnostic]) -> str:
    """Why not, in words alone: the lines at fault were never written."""
    reasons = []
    for fault in (fault for fault in faults if fault.severity == "error"):
        if fault.code == "overspent" and after:
            bought = _purchases(before, after)
            price = -sum(line.fate for line in bought)
            reasons.append(
                f"{listed(line.label for line in bought)} would cost {price:,} fate, and "
                f"{after.name} has {price + after.fate_left:,}: {-after.fate_left:,} too few"
            )
        elif fault.code in ("missing-price", "missing-bonus") and "{" in fault.fix:
            example = "Parkour, dice=2, fate=5" if "skills" in fault.key_path else "NAME, fate=5"
            reasons.append(f'{fault.message}; write it as in "{example}"')
        else:
            reasons.append(re.sub(r"'(approved|bonus): (\w+)'", r"'\1=\2'", fault.advice))
    apart = "\n  " if len(reasons) > 1 else " "
    return apart.join(["nothing was changed:", *dict.fromkeys(reasons)])
