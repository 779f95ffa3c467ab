import nashpy
import numpy as np
import pytest

from cardsmith.solving.matrix_games import optimal_rows, solve_game, swapped

ROCK_PAPER_SCISSORS = np.array([[0.0, -1, 1], [1, 0, -1], [-1, 1, 0]])


def dense(mix, size):
    chances = np.zeros(size)
    chances[list(mix.moves)] = mix.chances
    return chances


def test_rock_paper_scissors_is_played_evenly():
    solution = solve_game(ROCK_PAPER_SCISSORS)
    assert solution.mixed
    assert solution.value == pytest.approx(0)
    assert dense(solution.rows, 3) == pytest.approx([1 / 3] * 3)
    assert dense(solution.columns, 3) == pytest.approx([1 / 3] * 3)


def test_two_by_two_follows_the_formula():
    a, b, c, d = 3, -1, -2, 4
    solution = solve_game(np.array([[a, b], [c, d]], dtype=float))
    assert solution.value == pytest.approx((a * d - b * c) / (a + d - b - c))
    assert dense(solution.rows, 2)[0] == pytest.approx((d - c) / (a + d - b - c))


def test_a_saddle_point_needs_no_program(monkeypatch):
    monkeypatch.setattr("cardsmith.solving.matrix_games.minimax", None)
    solution = solve_game(np.array([[1.0, 2], [3, 5]]))
    assert (solution.value, solution.gap, solution.mixed) == (3, 0, False)
    assert (solution.rows.moves, solution.columns.moves) == ((1,), (0,))


def test_of_equally_safe_moves_the_one_that_punishes_mistakes_is_played():
    assert solve_game(np.array([[1.0, 1], [1, 9]])).rows.moves == (1,)


@pytest.mark.parametrize("shape", [(1, 1), (1, 5), (3, 3), (7, 4), (30, 20), (400, 30), (60, 200)])
def test_values_agree_with_nashpy_and_the_gap_is_what_best_responses_gain(shape):
    random = np.random.default_rng(sum(shape))
    for _ in range(4):
        payoffs = random.integers(-9, 10, shape).astype(float)
        solution = solve_game(payoffs)
        rows, columns = nashpy.Game(payoffs).linear_program()
        assert solution.value == pytest.approx(rows @ payoffs @ columns, abs=1e-7)
        high = (payoffs @ dense(solution.columns, shape[1])).max()
        low = (dense(solution.rows, shape[0]) @ payoffs).min()
        assert high - low == pytest.approx(solution.gap, abs=1e-12)
        assert solution.gap < 1e-8


@pytest.mark.parametrize("rounds", [0, 1, 2])
def test_a_search_cut_short_reports_a_true_bound(rounds, monkeypatch):
    payoffs = np.random.default_rng(1).random((500, 120))
    exact = solve_game(payoffs)
    monkeypatch.setattr("cardsmith.solving.matrix_games._MAX_ROUNDS", rounds)
    rough = solve_game(payoffs)
    assert rough.gap > 1e-3
    assert rough.low <= exact.value <= rough.high


@pytest.mark.parametrize("shape", [(2, 2), (3, 3), (4, 4)])
def test_a_value_lies_within_its_own_bounds_to_the_last_bit(shape):
    random = np.random.default_rng(sum(shape))
    for _ in range(100):
        solution = solve_game(random.integers(1, 30, shape).astype(float))
        assert solution.low <= solution.value <= solution.high


@pytest.mark.parametrize("sign", [1, -1])
def test_a_saddle_point_that_rounding_blurs_lies_within_its_bounds(sign):
    payoffs = np.array([[0.1 + 0.2, 1], [0.3, 9]])
    solution = solve_game(payoffs if sign > 0 else -payoffs.T)
    assert not solution.mixed
    assert solution.low <= solution.value <= solution.high


def test_optimal_rows_finds_moves_of_every_equilibrium_and_no_others():
    # Rows 0 and 1 mix to 0, as do 2 and 3; row 4 is a best response that no optimal mix can hold.
    payoffs = np.array([[1.0, -1, 0], [-1, 1, 0], [2, -2, 0], [-2, 2, 0], [0, 0, -1], [-3, -3, 5]])
    solution = solve_game(payoffs)
    usable = [len(optimal_rows(payoffs, solution, np.arange(6) == row)) > 0 for row in range(6)]
    assert usable == [True, True, True, True, False, False]


def test_optimal_columns_come_from_the_swapped_game():
    payoffs = np.array([[1.0, -1, 3], [-1, 1, 3]])
    found = optimal_rows(-payoffs.T, swapped(solve_game(payoffs)), np.ones(3, dtype=bool))
    assert list(found) == [0, 1]
