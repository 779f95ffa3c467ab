"""A ruleset: what it changes."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from cardsmith.documents.rulesets import Ruleset, default_ruleset
from cardsmith.project.game import Parts
from cardsmith.words import bold


def as_json(ruleset: Ruleset) -> dict[str, Any]:
    return {"kind": "ruleset", "name": ruleset.name, **ruleset.data}


def as_text(ruleset: Ruleset) -> Parts:
    changes = list(_changes(ruleset.data, default_ruleset().data, ""))
    yield bold(ruleset.name)
    yield "It changes the default rules here:" if changes else "It changes no default rule."
    yield from (f"  {change}" for change in changes)


def _changes(rules: Mapping[str, Any], defaults: Mapping[str, Any], prefix: str) -> Iterator[str]:
    for key, value in rules.items():
        default = defaults.get(key)
        if isinstance(value, Mapping) and isinstance(default, Mapping):
            yield from _changes(value, default, f"{prefix}{key}.")
        elif value != default:
            was = f"the default is {_plain(default)}" if key in defaults else "new"
            yield f"{prefix}{key}: {_plain(value)} ({was})"


def _plain(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False).replace('"', "")
