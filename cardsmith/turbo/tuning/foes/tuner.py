"""Runs the search, and confirms what it finds on fresh fights."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from time import monotonic

from cardsmith.dice import seed_key
from cardsmith.progress import Progress
from cardsmith.solving.rates import Rate
from cardsmith.turbo.model.encounter import Encounter
from cardsmith.turbo.play.encounter_results import EncounterSimulation
from cardsmith.turbo.solver.encounters import fight_out
from cardsmith.turbo.tuning.foes.aim import Aim
from cardsmith.turbo.tuning.foes.edits import edits_to
from cardsmith.turbo.tuning.foes.lineups import Foes, Lineup
from cardsmith.turbo.tuning.foes.proposals import EncounterTuning, Proposal
from cardsmith.turbo.tuning.foes.search import BATCHES, STAGES, Search
from cardsmith.workers import Crew

FIGHTS = 1000
_ROUNDS = 3
# How much of the progress bar is done when the search begins, and when it ends.
_BEGUN, _SEARCHED = 0.1, 0.7


class _OutOfTime(Exception):
    pass


class FoeTuner:
    def __init__(self, foes: Foes, aim: Aim, seed: int, crew: Crew, progress: Progress) -> None:
        self._foes, self._aim, self._seed = foes, aim, seed
        self._crew, self._progress = crew, progress
        self._done, self._deadline, self._out_of_time = 0.0, 0.0, False

    def run(self, budget: float) -> EncounterTuning:
        band = self._aim.inside
        before = self._fight(self._foes.encounter, FIGHTS, self._seed, _BEGUN)
        if band.holds(before.chance):
            return EncounterTuning(before, self._aim, (), None, self._seed, 0)
        self._deadline = monotonic() + budget
        self._search = search = Search(self._foes, band, before.chance > band.high, self._measure)
        confirmed = self._confirmed()
        if not search.found and (lineup := search.nearest()) and lineup not in confirmed:
            confirmed |= self._confirm([lineup], self._seed)
        smallest_first = [confirmed[lineup] for lineup in sorted(confirmed, key=self._foes.size)]
        proposals = tuple(one for one in smallest_first if band.holds(one.simulation.chance))

        def gap(proposal: Proposal) -> float:
            return search.gap(proposal.simulation.chance)

        nearer = (one for one in smallest_first if gap(one) < search.gap(before.chance))
        nearest = None if proposals else min(nearer, key=gap, default=None)
        return EncounterTuning(
            before,
            self._aim,
            proposals,
            nearest,
            self._seed,
            len(search.rates),
            self._out_of_time,
            search.overshot,
        )

    def _confirmed(self) -> dict[Lineup, Proposal]:
        """If fresh fights refute all that was found, the search goes on, knowing that."""
        search, confirmed = self._search, dict[Lineup, Proposal]()
        # The first round has the run's own seed, so `simulate` gives the very same figures.
        for seed, _ in zip(count(self._seed), range(_ROUNDS), strict=False):
            with suppress(_OutOfTime):
                search.run()
            fresh = self._confirm([one for one in search.found if one not in confirmed], seed)
            confirmed |= fresh
            for lineup, proposal in fresh.items():
                search.settle(lineup, Rate(proposal.simulation.chance, FIGHTS))
            if search.found or not fresh or self._out_of_time:
                break
        return confirmed

    def _confirm(self, lineups: Iterable[Lineup], seed: int) -> dict[Lineup, Proposal]:
        waiting, proposals = list(lineups), {}
        for left, lineup in zip(range(len(waiting), 0, -1), waiting, strict=True):
            until = self._done + (1 - self._done) / (left + 0.25)
            simulation = self._fight(self._foes.fielded(lineup), FIGHTS, seed, until)
            proposals[lineup] = Proposal(tuple(edits_to(self._foes, lineup)), simulation)
        return proposals

    def _measure(self, lineup: Lineup, batch: int) -> float:
        """Every lineup meets the same dice, so that luck does not hide which is the harder."""
        if monotonic() > self._deadline:
            self._out_of_time = True
            raise _OutOfTime
        stage_end = _BEGUN + (_SEARCHED - _BEGUN) * min(1, (self._search.stage + 1) / STAGES)
        until = self._done + max(0, stage_end - self._done) / 8
        seed = seed_key(self._seed, "search", batch)
        return self._fight(self._foes.fielded(lineup), BATCHES[batch], seed, until).chance

    def _fight(
        self, encounter: Encounter, fights: int, seed: int, until: float
    ) -> EncounterSimulation:
        """Meanwhile the progress moves on to `until`."""
        start, self._done = self._done, until

        def progress(done: float, total: float) -> None:
            self._progress(start + (until - start) * done / total, 1)

        return fight_out(encounter, fights=fights, seed=seed, workers=self._crew, progress=progress)
