"""What crediting a fight did, or would do."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.turbo.model.fighter import Fighter, fate_gained
from cardsmith.turbo.rules.awards import Win


@dataclass(frozen=True)
class Award:
    """One fighter's. `wins` are its due from the fight, of which its file `had` so much."""

    path: Path
    fought_as: str
    before: Fighter
    after: Fighter
    wins: tuple[Win, ...]
    had: int
    saved: bool

    @property
    def earned(self) -> int:
        return sum(win.score for win in self.wins)

    @property
    def gained(self) -> int:
        return self.after.score - self.before.score

    @property
    def already_credited(self) -> bool:
        return 0 < self.had == self.earned

    def as_json(self) -> dict[str, Any]:
        before, after = self.before, self.after
        return {
            "name": after.name,
            "fought_as": self.fought_as,
            "file": str(self.path),
            "wins": [win._asdict() for win in self.wins],
            "earned": self.earned,
            "gained": self.gained,
            "already_credited": self.already_credited,
            "score_before": before.score,
            "score": after.score,
            "rank_before": before.rank,
            "rank": after.rank,
            "ranks_gained": before.rank - after.rank,
            "fate_gained": fate_gained(before, after),
            "fate_left": after.fate_left,
            "saved": self.saved,
        }


class Other(NamedTuple):
    """One who earned something, and was not named. It is `credited` if its receipt was seen."""

    name: str
    earned: int
    credited: bool


class Unclaimed(NamedTuple):
    """An opponent who gives no score, as it is `standing`, has `left`, or fell to `nobody`."""

    name: str
    score: int | None
    why: str


@dataclass(frozen=True)
class Awards:
    """`fight` is the fight's id, which the receipts hold."""

    fight: str
    name: str
    shared: bool
    fighters: tuple[Award, ...]
    others: tuple[Other, ...]
    unclaimed: tuple[Unclaimed, ...]
    notes: tuple[str, ...]
    warnings: tuple[Diagnostic, ...]

    @property
    def saved(self) -> tuple[Path, ...]:
        return tuple(award.path for award in self.fighters if award.saved)

    def as_json(self) -> dict[str, Any]:
        return {
            "fight": self.fight,
            "name": self.name,
            "shared": self.shared,
            "saved": bool(self.saved),
            "fighters": [award.as_json() for award in self.fighters],
            "others": [other._asdict() for other in self.others],
            "unclaimed": [opponent._asdict() for opponent in self.unclaimed],
            "notes": list(self.notes),
        }
