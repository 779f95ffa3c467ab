"""Write, check, print and solve fighting styles for Turbo, and run Law of Talos.

The Python API is what `__all__` names; see docs/python.md. Every module inside is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Contestant",
    "Diagnostic",
    "Fighter",
    "InputError",
    "Style",
    "advance",
    "analysis_page",
    "analyze",
    "balance",
    "export_cards",
    "fight",
    "load_contestant",
    "load_fighter",
    "load_style",
    "print_pack",
    "render",
    "resolve",
    "roll",
    "simulate",
    "start_fight",
    "talos_odds",
    "talos_simulate",
    "tune",
    "validate",
]

# Imported on first use, so that a command pays only for the libraries that it needs.
_MODULES = {
    "Contestant": "talos.model.contestant",
    "Diagnostic": "documents.diagnostics",
    "Fighter": "turbo.model.fighter",
    "InputError": "documents.diagnostics",
    "Style": "turbo.model.style",
    "advance": "workflows.advance",
    "analysis_page": "workflows.reports.analysis",
    "analyze": "workflows.analyzing",
    "balance": "workflows.balance",
    "export_cards": "workflows.exporting",
    "fight": "workflows.fighting",
    "load_contestant": "workflows.sources",
    "load_fighter": "workflows.sources",
    "load_style": "workflows.sources",
    "print_pack": "workflows.printing",
    "render": "workflows.rendering",
    "resolve": "workflows.resolving",
    "roll": "workflows.rolling",
    "simulate": "workflows.fighting",
    "start_fight": "workflows.fighting",
    "talos_odds": "workflows.talos",
    "talos_simulate": "workflows.talos",
    "tune": "workflows.tune",
    "validate": "workflows.validate",
}

if TYPE_CHECKING:
    from cardsmith.documents.diagnostics import Diagnostic, InputError
    from cardsmith.talos.model.contestant import Contestant
    from cardsmith.turbo.model.fighter import Fighter
    from cardsmith.turbo.model.style import Style
    from cardsmith.workflows.advance import advance
    from cardsmith.workflows.analyzing import analyze
    from cardsmith.workflows.balance import balance
    from cardsmith.workflows.exporting import export_cards
    from cardsmith.workflows.fighting import fight, simulate, start_fight
    from cardsmith.workflows.printing import print_pack
    from cardsmith.workflows.rendering import render
    from cardsmith.workflows.reports.analysis import analysis_page
    from cardsmith.workflows.resolving import resolve
    from cardsmith.workflows.rolling import roll
    from cardsmith.workflows.sources import load_contestant, load_fighter, load_style
    from cardsmith.workflows.talos import talos_odds, talos_simulate
    from cardsmith.workflows.tune import tune
    from cardsmith.workflows.validate import validate
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'cardsmith' has no attribute '{name}'")
        return getattr(import_module(f"cardsmith.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__]
