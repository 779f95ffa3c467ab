"""What the files of fights and tournaments have in common."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.document import Document
from cardsmith.documents.dumping import block
from cardsmith.documents.kept import entry_data, kept_text, rules_lines
from cardsmith.documents.rulesets import default_ruleset
from cardsmith.talos.model.contestant import Contestant, Growth
from cardsmith.talos.model.contestant_data import (
    contestant_data,
    growth_data,
    growth_from,
    make_contestant,
)


def record_text(
    kind: str, command: str, contestants: Sequence[Contestant], body: Mapping[str, Any]
) -> str:
    """The file's text. Copies of the contestants and the rules follow `body`."""
    lines = ["contestants:"]
    for contestant in contestants:
        first, *rest = block(contestant_data(contestant))
        lines += [f"  - {first}", *(f"    {line}" for line in rest)]
    lines += rules_lines("talos", contestants[0].ruleset.talos)
    return kept_text(kind, f"talos {command}", body, lines)


def copied_contestants(document: Document) -> tuple[Contestant, ...]:
    ruleset = default_ruleset().overridden({"talos": document.data["talos"]})
    return tuple(make_contestant(data, ruleset) for data in document.data["contestants"])


def to_data(value: Any) -> Any:
    """Plain data for a call or an entry."""
    return entry_data(value, {"growth": growth_data})


def read_growth(data: Mapping[str, Any]) -> Growth:
    if (growth := growth_from(data)) is None:
        raise InputError("its growth does not name exactly one gain")
    return growth
