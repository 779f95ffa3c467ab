"""What the files of fights and tournaments have in common."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.document import Document
from cardsmith.documents.dumping import block
from cardsmith.documents.kept import entry_data, kept_text, rules_lines
from cardsmith.documents.looks import named_focus, named_picture, picture_keys
from cardsmith.documents.rulesets import Ruleset, default_ruleset
from cardsmith.documents.source import KeyPath
from cardsmith.project.starters.files import seen_from
from cardsmith.talos.model.contestant import Contestant, Growth
from cardsmith.talos.model.contestant_data import (
    contestant_data,
    growth_data,
    growth_from,
    make_contestant,
)


def record_text(
    kind: str,
    command: str,
    contestants: Sequence[Contestant],
    body: Mapping[str, Any],
    path: Path | None = None,
) -> str:
    """The text of the file at `path`. Copies of the contestants and the rules follow `body`."""
    lines = ["contestants:"]
    for contestant in contestants:
        first, *rest = block(copy_data(contestant, path))
        lines += [f"  - {first}", *(f"    {line}" for line in rest)]
    lines += rules_lines("talos", contestants[0].ruleset.talos)
    return kept_text(kind, f"talos {command}", body, lines)


def copy_data(contestant: Contestant, path: Path | None) -> dict[str, Any]:
    """A contestant as the file at `path` keeps it."""
    data: dict[str, Any] = seen_from(path.parent if path else Path(), contestant_data(contestant))
    return data


def copied_contestants(document: Document) -> tuple[Contestant, ...]:
    ruleset, count = _copied_rules(document), len(document.data["contestants"])
    return tuple(copied_contestant(document, ("contestants", n), ruleset) for n in range(count))


def copied_contestant(
    document: Document, at: KeyPath, ruleset: Ruleset | None = None
) -> Contestant:
    """The copy at these keys. A game goes on without a lost portrait, and remembers its path."""
    contestant = make_contestant(document.group(at), ruleset or _copied_rules(document))
    if "portrait" not in document.group(at):
        return contestant
    at = (*at, "portrait")
    *above, key = picture_keys(document, at)
    written = document.path.parent / document.group(tuple(above))[str(key)]
    portrait = named_picture(document, at).value or written
    return replace(contestant, portrait=portrait, portrait_focus=named_focus(document, at))


def _copied_rules(document: Document) -> Ruleset:
    return default_ruleset().overridden({"talos": document.data["talos"]})


def to_data(value: Any) -> Any:
    """Plain data for a call or an entry."""
    return entry_data(value, {"growth": growth_data})


def read_growth(data: Mapping[str, Any]) -> Growth:
    if (growth := growth_from(data)) is None:
        raise InputError("its growth does not name exactly one gain")
    return growth
