"""Feints, in and out of contests."""

import pytest

from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.model.terms import ContestOutcome
from cardsmith.talos.play import calls, events
from cardsmith.talos.play.calls import Action
from cardsmith.talos.play.engine import apply
from cardsmith.talos.play.state import IllegalCall
from tests.talos.helpers import (
    DURABILITY,
    POWER,
    SPEED,
    contest,
    duel,
    momentum,
    of_kind,
    outcome,
    stamina,
    totals,
)


def failed_block(start=(0, -1)):
    """Joanna's 15 is about to land on Bonnie."""
    fight, _, _ = duel(start)
    contest(fight, "Joanna", 15, 4)
    return fight


def test_the_blow_waits_until_the_feint_is_declined():
    fight = failed_block()
    assert (momentum(fight), stamina(fight)) == ((0, -1), (10, 10))
    apply(fight, calls.Accept())
    assert (momentum(fight), stamina(fight)) == ((1, -2), (10, 9))


def test_the_next_action_also_declines_it():
    fight = failed_block()
    apply(fight, calls.Pass("Bonnie"))
    assert (stamina(fight), fight.round) == ((10, 9), 2)


def test_a_feint_that_succeeds_gains_momentum_even_with_the_lower_roll():
    fight = failed_block()
    apply(fight, calls.Feint("Bonnie", Action(SPEED, 13)))
    assert (outcome(fight), momentum(fight), stamina(fight)) == (
        ContestOutcome.CANCELS,
        (1, -1),
        (10, 10),
    )


def test_the_contests_momentum_comes_before_the_feints():
    fight = failed_block((0, -3))
    apply(fight, calls.Feint("Bonnie", Action(SPEED, 15)))
    assert momentum(fight) == (1, -2)


@pytest.mark.parametrize(
    ("answer", "hits"), [(None, 1), (Action(SPEED, 3), 1), (Action(SPEED, 18), 2)]
)
def test_a_failed_feint_takes_the_consequences_of_both_actions(answer, hits):
    fight = failed_block()
    apply(fight, calls.Feint("Bonnie", Action(SPEED, 2), answer))
    assert stamina(fight) == (10, 10 - hits)
    assert momentum(fight) == (1, -2)


def test_the_initiator_can_feint_and_keeps_the_aim():
    fight, _, bonnie = duel((-1, -1))
    contest(fight, "Joanna", 3, 15, action={"aim": ("head",)})
    apply(fight, calls.Feint("Joanna", Action(SPEED, 18), Action(POWER, 2)))
    apply(fight, calls.Accept())  # Bonnie, who has now failed, declines
    assert (bonnie.injuries, bonnie.free_contest) == ([Injury("head")], False)


def test_a_feint_slips_a_right_prediction():
    fight, _, _ = duel((-1, 1))
    contest(fight, "Joanna", 3, 4, predict=POWER)
    apply(fight, calls.Feint("Joanna", Action(SPEED, 18)))
    assert (totals(fight), outcome(fight)) == ([2, 17, 4], ContestOutcome.LANDS)


@pytest.mark.parametrize(("roll", "after"), [(13, -1), (12, -2)])
def test_a_feint_outside_a_contest(roll, after):
    fight, joanna, _ = duel((-2, -3))
    apply(fight, calls.Act("Joanna", Action(POWER, 5)))
    apply(fight, calls.Feint("Joanna", Action(SPEED, roll)))
    assert joanna.momentum == after


def test_a_second_feint_must_wait_for_the_next_round():
    fight, _, _ = duel((-2, -3))
    contest(fight, "Joanna", 15, 4)
    apply(fight, calls.Feint("Bonnie", Action(SPEED, 2)))
    with pytest.raises(IllegalCall, match="once a round"):
        apply(fight, calls.Feint("Bonnie", Action(POWER, 20)))
    apply(fight, calls.Pass("Bonnie"))
    contest(fight, "Joanna", 15, 4)
    apply(fight, calls.Feint("Bonnie", Action(SPEED, 20)))
    assert len(of_kind(fight, events.Feinted)) == 2


