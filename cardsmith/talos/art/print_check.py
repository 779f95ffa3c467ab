"""What would keep a contestant, a tournament or a fight from printing as typed."""

from collections.abc import Iterator
from dataclasses import replace

from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.documents.document import Document
from cardsmith.documents.looks import named_picture, picture_keys
from cardsmith.documents.source import KeyPath
from cardsmith.drawing.artwork import artwork_faults
from cardsmith.drawing.glyph_check import all_missing_characters
from cardsmith.drawing.pieces import Setup
from cardsmith.talos.art.momentum_card import fit_name
from cardsmith.talos.art.page import theme_of

# So few characters fit the card's plate in any bundled font, which then need not be opened.
_SURELY_FITS = 30


def printing_faults(document: Document, setup: Setup) -> tuple[Diagnostic, ...]:
    """The faults of a Law of Talos file that only drawing it would show."""
    look = theme_of(setup)
    missing = all_missing_characters(document, [look.title, look.text, look.bold], ("rules",))
    faults = [fault for fault in missing if _is_printed(document.kind, fault.key_path)]
    faults += _portrait_faults(document)
    name = document.data.get("name", "")
    if document.kind == "contestant" and len(name) > _SURELY_FITS and not fit_name(name, look).fits:
        message = f"the name is too long for the Momentum card, at {len(name)} characters"
        fix = "shorten it, and put the rest in"
        fault = document.error(("name",), "text-too-long", message, f"{fix} 'description'")
        faults.append(fault.in_a_form(f"{fix} Description"))
    return tuple(faults)


def _portrait_faults(document: Document) -> Iterator[Diagnostic]:
    """A fight is printed without a portrait that has gone, since it cannot be told of another."""
    if document.kind == "contestant":
        if file := named_picture(document, ("portrait",)).value:
            yield from artwork_faults(document, picture_keys(document, ("portrait",)), file)
    elif document.kind == "talos-fight":
        for index in range(len(document.data.get("contestants", ()))):
            at = ("contestants", index, "portrait")
            found = named_picture(document, at)
            yield from (replace(fault, severity="warning") for fault in found.diagnostics)
            if found.value:
                yield from artwork_faults(document, picture_keys(document, at), found.value)


def _is_printed(kind: str, key_path: KeyPath) -> bool:
    """A bracket shows names alone, and a fight's sheets none of the GM's narration."""
    if kind == "tournament":
        return key_path == ("name",) or (key_path[0], *key_path[2:]) == ("contestants", "name")
    if "portrait" in key_path:
        return False
    return key_path[0] != "calls" or not {"aim", "condition"}.isdisjoint(key_path)
