"""Who gets the score of an opponent that is knocked out."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple


@dataclass(frozen=True)
class Combatant:
    """A fighter as the fight left it. `name` is unique in the fight, and `own_name` unnumbered.

    `score` is None in an early log. `path` is the file that it came from, if that is known, and
    `advances` is false for one that is known to be an NPC or a style's stand-in.
    """

    name: str
    own_name: str
    team: int
    state: Literal["knocked out", "left", "standing"]
    score: int | None
    felled_by: str | None = None
    path: Path | None = None
    advances: bool = True


class Win(NamedTuple):
    name: str
    score: int


def defeated_by(winner: Combatant, everyone: Sequence[Combatant], share: bool) -> list[Combatant]:
    """The opponents whose scores it gets, or gets a share of, whichever side won."""
    fallen = (c for c in everyone if c.team != winner.team and c.state == "knocked out")
    return [loser for loser in fallen if share or loser.felled_by == winner.name]


def wins_of(winner: Combatant, everyone: Sequence[Combatant], share: bool) -> tuple[Win, ...]:
    """A shared score goes to the whole side, and each opponent's remainder is dropped."""
    shares = sum(c.team == winner.team for c in everyone) if share else 1
    losers = defeated_by(winner, everyone, share)
    return tuple(Win(loser.name, (loser.score or 0) // shares) for loser in losers)


def unclaimed_by(team: int, everyone: Sequence[Combatant], share: bool) -> list[Combatant]:
    """The opponents whose scores nobody on that side gets."""
    side = (c for c in everyone if c.team == team)
    claimed = {loser for winner in side for loser in defeated_by(winner, everyone, share)}
    return [c for c in everyone if c.team != team and c not in claimed]


def chief_poisoner(doses: dict[str, int]) -> str:
    """Whose venom counts: the one who gave the most, or the latest of those."""
    return max(reversed(doses), key=doses.__getitem__, default="")
