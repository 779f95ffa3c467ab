"""Contests, predictions, ventures and clashes."""

from dataclasses import replace

import pytest

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.model.terms import ContestOutcome, Distance
from cardsmith.talos.play import calls, events
from cardsmith.talos.play.calls import Action
from cardsmith.talos.play.engine import apply
from cardsmith.talos.play.state import IllegalCall
from tests.talos.helpers import (
    POWER,
    SPEED,
    contest,
    duel,
    house,
    momentum,
    of_kind,
    outcome,
    stamina,
    totals,
)


@pytest.mark.parametrize(
    ("rolls", "expected", "after"),
    [
        ((11, 10), ContestOutcome.LANDS, (1, -1)),
        ((10, 11), ContestOutcome.RETALIATES, (-1, 1)),
        ((8, 5), ContestOutcome.BOTH_FAIL, (1, -1)),
        ((12, 19), ContestOutcome.CANCELS, (-1, 1)),
        ((15, 15), ContestOutcome.CANCELS, (0, 0)),
        ((3, 3), ContestOutcome.BOTH_FAIL, (0, 0)),
    ],
)
def test_the_four_outcomes(rolls, expected, after):
    fight, _, bonnie = duel()
    contest(fight, "Joanna", *rolls)
    assert (outcome(fight), momentum(fight)) == (expected, after)
    assert stamina(fight) == (10, 9 if expected is ContestOutcome.LANDS else 10)
    assert bonnie.free_contest == (expected is ContestOutcome.RETALIATES)


def test_momentum_stays_on_its_track():
    fight, _, _ = duel((3, -3))
    contest(fight, "Joanna", 20, 15)
    assert momentum(fight) == (3, -3)


def test_a_free_contest_takes_no_turn():
    fight, _, bonnie = duel()
    contest(fight, "Joanna", 2, 15)
    contest(fight, "Bonnie", 12, 15)
    assert of_kind(fight, events.ContestBegan)[-1].free
    assert (bonnie.free_contest, bonnie.acted) == (False, False)


def test_a_free_contest_can_wait_until_the_next_action_and_no_longer():
    fight, _, bonnie = duel()
    apply(fight, calls.Pass("Bonnie"))
    contest(fight, "Joanna", 2, 15)
    assert (fight.round, bonnie.free_contest) == (2, True)
    apply(fight, calls.Act("Bonnie"))
    assert not bonnie.free_contest


def test_a_harmless_contest_hurts_nobody():
    fight, _, _ = duel()
    contest(fight, "Joanna", 15, 2, harmless=True)
    assert (outcome(fight), stamina(fight)) == (ContestOutcome.LANDS, (10, 10))


@pytest.mark.parametrize(("rolls", "after"), [((2, 15), (9, 10)), ((12, 15), (10, 10))])
def test_a_counterattack_hits_when_only_the_target_succeeds(rolls, after):
    fight, _, _ = duel()
    contest(fight, "Joanna", *rolls, counterattack=True)
    assert stamina(fight) == after


@pytest.mark.parametrize(
    ("roll", "expected"), [(20, ContestOutcome.CANCELS), (10, ContestOutcome.RETALIATES)]
)
def test_a_right_prediction_wins_without_a_roll(roll, expected):
    fight, _, _ = duel((0, 2))
    contest(fight, "Joanna", roll, None, predict=POWER)
    assert (totals(fight), outcome(fight), momentum(fight)) == ([roll], expected, (-1, 2))


@pytest.mark.parametrize("held", [0, -2])
def test_a_prediction_needs_momentum_above_zero(held):
    with pytest.raises(IllegalCall, match=f"Bonnie cannot predict.*Bonnie has {held}"):
        contest(duel((0, held))[0], "Joanna", 10, 10, predict=POWER)


@pytest.mark.parametrize("held", [-2, 0, 2])
def test_a_venture_needs_an_end_of_the_track(held):
    with pytest.raises(IllegalCall, match=r"-3 or \+3"):
        contest(duel((held, 0))[0], "Joanna", 10, 10, venture=True)


