"""A fight can be copied at any decision, and its state compared."""

import pickle
import random
from copy import copy

import pytest

from cardsmith.turbo.fight import Fight, play_on
from cardsmith.turbo.play.computer import Computer
from cardsmith.turbo.play.plain_ways import RandomPlay
from tests.turbo.play.helpers import fighter, random_fighter

COMPUTER = Computer(RandomPlay(), split=True)


def brawl(seed):
    luck = random.Random(seed)
    teams = ([random_fighter(luck, name) for name in names] for names in ("AB", "CD"))
    return Fight(*teams, seed=seed, rounds=3)


def finished(fight):
    list(play_on(fight, dict.fromkeys(fight.corners, COMPUTER)))
    return fight


@pytest.mark.parametrize("seed", range(4))
def test_a_copy_made_at_any_decision_ends_as_the_fight_does(seed):
    fight, copies = brawl(seed), []
    while fight.decision:
        copies.append(copy(fight))
        assert copies[-1].state == fight.state
        fight.answer(COMPUTER.decide(fight.state, fight.dice))
        assert copies[-1].state != fight.state
    assert len(copies) > 10
    for twin in copies[::3]:
        assert (finished(twin).events, twin.state) == (fight.events, fight.state)


def test_playing_a_copy_leaves_the_fight_and_its_dice_alone():
    fight = brawl(1)
    finished(copy(fight))
    assert fight.state == brawl(1).state
    assert finished(fight).events == finished(brawl(1)).events


def test_a_fight_survives_a_pickle_between_the_two_markings():
    fight = brawl(2)
    while getattr(fight.decision, "side", None) != "defense":
        fight.answer(COMPUTER.decide(fight.state, fight.dice))
    assert finished(pickle.loads(pickle.dumps(fight))).events == finished(fight).events


def test_states_are_equal_by_whatever_way_they_were_reached():
    """At full life and spirit, recharging and recovering both do nothing."""
    one = Fight([fighter("A")], [fighter("B")], seed=3)
    other = copy(one)
    one.answer("recharge")
    other.answer("recover")
    assert one.state == other.state and one.events != other.events
