"""The saved fight that a call names, as it is on disk."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.unsaved import standing_in
from cardsmith.studio.calls import Call
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.saved.files import open_fight
from cardsmith.turbo.saved.saved_fight import SavedFight
from cardsmith.words import quoted


class Stale(InputError):
    """The page shows a fight that has moved on. `saved` is the fight as it stands."""

    saved: SavedFight


def require_version(saved: SavedFight, version: str) -> None:
    if saved.version != version:
        stale = Stale("this fight has just been changed elsewhere; look it over, and try again")
        stale.saved = saved
        raise stale


def fight_at(call: Call) -> SavedFight:
    """The one in `path`. Each tap on a card asks for it, so each version is replayed once."""
    name = call.get("path", str)
    with standing_in({}):
        return _opened(call.folder.path(name), call.folder.read(name).version)


@lru_cache(maxsize=4)
def _opened(path: Path, version: str | None) -> SavedFight:
    return open_fight(path)


def fighter_in(call: Call) -> Fighter:
    """The fight's own copy of the fighter called `fighter`."""
    corners, name = fight_at(call).fight.corners, call.get("fighter", str)
    if name not in corners:
        raise InputError(f"nobody in this fight is called {quoted(name)}")
    return corners[name].fighter


def on_disk(call: Call) -> Call:
    """The call without any unsaved text of the fight, which an entry would otherwise save."""
    own = call.folder.path(call.get("path", str))
    unsaved = {call.folder.name(path): text for path, text in call.unsaved().items() if path != own}
    return replace(call, values={**call.values, "unsaved": unsaved})
