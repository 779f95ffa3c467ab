"""What an ability is worth in build points, as measured against spending them on stats."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import hypot
from typing import Any, Literal, NamedTuple

from cardsmith.documents.house_rules import HouseRules, rules_json
from cardsmith.solving.rates import Rate
from cardsmith.talos.model.terms import Distance, Rank, Stat

PriceVerdict = Literal["low", "fair", "high", "unsure", "unmeasured"]


class Rung(NamedTuple):
    """How a contestant does without an ability's effects, and with so many points more."""

    points: int
    bought: tuple[tuple[Stat, Rank], ...]
    win_rate: Rate


@dataclass(frozen=True)
class AbilityPrice:
    """An ability's cost beside its worth. One with no effects has no `win_rate` or `ladder`."""

    name: str
    cost: int
    win_rate: Rate | None = None
    ladder: tuple[Rung, ...] = ()

    @property
    def worth(self) -> float | None:
        """The points at which stats win as often. None if it is unmeasured, or none did."""
        return self._points_for(0)

    @property
    def interval(self) -> tuple[float, float | None] | None:
        """The points at which stats do too nearly as well to tell the two apart, at 95%.

        The upper end is None if they include the most that was tried.
        """
        if not self.win_rate:
            return None
        low = self._points_for(1)
        return self.ladder[-1].points if low is None else low, self._points_for(-1)

    @property
    def verdict(self) -> PriceVerdict:
        """On the cost. Costs are whole points, so half a point either way is no fault."""
        if not self.interval:
            return "unmeasured"
        low, high = self.interval
        if low > self.cost + 0.5:
            return "low"
        if high is not None and high < self.cost - 0.5:
            return "high"
        near = self.worth is not None and abs(self.worth - self.cost) <= 0.5
        narrow = high is not None and high - low <= 2
        return "fair" if near and narrow else "unsure"

    def _points_for(self, doubt: int) -> float | None:
        """Where the ladder, moved up or down by the doubt in the comparison, meets the ability."""
        if not (own := self.win_rate):
            return None
        leads = (
            rung.win_rate.rate - own.rate + doubt * _margin(rung.win_rate, own, doubt)
            for rung in self.ladder
        )
        # A point need not be spent, so more of them never do worse.
        steps = list(zip((r.points for r in self.ladder), accumulate(leads, max), strict=True))
        if steps[0][1] >= 0:
            return 0.0
        for (fewer, behind), (more, ahead) in pairwise(steps):
            if ahead >= 0:
                return fewer + (more - fewer) * behind / (behind - ahead)
        return None

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "cost": self.cost,
            "verdict": self.verdict,
            "worth": self.worth,
            "interval": self.interval,
            "win_rate": self.win_rate.rate if self.win_rate else None,
            "ladder": [
                {"points": points, "bought": dict(bought), "win_rate": rate.rate}
                for points, bought, rate in self.ladder
            ],
        }


@dataclass(frozen=True)
class TalosPricing:
    """The prices of one contestant's abilities. `fights` lie behind each win rate."""

    name: str
    abilities: Sequence[AbilityPrice]
    opponents: tuple[str, ...]
    fights: int
    seed: int
    distance: Distance
    house_rules: HouseRules | None = None

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "abilities": [price.as_json() for price in self.abilities],
            "opponents": self.opponents,
            "fights": self.fights,
            "seed": self.seed,
            "distance": str(self.distance),
            **rules_json(self.house_rules),
        }


def _margin(rate: Rate, other: Rate, side: int) -> float:
    """How far `rate - other` may lie above (1) or below (-1) what was seen: Newcombe's method."""
    upward = side > 0
    return hypot(rate.interval[upward] - rate.rate, other.interval[not upward] - other.rate)
