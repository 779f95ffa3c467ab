"""Faults that only drawing would show: text that cannot fit, and letters that no font has."""

from importlib import import_module

from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.project.reader import GAMES
from cardsmith.project.sources import Found


def printing_faults(found: Found, theme: str | None) -> tuple[Diagnostic, ...]:
    if found.document is None or (game := GAMES.get(found.document.kind)) is None:
        return ()
    check = import_module(f"cardsmith.{game}.art.print_check")
    return tuple(check.printing_faults(found.document, theme))
