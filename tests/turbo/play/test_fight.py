"""Every fighter has life 50, light 2, move 3, offense 5 and defense 4, unless a test says not."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.fight import Fight, play_on
from cardsmith.turbo.play.computer import Computer
from cardsmith.turbo.play.plain_ways import GreedyPlay, RandomPlay
from cardsmith.turbo.rules.corner import Conditions
from tests.turbo.play.helpers import Loaded, fighter, house, random_fighter

A, B, C = (fighter(name) for name in "ABC")


@pytest.fixture
def start(monkeypatch):
    """A fight in which the fighters go in the order given, and the dice then roll `rolls`."""

    def start(first, second, *rolls, initiative=None, **options):
        initiative = initiative or range(len(first + second) - 1, -1, -1)
        monkeypatch.setattr("cardsmith.turbo.fight.Dice", lambda *_: Loaded(*initiative, *rolls))
        fight = Fight(first, second, seed=0, **options)
        fight.dice.pools.clear()
        return fight

    return start


def answer(fight, *answers):
    for given_answer in answers:
        fight.answer(given_answer)


def lives(fight):
    return [corner.life for corner in fight.corners.values()]


def test_most_successes_go_first_and_only_the_tied_roll_again(start):
    fight = start([A], [B, C], initiative=(1, 1, 2, 0, 0, 0, 1))
    first, ties, order = fight.events[:3]
    assert [event.fighters for event in (first, *ties.rolls, order)] == [
        ("A", "B", "C"),
        ("A", "B"),
        ("A", "B"),
        ("C", "B", "A"),
    ]


def test_fighters_with_no_move_draw_lots():
    sides = [fighter("A", move=0)], [fighter("B", move=0)]
    assert {Fight(*sides, seed=seed).decision.fighter for seed in range(20)} == {"A", "B"}


def test_pools_add_weapon_mass_modifier_and_skill(start):
    skills = [{"name": "Boxing", "dice": 2}, {"name": "Chess", "dice": 9}]
    giant = fighter("A", mass=5, weapons=["sword"], skills=skills)
    conditions = [Conditions(skills=("boxing",)), Conditions(modifier=-1)]
    fight = start([giant], [B], 0, 0, 0, 0, conditions=conditions)
    answer(fight, "attack", "", "", "attack")
    assert fight.dice.pools == [5 + 2 + 2 + 2, 4 - 1, 5 - 2 - 1, 4 + 1 + 2]


def test_holy_and_demonic_weapons_meet(start):
    holy, demonic = fighter("A", effects=["holy"]), fighter("B", effects=["demonic"])
    fight = start([holy], [demonic], 0, 0, 0, 0)
    answer(fight, "attack", "", "", "attack")
    assert fight.dice.pools == [5 + 2 + 3, 4, 5 + 2 + 1, 4 + 2]


def test_an_augmented_arm_counts_only_while_unarmed(start):
    arm = [{"name": "augmented arm", "bonus": "offense", "fate": 10}]
    armed = fighter("B", advantages=arm, weapons=["gauntlets"])
    fight = start([fighter("A", advantages=arm)], [armed], 0, 0, 0, 0)
    answer(fight, "attack", "", "", "attack")
    assert fight.dice.pools == [7, 5, 6, 4]


def test_recharge_and_recover_roll_their_stats_up_to_the_maximum(start):
    fight = start([A], [B], 2, 1, 5, 2)
    fight.corners["A"].spirit, fight.corners["B"].life = 0, 48
    answer(fight, "recharge", "recover")
    assert (fight.corners["A"].spirit, lives(fight), fight.dice.pools) == (2, [50, 49], [5, 2])
    answer(fight, "recharge", "recover")
    assert (fight.corners["A"].spirit, lives(fight)) == (3, [50, 50])


def test_running_fails_on_a_tie_and_costs_the_chasers_move(start):
    runner, quick = fighter("A", armor=9), fighter("B", move=4)
    fight = start([runner], [quick], 2, 2, 1, 0, conditions=[Conditions(modifier=2)])
    answer(fight, "run")
    assert (lives(fight), fight.dice.pools, fight.result) == ([46, 50], [5, 4], None)
    answer(fight, "run")
    assert (fight.result.winner, fight.result.reason) == (0, "escape")


@pytest.mark.parametrize(("rolls", "winner"), [((2, 1), 0), ((1, 3), 1), ((1, 0), None)])
def test_ring_out_is_tested_after_each_round(start, rolls, winner):
    fight = start([A], [B], 0, 0, 2, 2, 0, 0, *rolls, ring_out=2)
    answer(fight, *["recover"] * 4)
    assert (fight.result.winner, fight.result.reason, fight.round) == (winner, "ring-out", 2)


@pytest.mark.parametrize(("life", "winner"), [(49, 0), (50, None), (51, 1)])
def test_at_the_round_limit_more_life_wins(start, life, winner):
    fight = start([A], [fighter("B", life=life)], *[0] * 100)
    answer(fight, *["recharge"] * 100)
    assert (fight.result.winner, fight.result.reason, fight.round) == (winner, "round limit", 50)
    with pytest.raises(InputError, match="over"):
        fight.answer("attack")


def test_venom_bites_at_the_start_of_each_turn_and_can_knock_out(start):
    fight = start([fighter("A", effects=["venomous"])], [fighter("B", life=8)], 2, 0, 0, 0)
    answer(fight, "attack", "1a 2a", "")
    assert lives(fight) == [50, 8 - 4 - 2]
    answer(fight, "recharge", "recharge")
    assert (fight.result.winner, fight.result.reason) == (0, "knock-out")


def test_ice_holds_until_the_wielders_next_turn_has_ended(start):
    fight = start(
        [fighter("A", effects=["ice"])], [fighter("B", "", "dodge")], 1, 0, 0, 1, 1, 0, 1, 1
    )
    answer(fight, "attack", "1a", "")
    with pytest.raises(InputError, match="frozen and cannot run"):
        fight.answer("run")
    answer(fight, "recharge", "attack", "1a", "1a")
    assert lives(fight) == [50, 46]
    answer(fight, "recharge")
    fight.dice.successes = [0]
    answer(fight, "recharge")
    assert "run" in fight.decision.actions


@pytest.mark.parametrize(("die", "answers", "life"), [(1, (), 50), (0, ("1a", ""), 46)])
def test_insanity_voids_or_doubles_the_next_attack(start, die, answers, life):
    fight = start([fighter("A", "taunt", traits={"insanity": 1})], [B], 1, 0, 1, 0, die)
    answer(fight, "attack", "1a", "", "attack", *answers)
    assert (lives(fight), fight.decision.fighter, fight.round) == ([life, 50], "A", 2)


@pytest.mark.parametrize(("used", "pool"), [(True, 8), (False, 4)])
def test_intellect_is_the_players_choice(start, used, pool):
    fight = start([fighter("A", "taunt", traits={"intellect": 1})], [B], 1, 0, 0, 0)
    answer(fight, "attack", "1a", "", "attack", used)
    assert fight.dice.pools[-1] == pool


def test_a_ruleset_may_count_every_standing_ally_attacking_and_defending(start):
    a, b, c = (fighter(name, rules=house(fight={"engaged": "standing"})) for name in "ABC")
    fight = start([a], [b, c], 0, 0, 0, 0, 0, 0)
    answer(fight, "attack", ["C"], "", "", "attack")
    fight.corners["C"].life = 0
    answer(fight, "", "", "attack")
    assert fight.dice.pools == [5, 4 + 1, 5 + 1, 4, 5, 4]


def test_a_split_attack_shares_one_card_and_one_combo_limit(start):
    fight = start([A], [fighter("B", mass=1), fighter("C", mass=4)], 4, 0, 1)
    answer(fight, "attack", ["B", "C"])
    assert fight.dice.pools == [5 - 1, 4, 4]
    with pytest.raises(InputError, match="add up to 4"):
        fight.answer([3, 2])
    answer(fight, [2, 2], "1a+2b")
    with pytest.raises(InputError, match="2b is marked against another opponent"):
        fight.answer("1b 2b")
    with pytest.raises(InputError, match="past the combo limit"):
        fight.answer("1b+2c")
    answer(fight, "1b 2c", "", "1a")
    assert lives(fight) == [50, 46, 48]


def test_a_counter_voids_only_that_opponents_pair(start):
    fight = start([A], [fighter("B", "", "counter"), C], 4, 2, 0)
    answer(fight, "attack", ["B", "C"], [2, 2], "1a 2a", "1c 2d", "1a 2a", "")
    assert fight.decision.situation[:2] == (1, 1)
    answer(fight, "1a", "1a")
    assert lives(fight) == [50, 50, 46]


def test_a_side_fights_on_until_all_of_it_is_out(start):
    fight = start([A], [fighter("B", life=2), fighter("C", life=2)], 1, 0, 0, 1, 0)
    answer(fight, "attack", ["B"], "1a", "")
    assert fight.decision.fighter == "C"
    answer(fight, "recharge", "attack", "1a", "")
    assert (fight.result.winners, fight.result.reason) == (("A",), "knock-out")


def test_a_marking_is_secret_until_both_are_made(start):
    fight = start([A], [B], 2, 1)
    answer(fight, "attack")
    assert fight.answer("1c 2d") == []
    assert "2d" not in json.dumps([fight.as_json(), fight.decision.as_json()])
    assert str(fight.answer("1a")[0].attack) == "1c 2d"


def test_a_ruleset_changes_the_fight(start):
    dice = {"ally-dice": 3, "engaged": "standing", "mass-dice": 2}
    rules = house(fight={"rounds": 1, "recharge": 3, "recover": 5, **dice})
    sides = [fighter("A", mass=4, rules=rules)], [fighter(name, rules=rules) for name in "BC"]
    fight = start(*sides, 0, 0, 1, 1)
    fight.corners["B"].spirit, fight.corners["C"].life = 0, 10
    answer(fight, "attack", ["B"], "", "", "recharge", "recover")
    assert (fight.dice.pools[:2], fight.corners["B"].spirit) == ([7, 7], 3)
    assert fight.result.life == (50, 65)


def test_namesakes_are_numbered():
    fight = Fight([A], [A, fighter("A 1")], seed=0)
    assert list(fight.corners) == ["A 2", "A 3", "A 1"]


@pytest.mark.parametrize(
    ("second", "options", "advice"),
    [
        ([fighter("B", rules=house(spirit_cost=2))], {}, "different rulesets"),
        ([fighter("B", mass=500)], {}, "the limit is 60"),
        ([], {}, "from 1 to 12"),
        ([B], {"conditions": [Conditions(skills=("judo",))]}, "no skill 'judo'"),
        ([B], {"conditions": [Conditions(possessed="mercy")]}, "does not have the disadvantage"),
    ],
)
def test_a_fight_that_cannot_be_played_is_refused(second, options, advice):
    with pytest.raises(InputError, match=advice):
        Fight([A], second, seed=0, **options)


@settings(max_examples=30)
@given(st.integers(0, 10**6))
def test_every_fight_ends_with_life_and_spirit_always_in_range(seed):
    luck = random.Random(seed)
    sides = [[random_fighter(luck, "X") for _ in range(luck.randint(1, 3))] for _ in range(2)]
    fight = Fight(*sides, seed=seed, rounds=6, ring_out=int(luck.random() < 0.1))
    computer = Computer(luck.choice([RandomPlay(), GreedyPlay()]), split=luck.random() < 0.6)
    while asked := fight.decision:
        json.dumps(asked.as_json())
        with pytest.raises(InputError):
            fight.answer(luck.choice([None, 7, "9z", [], [-1, 1.5], {"a": 1}]))
        varied = asked.kind == "choose-action" and luck.random() < 0.3
        fight.answer(
            luck.choice(asked.actions) if varied else computer.decide(fight.state, fight.dice)
        )
        for corner in fight.corners.values():
            assert 0 <= corner.life <= corner.fighter.stats.life
            assert 0 <= corner.spirit <= corner.fighter.stats.spirit
    assert fight.events[-1] is fight.result
    assert all(event["text"] for event in json.loads(json.dumps(fight.as_json()))["events"])


def test_a_seed_replays_a_fight():
    def log(seed):
        fight = Fight([A], [B], seed=seed, rounds=3)
        return list(play_on(fight, dict.fromkeys("AB", Computer(RandomPlay()))))

    assert log(1) == log(1) != log(2)
