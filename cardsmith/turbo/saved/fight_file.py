"""The file of a fight: reading it, which replays it, and writing it."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import Checked, InputError
from cardsmith.documents.document import Document, parse_document
from cardsmith.documents.dumping import block
from cardsmith.documents.kept import (
    RESTORE,
    BrokenEntry,
    cut_short,
    entry_data,
    kept_text,
    rules_lines,
    verb_of,
)
from cardsmith.documents.records import read_record
from cardsmith.documents.rulesets import Ruleset
from cardsmith.turbo.saved.copies import copies_data, read_copies, rules_data
from cardsmith.turbo.saved.entries import ENTRIES, Arrival, Entry, Join, in_common
from cardsmith.turbo.saved.saved_fight import BrokenMember, SavedFight

KIND = "turbo-fight"


def check_fight(document: Document, ruleset: Ruleset) -> Checked[SavedFight]:
    """`ruleset` goes unused: a fight keeps the rules that it began under."""
    if (faults := cut_short(document)) or document.faulty():
        return Checked(None, faults)
    data, copies = document.data, read_copies(document)
    if copies.value is None:
        return Checked(None, copies.diagnostics)
    try:
        saved = read_record(
            SavedFight,
            data,
            fighters=copies.value,
            entries=_entries(document),
            path=document.path,
        )
        saved.fight  # noqa: B018 (replaying is the check)
    except BrokenMember as broken:
        fault = document.error(("members", broken.index), "damaged-file", broken.message, RESTORE)
    except BrokenEntry as broken:
        fault = broken.located(document, "entries", "entry")
    except InputError as error:
        fault = document.error(("members",), "damaged-file", error.message, RESTORE, at_key=True)
    else:
        return Checked(saved)
    return Checked(None, (fault,))


def fight_text(saved: SavedFight, path: Path) -> str:
    unusual = {"number": saved.number * (saved.number > 1), "ring-out": saved.ring_out}
    body = {
        "name": saved.name,
        "id": saved.id,
        "seed": saved.seed,
        "rounds": saved.rounds,
        "play": saved.play,
        **{key: value for key, value in {**unusual, "split": saved.split}.items() if value},
        "members": entry_data(saved.members),
        "entries": [{entry.verb: _by_last(entry_data(entry))} for entry in saved.entries],
    }
    # A latecomer who has been undone leaves no copy behind.
    used = {member.fighter for member in _everyone(saved)}
    fighters = {key: fighter for key, fighter in saved.fighters.items() if key in used}
    copies = block(copies_data(fighters, path.parent))
    rules = rules_lines("turbo", rules_data(saved.ruleset))
    return kept_text(KIND, "fight", body, (*copies, *rules))


def reopened(before: SavedFight, after: SavedFight, path: Path) -> SavedFight | None:
    """Where only the last entries differ, only they need be read back. Latecomers bring copies."""
    same = in_common(before.entries, after.entries)
    gone, new = before.entries[same:], after.entries[same:]
    if replace(after, entries=before.entries) != before or Join in map(type, gone + new):
        return None
    read = parse_document(fight_text(replace(after, entries=new), path), path)
    sound = read.value and not read.diagnostics and _entries(read.value) == new
    return after.kept_at(path) if sound else None


def _entries(document: Document) -> tuple[Entry, ...]:
    return tuple(_entry(index, entry) for index, entry in enumerate(document.data["entries"]))


def _everyone(saved: SavedFight) -> list[Arrival]:
    late = (entry.members for entry in saved.entries if isinstance(entry, Join))
    return [member for members in (saved.members, *late) for member in members]


def _by_last(data: Mapping[str, Any]) -> dict[str, Any]:
    return dict(sorted(data.items(), key=lambda item: item[0] == "by"))


def _entry(index: int, data: Mapping[str, Any]) -> Entry:
    verb = verb_of(index, data, ENTRIES)
    return read_record(ENTRIES[verb], data[verb])
