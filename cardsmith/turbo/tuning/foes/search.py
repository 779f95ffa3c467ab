"""Finds lineups inside a band with few fights, by bisecting ladders."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from cardsmith.solving.rates import Band, Rate
from cardsmith.turbo.tuning.foes.lineups import Foes, Ladder, Lineup

# A lineup gets these many fights in turn, for as long as its place is in doubt.
BATCHES = (30, 70, 200, 300, 600)
MOST_PROPOSALS = 4
STAGES = 4
# Life can be set finely, so it aims this far into a band, where other dice will agree.
_DEPTH = 0.1
_BASES_TRIED = 2

# The party's share of a batch of fights, given its place in `BATCHES`.
Measure = Callable[[Lineup, int], float]


class Search:
    """`harder` says which way the foes must go. `found` and `rates` stand if `measure` raises."""

    def __init__(self, foes: Foes, band: Band, harder: bool, measure: Measure) -> None:
        self._foes, self._band, self._harder, self._measure = foes, band, harder, measure
        depth = min(_DEPTH, (band.high - band.low) / 2)
        self._target = band.high - depth if harder else band.low + depth
        self._aim = Band(self._target - depth / 2, self._target + depth / 2)
        self._shares: dict[Lineup, list[float]] = {}
        self.rates: dict[Lineup, Rate] = {}
        self.found: list[Lineup] = []
        self.stage = 0

    def run(self) -> None:
        foes, harder = self._foes, self._harder
        self._keep(map(self._first_inside, foes.numbers(harder)), 2)
        self._keep(self._by_life(foes.start, harder))
        self._keep(map(self._first_inside, () if harder else foes.drops()))
        if len(self.found) < MOST_PROPOSALS - 1:
            self._keep(lineup for base in self._bases() for lineup in self._by_life(*base))

    def nearest(self) -> Lineup | None:
        """Of lineups that are as near, the one that has gone furthest towards the band."""
        return min(self.rates, key=self._remoteness, default=None)

    @property
    def overshot(self) -> bool:
        """Whether any lineup went past the band."""
        return any(self._falls_short(rate.rate, not self._harder) for rate in self.rates.values())

    def gap(self, rate: float) -> float:
        return max(0, self._band.low - rate, rate - self._band.high)

    def settle(self, lineup: Lineup, rate: Rate) -> None:
        """Take this rate, from other fights, as the last word on a lineup that was found."""
        self.rates[lineup], self._shares[lineup] = rate, [rate.rate] * len(BATCHES)
        if self.gap(rate.rate):
            self.found.remove(lineup)

    def _keep(self, lineups: Iterable[Lineup | None], most: int = 1) -> None:
        fresh = (lineup for lineup in lineups if lineup and lineup not in self.found)
        for lineup in islice(fresh, min(most, MOST_PROPOSALS - len(self.found))):
            self.found.append(lineup)
        self.stage += 1

    def _first_inside(self, ladder: Ladder) -> Lineup | None:
        """The strides double from the start, since a foe or two is usually enough."""
        short, reached = -1, len(ladder)
        while reached - short > 1:
            striding = reached == len(ladder)
            rung = min(max(0, 2 * short + 1), reached - 1) if striding else (short + reached) // 2
            if self._falls_short(self._rate(ladder[rung], self._placed).rate, self._harder):
                short = rung
            else:
                reached = rung
        if reached == len(ladder) or not self._band.holds(self.rates[ladder[reached]].rate):
            return None
        if self._harder and reached + 1 < len(ladder):
            # One more foe, with less life, may be another answer.
            self._rate(ladder[reached + 1], lambda rate: True)
        return ladder[reached]

    def _by_life(self, base: Lineup, harder: bool) -> Iterator[Lineup | None]:
        return (self._well_inside(ladder, harder) for ladder in self._foes.lives(base, harder))

    def _well_inside(self, ladder: Ladder, harder: bool) -> Lineup | None:
        """A lineup near the target or, if the rates leap over that, another inside the band."""
        if self._falls_short(self._rate(ladder[-1], self._placed).rate, harder):
            return None
        short, past = -1, len(ladder)
        while past - short > 1:
            rung = (short + past) // 2
            rate = self._rate(ladder[rung], self._aimed).rate
            if self._aim.holds(rate):
                return ladder[rung]
            short, past = (rung, past) if (rate > self._target) == harder else (short, rung)
        ends = ladder[max(0, short) : past + 1]
        rates = {lineup: self._rate(lineup, self._placed).rate for lineup in ends}
        best = min(ends, key=lambda end: (self.gap(rates[end]), abs(rates[end] - self._target)))
        return best if self._band.holds(rates[best]) else None

    def _bases(self) -> list[tuple[Lineup, bool]]:
        """Other numbers of foes that just miss the band, each with the way its life must go."""
        lives = [muster.life for muster in self._foes.start]
        misses = [
            (lineup, self.rates[lineup].rate > self._band.high)
            for lineup in sorted(self.rates, key=self._remoteness)
            if [muster.life for muster in lineup] == lives and self.gap(self.rates[lineup].rate)
        ]
        return [base for base in misses if any(self._foes.lives(*base))][:_BASES_TRIED]

    def _remoteness(self, lineup: Lineup) -> tuple[float, float]:
        rate, size = self.rates[lineup].rate, self._foes.size(lineup)
        return self.gap(rate), -size if self._falls_short(rate, self._harder) else size

    def _falls_short(self, rate: float, harder: bool) -> bool:
        return rate > self._band.high if harder else rate < self._band.low

    def _placed(self, rate: Rate) -> bool:
        """Whether it is plainly under, inside or over the band."""
        low, high = rate.interval
        return not any(low < limit < high for limit in self._band)

    def _aimed(self, rate: Rate) -> bool:
        """Whether it will do, or is plainly to one side of the target."""
        low, high = rate.interval
        return self._placed(rate) if self._aim.holds(rate.rate) else not low < self._target < high

    def _rate(self, lineup: Lineup, is_clear: Callable[[Rate], bool]) -> Rate:
        shares = self._shares.setdefault(lineup, [])
        while len(shares) < len(BATCHES):
            if (rate := self.rates.get(lineup)) and (is_clear(rate) or self._is_sharp(rate)):
                break
            shares.append(self._measure(lineup, len(shares)))
            fights = sum(BATCHES[: len(shares)])
            wins = sum(share * batch for share, batch in zip(shares, BATCHES, strict=False))
            self.rates[lineup] = Rate(round(wins / fights, 9), fights)
        return self.rates[lineup]

    def _is_sharp(self, rate: Rate) -> bool:
        """More fights would only split hairs: the interval is half as wide as the band."""
        low, high = rate.interval
        return high - low <= (self._band.high - self._band.low) / 2
