from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from cardsmith.dice import Dice, Die, success_odds, thresholds


@pytest.mark.parametrize("die", [Die(), Die(4, 4), Die(3, 1), Die(3, 9)])
@pytest.mark.parametrize("pool", range(5))
def test_odds_equal_a_count_of_every_roll(pool, die):
    rolls = list(product(range(1, die.sides + 1), repeat=pool))
    counts = Counter(sum(face >= die.success for face in roll) for roll in rolls)
    assert success_odds(pool, die) == tuple(
        Fraction(counts[n], len(rolls)) for n in range(pool + 1)
    )
    roll = Dice(1).roll(pool, die)
    assert roll.faces in rolls
    assert roll.successes == sum(face >= die.success for face in roll.faces)


def test_every_pair_of_faces_is_as_likely_as_any_other():
    counts = Counter(Dice(7, number).roll(2, Die()).faces for number in range(7200))
    chi_squared = sum((counts[faces] - 200) ** 2 / 200 for faces in product(range(1, 7), repeat=2))
    assert chi_squared < 66.6  # passed by 999 fair samples in 1,000, with 35 degrees of freedom


def test_a_choice_of_no_weight_is_never_picked():
    dice, ends = Dice(1), thresholds([0, 1, 0, 3, 0])
    counts = Counter(dice.pick(ends) for _ in range(4000))
    assert set(counts) == {1, 3}
    assert counts[1] == pytest.approx(1000, abs=90)


def test_a_seed_and_a_number_fix_the_dice():
    def faces(*key):
        return Dice(*key).roll(20, Die()).faces

    assert faces(10**30, 2) == faces(10**30, 2)
    assert len({faces(1, 1), faces(1, 2), faces(2, 1)}) == 3