@pytest.mark.parametrize(
    ("start", "rolls", "expected", "after", "left"),
    [
        ((-3, 2), (18, 12), ContestOutcome.LANDS, (1, 0), (10, 9)),
        ((3, -2), (18, 12), ContestOutcome.LANDS, (1, 0), (10, 9)),
        ((3, 0), (8, 5), ContestOutcome.BOTH_FAIL, (1, 0), (10, 10)),
        ((3, 0), (15, 15), ContestOutcome.CANCELS, (0, 0), (9, 10)),
        ((3, 1), (12, 15), ContestOutcome.CANCELS, (-1, 2), (9, 10)),
        ((3, 0), (4, 15), ContestOutcome.RETALIATES, (-1, 1), (9, 10)),
    ],
)
def test_ventures(start, rolls, expected, after, left):
    fight, _, _ = duel(start)
    contest(fight, "Joanna", *rolls, venture=True)
    assert (outcome(fight), momentum(fight), stamina(fight)) == (expected, after, left)


def test_a_venture_ignores_only_its_makers_injuries():
    fight, joanna, bonnie = duel((3, 0))
    joanna.injuries, bonnie.injuries = [Injury("head")], [Injury("head")]
    contest(
        fight, "Joanna", 10, 10, action={"uses": "head"}, counter={"uses": "head"}, venture=True
    )
    assert totals(fight) == [10, 7]


def test_a_venture_cannot_be_predicted_or_feinted_against():
    with pytest.raises(IllegalCall, match="cannot predict a venture"):
        contest(duel((3, 1))[0], "Joanna", 10, 10, venture=True, predict=POWER)
    fight, _, _ = duel((3, -1))
    contest(fight, "Joanna", 15, 2, venture=True)
    assert (fight.open, outcome(fight)) == (None, ContestOutcome.LANDS)


def test_an_unopposed_venture_succeeds_without_a_roll():
    fight, _, _ = duel((3, 0))
    apply(fight, calls.Act("Joanna", Action(SPEED), venture=True))
    assert (totals(fight), momentum(fight), stamina(fight)) == ([], (0, 0), (10, 10))


def clash(*rolls, **setup):
    fight, _, _ = duel((3, -3), **setup)
    contest(fight, "Joanna", *rolls[0], clash=True)
    for pair in rolls[1:]:
        apply(fight, calls.Clash(*pair))
    return fight


def test_a_clash_needs_both_at_an_end():
    with pytest.raises(IllegalCall, match=r"a clash needs.*Bonnie has \+2"):
        contest(duel((3, 2))[0], "Joanna", 10, 10, clash=True)


def test_clash_rolls_add_momentum_and_techniques_but_no_injuries():
    fight, _, bonnie = duel((3, -3))
    bonnie.injuries = [Injury("head")]
    action, counter = {"technique": "Pin Down"}, {"uses": "head"}
    contest(fight, "Joanna", 10, 10, action=action, counter=counter, clash=True)
    apply(fight, calls.Clash(10, 10))
    assert totals(fight) == [16, 13, 16, 12]


def test_both_can_lose_a_clash():
    fight = clash((7, 7), (7, 7), (7, 7))
    assert (momentum(fight), stamina(fight)) == ((0, 0), (8, 8))


def test_the_winner_of_a_clash_keeps_what_is_left():
    fight = clash((20, 1), (20, 1), (20, 1))
    assert (momentum(fight), stamina(fight), fight.open) == ((3, 0), (10, 8), None)


def test_a_clash_won_from_out_of_range_deals_no_hit():
    fight = clash((1, 20), (1, 20), (1, 20), joanna={"range": "B"}, distance=Distance.LONG)
    assert stamina(fight) == (9, 10)


@pytest.mark.parametrize(("roll", "after", "left"), [(15, (3, 1), 10), (14, (3, 0), 8)])
def test_a_clash_break_must_beat_the_last_roll(roll, after, left):
    fight = clash((12, 2))  # Joanna's 15 is the mark; Bonnie pays down to +1
    apply(fight, calls.Break("Bonnie", Action(SPEED, roll)))
    assert (momentum(fight), stamina(fight), fight.open) == (after, (10, left), None)


@pytest.mark.parametrize("call", [calls.Pass("Bonnie"), calls.Accept(), calls.Move("Bonnie")])
def test_a_clash_must_be_finished(call):
    with pytest.raises(IllegalCall, match="a clash is under way"):
        apply(clash((12, 2)), call)


@pytest.mark.parametrize("call", [calls.Clash(), calls.Break("Bonnie", Action(SPEED))])
def test_there_is_no_clash_to_go_on_with(call):
    with pytest.raises(IllegalCall, match="no clash is under way"):
        apply(duel()[0], call)


