"""Turbo, as the code that knows no game sees it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from cardsmith.project.game import Art, Extra, Game, Kind
from cardsmith.resources import bundled_styles

if TYPE_CHECKING:
    from cardsmith.documents.diagnostics import Checked, Diagnostic
    from cardsmith.documents.document import Document
    from cardsmith.documents.rulesets import Ruleset
    from cardsmith.drawing.pieces import Piece, Setup
    from cardsmith.project.found import Found
    from cardsmith.project.showing import View
    from cardsmith.turbo.model.fighter import Fighter
    from cardsmith.turbo.model.style import Style


def _has_tracks(keys: Mapping[str, bool]) -> bool:
    tracks = [keys[side] for side in ("offense", "defense") if side in keys]
    return any(tracks) or (len(tracks) == 2 and "stats" not in keys)


def _check_style(document: Document, ruleset: Ruleset) -> Checked[Style]:
    from cardsmith.turbo.model.style_check import check_style

    return check_style(document, ruleset)


def _check_fighter(document: Document, ruleset: Ruleset) -> Checked[Fighter]:
    from cardsmith.turbo.model.fighter_check import check_fighter

    return check_fighter(document, ruleset)


def _style_ruleset(document: Document) -> Checked[Ruleset] | None:
    from cardsmith.turbo.model.style_reference import style_ruleset

    return style_ruleset(document)


def _rules_faults(ruleset: Ruleset, document: Callable[[], Document]) -> Iterable[Diagnostic]:
    if not ruleset.changes("turbo", "fighters"):
        return ()
    from cardsmith.turbo.model.fighter_rules_check import fighter_rules_faults

    return fighter_rules_faults(document(), ruleset)


def _style_view() -> View[Style]:
    from cardsmith.turbo.reports import style

    return style


def _fighter_view() -> View[Fighter]:
    from cardsmith.turbo.reports import fighter

    return fighter


def _art() -> Art[Style | Fighter]:
    from cardsmith.turbo.art import pieces

    return pieces


def _printing_faults(document: Document, theme: str | None) -> Iterable[Diagnostic]:
    from cardsmith.turbo.art.print_check import printing_faults

    return printing_faults(document, theme)


def _symbol_key(ruleset: Ruleset, setup: Setup) -> Iterable[Piece]:
    from cardsmith.turbo.art.pieces import symbol_key

    return symbol_key(ruleset, setup)


def _reference(ruleset: Ruleset, setup: Setup) -> Iterable[Piece]:
    from cardsmith.turbo.art.pieces import reference

    return reference(ruleset, setup)


def _blank_cards(ruleset: Ruleset, setup: Setup) -> Iterable[Piece]:
    from cardsmith.turbo.art.pieces import blank_cards

    return blank_cards(ruleset, setup)


def _blank_sheet(ruleset: Ruleset, setup: Setup) -> Iterable[Piece]:
    from cardsmith.turbo.art.pieces import blank_sheet

    return blank_sheet(ruleset, setup)


def _start_style(name: str, folder: Path, source: Found | None) -> str:
    from cardsmith.turbo.starters.blank import blank_style_text

    return blank_style_text(name, folder, source)


def _start_fighter(name: str, folder: Path, source: Found | None, npc: bool = False) -> str:
    from cardsmith.turbo.starters.blank import blank_fighter_text

    return blank_fighter_text(name, folder, source, npc)


def _project_files(source: str | None) -> dict[Path, str]:
    from cardsmith.turbo.starters.project import project_files

    return project_files(source)


_STYLE = Kind(
    name="style",
    telltales=(("offense",), ("defense",), ("tiers",)),
    evident=_has_tracks,
    check=_check_style,
    view=_style_view,
    art=_art,
    showcase=bundled_styles,
    editor="style",
    starter=_start_style,
    playable=True,
    standalone=True,
)
_FIGHTER = Kind(
    name="fighter",
    telltales=(("stats",), ("name", "style")),
    check=_check_fighter,
    view=_fighter_view,
    art=_art,
    inherited_rules=_style_ruleset,
    editor="builder",
    starter=_start_fighter,
    playable=True,
)
_start_npc = partial(_start_fighter, npc=True)
_NPC = replace(_FIGHTER, name="npc", article="an", noun="NPC", telltales=(), starter=_start_npc)

TURBO = Game(
    name="turbo",
    kinds=(_STYLE, _FIGHTER, _NPC),
    extras=(
        Extra("add", "key", "Symbol key", "the symbol key", _symbol_key),
        Extra("add", "reference", "Turbo rules on one page", "a page of rules", _reference),
        Extra("blank", "card", "Blank cards", "Turbo's cards or sheet", _blank_cards),
        Extra("blank", "sheet", "Blank character sheet", "Turbo's cards or sheet", _blank_sheet),
    ),
    printing_faults=_printing_faults,
    rules_faults=_rules_faults,
    first_rules="tracks",
    house_rule="turbo:\n  tiers:\n    offense: {heavy: 2}\n",
    project_files=_project_files,
)
