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
    "advance": "turbo.api",
    "analysis_page": "turbo.reports.analysis",
    "analyze": "turbo.api",
    "balance": "turbo.api",
    "export_cards": "publish.exporting",
    "fight": "turbo.api",
    "load_contestant": "talos.sources",
    "load_fighter": "turbo.sources",
    "load_style": "turbo.sources",
    "print_pack": "publish.printing",
    "render": "publish.rendering",
    "resolve": "turbo.api",
    "roll": "turbo.api",
    "simulate": "turbo.api",
    "start_fight": "turbo.api",
    "talos_odds": "talos.api",
    "talos_simulate": "talos.api",
    "tune": "turbo.api",
    "validate": "project.validate",
}

if TYPE_CHECKING:
    from cardsmith.documents.diagnostics import Diagnostic, InputError
    from cardsmith.project.validate import validate
    from cardsmith.publish.exporting import export_cards
    from cardsmith.publish.printing import print_pack
    from cardsmith.publish.rendering import render
    from cardsmith.talos.api import talos_odds, talos_simulate
    from cardsmith.talos.model.contestant import Contestant
    from cardsmith.talos.sources import load_contestant
    from cardsmith.turbo.api import (
        advance,
        analyze,
        balance,
        fight,
        resolve,
        roll,
        simulate,
        start_fight,
        tune,
    )
    from cardsmith.turbo.model.fighter import Fighter
    from cardsmith.turbo.model.style import Style
    from cardsmith.turbo.reports.analysis import analysis_page
    from cardsmith.turbo.sources import load_fighter, load_style
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'cardsmith' has no attribute '{name}'")
        return getattr(import_module(f"cardsmith.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__]
