"""What solved exchanges come to, with all their counters."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import product

from cardsmith.turbo.solver.outcomes import TAUNTINGS, Change
from cardsmith.turbo.solver.solved.games import Exchange, Games, Solved, sequel_of, tauntings_after

# The chance of each amount for the attacker, amount for the defender, and taunting.
Spread = dict[tuple[float, float, int], float]
SPENDING = (Change.ATTACKER_SPENT, Change.DEFENDER_SPENT)


class Wound(IntEnum):
    """Life lost, parts landed, and freezing done."""

    ATTACKER_LOSS = 0
    ATTACKER_LANDED = 1
    ATTACKER_FREEZES = 2
    DEFENDER_LOSS = 3
    DEFENDER_LANDED = 4
    DEFENDER_FREEZES = 5


class Results:
    """For exchanges that `games` has solved."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._wounds: dict[Exchange, list[float]] = {}
        self._spreads: dict[tuple[Exchange, Change], Spread] = {}

    def wounds(self, exchange: Exchange, solved: Solved) -> list[float]:
        """The mean of each `Wound`."""
        means = [0.0] * len(Wound)
        for chance, changes, _, sequel in self._cells(exchange, solved):
            own, _, _, theirs, _, _, landed, freezes = changes
            found = [own, landed, freezes, theirs, 0, 0]
            if sequel:
                if sequel not in self._wounds:
                    self._wounds[sequel] = self.wounds(sequel, self._games.sequels[sequel])
                after, half = self._wounds[sequel], Wound.DEFENDER_LOSS
                found = [a + b for a, b in zip(found, after[half:] + after[:half], strict=True)]
            means = [mean + chance * one for mean, one in zip(means, found, strict=True)]
        return means

    def spread(self, exchange: Exchange, solved: Solved, pair: Sequence[Change]) -> Spread:
        """`pair` is a change for the attacker, and the same for the defender."""
        found: Spread = defaultdict(float)
        for chance, changes, taunting, sequel in self._cells(exchange, solved):
            own, theirs = changes[pair[0]], changes[pair[1]]
            if not sequel:
                found[own, theirs, taunting] += chance
                continue
            if (key := (sequel, pair[0])) not in self._spreads:
                self._spreads[key] = self.spread(sequel, self._games.sequels[sequel], pair)
            whole = tauntings_after(taunting)
            for (attacking, defending, later), then in self._spreads[key].items():
                found[own + defending, theirs + attacking, whole[later]] += chance * then
        return found

    def _cells(
        self, exchange: Exchange, solved: Solved
    ) -> Iterator[tuple[float, list[float], int, Exchange | None]]:
        """Those that are played: the chance, changes and taunting, and what a counter leads to."""
        table, (_, rows, columns) = solved
        for (row, p), (column, q) in product(rows, columns):
            cell = row * table.shape[1] + column
            counter = table.outcomes.endings.item(cell) - TAUNTINGS
            sequel = sequel_of(exchange, table.outcomes.counters[counter]) if counter >= 0 else None
            yield p * q, table.outcomes.changes[cell].tolist(), table.tauntings.item(cell), sequel
