"""The search among forecasts for one style's best edits.

The two tracks hardly affect each other, so each is varied and forecast alone, and a few hundred
variants of each give tens of thousands of styles for nothing. Each step guesses at the variants
near the best of those by adding up what their edits did elsewhere, and forecasts the best guesses.
"""

from collections.abc import Callable, Collection, Sequence
from itertools import islice

import numpy as np

from cardsmith.solving.programs import Floats
from cardsmith.turbo.tuning.goals import Aim
from cardsmith.turbo.tuning.variants import Rows, Variant, Variants

Pair = tuple[Variant, Variant]
# Has each track's variants forecast, and learnt.
Forecaster = Callable[[Sequence[Sequence[Variant]]], None]

# For each track: the variants forecast at first, and in each step by guess and to explore.
_FIRST, _GUESSED, _EXPLORED = 56, 14, 8
# For each track: the variants that guesses start from, are paired with, and go on from.
_BASES, _PARTNERS, _BEAM = 4, 24, 10
_CARRIED, _MOST_KNOWN = 10, 300
# A forecast errs more with each edit from the style that was last fought.
_STRAY = 0.06
_WORTH_A_STEP = 0.1
# Scores are compared to so many places, which every machine agrees on.
_DIGITS = 6


class Climb:
    """One visit to a style, while its opponents and the prices stay as they are.

    `thrift` weighs the cost of edits against fairness. Pairs that are `barred` are never chosen,
    nor any with more than `most` edits.
    """

    def __init__(
        self,
        tracks: Sequence[Variants],
        aim: Aim,
        forecaster: Forecaster,
        thrift: float,
        barred: Collection[Pair],
        most: int,
    ) -> None:
        self._tracks, self._aim, self._forecast = tracks, aim, forecaster
        self._thrift, self._barred, self._most = thrift, barred, most

    def run(self, steps: int, carried: Sequence[Sequence[Variant]]) -> Pair | None:
        """The best pair after some steps. `carried` are the variants that did well last time."""
        first = not any(track.seen for track in self._tracks)
        for track in self._tracks:
            track.known.clear()
        self._forecast([[track.current] for track in self._tracks])
        weaken = self._aim.too_strong(self._aim.odds(np.zeros(1), np.zeros(1)))
        self._forecast(
            [
                track.unexplored((), self._most, weaken=weaken)[:_FIRST]
                if first
                else [
                    *dict.fromkeys([*track.undone(track.current), *filter(track.is_new, earlier)])
                ]
                for track, earlier in zip(self._tracks, carried, strict=True)
            ]
        )
        least, stalled = np.inf, 0
        for _ in range(steps):
            score = self._step()
            least, stalled = min(least, score), (stalled + 1) * (score > least - _WORTH_A_STEP)
            if stalled > (self.miss(self.best() or self._current()) > 1):
                break
        return self.best()

    def best(self) -> Pair | None:
        (offenses, defenses), scores = self._table()
        row, column = divmod(int(scores.argmin()), scores.shape[1])
        found = offenses.variants[row], defenses.variants[column]
        return found if scores.min() < np.inf else None

    def leaders(self) -> list[Sequence[Variant]]:
        rows, scores = self._table()
        return [_top(rows[p], scores.min(axis=1 - p), _CARRIED).variants for p in range(2)]

    def changes(self, pair: Pair) -> list[Floats]:
        """How much more is dealt, and taken."""
        tracks = zip(self._tracks, pair, strict=True)
        return [track.gains(track.rows([variant]))[0] for track, variant in tracks]

    def miss(self, pair: Pair) -> float:
        return round(float(self._aim.miss(self._aim.odds(*self.changes(pair)))), _DIGITS)

    def _current(self) -> Pair:
        return self._tracks[0].current, self._tracks[1].current

    def _step(self) -> float:
        """The best score after it."""
        rows, scores = self._table()
        ranks = [scores.min(axis=1 - place) for place in range(2)]
        best = self.best() or self._current()
        weaken = self._aim.too_strong(self._aim.odds(*self.changes(best)))
        wanted = []
        for place, track in enumerate(self._tracks):
            if len(track.known) > _MOST_KNOWN:
                kept = {*_top(rows[place], ranks[place], _MOST_KNOWN // 2).variants, track.current}
                track.known = {v: f for v, f in track.known.items() if v in kept or v in best}
            partners = _top(rows[1 - place], ranks[1 - place], _PARTNERS)
            guessed = self._guessed(place, _top(rows[place], ranks[place], _BASES), partners)
            explored = track.unexplored(best[place], self._most, weaken=weaken)[:_EXPLORED]
            wanted.append([*dict.fromkeys([*track.undone(best[place]), *guessed, *explored])])
        self._forecast(wanted)
        return float(self._table()[1].min())

    def _guessed(self, place: int, bases: Rows, partners: Rows) -> list[Variant]:
        """The most hopeful variants that are one or two edits from the bases."""
        track = self._tracks[place]

        def ranked(rows: Rows, count: int) -> Rows:
            pair = (partners, rows) if place else (rows, partners)
            return _top(rows, self._scores(*pair).min(axis=1 - place), count)

        near = ranked(track.neighbours(bases, self._most, paid=False), 3 * _GUESSED)
        unpaid = [v for v, known in track.known.items() if not known.legal]
        beam = _top(near, np.arange(len(near.variants), dtype=float), _BEAM)
        if unpaid:
            beam = _joined(beam, ranked(track.rows(unpaid), _BEAM))
        far = ranked(track.neighbours(beam, self._most, paid=True), _GUESSED)
        halves = (islice(filter(track.is_paid, one.variants), _GUESSED // 2) for one in (near, far))
        return [variant for half in halves for variant in half]

    def _table(self) -> tuple[list[Rows], Floats]:
        rows = [track.legal() for track in self._tracks]
        scores = self._scores(*rows)
        for offense, defense in self._barred:
            if offense in rows[0].variants and defense in rows[1].variants:
                scores[rows[0].variants.index(offense), rows[1].variants.index(defense)] = np.inf
        return rows, scores

    def _scores(self, offenses: Rows, defenses: Rows) -> Floats:
        """Each offense with each defense. Lower is better."""
        gains, costs, counts = [], [], []
        for track, rows in zip(self._tracks, (offenses, defenses), strict=True):
            current = set(track.current)
            strays = np.array([len(current.symmetric_difference(v)) for v in rows.variants])
            gains.append(track.gains(rows))
            costs.append(self._thrift * track.costs(rows) + _STRAY * strays)
            counts.append(np.array([len(variant) for variant in rows.variants]))
        scores = self._aim.miss(self._aim.odds(gains[0][:, None], gains[1])) + np.add.outer(*costs)
        return np.where(np.add.outer(*counts) > self._most, np.inf, scores.round(_DIGITS))


def _top(rows: Rows, scores: Floats, count: int) -> Rows:
    best = np.argsort(scores, kind="stable")[:count]
    return Rows([rows.variants[row] for row in best], rows.changes[best])


def _joined(one: Rows, other: Rows) -> Rows:
    return Rows([*one.variants, *other.variants], np.vstack([one.changes, other.changes]))
