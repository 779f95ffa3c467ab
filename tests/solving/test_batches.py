"""The batched simplex method against HiGHS, and against what the mixes themselves guarantee."""

import numpy as np
import pytest
from scipy.optimize import linprog

from cardsmith.solving import batches
from cardsmith.solving.batches import solve_games

SHAPES = [(1, 1), (1, 6), (6, 1), (2, 2), (3, 7), (9, 4), (15, 15), (120, 12), (8, 70)]


def solved(games):
    return solve_games([game.shape for game in games], np.concatenate([g.ravel() for g in games]))


def random_games(seed, kind):
    random = np.random.default_rng(seed)
    makers = {
        "fractions": lambda shape: random.normal(size=shape),
        "ties": lambda shape: random.integers(0, 3, shape).astype(float),
        "twins": lambda shape: random.integers(-9, 10, shape).repeat(2, 0).repeat(2, 1) * 1.0,
        "flat": lambda shape: np.full(shape, -4.0),
        "far from 0": lambda shape: 1e4 + random.integers(0, 20, shape),
        "tiny": lambda shape: 1e-4 * random.normal(size=shape),
    }
    return [makers[kind](shape) for shape in SHAPES]


def value_by_highs(game):
    """The most v for which some mix of rows earns v against every column."""
    height, width = game.shape
    low, span = game.min(), np.ptp(game) or 1
    found = linprog(
        [0] * height + [-1],
        np.c_[-(game.T - low) / span, np.ones(width)],
        np.zeros(width),
        [[1] * height + [0]],
        [1],
    )
    return low - span * found.fun


@pytest.mark.parametrize("kind", ["fractions", "ties", "twins", "flat", "far from 0", "tiny"])
@pytest.mark.parametrize("seed", range(3))
def test_values_and_mixes_are_good_to_a_thousandth_of_the_range(seed, kind):
    games = random_games(seed, kind)
    for game, answer in zip(games, solved(games), strict=True):
        value, slack = value_by_highs(game), np.ptp(game) / 1000 + 1e-9
        assert answer.value == pytest.approx(value, abs=slack)
        assert sum(game[row] * p for row, p in answer.rows).min() >= value - slack
        assert sum(game[:, column] * p for column, p in answer.columns).max() <= value + slack
        for mix in (answer.rows, answer.columns):
            assert sum(p for _, p in mix) == 1
            assert all(p > 0 for _, p in mix)


def test_an_answer_is_the_same_alone_and_in_any_batch(monkeypatch):
    games = [game for kind in ("fractions", "ties", "twins") for game in random_games(7, kind)]
    alone = [solved([game])[0] for game in games]
    assert solved(games) == solved(games[::-1])[::-1] == alone
    monkeypatch.setattr(batches, "_MAX_CELLS", 100)
    assert solved(games) == alone


def test_rock_paper_scissors_is_played_evenly():
    (answer,) = solved([np.array([[0.0, -1, 1], [1, 0, -1], [-1, 1, 0]])])
    for mix in (answer.rows, answer.columns):
        assert dict(mix) == pytest.approx(dict.fromkeys(range(3), 1 / 3), abs=1e-4)


def test_of_equally_safe_moves_the_one_that_punishes_mistakes_is_played():
    assert solved([np.array([[1.0, 1], [1, 9]])])[0].rows == ((1, 1),)
