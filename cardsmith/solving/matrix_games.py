"""Zero-sum games of simultaneous moves. The row player gains what the column player loses."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from cardsmith.solving.programs import Floats, maximize, minimax

Indices = NDArray[np.intp]

TOLERANCE = 1e-9
# Above this many cells, a few small programs are quicker than one large one.
_DIRECT_CELLS = 1200
_MAX_ROUNDS = 200
_RESPONSES_PER_ROUND = 8
_LEAST_CHANCE = 1e-5


@dataclass(frozen=True, eq=False, slots=True)
class Mix:
    """The rows or columns that a player uses, and the chance of each."""

    moves: tuple[int, ...]
    chances: tuple[float, ...]


@dataclass(frozen=True, eq=False, slots=True)
class Solution:
    """The row mix wins at least `low`, and the column mix concedes at most `high`.

    `mixed` says that the game has no saddle point: a player who always makes one move loses by it.
    """

    value: float
    rows: Mix
    columns: Mix
    low: float
    high: float
    mixed: bool

    @property
    def gap(self) -> float:
        """What the two best responses gain together. The true value lies within it."""
        return max(0.0, self.high - self.low)


def solve_game(payoffs: Floats) -> Solution:
    """The minimax value and optimal mixes.

    A large game is solved by double oracle: on a few moves, which grow by each side's best
    responses until neither gains. If `_MAX_ROUNDS` ends that early, the gap tells by how much.
    """
    floors, ceilings = payoffs.min(axis=1), payoffs.max(axis=0)
    row, column = int(floors.argmax()), int(ceilings.argmin())
    low, high = float(floors[row]), float(ceilings[column])
    if high - low <= TOLERANCE:
        # Of equally safe moves, take the one that punishes mistakes most.
        row = _best_of(floors >= low - TOLERANCE, payoffs.sum(axis=1))
        column = _best_of(ceilings <= high + TOLERANCE, -payoffs.sum(axis=0))
        value = float(payoffs[row, column])
        low, high = min(low, value), max(high, value)
        return Solution(value, Mix((row,), (1.0,)), Mix((column,), (1.0,)), low, high, False)
    pure = Solution(
        float(payoffs[row, column]), Mix((row,), (1.0,)), Mix((column,), (1.0,)), low, high, True
    )
    # A move whose best outcome is under what its player can guarantee is in no optimal mix.
    rows = np.flatnonzero(payoffs.max(axis=1) >= low)
    columns = np.flatnonzero(payoffs.min(axis=0) <= high)
    if len(rows) * len(columns) > _DIRECT_CELLS:
        rows = _largest(floors, 2 * _RESPONSES_PER_ROUND)
        columns = _largest(-ceilings, 6 * _RESPONSES_PER_ROUND)
    return _double_oracle(payoffs, rows, columns, pure)


def row_payoffs(payoffs: Floats, columns: Mix) -> Floats:
    """What each row earns against a mix of columns."""
    earned: Floats = payoffs[:, columns.moves] @ np.array(columns.chances)
    return earned


def column_payoffs(payoffs: Floats, rows: Mix) -> Floats:
    """What each column concedes to a mix of rows."""
    conceded: Floats = np.array(rows.chances) @ payoffs[rows.moves, :]
    return conceded


def optimal_rows(payoffs: Floats, solution: Solution, wanted: NDArray[np.bool_]) -> Indices:
    """Some of the `wanted` rows that an optimal mix plays; none only if no optimal mix plays any.

    For columns, pass `-payoffs.T` and `swapped(solution)`.
    """
    floor = solution.low - TOLERANCE
    safe = np.flatnonzero(wanted & (payoffs.min(axis=1) >= floor))
    if len(safe):
        return safe
    # Every optimal mix is a best response to the opponent's.
    candidates = np.flatnonzero(row_payoffs(payoffs, solution.columns) >= floor)
    gains = wanted[candidates].astype(np.float64)
    if not gains.any():
        return safe
    ones = np.ones(len(candidates))
    matrix = np.vstack([floor - payoffs[candidates].T, ones])
    limits = np.append(np.zeros(payoffs.shape[1]), 1.0)
    found = maximize(gains, matrix, limits, ones)
    # Without an answer, call no move useless that may not be.
    return candidates[gains > 0] if found is None else candidates[found[0] * gains > _LEAST_CHANCE]


def swapped(solution: Solution) -> Solution:
    """The same solution as the column player sees it."""
    return Solution(
        -solution.value,
        solution.columns,
        solution.rows,
        -solution.high,
        -solution.low,
        solution.mixed,
    )


def _double_oracle(payoffs: Floats, rows: Indices, columns: Indices, best: Solution) -> Solution:
    for _ in range(_MAX_ROUNDS):
        mixes = minimax(payoffs[rows][:, columns])
        if mixes is None:
            break
        row_mix, column_mix = _mix(rows, mixes[0]), _mix(columns, mixes[1])
        earned, conceded = row_payoffs(payoffs, column_mix), column_payoffs(payoffs, row_mix)
        value = float(earned[rows] @ mixes[0])
        found = Solution(
            value, row_mix, column_mix, float(conceded.min()), float(earned.max()), True
        )
        if found.gap <= best.gap:
            best = found
        if found.gap <= TOLERANCE:
            break
        more_rows = np.union1d(rows, _largest(earned, _RESPONSES_PER_ROUND))
        more_columns = np.union1d(columns, _largest(-conceded, _RESPONSES_PER_ROUND))
        if len(more_rows) == len(rows) and len(more_columns) == len(columns):
            break
        rows, columns = more_rows, more_columns
    # Three sums that are equal on paper round apart, which may leave the value outside its bounds.
    return replace(best, low=min(best.low, best.value), high=max(best.high, best.value))


def _mix(moves: Indices, chances: Floats) -> Mix:
    used = chances > 0
    return Mix(tuple(moves[used].tolist()), tuple(chances[used].tolist()))


def _largest(scores: Floats, count: int) -> Indices:
    return np.argsort(-scores, kind="stable")[:count]


def _best_of(allowed: NDArray[np.bool_], scores: Floats) -> int:
    return int(np.where(allowed, scores, -np.inf).argmax())