def test_a_predictors_trait_is_held_for_its_next_roll():
    fight, _, bonnie = duel((1, 1))
    contest(fight, "Joanna", 15, None, counter={"satisfies": ("Protective",)}, predict=POWER)
    assert bonnie.held == [("Protective", 3)]


def test_a_counterattack_needs_the_range_that_a_block_does_not():
    setup = {"joanna": {"range": "B"}, "distance": Distance.LONG}
    contest(duel(**setup)[0], "Joanna", 2, 15)
    with pytest.raises(IllegalCall, match="Bonnie is out of range"):
        contest(duel(**setup)[0], "Joanna", 2, 15, counterattack=True)


@pytest.mark.parametrize(("place", "why"), [("arm", "did you mean"), (" ", "needs a name")])
def test_a_bad_aim_is_refused_before_the_blow_can_land(place, why):
    with pytest.raises(IllegalCall, match=why):
        contest(duel()[0], "Joanna", 2, 2, action={"aim": (place,)})


def test_a_clash_break_must_be_paid_for():
    fight = clash((12, 2), ruleset=house(momentum={"break_cost": 3}))
    with pytest.raises(IllegalCall, match="costs 3 Momentum"):
        apply(fight, calls.Break("Bonnie", Action(SPEED, 20)))


@pytest.mark.parametrize("ruling", [calls.Adjust("Bonnie", stamina=0), calls.Hurt("Bonnie", 40)])
def test_no_stamina_ends_a_clash_at_once(ruling):
    fight = clash((12, 2))
    apply(fight, ruling)
    assert fight.winner.name == "Joanna"
    with pytest.raises(IllegalCall, match="the fight is over"):
        apply(fight, calls.Clash(1, 20))


def test_a_lesser_ruling_leaves_the_clash_going():
    fight = clash((12, 2))
    apply(fight, calls.Hurt("Bonnie", 4))
    apply(fight, calls.Clash(20, 1))
    assert (momentum(fight), stamina(fight)) == ((3, 1), (10, 9))


SLIPS = [
    ({"technique": "Nope"}, "not one of .* techniques"),
    ({"satisfies": ("Greedy",)}, "impulses and goals"),
    ({"shake_off": 1}, "shake"),
    ({"roll": 25}, "cannot show 25"),
]


@pytest.mark.parametrize(("slip", "why"), SLIPS)
@pytest.mark.parametrize("case", ["predictor", "lone venture", "lost action", "its target"])
def test_a_slip_is_refused_in_an_action_that_is_never_rolled(case, slip, why):
    fight, _, _ = duel((3, 1))
    apply(fight, calls.Afflict("Joanna", "magnetized"))
    free, held = Action(POWER, 10, checks=(20,)), Action(POWER, 10, checks=(1,))
    call = {
        "predictor": calls.Contest("Joanna", free, Action(SPEED, **slip), POWER),
        "lone venture": calls.Act("Joanna", replace(free, **slip), venture=True),
        "lost action": calls.Contest("Joanna", replace(held, **slip), Action(SPEED)),
        "its target": calls.Contest("Joanna", held, Action(SPEED, **slip)),
    }[case]
    with pytest.raises(InputError, match=why):
        apply(fight, call)


@pytest.mark.parametrize(("die", "succeeds"), [(11, True), (10, False)])
@pytest.mark.parametrize("stat", [SPEED, None])
def test_an_unopposed_venture_must_pass_the_magnetized_roll_but_not_the_blinded(
    die, succeeds, stat
):
    fight, _, _ = duel((3, 0), joanna={"power": "C"}, dice=[] if stat else [die])
    for condition in ("blinded", "magnetized"):
        apply(fight, calls.Afflict("Joanna", condition))
    apply(fight, calls.Act("Joanna", stat and Action(stat, checks=(die,)), venture=True))
    assert (totals(fight), momentum(fight)) == ([die], (0, 0))
    assert bool(of_kind(fight, events.VentureSucceeded)) == succeeds


def test_an_unopposed_venture_takes_no_die_that_nothing_calls_for():
    with pytest.raises(IllegalCall, match="call for 0 rolls"):
        apply(duel((3, 0))[0], calls.Act("Joanna", Action(SPEED, checks=(5,)), venture=True))


def test_an_unopposed_venture_holds_its_trait_for_the_next_roll():
    fight, joanna, _ = duel((3, 0))
    apply(fight, calls.Act("Joanna", Action(SPEED, resists=("Protective",)), venture=True))
    assert joanna.held == [("Protective", -3)]
