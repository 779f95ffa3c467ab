"""Builds a fighter or an NPC from its file, and places every fault on the line that has it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardsmith.documents.diagnostics import Checked
from cardsmith.documents.document import Document
from cardsmith.documents.references import missing_file
from cardsmith.documents.rulesets import Ruleset
from cardsmith.turbo.model.budget_check import budget_faults, stat_faults
from cardsmith.turbo.model.entries import LISTS
from cardsmith.turbo.model.entry_check import entry_faults
from cardsmith.turbo.model.fighter import Fighter, make_fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.style_check import check_track
from cardsmith.turbo.model.style_reference import named_style
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.track import Track
from cardsmith.turbo.model.weapon_check import weapon_faults


def check_fighter(document: Document, ruleset: Ruleset) -> Checked[Fighter]:
    data = {**_readable(document.data), "kind": document.kind}
    data["name"] = " ".join(data.get("name", "").split())
    offense, defense = _styles(document, data["name"], ruleset)
    # A fighter whose style is lost is still checked, for which a style need only hold the rules.
    blank = Style("", Track(Side.OFFENSE, (), (), ruleset), Track(Side.DEFENSE, (), (), ruleset))
    fighter = make_fighter(data, offense.value or blank, defense.value or blank, document.path)
    of_entries = list(entry_faults(document, data, fighter.rules))
    faults = [
        *offense.diagnostics,
        *defense.diagnostics,
        *stat_faults(document, fighter),
        *of_entries,
        *weapon_faults(document, data, fighter.rules),
        *budget_faults(document, fighter, of_entries),
    ]
    if "portrait" in data:
        fighter = replace(fighter, portrait=document.file(data["portrait"]))
        if fighter.portrait is None:
            faults.append(missing_file(document, ("portrait",), "picture", data["portrait"]))
    whole = offense.value is not None and defense.value is not None
    return Checked(fighter if whole else None, tuple(dict.fromkeys(faults)))


def _readable(data: Mapping[str, Any]) -> dict[str, Any]:
    """The data with a nameless, free entry in the place of each that could not be read."""
    result = dict(data)
    for group in (group for group in (*LISTS, "weapons") if group in data):
        blank = {"type" if group == "weapons" else "name": ""}
        result[group] = [e if isinstance(e, str) else {**blank, **(e or {})} for e in data[group]]
    for weapon in result.get("weapons", ()):
        if isinstance(weapon, dict):
            weapon["descriptions"] = [word or "" for word in weapon.get("descriptions", ())]
    if "advances" in data:
        result["advances"] = _readable(data["advances"])
    return result


def _styles(document: Document, name: str, ruleset: Ruleset) -> list[Checked[Style]]:
    """The style of the offense track and that of the defense track."""
    written = document.data.get("style", {})
    if isinstance(written, str):
        return [named_style(document, ("style",), written, ruleset)] * 2
    named, tracks = {}, {}
    for side in Side:
        at = ("style", side.value)
        if isinstance(written.get(side), str):
            style = named[side] = named_style(document, at, written[side], ruleset)
            tracks[side] = Checked(style.value and style.value.track(side), style.diagnostics)
        else:
            tracks[side] = check_track(document, at, side, ruleset)
    offense, defense = tracks[Side.OFFENSE].value, tracks[Side.DEFENSE].value
    own = None
    if offense and defense:
        title = " ".join(written.get("name", "").split()) or name
        own = Style(title, offense, defense, color=written.get("color"), path=document.path)
    return [named.get(side) or Checked(own, tracks[side].diagnostics) for side in Side]
