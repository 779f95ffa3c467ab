"""Injuries, stamina and retirement."""

import pytest

from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.play import calls
from cardsmith.talos.play.calls import Action
from cardsmith.talos.play.engine import apply
from cardsmith.talos.play.state import IllegalCall
from tests.talos.helpers import POWER, PRECISION, SPEED, contest, duel, stamina, totals

DEALT = {"A": 8, "B": 6, "C": 4, "D": 2, "E": 0}
BLOCKED = {"A": 4, "B": 2, "C": 2, "D": 0, "E": 0}


@pytest.mark.parametrize("power", DEALT)
@pytest.mark.parametrize("durability", BLOCKED)
def test_a_hit_deals_power_less_durability_whatever_was_rolled(power, durability):
    fight, _, bonnie = duel(joanna={"power": power}, bonnie={"durability": durability})
    contest(fight, "Joanna", 15, 2, action={"stat": SPEED}, counter={"stat": PRECISION})
    heavy, light = divmod(max(0, DEALT[power] - BLOCKED[durability]), 4)
    assert (len(bonnie.injuries), bonnie.light, bonnie.stamina) == (heavy, light, 10 - heavy)


def test_light_injuries_add_up_over_blows():
    fight, _, bonnie = duel()
    apply(fight, calls.Hurt("Bonnie", 3))
    apply(fight, calls.Hurt("Bonnie", 2, ("Left_Leg",)))
    assert (bonnie.injuries, bonnie.light) == ([Injury("left leg")], 1)


def test_light_injuries_are_shaken_off_at_three_each_even_on_a_failure():
    fight, joanna, _ = duel()
    joanna.light = 3
    apply(fight, calls.Act("Joanna", Action(SPEED, 12, shake_off=2)))
    assert (totals(fight), joanna.light) == ([6], 1)


def test_a_venture_shakes_nothing_off():
    fight, joanna, _ = duel((3, 0))
    joanna.light = 3
    with pytest.raises(IllegalCall, match="cannot pay to shake"):
        contest(fight, "Joanna", 10, 10, action={"shake_off": 3}, venture=True)


@pytest.mark.parametrize(
    ("injuries", "total"),
    [
        ([Injury("right arm")], 7),
        ([Injury("right arm", major=True)], 7),
        ([Injury("right arm")] * 2, 7),
        ([Injury("left arm")], 10),
    ],
)
def test_a_hurt_place_costs_three_to_actions_that_use_it(injuries, total):
    fight, joanna, _ = duel()
    joanna.injuries = injuries
    apply(fight, calls.Act("Joanna", Action(POWER, 10, uses="Right Arm")))
    assert totals(fight) == [total]


@pytest.mark.parametrize(
    ("light", "blow", "aim", "after", "left"),
    [
        (0, 4, ("head",), [Injury("head", major=True)], 9),
        (0, 4, (), [Injury("head"), Injury("torso")], 9),
        (0, 4, ("tail",), [Injury("head"), Injury("tail")], 9),
        (2, 2, ("head",), [Injury("head"), Injury("head")], 9),
        (2, 6, ("head", "torso"), [Injury("head", major=True), Injury("torso")], 8),
    ],
)
def test_a_major_injury_takes_four_in_one_aimed_blow(light, blow, aim, after, left):
    fight, _, bonnie = duel()
    bonnie.injuries, bonnie.light = [Injury("head")], light
    apply(fight, calls.Hurt("Bonnie", blow, aim))
    assert (bonnie.injuries, bonnie.stamina) == (after, left)


def test_one_blow_cannot_make_major_the_injury_that_it_causes():
    fight, _, bonnie = duel()
    apply(fight, calls.Hurt("Bonnie", 8, ("head",)))
    assert bonnie.injuries == [Injury("head")] * 2


@pytest.mark.parametrize("typed", ["arm", "rigth arm"])
def test_a_slip_in_a_place_is_refused(typed):
    with pytest.raises(IllegalCall, match="did you mean 'right arm'"):
        apply(duel()[0], calls.Hurt("Bonnie", 4, (typed,)))


@pytest.mark.parametrize(
    ("call", "cost"),
    [
        (calls.Act("Joanna", Action(SPEED, 15)), 1),
        (calls.Act("Joanna"), 1),
        (calls.Act("Joanna", venture=True), 1),
        (calls.Contest("Joanna", Action(POWER, 19), Action(POWER, 12), venture=True), 1),
        (calls.Move("Joanna"), 0),
        (calls.Pass("Joanna"), 0),
    ],
)
def test_each_action_with_major_injuries_costs_one_stamina(call, cost):
    fight, joanna, _ = duel((3, 0))
    joanna.injuries = [Injury("head", major=True), Injury("torso", major=True)]
    apply(fight, call)
    assert joanna.stamina == 10 - cost


@pytest.mark.parametrize("predict", [None, POWER])
def test_a_counter_action_pays_for_a_major_injury_too(predict):
    fight, _, bonnie = duel((1, 1))
    bonnie.injuries = [Injury("head", major=True)]
    contest(fight, "Joanna", 12, 15, predict=predict)
    assert bonnie.stamina == 9


def test_at_no_stamina_a_contestant_is_retired():
    fight, joanna, bonnie = duel(joanna={"power": "A"})
    bonnie.stamina = 1
    contest(fight, "Joanna", 15, 2)
    assert (fight.over, fight.winner) == (True, joanna)
    assert (bonnie.light, len(bonnie.injuries)) == (0, 1)  # light injuries go after a fight
    with pytest.raises(IllegalCall, match="Bonnie is retired"):
        apply(fight, calls.Act("Bonnie"))
    with pytest.raises(IllegalCall, match="the fight is over: Joanna won"):
        apply(fight, calls.Act("Joanna"))


def test_a_last_effort_lands_before_it_is_paid_for():
    fight, joanna, bonnie = duel()
    joanna.injuries, joanna.stamina, bonnie.stamina = [Injury("head", major=True)], 1, 1
    contest(fight, "Joanna", 15, 2)
    assert (stamina(fight), fight.over, fight.winner) == ((0, 0), True, None)


def test_healing():
    fight, _, bonnie = duel()
    apply(fight, calls.Hurt("Bonnie", 11, ("head", "torso")))
    apply(fight, calls.Heal("Bonnie", light=2, places=("head",), stamina=5))
    assert (bonnie.light, bonnie.injuries, bonnie.stamina) == (1, [Injury("torso")], 10)
