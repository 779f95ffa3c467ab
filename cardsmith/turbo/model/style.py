"""A fighting style: a name and two tracks."""

from dataclasses import dataclass, field
from pathlib import Path

from cardsmith.documents.rulesets import Ruleset
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.track import Track


@dataclass(frozen=True)
class Style:
    """`color` is `#rrggbb` or None; `path` is the file it was read from, if any."""

    name: str
    offense: Track
    defense: Track
    author: str = ""
    description: str = ""
    color: str | None = None
    path: Path | None = field(default=None, compare=False)

    @property
    def ruleset(self) -> Ruleset:
        return self.offense.ruleset

    def track(self, side: Side) -> Track:
        return self.offense if side == Side.OFFENSE else self.defense
