"""The search for few edits that bring some styles' win rates into their bands.

Fights are dear and forecasts cheap. So each round climbs among forecasts, fights out only the best
that it found, and takes from those fights the rates and prices for the next round's forecasts.
Styles that meet each other climb in turn, a few edits at a time, so that they share the changes.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from statistics import fmean
from time import monotonic
from typing import NamedTuple, TypeVar

import numpy as np

from cardsmith.dice import seed_key
from cardsmith.progress import Progress
from cardsmith.solving.rates import Band
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.solver.rates import FIGHTS
from cardsmith.turbo.solver.rating import Rating, rate_pairings
from cardsmith.turbo.tuning.climb import Pair
from cardsmith.turbo.tuning.forecast import Seat, forecast
from cardsmith.turbo.tuning.goals import Aim, Outlook, odds_of, rate_of
from cardsmith.turbo.tuning.soundings import Conduct, Sounding, Trial, assess, sound
from cardsmith.turbo.tuning.subject import UNEDITED, Subject, View
from cardsmith.turbo.tuning.task import Goal, Match, Task
from cardsmith.workers import Crew

Job = TypeVar("Job")
Result = TypeVar("Result")
# Each style's pair of variants.
Versions = tuple[Pair, ...]

_DUEL_FIGHTS, _ROUNDS_A_PANEL = 700, 2
# Rates must lie this far inside the band, so that they stay in it with other dice.
_MARGIN = 0.007
# Unlike builds often decide a bout whatever the styles, so the panel moves less than its duels.
_PANEL_FOLLOWS = 0.8
# Duels at these odds say nothing of how the panel differs from them once they are close.
_LOPSIDED = 1.4
_STEPS_ALONE, _STEPS_IN_TURN, _SWEEPS, _EDITS_A_TURN = 6, 2, 3, 2
_MOST_EDITS = 24
# A style whose miss is less than this is left as it is.
_CONTENT = 0.3
# Each round that fails makes edits cheaper by this factor.
_HASTE = 0.7
# A search ends after so many rounds in a row that come no closer, or ratings of the panel.
_PATIENCE, _MOST_PANELS = 6, 3
# About how long a match takes to rate, for the progress alone.
_SECONDS, _PANEL_SECONDS = 0.5, 10.0


class _OutOfTime(Exception):
    pass


class Outcome(NamedTuple):
    """The styles that a search ends with, and a rating for each of the task's matches."""

    versions: Versions
    ratings: Sequence[Rating]


