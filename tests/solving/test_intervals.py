from math import comb

import numpy as np
import pytest

from cardsmith.solving.intervals import effective_trials, rate_interval


@pytest.mark.parametrize(("wins", "trials"), [(81, 263), (1, 29), (12.5, 20)])
def test_each_end_is_where_the_score_test_just_rejects(wins, trials):
    for end in rate_interval(wins, trials):
        deviations = abs(wins / trials - end) / (end * (1 - end) / trials) ** 0.5
        assert deviations == pytest.approx(1.96, abs=1e-3)


def test_it_holds_the_true_rate_about_95_times_in_100():
    holding = [w for w in range(201) if rate_interval(w, 200)[0] <= 0.3 <= rate_interval(w, 200)[1]]
    chance = sum(comb(200, wins) * 0.3**wins * 0.7 ** (200 - wins) for wins in holding)
    assert chance == pytest.approx(0.95, abs=0.01)


def test_the_edges():
    assert rate_interval(0, 0) == (0, 1)
    assert rate_interval(0, 20)[0] == 0 < rate_interval(0, 20)[1]
    assert rate_interval(20, 20)[0] < rate_interval(20, 20)[1] == 1


@pytest.mark.parametrize("spread", [(0.5, 0.5), (0.05, 0.95), (0.97, 1.0)])
def test_a_stratified_interval_holds_the_true_mean_95_times_in_100(spread):
    truth, trials = np.linspace(*spread, 36), np.array([500] * 6 + [50] * 30)
    held = 0
    for wins in np.random.default_rng(1).binomial(trials, truth, (2000, 36)):
        rates = wins / trials
        size = effective_trials(list(zip(rates.tolist(), trials.tolist(), strict=True)))
        low, high = rate_interval(rates.mean() * size, size)
        held += low <= truth.mean() <= high
    assert 0.935 <= held / 2000 <= 0.975
