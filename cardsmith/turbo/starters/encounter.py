"""The commented file that a new encounter starts as."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.dumping import block
from cardsmith.project.bundled_names import names_of
from cardsmith.project.found import Found
from cardsmith.project.named_files import named_files
from cardsmith.project.reader import Reader, Rules
from cardsmith.project.sources import SourceName, check_one, locate, not_found
from cardsmith.project.starters.files import relative_path, schema_hint, starter_name
from cardsmith.project.starters.new_file import NewFile
from cardsmith.resources import is_bundled
from cardsmith.turbo.encounter_files.entries import counted_source, entries_of
from cardsmith.turbo.model.encounter import MAX_TEAM, SIDES
from cardsmith.turbo.model.fighter import ENTRANT_KINDS
from cardsmith.words import listed

# Entries as a file has them, but that a source may be a `Path`.
Sides = dict[str, list[dict[str, Any]]]
_EXAMPLE: Sides = {
    "party": [{"source": "kaede"}, {"source": "pip"}],
    "foes": [{"source": "dock-thug", "count": 3}],
}


def new_encounter_text(
    name: str,
    folder: Path,
    *,
    source: SourceName | None = None,
    party: Sequence[str] = (),
    foes: Sequence[str] = (),
    rules: Rules = None,
) -> str:
    """A valid encounter for a file in `folder`.

    `party` and `foes` are sources as typed, such as `3 dock-thug`. A side that is not given is
    that of `source`, an encounter to copy, or else an example.
    """
    new, sides = NewFile("encounter", folder, rules), dict(_EXAMPLE)
    head: dict[str, Any] = {"kind": "encounter", "name": starter_name(name)}
    ruleset = new.in_force
    if source is not None:
        found = check_one(source, rules, ("encounter",))
        ruleset, sides = found.checked.require().ruleset, _copied(found, new.reader)
        head |= {"description": found.data["description"]} if "description" in found.data else {}
    for side, typed in zip(SIDES, (party, foes), strict=True):
        sides[side] = [entry for text in typed for entry in _typed(text)] or sides[side]

    def text_for(there: Path) -> str:
        file = new.rules_file(ruleset)
        return _text(head | ({"rules": relative_path(file, there)} if file else {}), sides, there)

    return new.finished_with_paths(text_for)


def blank_encounter_text(name: str, folder: Path, source: Found | None) -> str:
    """A copy of `source`; or the usual commented starter, with nobody in it yet."""
    if source:
        return new_encounter_text(name, folder, source=source.path)
    head = {"kind": "encounter", "name": starter_name(name)}
    return schema_hint("encounter", folder) + _text(head, {side: [] for side in SIDES}, folder)


def source_entry(path: Path, folder: Path) -> str:
    """How an encounter in `folder` names this file or folder."""
    return path.stem if is_bundled(path) and path.is_file() else relative_path(path, folder)


def _typed(text: str) -> Iterator[dict[str, Any]]:
    """A name on disk is taken whole, though it have a comma or a number in it."""
    for part in [text] if locate(text) else filter(None, map(str.strip, text.split(","))):
        source, count = (part, 1) if locate(part) else counted_source(part) or (part, 1)
        if (path := locate(source)) is None:
            raise InputError(diagnostics=[not_found(source, ENTRANT_KINDS)])
        yield {"source": path} | ({} if count == 1 else {"count": count})


def _copied(found: Found, reader: Reader) -> Sides:
    sides: Sides = {side: [] for side in SIDES}
    if document := found.document:
        paths = {keys: path for keys, _, path in named_files(document, reader)}
        for entry in entries_of(document):
            sides[entry.side].append({**entry.data, "source": paths.get(entry.at, entry.source)})
    return sides


def _text(head: Mapping[str, Any], sides: Sides, folder: Path) -> str:
    def written(entry: dict[str, Any]) -> object:
        source = entry["source"]
        source = source_entry(source, folder) if isinstance(source, Path) else source
        return entry | {"source": source} if len(entry) > 1 else source

    def side(key: str) -> Iterator[str]:
        yield f"{key}:" if sides[key] else f"{key}: []"
        yield from (f"  {line}" for line in block([written(entry) for entry in sides[key]]))

    bundled = [name for names in names_of(("fighter", "npc")).values() for name in names]
    lines = (
        *block(head),
        *([] if "description" in head else ["# description: The scene, for the GM's page."]),
        "",
        f"# Each side has from 1 to {MAX_TEAM} fighters. Name the file of a fighter, an NPC or a"
        " style, or a",
        "# folder of fighters. Paths start from this file's folder. These come with cardsmith:",
        f"# {listed(bundled)}.",
        *side("party"),
        "",
        "# Foes of one kind are numbered. On either side, an entry may say how many come, and the",
        "# life and spirit to start with: {source: dock-thug, count: 3, life: 10, spirit: 0}",
        *side("foes"),
        "",
        "# 'cardsmith simulate' tells how hard it is, and 'cardsmith print' gives its pack.",
    )
    return "\n".join(lines) + "\n"
