"""What a fighter's own file says that a fight has given it."""

from typing import Any, NamedTuple

from cardsmith.documents.editing import Editor
from cardsmith.project.found import Found
from cardsmith.turbo.awards.finished import FinishedFight

KEY = "awards"
_LONGEST_NAME = 200


class Receipt(NamedTuple):
    """`place` is in the file's list."""

    place: int
    fought_as: str
    score: int
    shared: bool


def receipt_in(found: Found, fight: FinishedFight) -> Receipt | None:
    entries = found.data.get(KEY, ()) if found.kind == "fighter" else ()
    for place, entry in enumerate(entries):
        # A file that was not named may have faults, and so lack any part.
        if entry and entry.get("fight") == fight.id and {"as", "score"} <= entry.keys():
            return Receipt(place, entry["as"], entry["score"], entry.get("shared", False))
    return None


def write_receipt(
    editor: Editor, old: Receipt | None, fight: FinishedFight, name: str, score: int, shared: bool
) -> None:
    """In place of the old one. A fight that gives nothing needs none."""
    title = " ".join(fight.name.split())[:_LONGEST_NAME]
    entry: dict[str, Any] = {"fight": fight.id, "name": title, "as": name, "score": score}
    entry |= {"shared": True} if shared else {}
    if not old:
        editor.append([KEY], entry)
    elif score:
        editor.set([KEY, old.place], entry)
    else:
        editor.prune([KEY, old.place])
