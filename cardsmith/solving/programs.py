"""The linear programs behind matrix games, on HiGHS."""

import threading
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_MAX_ITERATIONS = 100_000
_per_thread = threading.local()


def minimax(payoffs: Floats) -> tuple[Floats, Floats] | None:
    """Optimal mixes for the row and the column player, or None if HiGHS finds none.

    With payoffs scaled into [1, 2], the column player maximises sum(y) subject to
    payoffs @ y <= 1 and y >= 0. The duals are the row player's weights.
    """
    low, high = payoffs.min(), payoffs.max()
    scaled = 1 + (payoffs - low) / ((high - low) or 1)
    rows, columns = payoffs.shape
    found = maximize(np.ones(columns), scaled, np.ones(rows), np.full(columns, np.inf))
    if found is None:
        return None
    column_weights, row_weights = found
    return _normalized(np.abs(row_weights)), _normalized(column_weights)


def maximize(
    gains: Floats, matrix: Floats, limits: Floats, ceilings: Floats
) -> tuple[Floats, Floats] | None:
    """Maximise gains @ x subject to matrix @ x <= limits and 0 <= x <= ceilings.

    Returns x and the constraints' duals, or None if there is no optimum.
    """
    import highspy  # Fights never need it, and it is slow to load.

    rows, columns = matrix.shape
    highs = _highs()
    highs.passModel(
        columns,
        rows,
        matrix.size,
        int(highspy.MatrixFormat.kRowwise),
        int(highspy.ObjSense.kMaximize),
        0.0,
        gains,
        np.zeros(columns),
        ceilings,
        np.full(rows, -np.inf),
        limits,
        np.arange(0, matrix.size, columns, dtype=np.int32),
        np.arange(matrix.size, dtype=np.int32) % columns,
        matrix.ravel(),
        np.zeros(columns, dtype=np.int32),
    )
    highs.run()
    if highs.getModelStatus() != highspy.HighsModelStatus.kOptimal:
        return None
    solution = highs.getSolution()
    return np.array(solution.col_value), np.array(solution.row_dual)


def _highs() -> Any:
    """One solver a thread: making one costs more than most of our programs do."""
    if not hasattr(_per_thread, "highs"):
        import highspy

        highs: Any = highspy.Highs()  # type: ignore[no-untyped-call, unused-ignore]
        highs.setOptionValue("output_flag", False)
        highs.setOptionValue("presolve", "off")
        highs.setOptionValue("solver", "simplex")
        highs.setOptionValue("simplex_scale_strategy", 0)
        highs.setOptionValue("primal_feasibility_tolerance", 1e-10)
        highs.setOptionValue("dual_feasibility_tolerance", 1e-10)
        # A count, not a clock, so that a busy machine gets the same answer.
        highs.setOptionValue("simplex_iteration_limit", _MAX_ITERATIONS)
        _per_thread.highs = highs
    return _per_thread.highs


def _normalized(weights: Floats) -> Floats:
    kept = np.where(weights > 1e-12, weights, 0.0)
    mix: Floats = kept / kept.sum()
    return mix
