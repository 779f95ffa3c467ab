"""Many small matrix games at once, by the simplex method on one flat array.

A fight needs thousands, and HiGHS takes longer to set one up than this takes to solve it. Only
elementwise arithmetic is used, so a game's answer is the same in any batch and on any machine.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardsmith.solving.matrix_games import Indices
from cardsmith.solving.programs import Floats

# Chances are whole numbers of these, so that they add up without rounding.
CHANCE_STEP = 2.0**-16
# Of moves that do equally well against the best play, this favours those that punish mistakes.
_TILT = 2.0**-12
_TOLERANCE = 1e-9
_MAX_PIVOTS = 300
_MAX_CELLS = 60_000


# The rows or columns that a player uses, each with its chance.
Moves = tuple[tuple[int, float], ...]


class Answer(NamedTuple):
    """The row player's value and both mixes, good to about a thousandth of the payoffs' range."""

    value: float
    rows: Moves
    columns: Moves


class Ragged:
    """Matrices of any shapes, laid end to end. Rows, columns and cells are numbered throughout."""

    def __init__(self, heights: Indices, widths: Indices) -> None:
        self.heights, self.widths = heights, widths
        self.first_row, self.first_column = _starts(heights), _starts(widths)
        self.row_widths = widths.repeat(heights)
        self.first_cell = _starts(self.row_widths)
        shifts = self.first_cell - self.first_column.repeat(heights)
        self.column_of_cell = np.arange(self.row_widths.sum()) - shifts.repeat(self.row_widths)


def solve_games(shapes: Sequence[tuple[int, int]], cells: Floats) -> list[Answer]:
    """`cells` holds each game's payoffs in turn, row by row."""
    heights, widths = np.array(shapes, np.intp).reshape(-1, 2).T
    ends = np.append(0, (heights * widths).cumsum())
    # Batches that fit the processor's cache are quicker.
    cuts = sorted({*ends[:-1].searchsorted(range(0, cells.size, _MAX_CELLS)).tolist(), len(shapes)})
    return [
        answer
        for i, j in pairwise(cuts)
        for answer in _solve(Ragged(heights[i:j], widths[i:j]), cells[ends[i] : ends[j]])
    ]


def _solve(shape: Ragged, cells: Floats) -> list[Answer]:
    """With payoffs moved above 0, the columns maximise sum(y) subject to payoffs @ y <= 1."""
    sizes, firsts = shape.heights * shape.widths, shape.first_cell[shape.first_row]
    row_of_cell = np.arange(shape.row_widths.size).repeat(shape.row_widths)
    row_means = np.bincount(row_of_cell, cells) / shape.row_widths
    column_means = np.bincount(shape.column_of_cell, cells) / shape.heights.repeat(shape.widths)
    tilted = cells + _TILT * (row_means[row_of_cell] + column_means[shape.column_of_cell])
    low = np.minimum.reduceat(tilted, firsts)
    span = np.maximum(np.maximum.reduceat(tilted, firsts) - low, _TOLERANCE)
    scaled = (tilted - low.repeat(sizes)) / span.repeat(sizes) + 1
    weights = _Tableaus(shape, scaled).run()
    rows = _chances(weights[: row_means.size], shape.first_row, shape.heights)
    columns = _chances(weights[row_means.size :], shape.first_column, shape.widths)
    values = np.add.reduceat(cells * rows[row_of_cell] * columns[shape.column_of_cell], firsts)
    mixes = _mixes(rows, shape.first_row), _mixes(columns, shape.first_column)
    return list(map(Answer, values.tolist(), *mixes))


