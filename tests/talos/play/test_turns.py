"""Turn order, range, growth and the ways that a fight ends."""

import pytest

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.contestant import Ability, Technique
from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.model.terms import Distance, Stat
from cardsmith.talos.play import calls, events
from cardsmith.talos.play.calls import Action
from cardsmith.talos.play.engine import apply
from cardsmith.talos.play.state import IllegalCall
from cardsmith.talos.play.turns import next_to_act
from tests.talos.helpers import (
    POWER,
    SPEED,
    contest,
    duel,
    of_kind,
    stamina,
    totals,
)


def order(fight, first, second, **calls_on_first):
    apply(fight, calls.Order(Action(SPEED, first, **calls_on_first), Action(SPEED, second)))


def test_the_higher_momentum_acts_first_and_each_acts_once():
    fight, _, _ = duel((0, 1))
    with pytest.raises(IllegalCall, match=r"Bonnie's turn.*\+1 against 0"):
        apply(fight, calls.Act("Joanna"))
    apply(fight, calls.Act("Bonnie"))
    with pytest.raises(IllegalCall, match="Bonnie has already acted in round 1"):
        apply(fight, calls.Act("Bonnie"))
    apply(fight, calls.Act("Joanna"))
    assert fight.round == 2


def test_a_tie_goes_to_a_speed_roll_that_lasts_one_round():
    fight, joanna, bonnie = duel()
    joanna.injuries = [Injury("left leg")]
    order(fight, 12, 10, uses="left leg")
    with pytest.raises(IllegalCall, match="Bonnie won the speed roll"):
        apply(fight, calls.Pass("Joanna"))
    with pytest.raises(IllegalCall, match="no tie to roll for"):
        order(fight, 20, 1)
    apply(fight, calls.Pass("Bonnie"))
    apply(fight, calls.Pass("Joanna"))
    assert next_to_act(fight) == (joanna, bonnie)


@pytest.mark.parametrize(("rolls", "left"), [((9, 9), (0, 0)), ((10, 9), (1, 0))])
def test_after_a_tied_speed_roll_both_actions_happen(rolls, left):
    fight, joanna, bonnie = duel()
    joanna.stamina = bonnie.stamina = 1
    order(fight, *rolls)
    contest(fight, "Joanna", 15, 2)
    if not fight.over:
        contest(fight, "Bonnie", 15, 2)
    assert (stamina(fight), fight.over) == (left, True)


def test_a_free_contest_waits_for_both_simultaneous_actions():
    fight, _, bonnie = duel()
    order(fight, 9, 9)
    contest(fight, "Joanna", 2, 15)
    contest(fight, "Bonnie", 15, 15)
    assert (fight.round, bonnie.free_contest) == (2, True)


@pytest.mark.parametrize(("rank", "furthest"), [("A", 3), ("B", 3), ("C", 2), ("D", 1), ("E", 0)])
def test_range_limits_attacks(rank, furthest):
    for step, distance in enumerate(["touch", "close", "mid", "long"]):
        fight, _, _ = duel(joanna={"range": rank}, distance=Distance(distance))
        if step <= furthest:
            contest(fight, "Joanna", 15, 2)
            assert stamina(fight) == (10, 9)
        else:
            with pytest.raises(IllegalCall, match="out of range"):
                contest(fight, "Joanna", 15, 2)


def test_a_move_takes_the_turn_and_goes_one_band():
    fight, joanna, _ = duel(distance=Distance.LONG)
    apply(fight, calls.Move("Joanna"))
    assert (fight.distance, joanna.acted) == (Distance.MID, True)
    apply(fight, calls.Move("Bonnie", away=True))
    with pytest.raises(IllegalCall, match="can get no further"):
        apply(fight, calls.Move("Joanna", away=True))


def test_growth_needs_minus_three_momentum():
    with pytest.raises(IllegalCall, match=r"at -3 Momentum, and Joanna has \+3"):
        apply(duel((3, 0))[0], calls.Grow("Joanna", POWER))


def test_growth_is_followed_by_its_venture_and_counts_in_it():
    fight, joanna, bonnie = duel((-3, -3))
    apply(fight, calls.Grow("Joanna", POWER))
    contest(fight, "Joanna", 15, 2, venture=True)
    assert (joanna.contestant.stats[POWER], joanna.contestant.stats[Stat.POTENTIAL]) == ("A", "E")
    assert (bonnie.stamina, bonnie.light) == (9, 2)


@pytest.mark.parametrize("call", [calls.Act("Joanna"), calls.Act("Bonnie", venture=True)])
def test_nothing_else_can_follow_growth(call):
    fight, _, _ = duel((-3, -3))
    apply(fight, calls.Grow("Joanna", POWER))
    with pytest.raises(IllegalCall, match="must now make that venture"):
        apply(fight, call)


def test_a_new_technique_is_the_ventures_action_and_is_kept_if_it_fails():
    fight, joanna, _ = duel((-3, -3))
    apply(fight, calls.Grow("Joanna", Technique("Hail")))
    contest(fight, "Joanna", 2, 20, venture=True)
    assert totals(fight) == [5, 17]
    assert [technique.name for technique in joanna.contestant.techniques] == ["Pin Down", "Hail"]


def test_growth_stops_at_potential_e():
    fight, _, _ = duel((-3, -3))
    with pytest.raises(InputError, match="takes 2 ranks of potential"):
        apply(fight, calls.Grow("Joanna", Ability("Flight", 2)))


def test_conceding():
    fight, _, bonnie = duel()
    apply(fight, calls.Concede("Joanna"))
    assert fight.winner is bonnie


@pytest.mark.parametrize(("left", "winner"), [(9, "Bonnie"), (10, None)])
def test_a_stopped_fight_goes_on_stamina(left, winner):
    fight, _, _ = duel()
    apply(fight, calls.Adjust("Joanna", stamina=left))
    apply(fight, calls.Stop())
    assert of_kind(fight, events.FightEnded) == [events.FightEnded(winner, on_stamina=True)]
