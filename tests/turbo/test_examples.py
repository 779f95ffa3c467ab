"""The example player fighters make a fair table."""

from itertools import combinations

import pytest

import cardsmith

PLAYERS = ("kaede", "pip", "sigrun", "vesper")


def test_they_are_legal_without_a_warning():
    assert not cardsmith.validate(*PLAYERS).diagnostics


@pytest.mark.parametrize(("one", "other"), list(combinations(PLAYERS, 2)))
def test_each_beats_each_other_30_to_70_percent_of_the_time(one, other):
    assert 0.3 <= cardsmith.simulate(one, other, fights=1000, seed=1).score <= 0.7
