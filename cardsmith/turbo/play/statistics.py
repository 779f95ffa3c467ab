"""A simulation's result, as a report gives it."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from cardsmith.solving.intervals import rate_interval
from cardsmith.turbo.model.encounter import distinct_names
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.caveats import Caveats
from cardsmith.turbo.play.tally import Tally

# The effects whose amounts add up over a fight. Staggers do not, and thorns are damage.
_ADDED_UP = ("drain", "sap", "absorb")


@dataclass(frozen=True, kw_only=True)
class Simulation(Tally):
    """Pairs are in the order of `fighters`. A win rate leaves draws out of the wins."""

    fighters: tuple[Fighter, Fighter] = field(repr=False)
    play: tuple[str, str]
    seed: int
    caveats: Caveats = field(default_factory=Caveats)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the first fighter's win rate."""
        return rate_interval(self.wins[0], self.fights)

    def as_json(self) -> dict[str, Any]:
        return {
            "names": distinct_names(self.fighters),
            "play": list(self.play),
            "seed": self.seed,
            **self.caveats.as_json(),
            "fights": self.fights,
            "wins": list(self.wins),
            "draws": self.draws,
            "win_rates": [wins / self.fights for wins in self.wins],
            "interval": list(self.interval),
            "intervals": [list(rate_interval(wins, self.fights)) for wins in self.wins],
            "knock_outs": sum(
                count for outcome, count in self.outcomes.items() if outcome.knock_out
            ),
            "rounds": rounds_json(self.lengths),
            "first_mover": self._first_mover(),
            "damage": [self._damage(place) for place in (0, 1)],
            "own_symbols": [self._own_symbols(place) for place in (0, 1)],
        }

    def _first_mover(self) -> dict[str, Any]:
        """`advantage` is what moving first adds to a fighter's share, a draw counting half.

        It compares a fighter with itself, since the quicker fighter may also be the stronger.
        """
        fights, points = [0, 0], [0.0, 0.0]
        for outcome, count in self.outcomes.items():
            fights[outcome.first] += count
            points[outcome.first] += count * {0: 1, 1: 0, None: 0.5}[outcome.winner]
        wins = sum(count for end, count in self.outcomes.items() if end.winner == end.first)
        return {
            "wins": wins,
            "win_rate": wins / self.fights,
            "interval": list(rate_interval(wins, self.fights)),
            "went_first": fights,
            "advantage": points[0] / fights[0] - points[1] / fights[1] if all(fights) else None,
        }

    def _own_symbols(self, place: int) -> list[dict[str, Any]]:
        """Means for a fight. Effects count in full, as damage does."""
        fighter, rows = self.fighters[place], []
        dealt = self.damage_by_box(place, fighter)
        for side in Side:
            boxes = fighter.track(side).symbols
            for symbol in fighter.track(side).own_in_use:
                played, worked = self.uses(place, fighter, symbol)
                damage = sum(dealt.get((side, box), 0.0) for box in boxes if boxes[box] == symbol)
                amounts = {effect: getattr(symbol, effect) for effect in _ADDED_UP}
                effects = {effect: amount * worked for effect, amount in amounts.items() if amount}
                about = {"symbol": symbol.value, "side": side.value}
                rows.append(
                    about
                    | {"played": played, "worked": worked, "damage": damage, "effects": effects}
                )
        return rows

    def _damage(self, place: int) -> dict[str, Any]:
        fighter = self.fighters[place]
        by_symbol = self.damage_by_symbol(place, fighter)
        dealt = self.damage_by_box(place, fighter)
        by_box = {
            side.value: {box: dealt.get((side, box), 0.0) for box in fighter.track(side).symbols}
            for side in Side
        }
        return {"per_fight": sum(by_symbol.values()), "by_symbol": by_symbol, "by_box": by_box}


def rounds_json(lengths: Mapping[int, int]) -> dict[str, Any]:
    """`lengths` has how many fights ended in each round, in order."""
    rounds, running = list(lengths), list(accumulate(lengths.values()))

    def percentile(share: float) -> int:
        return rounds[bisect_left(running, share * running[-1])]

    return {
        "mean": sum(length * count for length, count in lengths.items()) / running[-1],
        "min": rounds[0],
        "p5": percentile(0.05),
        "median": percentile(0.5),
        "p95": percentile(0.95),
        "max": rounds[-1],
        "counts": {str(length): count for length, count in lengths.items()},
    }
