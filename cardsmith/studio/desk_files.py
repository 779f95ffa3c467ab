"""The fight or tournament that a call to the desk names. It is its file, as it is on disk."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.unsaved import standing_in
from cardsmith.project.starters.files import starter_path
from cardsmith.studio.calls import Call
from cardsmith.studio.forms import Json
from cardsmith.studio.keys import key_of
from cardsmith.talos.files import Record, change_record, create_record, open_record
from cardsmith.talos.model.tournament import Tournament
from cardsmith.talos.play.saved_fight import SavedFight
from cardsmith.talos.reports.posts import MARKUPS, PostLine, write_posts


class _Unchanged(Exception):
    """Takes a refusal past `change_record`, which would add the terminal's words to it."""

    def __init__(self, error: InputError | None) -> None:
        self.error = error


def opened(call: Call, cls: type[Record]) -> tuple[Record, str | None]:
    """The one in `path`, and its version. Each change of a form asks, so it is replayed once."""
    name = call.get("path", str)
    with standing_in({}):
        version = call.folder.read(name).version
        if version is None:
            raise InputError(f"{name} is no longer in the folder")
        return _opened(call.folder.path(name), cast(Hashable, cls), version), version


@lru_cache(maxsize=8)
def _opened(path: Path, cls: Any, version: str) -> Any:
    return open_record(path, cls)


def changed(call: Call, cls: type[Record], change: Callable[[Record], Record]) -> bool:
    """Whether it was still at `version`. If not, or if `change` raises, it stays as it was."""
    name, version = call.get("path", str), call.get("version", str)
    unsaved = call.unsaved()

    def checked(record: Record) -> Record:
        if call.folder.read(name).version != version:
            raise _Unchanged(None)
        try:
            # A latecomer enters as the page shows it.
            with standing_in(unsaved):
                return change(record)
        except InputError as error:
            raise _Unchanged(error) from None

    try:
        with standing_in({}):
            change_record(call.folder.path(name), cls, checked)
    except _Unchanged as refused:
        if refused.error:
            raise refused.error from None
        return False
    return True


def created(call: Call, record: Record, title: str, parent: Path) -> Json:
    name = call.folder.free_name(starter_path(title, None).stem, parent, call.unsaved())
    create_record(call.folder.path(name), record)
    return {"path": name}


def since_of(call: Call, entries: int) -> int:
    """How many entries the post leaves out, or -1 if it tells all from the beginning.

    That is `since`, or else all but the last. A post that was copied when there were `copied`
    entries stays until there are more.
    """
    copied = call.get("copied", int, entries)
    since = copied if copied < entries else call.get("since", int, entries - 1)
    return min(since, entries)


def post_json(lines: Sequence[PostLine]) -> Json:
    """`lines` are to be looked at, and `texts` to be copied: by markup, each part of the post."""
    return {
        "lines": [{"style": line.style, "text": line.text} for line in lines],
        "texts": {markup: write_posts(lines, markup) for markup in (*MARKUPS, "text")},
    }


def match_key(tournament: str, seed: int, number: int, names: Sequence[str]) -> str:
    """What a match in a bracket and the fights that were begun for it have in common."""
    return key_of((tournament, seed, number, sorted(names)))


def listing_of(value: object) -> Json:
    """What the list of files says of a fight or a tournament, and nothing for anything else."""
    if isinstance(value, Tournament):
        left = f"Round {len(value.rounds)}, with {len(value.remaining)} still in"
        result = f"{value.champion or 'Nobody'} won the wish"
        return {
            "description": result if value.over else left,
            "over": value.over,
            "event": key_of((value.name, value.seed)),
        }
    if not isinstance(value, SavedFight):
        return {}
    fight, match = value.fight, value.match
    names, winner = [side.name for side in fight.sides], fight.winner and fight.winner.name
    result = f"{winner} won" if winner else "A draw"
    return {
        "name": value.name,
        "description": result if fight.over else f"Round {fight.round}",
        "over": fight.over,
        "sides": names,
        "winner": winner,
        "event": match and key_of((match.tournament, match.seed)),
        "match": match and match_key(match.tournament, match.seed, match.round, names),
    }
