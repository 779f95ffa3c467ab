"""What is asked of `tune`: the styles, their opponents, who plays them, and the bands."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product
from typing import NamedTuple

from cardsmith.documents.diagnostics import InputError
from cardsmith.solving.rates import Band
from cardsmith.turbo.model.cast import Cast
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.solver.rating import Rating
from cardsmith.turbo.tuning.edits import Editing

# Two entrants, by their places among the styles and then the opponents. The first is a style.
Match = tuple[int, int]


class Goal(NamedTuple):
    """A rate that must lie in a band: a match's, or with `standard` that of its standard duel."""

    match: Match
    band: Band
    standard: bool = False

    def rate(self, rating: Rating) -> float:
        return (rating.bouts[0] if self.standard else rating).rate.rate

    def distance(self, rate: float, margin: float = 0.0) -> float:
        """How far a rate is outside the band, less a margin at each end that has an outside."""
        low, high = self.band
        margin = min(margin, (high - low) / 8)
        return round(max(0, low + margin * (low > 0) - rate, rate - high + margin * (high < 1)), 9)


@dataclass(frozen=True)
class Task:
    """Each style meets each other, and each opponent. `standard_band` goes with the panel."""

    editings: Sequence[Editing]
    opponents: Sequence[Fighter]
    cast: Cast
    band: Band
    standard_band: Band | None = None

    @cached_property
    def matches(self) -> list[Match]:
        styles = len(self.editings)
        pairs = combinations(range(styles + len(self.opponents)), 2)
        return [pair for pair in pairs if pair[0] < styles]

    @cached_property
    def goals(self) -> list[Goal]:
        bands = [(self.band, False), *([(self.standard_band, True)] if self.standard_band else [])]
        return [
            Goal(match, _for_both(band) if match[1] < len(self.editings) else band, standard)
            for match, (band, standard) in product(self.matches, bands)
        ]

    def entrants(self, styles: Sequence[Style], match: Match) -> tuple[Style, Style | Fighter]:
        everyone: list[Style | Fighter] = [*styles, *self.opponents]
        return styles[match[0]], everyone[match[1]]

    def sample(self, styles: Sequence[Style], match: Match) -> list[tuple[Fighter, Fighter]]:
        """The bouts that the search weighs: on the panel only the duels, the standard one first."""
        first, second = map(self.cast.playing, self.entrants(styles, match))
        return [(own, second[place % len(second)]) for place, own in enumerate(first)]


def checked_band(rates: tuple[float, float], alone: bool) -> Band:
    """For one style `alone`, or for several that meet."""
    low, high = rates
    if not 0 <= low < high <= 1:
        raise InputError(f"no rates lie from {low:g} to {high:g}; give a band like 0.4, 0.6")
    if not (alone or low < 0.5 < high):
        raise InputError(
            f"styles cannot all win {Band(low, high).text} against each other; give a band with 50%"
            " inside it"
        )
    return Band(low, high)


def _for_both(band: Band) -> Band:
    """Between two styles, what one wins the other loses."""
    return Band(max(band.low, round(1 - band.high, 9)), min(band.high, round(1 - band.low, 9)))
