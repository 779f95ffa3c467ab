"""Names in a ruleset's `fighters` section that point at nothing, or look like slips."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.documents.document import Document
from cardsmith.documents.references import named_ruleset
from cardsmith.documents.rulesets import Ruleset, default_ruleset
from cardsmith.documents.source import KeyPath
from cardsmith.turbo.model.entries import LISTS
from cardsmith.turbo.model.weapons import weapon_fields
from cardsmith.words import match, quoted, suggest

# Two letters swapped in a word of four, as in `clbu`, are this alike.
_NEAR = 0.75
_TABLE_NAMED_BY = {"only": "weapons", "except": "weapons", "excludes": "descriptions"}


def fighter_rules_faults(document: Document, ruleset: Ruleset) -> Iterator[Diagnostic]:
    """`ruleset` is the file `document` laid over its base."""
    written = document.data.get("turbo", {}).get("fighters", {})
    for at, group, name in _names(written):
        known = ruleset.turbo["fighters"][group]
        if not match(name, known):
            message, fix = f"unknown {group[:-1]} {quoted(name)}", suggest(name, known)
            yield document.error(("turbo", "fighters", *at), "unknown-word", message, fix)
    yield from _near_names(document, written)


def _near_names(document: Document, written: Mapping[str, Any]) -> Iterator[Diagnostic]:
    """A slip in a key adds an entry, and leaves the one that was meant as it was."""
    named = named_ruleset(document)
    base = ((named and named.value) or default_ruleset()).turbo["fighters"]
    for group in ("weapons", "descriptions", *LISTS):
        own = written.get(group, {})
        # One who writes both names means two things by them.
        unchanged = [name for name in base[group] if name not in own]
        for name in (name for name in own if name not in base[group]):
            for meant in get_close_matches(name, unchanged, 1, _NEAR):
                message = f"{quoted(name)} is taken as a new {group[:-1]}, not as '{meant}'"
                fix = f"did you mean '{meant}'? If not, list '{meant}: {{}}' here too"
                at = ("turbo", "fighters", group, name)
                yield document.warning(at, "near-name", message, fix, at_key=True)


def _names(written: Mapping[str, Any]) -> Iterator[tuple[KeyPath, str, str]]:
    """Each name of a weapon or a description, with its place and the table that should have it."""
    for word, rule in written.get("descriptions", {}).items():
        for key, group in _TABLE_NAMED_BY.items():
            for index, name in enumerate(rule.get(key, ())):
                yield ("descriptions", word, key, index), group, name
        if rival := rule.get("against", {}).get("description"):
            yield ("descriptions", word, "against", "description"), "descriptions", rival
    yield from _carried(("standard",), written.get("standard", {}))
    for index, build in enumerate(written.get("panel", ())):
        yield from _carried(("panel", index), build)


def _carried(at: KeyPath, build: Mapping[str, Any]) -> Iterator[tuple[KeyPath, str, str]]:
    for index, weapon in enumerate(map(weapon_fields, build.get("weapons", ()))):
        yield (*at, "weapons", index, "type"), "weapons", weapon["type"]
        for place, name in enumerate(weapon.get("descriptions", ())):
            yield (*at, "weapons", index, "descriptions", place), "descriptions", name
