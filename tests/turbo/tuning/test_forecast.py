import numpy as np
import pytest

from cardsmith.turbo.solver.rates import Band
from cardsmith.turbo.tuning.forecast import Corrections, log_odds, logit, outside


def test_the_guess_is_even_for_equal_attacks_and_opposite_for_the_opponent():
    dealt, taken = np.array([5.0, 7, -1]), np.array([5.0, 4, 2])
    assert np.sign(log_odds(dealt, taken)).tolist() == [0, 1, -1]
    assert log_odds(dealt, taken) == pytest.approx(-log_odds(taken, dealt))


def test_a_band_that_reaches_an_end_has_no_outside_there():
    assert outside(logit(np.array([0.45, 0.55])), Band(0.4, 0.6)) == 0
    assert outside(np.array([-20.0]), Band(0, 0.6)) == 0
    assert outside(logit(np.array([0.75])), Band(0, 0.5)) == pytest.approx(np.log(3))


def test_corrections_blame_the_edit_that_the_errors_share():
    corrections, guess = Corrections(1), np.zeros(1)
    for edits, rate in [("", 0.5), ("a", 0.6), ("b", 0.5), ("ab", 0.6), ("ac", 0.6)]:
        corrections.learn(frozenset(edits), guess, np.array([rate]), 10_000)
    assert corrections.of("a")[0] == pytest.approx(np.log(1.5), abs=0.12)
    assert abs(corrections.of("b")[0]) < 0.05
