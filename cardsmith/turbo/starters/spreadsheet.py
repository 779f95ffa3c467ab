"""Turbo's short forms in a spreadsheet's cells."""

from typing import Any

from cardsmith.documents.rulesets import Ruleset
from cardsmith.turbo.model.fighter_rules import FighterRules, fighter_rules
from cardsmith.turbo.model.weapons import weapon_from_words


def spelled_out(data: dict[str, Any], ruleset: Ruleset) -> dict[str, Any]:
    """With each weapon such as `great fire sword` as its type and descriptions."""
    result = dict(data)
    if isinstance(weapons := data.get("weapons"), list):
        result["weapons"] = [_weapon(typed, fighter_rules(ruleset)) for typed in weapons]
    if "advances" in data:
        result["advances"] = spelled_out(data["advances"], ruleset)
    return result


def _weapon(typed: str | dict[str, Any], rules: FighterRules) -> str | dict[str, Any]:
    fields = {"type": typed} if isinstance(typed, str) else typed
    if "type" in fields and "descriptions" not in fields:
        fields = fields | weapon_from_words(fields["type"], rules)
    return fields["type"] if list(fields) == ["type"] else fields
