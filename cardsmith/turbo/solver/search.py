"""Every way to mark a track, with the markings that play alike merged.

The defender's few boxes meet only a window of the attacker's beats. What comes before the window
is one sum, the opening, and what comes after it another, the tail. Markings with the same opening
and window differ only in their tails, and no optimal play is lost by keeping the best of those.
This is what makes 40,000 paths, and millions of ways to loop them, a few thousand rows.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cardsmith.solving.matrix_games import TOLERANCE
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.solver.routes import START, Routes
from cardsmith.turbo.solver.scoring import UNGUARDED, Scoring, Tactic

Group = tuple[int, ...]
# The opening's gain, the spirit it spends, whether it grabs, and the window's tactics by number.
Head = tuple[float, int, bool, tuple[int, ...]]
# The best tail's gain, a marking that has it, and the boxes of all the markings that do.
Ending = tuple[float, tuple[Group, ...], int]

_NOTHING_MORE: dict[Head, Ending] = {(0.0, 0, False, ()): (0.0, (), 0)}
_STATE_STEPS = 4


class Request(NamedTuple):
    """The window is the beats after `delay`, up to `horizon`."""

    successes: int
    spirit: int
    delay: int
    horizon: int


class Limits(NamedTuple):
    """`branches` is how many next boxes are tried. A search gives up after so many `steps`."""

    chain: int
    combos: int
    branches: int
    steps: int


class TooMany(Exception):
    """The search ran out of steps."""


class MarkingSearch:
    """One search. `tactics` numbers the tactics that its heads hold."""

    def __init__(
        self,
        side: Side,
        routes: Routes,
        scoring: Scoring,
        request: Request,
        limits: Limits,
    ) -> None:
        self._side, self._routes, self._scoring = side, routes, scoring
        self._request, self._limits, self._steps = request, limits, limits.steps
        self._found: dict[tuple[object, ...], dict[Head, Ending]] = {}
        self._scored: dict[tuple[Group, int, int], tuple[Head, float, int]] = {}
        self.tactics: dict[Tactic, int] = {Tactic(): 0}

    def run(self) -> dict[Head, Ending]:
        spirit, combos = self._request.spirit, self._limits.combos
        return self._onward(START, self._routes.everywhere, 0, spirit, combos)

    def _onward(
        self, last: int, free: int, beat: int, spirit: int, combos: int
    ) -> dict[Head, Ending]:
        """Every way to go on from the box `last`, which was marked for `beat`."""
        left = self._request.successes - beat
        if not left:
            return _NOTHING_MORE
        pointless = beat >= self._request.horizon and not self._scoring.combos_beat_armor
        combos = 0 if pointless else min(combos, left // 2)
        state = (last, free, beat, spirit, combos)
        if state not in self._found:
            found: dict[Head, Ending] = {}
            longest = min(self._limits.chain, left) if combos else 1
            for group, marked in self._groups((), last, free, longest):
                head, tail, spent = self._score(group, beat, spirit)
                still_free = self._routes.still_open(group[-1], free & ~marked)
                combos_left = combos - (len(group) > 1)
                rest = self._onward(
                    group[-1], still_free, beat + len(group), spirit - spent, combos_left
                )
                self._steps -= len(rest) + _STATE_STEPS
                if self._steps < 0:
                    raise TooMany
                _join(found, head, (tail, (group,), marked), rest)
            self._found[state] = found or _NOTHING_MORE
        return self._found[state]

    def _groups(
        self, begun: Group, last: int, free: int, longest: int
    ) -> Iterator[tuple[Group, int]]:
        """Each lone box or combo that may come next, with its bits."""
        routes = self._routes
        options = [box for box in routes.ahead[last] if free >> box & 1]
        for box in options[: self._limits.branches]:
            if routes.attacks[box] or not begun:
                group, bit = (*begun, box), 1 << box
                yield group, bit
                if routes.attacks[box] and len(group) < longest:
                    for longer, bits in self._groups(group, box, free & ~bit, longest):
                        yield longer, bits | bit

    def _score(self, group: Group, beat: int, spirit: int) -> tuple[Head, float, int]:
        """A group's share of the head and of the tail, and the spirit that it spends."""
        key = (group, beat, spirit)
        if key not in self._scored:
            symbols = tuple(self._routes.symbols[box] for box in group)
            tactics = self._scoring.tactics(symbols, self._side, spirit)
            begin, end = max(0, self._request.delay - beat), max(0, self._request.horizon - beat)
            before = [self._scoring.score(tactic) for tactic in tactics[:begin]]
            head = (
                sum(score.gains[UNGUARDED] for score in before),
                sum(tactic.cost for tactic in tactics[:begin]),
                any(score.grabs[UNGUARDED] for score in before),
                tuple(
                    self.tactics.setdefault(tactic, len(self.tactics))
                    for tactic in tactics[begin:end]
                ),
            )
            tail = sum(self._scoring.score(tactic).gains[UNGUARDED] for tactic in tactics[end:])
            self._scored[key] = (head, tail, sum(tactic.cost for tactic in tactics))
        return self._scored[key]


def _join(found: dict[Head, Ending], head: Head, ending: Ending, rest: dict[Head, Ending]) -> None:
    """Add one group, followed by each way to go on, to what has been found."""
    gain, cost, grabs, tactics = head
    tail, groups, boxes = ending
    for (more_gain, more_cost, more_grabs, more_tactics), more in rest.items():
        whole = (gain + more_gain, cost + more_cost, grabs or more_grabs, tactics + more_tactics)
        whole_tail, known = tail + more[0], found.get(whole)
        if known is None or whole_tail > known[0] + TOLERANCE:
            found[whole] = (whole_tail, groups + more[1], boxes | more[2])
        elif whole_tail > known[0] - TOLERANCE:
            found[whole] = (known[0], known[1], known[2] | boxes | more[2])
