"""Turbo, as the code that knows no game sees it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from cardsmith.project.game import Addition, Extra, Game, Kind, Spreadsheet
from cardsmith.project.lazy import Lazy
from cardsmith.resources import bundled_styles

if TYPE_CHECKING:
    import cardsmith.turbo.art.pieces
    import cardsmith.turbo.art.print_check
    import cardsmith.turbo.encounter_files.check
    import cardsmith.turbo.model.fighter_check
    import cardsmith.turbo.model.rule_flaws
    import cardsmith.turbo.model.style_check
    import cardsmith.turbo.model.style_reference
    import cardsmith.turbo.reports.encounter
    import cardsmith.turbo.reports.fighter
    import cardsmith.turbo.reports.saved_fight
    import cardsmith.turbo.reports.style
    import cardsmith.turbo.saved.fight_file
    import cardsmith.turbo.starters.encounter
    import cardsmith.turbo.starters.fighter
    import cardsmith.turbo.starters.project
    import cardsmith.turbo.starters.spreadsheet
    import cardsmith.turbo.starters.style
    from cardsmith.documents.diagnostics import Diagnostic
    from cardsmith.documents.document import Document
    from cardsmith.documents.rulesets import Ruleset
else:
    cardsmith = Lazy("cardsmith")

turbo = cardsmith.turbo
pieces = turbo.art.pieces


def _has_tracks(keys: Mapping[str, bool]) -> bool:
    tracks = [keys[side] for side in ("offense", "defense") if side in keys]
    return any(tracks) or (len(tracks) == 2 and "stats" not in keys)


def _rules_faults(ruleset: Ruleset, document: Callable[[], Document]) -> Iterable[Diagnostic]:
    if not ruleset.changes("turbo"):
        return ()
    faults = turbo.model.rule_flaws.rules_faults(file := document(), ruleset)
    if not any(keys[:2] == ("turbo", "symbols") for keys, _ in ruleset.files):
        return faults
    return (*faults, *turbo.art.print_check.shared_icon_faults(file))


_STYLE = Kind(
    name="style",
    telltales=(("offense",), ("defense",), ("tiers",)),
    evident=_has_tracks,
    check=turbo.model.style_check.check_style,
    view=turbo.reports.style,
    art=pieces,
    showcase=bundled_styles,
    editor="style",
    starter=turbo.starters.style.blank_style_text,
    playable=True,
    standalone=True,
)
_FIGHTER = Kind(
    name="fighter",
    telltales=(("stats",), ("name", "style")),
    check=turbo.model.fighter_check.check_fighter,
    view=turbo.reports.fighter,
    art=pieces,
    inherited_rules=turbo.model.style_reference.style_ruleset,
    editor="builder",
    starter=turbo.starters.fighter.blank_fighter_text,
    spreadsheet=Spreadsheet(
        {
            **dict.fromkeys(("hp", "health", "hit points"), "life"),
            **dict.fromkeys(("monster", "enemy", "foe", "creature", "pc"), "name"),
            "fighting style": "style",
        },
        turbo.starters.spreadsheet.spelled_out,
    ),
    playable=True,
)
_start_npc = partial(turbo.starters.fighter.blank_fighter_text, npc=True)
_NPC = replace(_FIGHTER, name="npc", article="an", noun="NPC", telltales=(), starter=_start_npc)
_ENCOUNTER = Kind(
    name="encounter",
    article="an",
    telltales=(("party", "foes"),),
    check=turbo.encounter_files.check.check_encounter,
    view=turbo.reports.encounter,
    editor="encounter",
    art=pieces,
    starter=turbo.starters.encounter.blank_encounter_text,
    inherited_rules=turbo.encounter_files.check.members_ruleset,
    folder_kinds=(_FIGHTER.name, _NPC.name),
)
_FIGHT = Kind(
    name="turbo-fight",
    noun="Turbo fight",
    check=turbo.saved.fight_file.check_fight,
    view=turbo.reports.saved_fight,
    editor="screen",
    suggested=False,
    standalone=True,
)

TURBO = Game(
    name="turbo",
    kinds=(_STYLE, _FIGHTER, _NPC, _ENCOUNTER, _FIGHT),
    extras=(
        Extra("add", "key", "Symbol key", "the symbol key", pieces.symbol_key, pieces.own_key),
        Extra(
            "add",
            "reference",
            "Turbo rules on one page",
            "a page of rules",
            pieces.reference,
            pieces.own_reference,
        ),
        Addition(
            "moves",
            "A move card for every style",
            "a move card for every style",
            pieces.draws,
            "style",
        ),
        Addition(
            "npc-sheet", "Each NPC's full sheet", "each NPC's full sheet", pieces.is_npc, "NPC"
        ),
        Extra("blank", "card", "Blank cards", "Turbo's cards or sheet", pieces.blank_cards),
        Extra(
            "blank", "sheet", "Blank character sheet", "Turbo's cards or sheet", pieces.blank_sheet
        ),
    ),
    printing_faults=turbo.art.print_check.printing_faults,
    rules_faults=_rules_faults,
    first_rules="tracks",
    house_rule="turbo:\n  tiers:\n    offense: {heavy: 2}\n",
    project_files=turbo.starters.project.project_files,
)
