"""The search for the fewest edits that bring a style's win rates into a band.

The two tracks hardly affect each other, so each is varied and forecast alone, and a few hundred
variants of each give tens of thousands of styles for nothing. Each round fights out the most
promising of those, corrects the forecast by the result, and varies its tracks further. Once a style
is in the band, the search goes on for a few rounds among those with fewer edits.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain, zip_longest
from math import isqrt
from time import monotonic

import numpy as np

from cardsmith.dice import seed_key
from cardsmith.solving.programs import Floats
from cardsmith.turbo.model.fighter import standard_fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.solver.league import win_rate
from cardsmith.turbo.solver.rates import Band
from cardsmith.turbo.tuning.edits import Edit
from cardsmith.turbo.tuning.forecast import Corrections, log_odds, logit, miss, outside
from cardsmith.turbo.tuning.variants import Edits, TuningTask, Variants, in_order

Pair = tuple[Edits, Edits]

_TRIAL_FIGHTS, _CHECK_FIGHTS = 2000, 8000
# Rates must lie this far inside the band, so that they stay in it with other dice.
_MARGIN = 0.012
# These are in log odds: what an edit must gain to be worth making, and distances from the band.
_EDIT_COST = 0.22
_NEAR, _CLOSE, _FAR = 0.08, 0.3, 1.2
_HOPEFUL_EDITS, _FRESH_EDITS = 6, 8
_PARTNERS = 60
_MOST_FORECASTS = 1_000_000
_ROUNDS_AN_EDIT = 3
# Counted, not timed, so that a seed and a budget give one answer if the search ends by itself.
_FIRST_EDITS_A_SECOND = 4
_NONE: Edits = frozenset()


class _OutOfTime(Exception):
    pass


class Tuner:
    """One search. `progress` gets the seconds spent, and may raise to stop it."""

    def __init__(
        self,
        task: TuningTask,
        band: Band,
        budget: float,
        seed: int,
        progress: Callable[[float], None],
    ) -> None:
        margin = min(_MARGIN, (band.high - band.low) / 4)
        self._aim = Band(band.low + margin * (band.low > 0), band.high - margin * (band.high < 1))
        self._task, self._budget, self._seed = task, budget, seed
        self._progress, self._start = progress, monotonic()
        self._tracks = [Variants(task, side) for side in Side]
        self._corrections = Corrections(len(task.opponents))
        self._fought: dict[Pair, Floats] = {}
        self._fair: Edits | None = None
        self.out_of_time = False

    @property
    def tried(self) -> int:
        """How many edited tracks were forecast."""
        return sum(bool(edits) for track in self._tracks for edits in track.legal)

    def run(self) -> list[Edit]:
        """The fewest edits found that reach the band or, failing that, those that come closest."""
        self.out_of_time = True
        with suppress(_OutOfTime):
            self._search()
            self.out_of_time = False
        if self._fair is not None:
            return in_order(self._fair)
        # The best forecast may be one that there was no time to fight out.
        ready = all(track.known for track in self._tracks)
        pair = self._most_promising(again=True) if ready else None
        return in_order(chain(*pair or ()))

    def _search(self) -> None:
        self._fight((_NONE, _NONE))
        if self._fair is None:
            self._vary((_NONE, _NONE), round(_FIRST_EDITS_A_SECOND * self._budget / 2))
        while self._fair is None and (pair := self._most_promising()):
            if outside(self._odds(pair), self._aim) < _FAR:
                self._fight(pair)
            self._take_edits_back(pair)
            if self._fair is None and not self._vary(pair) and pair not in self._fought:
                self._fight(pair)
            self._forget_the_worst()
        while self._fair and len(self._fair) > 1 and self._find_fewer(self._fair):
            pass

    def _find_fewer(self, fair: Edits) -> bool:
        """Search a while among the styles with fewer edits. True if one proves fair."""
        offense, defense = (frozenset(e for e in fair if e.side == side) for side in Side)
        self._take_edits_back((offense, defense))
        for _ in range(_ROUNDS_AN_EDIT * len(fair)):
            if (pair := self._most_promising(len(fair) - 1)) is None:
                break
            if outside(self._odds(pair), self._aim) < _CLOSE:
                self._fight(pair)
                if self._fair != fair:
                    return True
            self._take_edits_back(pair)
            self._vary(self._most_promising(len(fair) - 2, again=True) or pair)
            self._forget_the_worst()
        return False

    def _most_promising(self, most_edits: float = np.inf, *, again: bool = False) -> Pair | None:
        """The best pair of tracks: among those not yet fought, unless `again`."""
        offenses, defenses = (list(track.known) for track in self._tracks)
        scores = self._scores(self._rows(0, offenses), self._rows(1, defenses))
        for (offense, defense), odds in self._fought.items():
            score = miss(odds, self._aim) + _EDIT_COST * len(offense | defense)
            scores[offenses.index(offense), defenses.index(defense)] = score if again else np.inf
        scores[np.add.outer([*map(len, offenses)], [*map(len, defenses)]) > most_edits] = np.inf
        row, column = divmod(int(scores.argmin()), len(defenses))
        return (offenses[row], defenses[column]) if scores.min() < np.inf else None

    def _forget_the_worst(self) -> None:
        """Every offense is weighed with every defense, so a long search must let some go."""
        most = isqrt(_MOST_FORECASTS // len(self._task.opponents))
        variants = [list(track.known) for track in self._tracks]
        if max(map(len, variants)) <= most:
            return
        scores = self._scores(self._rows(0, variants[0]), self._rows(1, variants[1]))
        for place, track in enumerate(self._tracks):
            fought = {pair[place] for pair in self._fought}
            for index in np.argsort(scores.min(axis=1 - place), kind="stable")[most:]:
                if variants[place][index] not in fought:
                    del track.known[variants[place][index]]

    def _rows(self, track: int, variants: Sequence[Edits]) -> tuple[Floats, Floats, Floats]:
        """The variants' values, their corrections and their numbers of edits."""
        known = self._tracks[track].known
        return (
            np.array([known[edits].values for edits in variants]),
            np.array([self._corrections.of(in_order(edits)) for edits in variants]),
            np.array([len(edits) for edits in variants], dtype=float),
        )

    def _scores(self, offenses: Sequence[Floats], defenses: Sequence[Floats]) -> Floats:
        """Each of these offense `_rows` with each of these defense ones. Lower is better."""
        dealt, offense_error, offense_edits = (column[:, None] for column in offenses)
        taken, defense_error, defense_edits = defenses
        odds = log_odds(dealt, taken) + self._corrections.base + offense_error + defense_error
        edits = offense_edits + defense_edits
        scores: Floats = miss(odds, self._aim) + _EDIT_COST * edits
        return scores if self._fair is None else np.where(edits < len(self._fair), scores, np.inf)

    def _odds(self, pair: Pair) -> Floats:
        correction = self._corrections.base + self._corrections.of(in_order(chain(*pair)))
        return self._guess(pair) + correction

    def _guess(self, pair: Pair) -> Floats:
        offense, defense = self._tracks
        return log_odds(offense.known[pair[0]].values, defense.known[pair[1]].values)

    def _vary(self, pair: Pair, fresh: int = _FRESH_EDITS) -> bool:
        """Forecast some further edits to each of the pair's tracks. False if there are none."""
        weaken = bool(self._odds(pair).min() > logit(np.array(self._aim.high)))
        jobs = []
        for place, track in enumerate(self._tracks):
            edits = [
                *self._hopeful(pair, place),
                *track.untried(pair[place], weaken=weaken)[:fresh],
            ]
            jobs.append([(place, edit) for edit in dict.fromkeys(edits)])
        for place, edit in filter(None, chain(*zip_longest(*jobs))):
            self._tick()
            self._tracks[place].try_edit(pair[place], edit, pair[1 - place])
        return any(jobs)

    def _hopeful(self, pair: Pair, place: int) -> list[Edit]:
        """The edits that, going by what they did elsewhere, would best suit some other track."""
        edits, values = self._tracks[place].expected(pair[place])
        own, partners = self._rows(place, [pair[place]]), list(self._tracks[1 - place].known)

        def scores(rows: Sequence[Floats], others: Sequence[Floats]) -> Floats:
            return self._scores(others, rows).T if place else self._scores(rows, others)

        others = self._rows(1 - place, partners)
        best = np.argsort(scores(own, others)[0], kind="stable")[:_PARTNERS]
        rows = (values, own[1].repeat(len(edits), axis=0), own[2].repeat(len(edits)) + 1)
        ranks = scores(rows, [column[best] for column in others]).min(axis=1)
        return [edits[index] for index in np.argsort(ranks, kind="stable")[:_HOPEFUL_EDITS]]

    def _take_edits_back(self, pair: Pair) -> None:
        for place, track in enumerate(self._tracks):
            for edit in in_order(pair[place]):
                if track.is_new(pair[place], edit):
                    self._tick()
                    track.try_edit(pair[place], edit, pair[1 - place])

    def _fight(self, pair: Pair) -> None:
        for track, own, other in zip(self._tracks, pair, pair[::-1], strict=True):
            track.forecast(own, other)
        edits = pair[0] | pair[1]
        fighter = standard_fighter(self._task.styled(edits) or self._task.style)
        # Of many trials, one may well be in the band by luck alone, so a longer one checks it.
        for fights in (_TRIAL_FIGHTS, _CHECK_FIGHTS):
            rates, seed = np.zeros(len(self._task.opponents)), seed_key(self._seed, fights)
            for place, opponent in enumerate(self._task.opponents):
                self._tick()
                rates[place] = win_rate(fighter, opponent, fights=fights, seed=seed).rate
            self._corrections.learn(edits, self._guess(pair), rates, fights)
            self._fought[pair] = logit(rates)
            if outside(logit(rates), self._aim) > _NEAR:
                return
        if all(map(self._aim.holds, rates)):
            self._fair = edits

    def _tick(self) -> None:
        spent = monotonic() - self._start
        self._progress(min(spent, self._budget))
        if spent > self._budget:
            raise _OutOfTime
