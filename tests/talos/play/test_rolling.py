"""Ranked rolls, result bands, and what adjusts a roll."""

import pytest

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.rules import Effect
from cardsmith.talos.model.terms import ContestOutcome, RollBand, Stat
from cardsmith.talos.play import calls, events
from cardsmith.talos.play.calls import Action
from cardsmith.talos.play.engine import apply
from cardsmith.talos.play.state import IllegalCall
from tests.talos.helpers import (
    POWER,
    PRECISION,
    SPEED,
    contest,
    duel,
    give_turn,
    house,
    momentum,
    of_kind,
    outcome,
    totals,
)


def act(fight, roll=10, stat=SPEED, **calls_on_it):
    give_turn(fight, "Joanna")
    apply(fight, calls.Act("Joanna", Action(stat, roll, **calls_on_it)))
    return totals(fight)[-1]


@pytest.mark.parametrize(
    ("rank", "thrown", "kept"),
    [("A", 3, 17), ("B", 2, 17), ("C", 1, 9), ("D", 2, 9), ("E", 3, 4)],
)
def test_a_rank_throws_its_dice_and_keeps_one(rank, thrown, kept):
    fight, _, _ = duel(joanna={"speed": rank}, dice=[9, 17, 4])
    assert act(fight, None) == kept
    assert len(fight.dice.left) == 3 - thrown


@pytest.mark.parametrize(
    ("lowest", "highest", "band"),
    list(zip((-30, 1, 6, 11, 16, 21), (0, 5, 10, 15, 20, 50), RollBand, strict=True)),
)
def test_result_bands(lowest, highest, band):
    for total in (lowest, highest):
        fight, _, _ = duel()
        act(fight, modifier=total - 10)
        assert of_kind(fight, events.Rolled)[0].band is band


@pytest.mark.parametrize("start", [-3, 2])
def test_momentum_is_added(start):
    assert act(duel((start, 0))[0]) == 10 + start


def test_a_technique_adds_three():
    assert act(duel()[0], technique="pin_down") == 13


def test_traits_add_or_take_three():
    assert act(duel()[0], satisfies=("Protective", "brother")) == 16
    assert act(duel()[0], resists=("Protective",)) == 7


def test_a_trait_is_held_through_an_action_with_no_roll_and_spent_once():
    fight, _, _ = duel()
    apply(fight, calls.Stir("Joanna", "Protective", satisfied=False))
    apply(fight, calls.Act("Joanna"))
    assert (act(fight), act(fight)) == (7, 10)


def test_a_trait_counts_once_a_roll():
    fight, _, _ = duel()
    apply(fight, calls.Stir("Joanna", "Protective", satisfied=True))
    with pytest.raises(IllegalCall, match="already active"):
        act(fight, satisfies=("Protective",))


def test_resisting_a_gambit_costs_three_and_no_momentum():
    fight, _, _ = duel()
    apply(fight, calls.Stir("Joanna", "Protective", satisfied=False, gambit=True))
    assert (act(fight), momentum(fight)) == (7, (0, 0))


def test_a_gambit_is_paid_after_the_contests_own_momentum():
    fight, _, _ = duel((3, 0))
    apply(fight, calls.Stir("Joanna", "Protective", satisfied=True, gambit=True))
    contest(fight, "Joanna", 10, 12)
    assert (totals(fight), momentum(fight)) == ([16, 12], (2, 0))


def test_one_gambit_at_a_time():
    fight, _, _ = duel()
    apply(fight, calls.Stir("Joanna", "Protective", satisfied=True, gambit=True))
    with pytest.raises(IllegalCall, match="one at a time"):
        apply(fight, calls.Stir("Joanna", "brother", satisfied=True, gambit=True))


