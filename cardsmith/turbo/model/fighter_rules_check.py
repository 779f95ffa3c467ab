"""Names in a ruleset's `fighters` section that point at nothing, and so would do nothing."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.documents.document import Document
from cardsmith.documents.rulesets import Ruleset
from cardsmith.documents.source import KeyPath
from cardsmith.documents.words import match, quoted, suggest
from cardsmith.turbo.model.stats import fighter_rules
from cardsmith.turbo.model.weapons import weapon_fields


def fighter_rules_faults(document: Document, ruleset: Ruleset) -> Iterator[Diagnostic]:
    """`ruleset` is the file `document` laid over its base."""
    written = document.data.get("turbo", {}).get("fighters", {})
    for at, group, name in _names(written):
        known = fighter_rules(ruleset)[group]
        if not match(name, known):
            message, fix = f"unknown {group[:-1]} {quoted(name)}", suggest(name, known)
            yield document.error(("turbo", "fighters", *at), "unknown-word", message, fix)


def _names(written: Mapping[str, Any]) -> Iterator[tuple[KeyPath, str, str]]:
    """Each name of a weapon or a description, with its place and the table that should have it."""
    for word, rule in written.get("descriptions", {}).items():
        for key, group in (
            ("only", "weapons"),
            ("except", "weapons"),
            ("excludes", "descriptions"),
        ):
            for index, name in enumerate(rule.get(key, ())):
                yield ("descriptions", word, key, index), group, name
        if rival := rule.get("against", {}).get("description"):
            yield ("descriptions", word, "against", "description"), "descriptions", rival
    for index, weapon in enumerate(
        map(weapon_fields, written.get("standard", {}).get("weapons", ()))
    ):
        yield ("standard", "weapons", index, "type"), "weapons", weapon["type"]
        for place, name in enumerate(weapon.get("descriptions", ())):
            yield ("standard", "weapons", index, "descriptions", place), "descriptions", name
