"""The examples in the game's own text."""

from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.model.terms import ContestOutcome
from cardsmith.talos.play import calls
from cardsmith.talos.play.calls import Action
from cardsmith.talos.play.engine import apply
from tests.talos.helpers import (
    POWER,
    PRECISION,
    SPEED,
    contest,
    duel,
    momentum,
    outcome,
    stamina,
    totals,
)


def test_a_blocked_blow_still_moves_momentum():
    fight, _, bonnie = duel()
    contest(fight, "Joanna", 18, 13)
    assert outcome(fight) is ContestOutcome.CANCELS
    assert momentum(fight) == (1, -1)
    assert (bonnie.light, bonnie.injuries) == (0, [])


def test_a_venture_turns_a_successful_dodge_into_a_failure():
    fight, _, _ = duel((3, 0))
    contest(fight, "Joanna", 18, 11, counter={"stat": SPEED}, venture=True)
    assert totals(fight) == [18, 11]
    assert outcome(fight) is ContestOutcome.LANDS
    assert (momentum(fight), stamina(fight)) == ((1, 0), (10, 9))


def test_joanna_wins_the_clash_and_keeps_one_momentum():
    fight, _, bonnie = duel((3, -3))
    contest(fight, "Bonnie", 14, 5, counter={"stat": POWER}, clash=True)
    assert momentum(fight) == (2, 3)
    apply(fight, calls.Clash(4, 17))
    apply(fight, calls.Clash(9, 12))
    assert momentum(fight) == (2, 1)
    apply(fight, calls.Clash(11, 10))  # 12 each, with Momentum
    assert momentum(fight) == (1, 0)
    assert stamina(fight) == (10, 8)  # one for the clash, one for Joanna's four injuries
    assert len(bonnie.injuries) == 1


def test_five_light_injuries_then_four_more_aimed_at_the_heavy_one():
    fight, _, bonnie = duel()
    apply(fight, calls.Hurt("Bonnie", 5, ("right arm",)))
    assert (bonnie.injuries, bonnie.light, bonnie.stamina) == ([Injury("right arm")], 1, 9)
    contest(fight, "Joanna", 15, 2, action={"stat": PRECISION, "aim": ("right arm",)})
    assert (bonnie.injuries, bonnie.light) == ([Injury("right arm", major=True)], 1)
    assert bonnie.stamina == 8


def test_a_prediction_costs_momentum_and_pushes_joanna_off_power():
    fight, _, _ = duel((0, 2))
    contest(fight, "Joanna", 12, 11, action={"stat": SPEED}, predict=POWER)
    assert totals(fight) == [12, 12]
    assert momentum(fight) == (0, 1)


def test_joanna_feints_with_the_rug_and_bonnie_jumps():
    fight, joanna, _ = duel((-1, 1))
    contest(fight, "Bonnie", 14, 5)
    apply(fight, calls.Feint("Joanna", Action(SPEED, 17), Action(SPEED, 6)))
    assert outcome(fight) is ContestOutcome.RETALIATES
    assert (joanna.injuries, momentum(fight)) == ([], (1, 0))


def test_bonnies_gambit_on_joannas_protective_streak():
    fight, _, _ = duel()
    apply(fight, calls.Stir("Joanna", "protective", satisfied=True, gambit=True))
    assert momentum(fight) == (0, 0)
    apply(fight, calls.Act("Joanna", Action(SPEED, 9)))
    assert (totals(fight), momentum(fight)) == ([12], (-1, 1))
