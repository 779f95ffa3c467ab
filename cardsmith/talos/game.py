"""Law of Talos, as the code that knows no game sees it."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from cardsmith.project.game import Art, Extra, Game, Kind

if TYPE_CHECKING:
    from cardsmith.documents.diagnostics import Checked, Diagnostic
    from cardsmith.documents.document import Document
    from cardsmith.documents.rulesets import Ruleset
    from cardsmith.drawing.pieces import Piece, Setup
    from cardsmith.project.found import Found
    from cardsmith.project.showing import View
    from cardsmith.talos.model.contestant import Contestant
    from cardsmith.talos.model.tournament import Tournament
    from cardsmith.talos.play.saved_fight import SavedFight


def _check_contestant(document: Document, ruleset: Ruleset) -> Checked[Contestant]:
    from cardsmith.talos.model.contestant_check import check_contestant

    return check_contestant(document, ruleset)


def _check_tournament(document: Document, ruleset: Ruleset) -> Checked[Tournament]:
    from cardsmith.talos.play.tournament_check import check_tournament

    return check_tournament(document, ruleset)


def _check_fight(document: Document, ruleset: Ruleset) -> Checked[SavedFight]:
    from cardsmith.talos.play.fight_check import check_fight

    return check_fight(document, ruleset)


def _contestant_view() -> View[Contestant]:
    from cardsmith.talos.reports import contestant

    return contestant


def _tournament_view() -> View[Tournament]:
    from cardsmith.talos.reports import tournament

    return tournament


def _fight_view() -> View[SavedFight]:
    from cardsmith.talos.reports import fight

    return fight


def _art() -> Art[Contestant | Tournament | SavedFight]:
    from cardsmith.talos.art import pieces

    return pieces


def _printing_faults(document: Document, theme: str | None) -> Iterable[Diagnostic]:
    from cardsmith.talos.art.print_check import printing_faults

    return printing_faults(document, theme)


def _blank_momentum(ruleset: Ruleset, setup: Setup) -> Iterable[Piece]:
    from cardsmith.talos.art.pieces import blank_momentum

    return blank_momentum(ruleset, setup)


def _reference(ruleset: Ruleset, setup: Setup) -> Iterable[Piece]:
    from cardsmith.talos.art.pieces import reference

    return reference(ruleset, setup)


def _blank_sheet(ruleset: Ruleset, setup: Setup) -> Iterable[Piece]:
    from cardsmith.talos.art.pieces import blank_sheet

    return blank_sheet(ruleset, setup)


def _start_contestant(name: str, folder: Path, source: Found | None) -> str:
    from cardsmith.talos.starters.contestant import blank_contestant_text

    return blank_contestant_text(name, folder, source)


_CONTESTANT = Kind(
    name="contestant",
    telltales=(("stats",),),
    check=_check_contestant,
    view=_contestant_view,
    art=_art,
    editor="builder",
    starter=_start_contestant,
)
_TOURNAMENT = Kind(name="tournament", check=_check_tournament, view=_tournament_view, art=_art)
_FIGHT = Kind(
    name="talos-fight",
    noun="fight",
    check=_check_fight,
    view=_fight_view,
    art=_art,
    suggested=False,
)

TALOS = Game(
    name="talos",
    kinds=(_CONTESTANT, _TOURNAMENT, _FIGHT),
    extras=(
        Extra(
            "add", "momentum", "Law of Talos Momentum card", "the Momentum card", _blank_momentum
        ),
        Extra(
            "add",
            "talos-reference",
            "Law of Talos rules on one page",
            "a page of rules",
            _reference,
        ),
        Extra(
            "blank", "contestant", "Blank contestant sheet", "the Law of Talos sheet", _blank_sheet
        ),
    ),
    printing_faults=_printing_faults,
)
