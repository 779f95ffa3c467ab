"""Changes to the foes: in words, and in the encounter's file."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cardsmith.documents.document import Document
from cardsmith.documents.editing import Editor
from cardsmith.turbo.encounter_files.edits import list_singly, set_numbers
from cardsmith.turbo.encounter_files.entries import entries_of
from cardsmith.turbo.model.encounter import Encounter
from cardsmith.turbo.tuning.foes.lineups import Foes, Lineup


class FoeEdit(NamedTuple):
    """A new `count` or `life` for the group at `place` among the foes. A count of 0 drops it."""

    place: int
    name: str
    key: str
    before: int
    after: int
    text: str

    def as_json(self) -> dict[str, Any]:
        return self._asdict()


def edits_to(foes: Foes, lineup: Lineup) -> Iterator[FoeEdit]:
    groups = foes.encounter.foes
    namesakes = Counter(group.fighter.name for group in groups)
    for place, (group, old, new) in enumerate(zip(groups, foes.start, lineup, strict=True)):
        name = group.fighter.name
        who = name if namesakes[name] == 1 else f"{name} (entry {group.entry + 1})"
        if new.number != old.number:
            text = f"bring {new.number} of {who}, not {old.number}"
            text = text if new.number else f"leave out {'every ' * (old.number > 1)}{who}"
            yield FoeEdit(place, name, "count", old.number, new.number, text)
        if new.number and new.life != old.life:
            text = f"start {'each ' * (new.number > 1)}{who} at {new.life} life, not {old.life}"
            yield FoeEdit(place, name, "life", old.life, new.life, text)


def write_edits(
    editor: Editor, document: Document, encounter: Encounter, edits: Iterable[tuple[int, str, int]]
) -> None:
    """Each edit is a `FoeEdit`'s `place`, `key` and `after`.

    A folder whose fighters change in different ways gives its place to their files.
    """
    changes: list[dict[str, int | None]] = [{} for _ in encounter.foes]
    for place, key, after in edits:
        unsaid = 1 if key == "count" else encounter.foes[place].fighter.stats.life
        changes[place][key] = None if after == unsaid else after
    # From the last, so that the places of those to come stay true.
    for entry in reversed([entry for entry in entries_of(document) if entry.side == "foes"]):
        pairs = zip(changes, encounter.foes, strict=True)
        own = [change for change, group in pairs if group.entry == entry.place]
        counts = {group.count for group in encounter.foes if group.entry == entry.place}
        # A folder's count multiplies its files' copies, so it cannot say how many there are.
        has_copies = counts != {entry.data.get("count", 1)}
        if any(change != own[0] or (has_copies and "count" in change) for change in own):
            list_singly(editor, entry, own)
        elif own[0].get("count") == 0:
            editor.remove((entry.side, entry.place))
        elif own[0]:
            set_numbers(editor, entry, own[0])