@pytest.mark.parametrize(
    ("start", "rolls", "stat", "why"),
    [
        ((0, -1), (15, 4), DURABILITY, "a different stat"),
        ((0, -1), (15, 13), SPEED, "a roll that failed"),
        ((1, 1), (15, 4), SPEED, "Momentum below 0"),
        # She is below 0 only because of this very contest.
        ((0, 0), (15, 4), SPEED, "while Momentum was below 0"),
    ],
)
def test_illegal_feints(start, rolls, stat, why):
    fight, _, _ = duel(start)
    contest(fight, "Joanna", *rolls)
    with pytest.raises(IllegalCall, match=why):
        apply(fight, calls.Feint("Bonnie", Action(stat, 20)))


def test_a_blow_that_would_end_the_fight_is_not_accepted_by_the_way():
    fight = failed_block()
    fight.sides[1].stamina = 1
    with pytest.raises(IllegalCall, match="accept them, or feint"):
        apply(fight, calls.Pass("Bonnie"))


def test_an_unopposed_feint_has_no_answer():
    fight, _, _ = duel((-2, -3))
    apply(fight, calls.Act("Joanna", Action(POWER, 5)))
    with pytest.raises(IllegalCall, match="nobody opposed"):
        apply(fight, calls.Feint("Joanna", Action(SPEED, 15), Action(SPEED, 15)))


def test_a_feints_aim_is_checked():
    with pytest.raises(IllegalCall, match="did you mean"):
        apply(failed_block(), calls.Feint("Bonnie", Action(SPEED, 13, aim=("arm",))))


@pytest.mark.parametrize("ruling", [calls.Adjust("Bonnie", stamina=0), calls.Hurt("Bonnie", 40)])
def test_nobody_feints_with_no_stamina(ruling):
    fight = failed_block()
    apply(fight, ruling)
    with pytest.raises(IllegalCall, match="Bonnie is retired"):
        apply(fight, calls.Feint("Bonnie", Action(SPEED, 20)))


def test_a_condition_given_while_the_rounds_last_rolls_wait_lasts_into_the_next():
    fight, joanna, _ = duel((0, -1))
    apply(fight, calls.Pass("Joanna"))
    contest(fight, "Bonnie", 3, 15)
    apply(fight, calls.Afflict("Joanna", "blinded", rounds=1))
    assert (fight.open, fight.round, len(joanna.conditions)) == (None, 2, 1)


def test_healing_comes_after_the_blow_that_was_waiting():
    fight = failed_block()
    apply(fight, calls.Heal("Bonnie", places=("torso",), stamina=1))
    assert (fight.open, stamina(fight), fight.sides[1].injuries) == (None, (10, 10), [])


def test_a_trait_stirred_while_the_rolls_wait_counts_in_the_feint():
    fight = failed_block()
    apply(fight, calls.Stir("Bonnie", "Protective", satisfied=True))
    apply(fight, calls.Feint("Bonnie", Action(SPEED, 10)))
    assert totals(fight)[-1] == 12


def test_a_predictor_made_to_roll_counts_its_trait_once():
    fight, _, _ = duel((-1, 1))
    contest(fight, "Joanna", 3, 4, counter={"satisfies": ("Protective",)}, predict=POWER)
    apply(fight, calls.Feint("Joanna", Action(SPEED, 18)))
    assert totals(fight) == [2, 17, 7]


def test_an_initiators_failed_feint_still_gives_the_free_contest():
    fight, _, bonnie = duel((-1, 0))
    contest(fight, "Joanna", 3, 15)
    apply(fight, calls.Feint("Joanna", Action(SPEED, 2), Action(POWER, 3)))
    assert (outcome(fight), bonnie.free_contest) == (ContestOutcome.BOTH_FAIL, True)


def test_only_the_one_who_failed_an_unopposed_action_may_feint():
    fight, _, _ = duel((-2, -3))
    apply(fight, calls.Act("Joanna", Action(POWER, 5)))
    with pytest.raises(IllegalCall, match="a roll that failed"):
        apply(fight, calls.Feint("Bonnie", Action(SPEED, 15)))


def test_an_unopposed_action_that_just_succeeds_allows_no_feint():
    fight, _, _ = duel((-2, -3))
    apply(fight, calls.Act("Joanna", Action(POWER, 13)))
    with pytest.raises(IllegalCall, match="no rolls waiting"):
        apply(fight, calls.Accept())
