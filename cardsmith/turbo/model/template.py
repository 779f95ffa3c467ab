"""The shape of a track, and the names of its boxes."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from string import ascii_lowercase

from cardsmith.documents.rulesets import Ruleset


def box_name(tier: int, place: int) -> str:
    """Tiers count from 1 and places from 0, so `box_name(2, 1)` is `2b`."""
    return f"{tier}{ascii_lowercase[place]}"


def tier_of(box: str) -> int:
    return int(box[:-1])


def place_of(box: str) -> int:
    return ascii_lowercase.index(box[-1])


@dataclass(frozen=True)
class Template:
    """Centred tiers of boxes. Links span at most `reach` box pitches sideways."""

    widths: tuple[int, ...]
    reach: float

    @cached_property
    def tiers(self) -> tuple[tuple[str, ...], ...]:
        return tuple(
            tuple(box_name(tier, place) for place in range(width))
            for tier, width in enumerate(self.widths, 1)
        )

    @cached_property
    def boxes(self) -> tuple[str, ...]:
        return tuple(box for tier in self.tiers for box in tier)

    def offset(self, box: str) -> float:
        """How far right of the centre line a box is, in box pitches."""
        return place_of(box) - (self.widths[tier_of(box) - 1] - 1) / 2

    def under(self, box: str) -> tuple[str, ...]:
        """The boxes directly under a box: the only ones it may link to."""
        return self._under[box]

    @cached_property
    def _under(self) -> dict[str, tuple[str, ...]]:
        return {
            box: tuple(b for b in below if abs(self.offset(b) - self.offset(box)) <= self.reach)
            for tier, below in zip(self.tiers, (*self.tiers[1:], ()), strict=True)
            for box in tier
        }


@lru_cache(maxsize=32)
def template_of(ruleset: Ruleset) -> Template:
    template = ruleset.turbo["template"]
    return Template(tuple(template["widths"]), template["reach"])
