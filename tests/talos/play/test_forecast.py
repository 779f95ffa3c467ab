"""The odds of a call in a fight, against sums done by hand and against playing out every throw."""

from collections import Counter
from fractions import Fraction as F

import pytest

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.model.terms import Distance
from cardsmith.talos.play import calls, events
from cardsmith.talos.play.calls import Act, Action, Contest
from cardsmith.talos.play.engine import apply
from cardsmith.talos.play.forecast import copy_of, forecast
from cardsmith.talos.play.single_contest import chances_of_contest
from cardsmith.talos.play.state import OpenClash
from cardsmith.talos.play.verdict import clash_outcome
from tests.talos.helpers import DURABILITY, POWER, SPEED, contest, duel, gifted_duel, house, of_kind

ATTACK = Contest("Joanna", Action(POWER), Action(DURABILITY))


def test_conditions_injuries_and_ranks_all_count():
    fight, joanna, bonnie = gifted_duel({"ranks": {"power": "A"}})
    apply(fight, calls.Afflict("Joanna", "blinded"))
    apply(fight, calls.Afflict("Bonnie", "magnetized"))
    bonnie.injuries = [Injury("torso")]
    call = Contest("Joanna", Action(POWER, ability="Gift"), Action(DURABILITY, uses="torso"))
    odds = forecast(fight, call)
    succeeds = F(1, 2) * F(7, 8) + F(1, 2) * (1 - F(16, 20) ** 3)
    blocks = F(1, 2) * F(7, 20)
    assert (odds.success, odds.outcomes["lands"]) == (succeeds, succeeds * (1 - blocks))
    assert (sum(odds.outcomes.values()), odds.injuries) == (1, 6)
    assert not joanna.acted and not of_kind(fight, events.Rolled)


def test_a_lost_action_is_no_contest():
    fight, *_ = gifted_duel()
    apply(fight, calls.Afflict("Joanna", "magnetized"))
    assert list(forecast(fight, ATTACK).outcomes.values()) == [F(1, 8), F(1, 8), F(5, 8), F(1, 8)]


def test_an_unopposed_action():
    fight, *_ = gifted_duel(momentum=(3, 0))
    odds = forecast(fight, Act("Joanna", Action(SPEED)))
    assert (odds.success, odds.outcomes) == (F(13, 20), {})
    assert [chance * 20 for chance in odds.bands.values()] == [0, 2, 5, 5, 5, 3]
    assert forecast(fight, Act("Joanna")) is forecast(fight, calls.Pass("Joanna")) is None
    assert forecast(fight, Act("Joanna", venture=True)).success == 1
    apply(fight, calls.Afflict("Joanna", "magnetized"))
    assert forecast(fight, Act("Joanna", venture=True)).success == F(1, 2)


def test_turn_order():
    odds = forecast(gifted_duel()[0], calls.Order())
    assert (odds.success, odds.outcomes["cancels"]) == (F(19, 40), F(1, 20))


def test_a_feint_meets_the_roll_that_stands():
    fight, *_ = gifted_duel(None, {"ranks": {"durability": "A"}}, (0, -1))
    contest(fight, "Joanna", 15, 5)
    odds = forecast(fight, calls.Feint("Bonnie", Action(SPEED, ability="Gift")))
    assert (odds.success, odds.outcomes["lands"], odds.injuries) == (F(9, 20), F(11, 20), 0)


def test_a_break_must_beat_the_last_roll():
    fight, *_ = gifted_duel(momentum=(3, 3))
    contest(fight, "Joanna", 12, 1, clash=True)
    # 15 to beat, with 3 less 1 for the lost roll and 1 for the break.
    assert forecast(fight, calls.Break("Bonnie", Action(SPEED))).success == F(6, 20)


def test_an_illegal_call_is_refused():
    with pytest.raises(InputError, match="out of range"):
        forecast(gifted_duel(distance=Distance.LONG)[0], ATTACK)


class MoreDice(Exception):
    pass


class Faces:
    def __init__(self, faces):
        self.left = list(faces)

    def throw(self, count, sides, who, check):
        if len(self.left) < count:
            raise MoreDice
        return tuple(self.left.pop(0) for _ in range(count))


def played_out(fight, call, faces=()):
    """The chance of each ending of a clash, by the engine, over every throw of a d3."""
    ends, played = Counter(), copy_of(fight, Faces(faces))
    try:
        apply(played, call)
    except MoreDice:
        for face in (1, 2, 3):
            ends.update({k: p / 3 for k, p in played_out(fight, call, (*faces, face)).items()})
        return ends
    if isinstance(played.open, OpenClash):
        return played_out(played, calls.Clash())
    (ended,) = of_kind(played, events.ClashEnded)
    return {clash_outcome("Joanna" in ended.losers, "Bonnie" in ended.losers): F(1)}


def test_a_clash_whose_first_roll_alone_has_a_trait():
    rules = house(rolls={"die": 3, "trait_bonus": 1}, momentum={"limit": 2})
    fight, *sides = duel((2, 2), joanna={"power": "C"}, ruleset=rules)
    call = Contest("Joanna", Action(POWER, satisfies=("Protective",)), ATTACK.counter, clash=True)
    expected = played_out(fight, call)
    assert Counter(forecast(fight, call).outcomes) == expected
    pair = tuple(side.contestant for side in sides)
    assert Counter(chances_of_contest(pair, call, (2, 2)).outcomes) == expected
    contest(fight, "Joanna", 1, 3, clash=True)
    assert Counter(forecast(fight, calls.Clash()).outcomes) == played_out(fight, calls.Clash())
