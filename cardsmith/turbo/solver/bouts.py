"""Whole fights between two builds under solved play: who wins, and where the damage comes from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardsmith.solving.rates import DIGITS, Rate
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.caveats import Caveats
from cardsmith.turbo.play.simulation import simulate_fights
from cardsmith.turbo.play.tally import Tally
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.solver.solved_play import SolvedPlay, caveats_of, passing_studies


class Harm(NamedTuple):
    """One side's means for a round: damage by its source, and regain and drain counted in full."""

    dealt: Mapping[str, float]
    regained: float

    @property
    def total(self) -> float:
        return sum(self.dealt.values())

    def part(self, source: str) -> float:
        return self.dealt[source] / self.total if self.dealt.get(source) else 0.0


@dataclass(frozen=True)
class Bout:
    """Pairs are (first, second), and `rate` is the first's. `harm` is there if it was asked for."""

    builds: tuple[str, str]
    fighters: tuple[Fighter, Fighter] = field(repr=False)
    rate: Rate
    harm: tuple[Harm, Harm] | None = None
    caveats: Caveats = field(default_factory=Caveats)

    @property
    def opposite(self) -> "Bout":
        harm = self.harm and self.harm[::-1]
        return Bout(self.builds[::-1], self.fighters[::-1], self.rate.opposite, harm, self.caveats)

    def as_json(self) -> dict[str, Any]:
        harm = {"dealt": self.harm[0].dealt, "taken": self.harm[1].dealt} if self.harm else {}
        return {
            "builds": self.builds,
            "win_rate": self.rate.rate,
            "interval": self.rate.interval,
            "fights": self.rate.fights,
            "rough": self.caveats.rough,
            **harm,
        }


class Booking(NamedTuple):
    """A bout that is yet to be fought."""

    builds: tuple[str, str]
    fighters: tuple[Fighter, Fighter]
    fights: int
    seed: int
    measure_harm: bool


@passing_studies()
def fight_out(booking: Booking) -> tuple[Rate, tuple[Harm, Harm] | None, Caveats]:
    """The figures of a `Bout`, which are all that another process need send back."""
    _, (first, second), fights, seed, detail = booking
    way = SolvedPlay()
    tally = simulate_fights(first, second, (way, way), fights=fights, seed=seed, detail=detail)
    harm = (_harm(tally, 0, first), _harm(tally, 1, second)) if detail else None
    caveats = caveats_of(Corner.fresh(first), Corner.fresh(second))
    caveats = caveats._replace(unfinished=tally.unfinished)
    return Rate(round(tally.score, DIGITS), fights), harm, caveats


def _harm(tally: Tally, place: int, fighter: Fighter) -> Harm:
    rounds = sum(length * count for length, count in tally.lengths.items())
    dealt = tally.damage_by_symbol(place, fighter)
    regains = sum(
        tally.played[place, side, box]
        for side in Side
        for box, symbol in fighter.track(side).symbols.items()
        if symbol.regains
    )
    drained = sum(
        tally.worked[place, Side.OFFENSE, box] * symbol.drain
        for box, symbol in fighter.track(Side.OFFENSE).symbols.items()
    )
    return Harm(
        {source: damage * tally.fights / rounds for source, damage in dealt.items()},
        (regains * fighter.stats.regain + drained) / rounds,
    )