@pytest.mark.parametrize(
    ("calls_on_it", "why"),
    [
        ({"technique": "Pin Dwn"}, "did you mean 'Pin Down'"),
        ({"satisfies": ("Greedy",)}, "not one of Joanna's impulses and goals"),
        ({"roll": 21}, "a d20 cannot show 21"),
        ({"roll": 0}, "a d20 cannot show 0"),
        ({"stat": Stat.RANGE}, "never rolled"),
        ({"shake_off": 1}, "has 0 light injuries"),
        ({"checks": (5,)}, "call for 0 rolls"),
    ],
)
def test_impossible_actions_are_explained(calls_on_it, why):
    with pytest.raises(InputError, match=why):
        act(duel()[0], **calls_on_it)


@pytest.mark.parametrize(("check", "total"), [(11, 10), (10, 4)])
def test_blinded_needs_a_precision_roll_or_costs_six(check, total):
    fight, _, _ = duel()
    apply(fight, calls.Afflict("Joanna", "Blinded"))
    assert act(fight, checks=(check,)) == total
    assert of_kind(fight, events.Rolled)[0].stat is PRECISION


@pytest.mark.parametrize(("check", "hits"), [(11, 1), (10, 0)])
def test_magnetized_needs_a_power_roll_or_loses_the_action(check, hits):
    fight, joanna, _ = duel()
    apply(fight, calls.Afflict("Joanna", "magnetized"))
    contest(fight, "Joanna", 20, 1, action={"stat": SPEED, "checks": (check,)})
    assert of_kind(fight, events.Rolled)[0].stat is POWER
    assert len(of_kind(fight, events.Hit)) == hits
    assert joanna.acted


def test_a_lost_counter_action_fails_and_is_the_lower_roll():
    fight, _, _ = duel()
    apply(fight, calls.Afflict("Bonnie", "magnetized"))
    contest(fight, "Joanna", 11, 20, counter={"checks": (3,)})
    assert (outcome(fight), momentum(fight)) == (ContestOutcome.LANDS, (1, -1))


def test_burning_deals_its_value_each_round_whatever_the_durability():
    fight, joanna, _ = duel(joanna={"durability": "A"})
    apply(fight, calls.Afflict("Joanna", "burning", value=3, rounds=2))
    seen = []
    for _ in range(3):
        apply(fight, calls.Pass("Joanna"))
        apply(fight, calls.Pass("Bonnie"))
        seen.append((joanna.light, joanna.stamina))
    assert seen == [(3, 10), (2, 9), (2, 9)]


def test_a_condition_of_ones_own_from_the_ruleset():
    fight, _, _ = duel(ruleset=house(conditions={"soaked": {"modifier": -2, "stats": ["speed"]}}))
    apply(fight, calls.Afflict("Joanna", "soaked", value=2))
    assert (act(fight), act(fight, stat=POWER)) == (6, 10)
    apply(fight, calls.Cure("Joanna", "Soaked"))
    assert act(fight) == 10


def test_a_condition_made_up_in_the_fight_keeps_its_effect_at_a_new_value():
    fight, _, _ = duel()
    apply(fight, calls.Afflict("Joanna", "Inspired", effect=Effect(modifier=2)))
    apply(fight, calls.Afflict("Joanna", "inspired", value=3))
    assert act(fight) == 16


def test_a_misspelt_condition_is_not_taken_for_a_new_one():
    with pytest.raises(IllegalCall, match="did you mean 'blinded'"):
        apply(duel()[0], calls.Afflict("Joanna", "blindd"))


def test_a_search_is_a_secret_precision_roll():
    fight, joanna, _ = duel()
    apply(fight, calls.Search("Joanna", Action(PRECISION, 12)))
    assert of_kind(fight, events.Rolled)[0].secret
    assert joanna.acted


def test_a_gambit_is_paid_for_once_and_another_can_follow():
    fight, _, _ = duel()
    apply(fight, calls.Stir("Joanna", "Protective", satisfied=True, gambit=True))
    act(fight)
    apply(fight, calls.Stir("Joanna", "brother", satisfied=False, gambit=True))
    act(fight)
    assert momentum(fight) == (-1, 1)