class _Tableaus:
    """Each game's row and column weights are labelled by their places in `weights`."""

    def __init__(self, shape: Ragged, cells: Floats) -> None:
        self.shape, self.cells = shape, cells
        self.rows, columns = int(shape.heights.sum()), int(shape.widths.sum())
        self.limits, self.costs = np.ones(self.rows), -np.ones(columns)
        self.row_labels, self.column_labels = np.arange(self.rows), self.rows + np.arange(columns)
        self.weights = np.zeros(self.rows + columns)

    def run(self) -> Floats:
        # The column whose worst is least goes in first, which ends a game with a saddle point.
        appeal = np.zeros(self.costs.size)
        np.maximum.at(appeal, self.shape.column_of_cell, self.cells)
        going = np.ones(self.shape.heights.size, bool)
        for _ in range(_MAX_PIVOTS):
            self._pivot(_first_least(appeal, self.shape.first_column, self.shape.widths), going)
            going = np.minimum.reduceat(self.costs, self.shape.first_column) < -_TOLERANCE
            if not going.any():
                break
            if 3 * (self.shape.heights * self.shape.widths)[going].sum() < 2 * self.cells.size:
                self._keep(going)
                going = going[going]
            appeal = self.costs
        self._record(np.ones(self.limits.size, bool), np.ones(self.costs.size, bool))
        return self.weights

    def _pivot(self, columns: Indices, going: NDArray[np.bool_]) -> None:
        shape = self.shape
        column = self.cells[shape.first_cell + (columns - shape.first_column).repeat(shape.heights)]
        ratios = np.where(column > _TOLERANCE, self.limits / np.maximum(column, _TOLERANCE), np.inf)
        rows = _first_least(ratios, shape.first_row, shape.heights)
        pivots = np.maximum(column[rows], _TOLERANCE)
        # A game that has ended is scaled by 0, and so stays as it is.
        scales = going / pivots
        shifts = (shape.first_cell[rows] - shape.first_column).repeat(shape.widths)
        row = self.cells[shifts + np.arange(shifts.size)] * scales.repeat(shape.widths)
        limits, costs = self.limits[rows] * scales, self.costs[columns]
        # With these two entries, one update also gives the pivot's own row and column.
        column[rows], row[columns] = pivots - 1, going + scales
        update = row.take(shape.column_of_cell)
        update *= column.repeat(shape.row_widths)
        self.cells -= update
        self.limits -= column * limits.repeat(shape.heights)
        np.maximum(self.limits, 0, out=self.limits)
        self.costs -= row * costs.repeat(shape.widths)
        rows, columns = rows[going], columns[going]
        leaving = self.row_labels[rows]
        self.row_labels[rows], self.column_labels[columns] = self.column_labels[columns], leaving

    def _keep(self, going: NDArray[np.bool_]) -> None:
        shape = self.shape
        rows, columns = going.repeat(shape.heights), going.repeat(shape.widths)
        self._record(~rows, ~columns)
        self.cells = self.cells[going.repeat(shape.heights * shape.widths)]
        self.limits, self.row_labels = self.limits[rows], self.row_labels[rows]
        self.costs, self.column_labels = self.costs[columns], self.column_labels[columns]
        self.shape = Ragged(shape.heights[going], shape.widths[going])

    def _record(self, rows: NDArray[np.bool_], columns: NDArray[np.bool_]) -> None:
        """Of these rows and columns, those that have changed places hold the weights."""
        rows = rows & (self.row_labels >= self.rows)
        columns = columns & (self.column_labels < self.rows)
        self.weights[self.row_labels[rows]] = self.limits[rows]
        self.weights[self.column_labels[columns]] = np.maximum(self.costs[columns], 0)


def _starts(lengths: Indices) -> Indices:
    starts: Indices = lengths.cumsum() - lengths
    return starts


def _first_least(numbers: Floats, firsts: Indices, lengths: Indices) -> Indices:
    """The place of the least number of each stretch."""
    places = (numbers == np.minimum.reduceat(numbers, firsts).repeat(lengths)).nonzero()[0]
    least: Indices = places[places.searchsorted(firsts)]
    return least


def _chances(weights: Floats, firsts: Indices, lengths: Indices) -> Floats:
    totals = np.bincount(np.arange(lengths.size).repeat(lengths), weights).repeat(lengths)
    chances: Floats = np.rint(weights / totals / CHANCE_STEP) * CHANCE_STEP
    chances[_first_least(-chances, firsts, lengths)] += 1 - np.add.reduceat(chances, firsts)
    return chances


def _mixes(chances: Floats, firsts: Indices) -> list[Moves]:
    used = chances.nonzero()[0]
    moves = used - firsts[firsts.searchsorted(used, "right") - 1]
    pairs = tuple(zip(moves.tolist(), chances[used].tolist(), strict=True))
    return [pairs[i:j] for i, j in pairwise([*used.searchsorted(firsts).tolist(), used.size])]
