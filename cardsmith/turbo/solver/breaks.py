"""The builds on which a style is not fair."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from cardsmith.solving.rates import FAIR, Band
from cardsmith.turbo.model.cast import Cast
from cardsmith.turbo.solver.bouts import Bout
from cardsmith.turbo.solver.rates import rate_verdict
from cardsmith.turbo.solver.rating import Rating


class Pairing(NamedTuple):
    """A rating, with the names that a report gives its two."""

    name: str
    opponent: str
    rating: Rating

    def as_json(self) -> dict[str, Any]:
        return {"name": self.name, "opponent": self.opponent, **self.rating.as_json()}


class Break(NamedTuple):
    """A duel on one build whose rate is out of the band. `baseline` is the standard fighter's."""

    name: str
    opponent: str
    duel: Bout
    baseline: Bout

    @property
    def build(self) -> str:
        return self.duel.builds[0]

    @property
    def opposite(self) -> "Break":
        return Break(self.opponent, self.name, self.duel.opposite, self.baseline.opposite)

    def is_old(self, band: Band) -> bool:
        """Whether the standard fighter's duel is out of the band too, and on the same side."""
        return band.judge(self.baseline.rate.rate) == band.judge(self.duel.rate.rate)

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "opponent": self.opponent,
            "build": self.build,
            **self.duel.as_json(),
            "standard": self.baseline.as_json(),
        }


def find_breaks(pairings: Iterable[Pairing], band: Band = FAIR) -> list[Break]:
    """The furthest from even first. Only ratings that were explained have any."""
    found = [
        Break(name, opponent, duel, rating.baseline)
        for name, opponent, rating in pairings
        for duel in rating.duels
        if rating.baseline and duel.harm and rate_verdict(duel.rate, band) in ("strong", "weak")
    ]
    return sorted(found, key=lambda broken: -round(abs(broken.duel.rate.rate - 0.5), 9))


def worst_of_each(breaks: Iterable[Break], group: Callable[[Break], Hashable]) -> list[Break]:
    """The first break of each group, less any that is an earlier one seen from the other side."""
    firsts: dict[Hashable, Break] = {}
    for broken in breaks:
        firsts.setdefault(group(broken), broken)
    duels: dict[Hashable, Break] = {}
    for broken in firsts.values():
        duels.setdefault((broken.build, frozenset(broken[:2])), broken)
    return list(duels.values())


def cast_json(
    cast: Cast, builds: Sequence[str], pairings: Sequence[Pairing], band: Band = FAIR
) -> dict[str, Any]:
    """The keys that say who played, and how each build fared."""
    return {
        "played_by": cast.kind,
        "builds": builds,
        "pairings": [] if cast.kind == "standard" else [p.as_json() for p in pairings],
        "breaks": [broken.as_json() for broken in find_breaks(pairings, band)],
    }
