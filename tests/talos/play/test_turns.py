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
from cardsmith.talos.reports.fight import standing_lines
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


def test_one_who_answers_with_a_clash_may_grow_for_it():
    fight, _, _ = duel((3, -3))
    apply(fight, calls.Grow("Bonnie", Technique("Hail")))
    assert "Bonnie must now answer Joanna's venture" in next(standing_lines(fight)).text
    with pytest.raises(IllegalCall, match="as the answer in a clash"):
        contest(fight, "Joanna", 10, 10, venture=True)
    contest(fight, "Joanna", 10, 10, clash=True)
    assert totals(fight) == [13, 16]


def test_both_sides_of_a_clash_may_grow():
    fight, joanna, bonnie = duel((-3, -3))
    order(fight, 15, 2)
    for name in ("Joanna", "Bonnie"):
        apply(fight, calls.Grow(name, POWER))
    contest(fight, "Joanna", 10, 10, clash=True)
    assert joanna.contestant.stats[POWER] == bonnie.contestant.stats[POWER] == "A"


def test_growth_out_of_turn_needs_a_venture_to_answer_or_a_free_contest():
    fight, _, bonnie = duel((2, -3))
    with pytest.raises(IllegalCall, match="Joanna's turn"):
        apply(fight, calls.Grow("Bonnie", POWER))
    bonnie.free_contest = True
    apply(fight, calls.Grow("Bonnie", POWER))
    assert bonnie.contestant.stats[POWER] == "A"


@pytest.mark.parametrize("who", ["Joanna", "Bonnie"])
def test_the_gm_can_rule_out_the_clash_that_growth_promised(who):
    fight, joanna, _ = duel((3, -3))
    apply(fight, calls.Grow("Bonnie", POWER))
    apply(fight, calls.Adjust(who, momentum=0 if who == "Joanna" else -2))
    apply(fight, calls.Pass("Joanna"))
    assert joanna.acted


def test_a_new_technique_counts_unasked_in_that_venture_alone():
    fight, joanna, _ = duel((-3, -3))
    apply(fight, calls.Grow("Joanna", Technique("Hail")))
    apply(fight, calls.Act("Joanna", venture=True))
    joanna.momentum = 3
    contest(fight, "Joanna", 10, 10, venture=True)
    assert totals(fight)[0] == 10


def test_a_fight_can_be_stopped_though_a_venture_is_owed():
    fight, _, _ = duel((-3, -3))
    apply(fight, calls.Grow("Joanna", POWER))
    apply(fight, calls.Stop())
    assert fight.over


def test_nobody_gets_closer_than_touch():
    with pytest.raises(IllegalCall, match="can get no closer"):
        apply(duel(distance=Distance.TOUCH)[0], calls.Move("Joanna"))


def test_a_search_rolls_nothing_but_precision():
    with pytest.raises(IllegalCall, match="a precision roll"):
        apply(duel()[0], calls.Search("Joanna", Action(SPEED, 12)))


def test_a_second_tied_speed_roll_is_not_rolled_again_until_the_next_round():
    fight, _, bonnie = duel()
    order(fight, 9, 9)
    with pytest.raises(IllegalCall, match="no tie to roll for"):
        order(fight, 20, 1)
    apply(fight, calls.Pass("Joanna"))
    apply(fight, calls.Pass("Bonnie"))
    order(fight, 1, 20)
    assert next_to_act(fight) == (bonnie,)


def test_burning_can_retire_as_the_round_ends():
    fight, joanna, bonnie = duel()
    joanna.stamina = 1
    apply(fight, calls.Afflict("Joanna", "burning", value=4))
    apply(fight, calls.Pass("Joanna"))
    apply(fight, calls.Pass("Bonnie"))
    assert (fight.winner, fight.round) == (bonnie, 1)