class Tuner:
    """One search. `progress` may raise to stop it.

    Every choice rests on counts and rounded numbers, never on the clock or the crew.
    """

    def __init__(
        self, task: Task, budget: float, seed: int, crew: Crew, progress: Progress
    ) -> None:
        self._task, self._budget, self._seed = task, budget, seed
        self._crew, self._progress = crew, progress
        self._start: float | None = None
        # In seconds, for the progress: the search, and the ratings before and after it.
        self._spent, self._rating = 0.0, [0.0, 0.0]
        self._a_rating = len(task.matches) * (_PANEL_SECONDS if task.cast.panel else _SECONDS)
        self.subjects: list[Subject] = []
        self.out_of_time = False
        self._first: Versions = (UNEDITED,) * len(task.editings)
        self._ratings: dict[tuple[Match, Versions], Rating] = {}
        self._soundings: dict[tuple[Match, Versions], list[Sounding]] = {}
        # For each goal, what the last full rating had over the sample's, in odds.
        self._offsets = dict.fromkeys(task.goals, 0.0)
        self._outlooks: dict[Goal, Outlook] = {}
        self._distances: dict[Versions, float] = {}
        self._rated: list[Outcome] = []

    def run(self) -> tuple[Outcome, Outcome]:
        """Before, and after the edits that reach the bands or, failing that, come closest."""
        before = self._rate(self._first)
        if not self._distance(before):
            return before, before
        self._start, self.out_of_time = monotonic(), True
        with suppress(_OutOfTime):
            self._search()
            self.out_of_time = False
        self._start = None
        if all(map(self._distance, self._rated)) and (closest := self._closest()):
            self._rate(closest)
        ranks = [(self._distance(one), self._distance(one, _MARGIN)) for one in self._rated]
        return before, self._rated[ranks.index(min(ranks))]

    def styles(self, versions: Versions) -> list[Style]:
        if not self.subjects:
            return [editing.style for editing in self._task.editings]
        return [one.styled(pair) for one, pair in zip(self.subjects, versions, strict=True)]

    def conducts(self, style: int, versions: Versions) -> list[Conduct]:
        """How a style fights in each of its bouts."""
        matches = [match for match in self._task.matches if style in match]
        self._sound(versions, matches)
        return [
            sounding.conduct[match.index(style)]
            for match in matches
            for sounding in self._soundings[_key(match, versions)]
        ]

    def _search(self) -> None:
        versions, thrift, idle = self._first, 1.0, 0
        self._sound(versions, self._task.matches)
        self._calibrate(self._rated[0])
        self.subjects = [
            Subject(editing, self._view(style, versions), self.conducts(style, versions))
            for style, editing in enumerate(self._task.editings)
        ]
        while idle < _PATIENCE:
            least = min(self._distances.values())
            versions = self._sweep(versions, thrift)
            if self._try(versions):
                return
            thrift, idle = thrift * _HASTE, (idle + 1) * (self._distances[versions] >= least)

    def _sweep(self, fought: Versions, thrift: float) -> Versions:
        """The versions to fight out next."""
        alone = len(self.subjects) == 1
        for _ in range(1 if alone else _SWEEPS):
            start = self._current()
            misses = [self._view(style, fought).aim.miss_now() for style in range(len(start))]
            for style in sorted(range(len(start)), key=lambda style: -misses[style]):
                subject, view = self.subjects[style], self._view(style, fought)
                if not alone and view.aim.miss_now() < _CONTENT:
                    continue
                edits = len(subject.edits(subject.current))
                changes = subject.improve(
                    view,
                    lambda requests: self._run(forecast, requests),
                    steps=_STEPS_ALONE if alone else _STEPS_IN_TURN,
                    thrift=thrift,
                    barred=[versions[0] for versions in self._distances] if alone else [],
                    most=_MOST_EDITS if alone else min(edits + _EDITS_A_TURN, _MOST_EDITS),
                )
                outlooks = view.aim.outlooks(*changes)
                for goal, outlook in zip(self._goals(style), outlooks, strict=True):
                    self._outlooks[goal] = outlook if goal.match[0] == style else outlook.opposite
            if self._current() == start:
                break
        return self._current()

    def _try(self, versions: Versions) -> bool:
        """Fight these out, and go on from them. True if the search is over.

        The panel takes so long that it is rated only once its duels promise well, or when they have
        failed for so long that they may be misleading.
        """
        if panel := self._task.cast.panel:
            self._sound(versions, self._task.matches)
            self._look_from(versions)
        overdue = len(self._distances) > _ROUNDS_A_PANEL * len(self._rated)
        if not (panel and self._distances[versions]) or overdue:
            rated = self._rate(versions)
            self._calibrate(rated)
            if not self._distance(rated, 0 if panel else _MARGIN):
                return True
        for style, subject in enumerate(self.subjects):
            subject.fought(versions[style], self.conducts(style, versions))
        return panel and len(self._rated) > _MOST_PANELS

    def _calibrate(self, rated: Outcome) -> None:
        for match, rating in zip(self._task.matches, rated.ratings, strict=True):
            for goal in (goal for goal in self._task.goals if goal.match == match):
                if self._follows(goal) < 1:
                    sampled = self._sampled(goal, rated.versions)
                    trust = min(max(_LOPSIDED - abs(sampled), 0), 1)
                    self._offsets[goal] = trust * (odds_of(goal.rate(rating)) - sampled)
                else:
                    sample = self._soundings[_key(match, rated.versions)]
                    sample[0] = sample[0]._replace(rate=goal.rate(rating))
        self._look_from(rated.versions)

    def _look_from(self, versions: Versions) -> None:
        distance = 0.0
        for goal in self._task.goals:
            rate = rate_of(self._sampled(goal, versions) + self._offsets[goal])
            outlook = Outlook.sounded(rate, self._sample(goal, versions))
            self._outlooks[goal] = outlook._replace(spread=outlook.spread / self._follows(goal))
            distance += goal.distance(rate, _MARGIN)
        self._distances[versions] = round(distance, 9)

    def _view(self, style: int, fought: Versions) -> View:
        """With the prices of the versions last fought, and the opponents as they now are."""
        goals, styles = self._goals(style), self.styles(self._current())
        seats, firsts = list[Seat](), {}
        for match in dict.fromkeys(goal.match for goal in goals):
            place, firsts[match] = match.index(style), len(seats)
            soundings = self._soundings[_key(match, fought)]
            bouts = zip(soundings, self._task.sample(styles, match), strict=True)
            seats += [Seat(one.footing, place, fighters[1 - place]) for one, fighters in bouts]
        shares = np.zeros((len(goals), len(seats)))
        for row, goal in zip(shares, goals, strict=True):
            bouts_weighed = len(self._sample(goal, fought))
            row[firsts[goal.match] :][:bouts_weighed] = 1 / bouts_weighed
        outlooks = [
            self._outlooks[goal] if goal.match[0] == style else self._outlooks[goal].opposite
            for goal in goals
        ]
        bands: list[Band] = [goal.band for goal in goals]
        return View(Aim(outlooks, bands), seats, shares)

    def _goals(self, style: int) -> list[Goal]:
        return [goal for goal in self._task.goals if style in goal.match]

    def _current(self) -> Versions:
        return tuple(subject.current for subject in self.subjects) or self._first

    def _follows(self, goal: Goal) -> float:
        return _PANEL_FOLLOWS if self._task.cast.panel and not goal.standard else 1.0

    def _sample(self, goal: Goal, versions: Versions) -> list[Sounding]:
        return self._soundings[_key(goal.match, versions)][: 1 if goal.standard else None]

    def _sampled(self, goal: Goal, versions: Versions) -> float:
        rate = fmean(sounding.rate for sounding in self._sample(goal, versions))
        return self._follows(goal) * odds_of(rate)

    def _closest(self) -> Versions | None:
        """Of the versions that were fought. If time left none, the best forecast is the hope."""
        if len(self._distances) > 1:
            return min(self._distances, key=self._distances.__getitem__)
        return tuple(subject.hope for subject in self.subjects) or None

    def _distance(self, outcome: Outcome, margin: float = 0.0) -> float:
        ratings = dict(zip(self._task.matches, outcome.ratings, strict=True))
        rates = ((goal, goal.rate(ratings[goal.match])) for goal in self._task.goals)
        return round(sum(goal.distance(rate, margin) for goal, rate in rates), 9)

    def _sound(self, versions: Versions, matches: Iterable[Match]) -> None:
        styles, trials = self.styles(versions), dict[tuple[Match, Versions], list[Trial]]()
        for match in matches:
            if (key := _key(match, versions)) not in self._soundings:
                trials[key] = [
                    Trial(fighters, self._fights(bout), seed_key(self._seed, repr(key), bout))
                    for bout, fighters in enumerate(self._task.sample(styles, match))
                ]
        soundings = iter(self._run(sound, [trial for some in trials.values() for trial in some]))
        self._soundings |= {key: [next(soundings) for _ in some] for key, some in trials.items()}

    def _fights(self, bout: int) -> int:
        """Of one of the panel's duels. The standard fighter's may be judged alone."""
        return FIGHTS if self._task.standard_band and not bout else _DUEL_FIGHTS

    def _rate(self, versions: Versions) -> Outcome:
        """As `balance` would, on dice that have had no part in choosing these versions."""
        styles, keys = self.styles(versions), [_key(m, versions) for m in self._task.matches]
        new, cast = [key for key in keys if key not in self._ratings], self._task.cast
        pairings = [self._task.entrants(styles, match) for match, _ in new]
        seed = seed_key(self._seed, "rating", len(self._rated))
        if cast.panel:
            ratings = rate_pairings(
                cast, pairings, seed=seed, explain=True, workers=self._crew, progress=self._report
            )
            self._ratings.update(zip(new, ratings, strict=True))
        else:
            assessed = self._run(assess, [(cast, pairing, seed) for pairing in pairings])
            for key, (rating, sounding) in zip(new, assessed, strict=True):
                self._ratings[key], self._soundings[key] = rating, [sounding]
        self._rated.append(Outcome(versions, [self._ratings[key] for key in keys]))
        return self._rated[-1]

    def _run(self, work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
        results = []
        self._tick()
        for result in self._crew.map(work, jobs):
            results.append(result)
            if len(results) < len(jobs):
                self._tick()
        return results

    def _tick(self) -> None:
        if self._start is not None:
            self._spent = min(monotonic() - self._start, self._budget)
        self._report()
        if self._start is not None and self._spent >= self._budget:
            raise _OutOfTime

    def _report(self, bouts: float = 0, of: float = 1) -> None:
        stage = min(len(self._rated), 1)
        self._rating[stage] = max(self._rating[stage], bouts / of)
        done = self._spent + sum(self._rating) * self._a_rating
        self._progress(done, self._budget + 2 * self._a_rating)


def _key(match: Match, versions: Versions) -> tuple[Match, Versions]:
    """A match, with the versions of the styles that meet in it."""
    return match, tuple(versions[place] for place in match if place < len(versions))
