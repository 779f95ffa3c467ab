"""One side's choices in an exchange, as arrays."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from cardsmith.solving.matrix_games import Indices
from cardsmith.solving.programs import Floats
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.solver.routes import Routes, routes_of
from cardsmith.turbo.solver.scoring import UNGUARDED, Scoring, Tactic
from cardsmith.turbo.solver.search import (
    Ending,
    Group,
    Head,
    Limits,
    MarkingSearch,
    Request,
    TooMany,
)

# Counts, not clocks, so that every machine stops a search at the same place.
MAX_STEPS = {Side.OFFENSE: 1_500_000, Side.DEFENSE: 20_000}
MAX_PLANS = {Side.OFFENSE: 60_000, Side.DEFENSE: 300}
_ALL = 10**9


@dataclass(frozen=True, eq=False)
class Plans:
    """Classes of markings that play alike. Arrays are by beat of the window, then by plan.

    Unless `narrowed`, every marking is here or does no better than one that is.
    `unopposed[beat]` is what a plan gains from that beat on, if nothing meets it.
    """

    routes: Routes
    groups: Sequence[tuple[Group, ...]]
    boxes: Sequence[int]
    narrowed: bool
    tactics: Indices
    spent: Indices
    opening: Floats
    opening_grabs: NDArray[np.bool_]
    unopposed: Floats
    # These are by tactic. The first three have a column for each guard.
    gains: Floats
    grabs: NDArray[np.bool_]
    countered: NDArray[np.bool_]
    waits: Indices
    guards: Indices
    guards_if_grabbed: Indices

    def __len__(self) -> int:
        return len(self.groups)

    def marking(self, plan: int) -> Marking:
        names = self.routes.names
        return Marking(tuple(tuple(names[box] for box in group) for group in self.groups[plan]))


class Planner:
    """Finds a fighter's plans on one side. They are kept, for any opponent of the same build."""

    def __init__(self, fighter: Fighter, side: Side, scoring: Scoring) -> None:
        self._fighter, self._side, self.scoring = fighter, side, scoring
        self.routes = routes_of(fighter.track(side))

    def request(self, successes: int, spirit: int, delay: int = 0, window: int = _ALL) -> Request:
        """The least request that has the same plans."""
        successes = min(successes, self.routes.longest)
        spirit = min(spirit, self.routes.most_spirit[successes])
        return Request(successes, spirit, min(delay, successes), min(delay + window, successes))

    @cached(
        LRUCache(500_000, lambda plans: len(plans) + 30),
        lambda planner, request: (planner.routes, planner.scoring, request),
        Lock(),
    )
    def plans(self, request: Request) -> Plans:
        """Search in full if that ends in time, and otherwise along fewer and fewer branches."""
        stats, steps = self._fighter.stats, MAX_STEPS[self._side]
        ladder = [
            Limits(stats.chain, stats.combo, _ALL, steps),
            Limits(min(stats.chain, 3), min(stats.combo, 1), _ALL, steps // 4),
            Limits(min(stats.chain, 3), min(stats.combo, 1), 2, steps // 4),
            Limits(min(stats.chain, 3), min(stats.combo, 1), 1, _ALL),
        ]
        for limits in ladder:
            with suppress(TooMany):
                search = MarkingSearch(self._side, self.routes, self.scoring, request, limits)
                found = search.run()
                if len(found) <= MAX_PLANS[self._side] or limits is ladder[-1]:
                    return self._arrays(found, list(search.tactics), request, limits != ladder[0])
        raise AssertionError("a search along one branch always ends")

    def _arrays(
        self, found: dict[Head, Ending], tactics: list[Tactic], request: Request, narrowed: bool
    ) -> Plans:
        opening, opening_cost, opening_grabs, windows = zip(*found, strict=True)
        tails, groups, boxes = zip(*found.values(), strict=True)
        beats = request.horizon - request.delay
        padded = [window + (0,) * (beats - len(window)) for window in windows]
        numbers = np.array(padded, dtype=np.intp).reshape(len(found), beats).T.copy()
        scores = [self.scoring.score(tactic) for tactic in tactics]
        gains = np.array([score.gains for score in scores])
        each_beat = np.vstack([gains[numbers, UNGUARDED], tails])
        return Plans(
            self.routes,
            groups,
            boxes,
            narrowed,
            tactics=numbers,
            spent=np.array([tactic.cost for tactic in tactics])[numbers].cumsum(axis=0)
            + opening_cost,
            opening=np.array(opening, dtype=np.float64),
            opening_grabs=np.array(opening_grabs),
            unopposed=each_beat[::-1].cumsum(axis=0)[::-1],
            gains=gains,
            grabs=np.array([score.grabs for score in scores]),
            countered=np.array([score.countered for score in scores]),
            waits=np.array([tactic.wait for tactic in tactics]),
            guards=np.array([tactic.guard for tactic in tactics]),
            guards_if_grabbed=np.array([tactic.guard_if_grabbed for tactic in tactics]),
        )
