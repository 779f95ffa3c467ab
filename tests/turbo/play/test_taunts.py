"""A taunts D. Both have offense 5 and defense 4, with no weapon."""

import pytest

from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.rules.corner import Conditions, Corner
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.turbo.rules.pools import Waiting, pool_of, spend_waiting
from tests.turbo.play.helpers import Loaded, clash, fighter, house, make_taunt


def taunted(*traits, a=None, d=None, rules=None):
    own = {"traits": dict.fromkeys(traits, 3), "gender": "female", **(a or {})}
    taunter = Corner.fresh(fighter("A", rules=rules, **own))
    opponent = Corner.fresh(fighter("D", rules=rules, **{"gender": "male", **(d or {})}))
    for trait in traits:
        assert make_taunt(taunter, opponent, Trait(trait), Loaded()).worked
    return taunter, opponent


def next_roll(corner, side, opponent, rolled):
    pool = pool_of(corner, side, [opponent]).largest()
    return pool.dice, pool.settle(rolled)[0]


@pytest.mark.parametrize(
    ("trait", "own", "theirs"),
    # Dice, and what 2 rolled successes become.
    [
        ("intimidation", (4, 2), (3, 2)),
        ("confidence", (6, 2), (5, 2)),
        ("charisma", (4, 2), (2, 2)),
        ("annoyance", (4, 4), (6, 2)),
        ("apathy", (3, 2), (5, 0)),
        ("cruelty", (5, 2), (5, 0)),
        ("mercy", (4, 4), (7, 2)),
        ("perception", (4, 4), (5, 2)),
        ("intellect", (8, 2), (5, 2)),
    ],
)
def test_each_taunt_changes_one_roll_of_each_fighter(trait, own, theirs):
    taunter, opponent = taunted(trait)
    assert next_roll(taunter, Side.DEFENSE, opponent, 2) == own
    assert next_roll(opponent, Side.OFFENSE, taunter, 2) == theirs
    spend_waiting(taunter, Side.DEFENSE, [opponent])
    spend_waiting(opponent, Side.OFFENSE, [taunter])
    assert next_roll(taunter, Side.DEFENSE, opponent, 2) == (4, 2)
    assert next_roll(opponent, Side.OFFENSE, taunter, 2) == (5, 2)


def test_insanity_waits_for_an_attack():
    taunter, opponent = taunted("insanity")
    rules = play_rules(taunter.fighter.ruleset)
    spend_waiting(opponent, Side.DEFENSE, [taunter])
    assert Waiting.of(opponent, taunter).stake(rules) == 2
    spend_waiting(opponent, Side.OFFENSE, [taunter])
    assert Waiting.of(opponent, taunter).stake(rules) == 0


@pytest.mark.parametrize("gender", ["", "Female "])
def test_charisma_needs_two_genders_that_differ(gender):
    taunter, opponent = taunted("charisma", d={"gender": gender})
    assert next_roll(opponent, Side.OFFENSE, taunter, 0) == (5, 0)


def test_different_traits_add_up_and_one_does_not_stack():
    taunter, opponent = taunted("confidence", "confidence", "cruelty")
    assert next_roll(taunter, Side.OFFENSE, opponent, 0)[0] == 8


def test_perception_comes_after_the_other_successes():
    taunter, opponent = taunted("perception", "mercy")
    assert [next_roll(taunter, Side.OFFENSE, opponent, n)[1] for n in (0, 1)] == [4, 3]


def test_pools_and_successes_stop_at_zero():
    taunter, opponent = taunted("intimidation", "charisma", "cruelty")
    assert next_roll(opponent, Side.DEFENSE, taunter, 0) == (0, 0)


def test_a_hex_touches_only_rolls_against_the_taunter():
    taunter, opponent = taunted("intimidation")
    other = Corner.fresh(fighter("E"))
    assert next_roll(opponent, Side.OFFENSE, other, 0)[0] == 5
    spend_waiting(opponent, Side.OFFENSE, [other])
    assert next_roll(opponent, Side.OFFENSE, taunter, 0)[0] == 3


def test_intellect_gives_up_bonuses_and_keeps_weapons_and_penalties():
    a = {"mass": 5, "weapons": ["knife"]}
    taunter, opponent = taunted("intellect", "confidence", "apathy", "mercy", a=a)
    taunter.conditions = Conditions(modifier=3)
    pool = pool_of(taunter, Side.OFFENSE, [opponent], allies=1)
    assert (pool.dice, pool.settle(1)[0]) == (5 + 2 + 2 + 1 + 3 + 2 - 1, 3)
    assert (pool.multiplied().dice, pool.multiplied().settle(1)[0]) == (2 * (5 + 2 - 1), 1)
    assert pool.largest() == pool


@pytest.mark.parametrize(("rolls", "works"), [((2, 1), True), ((1, 1), False), ((0, 2), False)])
def test_a_resisted_taunt_needs_strictly_more_successes(rolls, works):
    dice = Loaded(*rolls)
    attacker = clash("taunt", "", {"traits": {"mercy": 3}}, {"traits": {"mercy": 2}}, dice=dice)[0]
    assert (dice.pools, bool(attacker.boosts)) == ([3, 2], works)


def test_the_default_trait_is_the_highest_and_then_the_first_in_the_table():
    traits = {"traits": {"intimidation": 1, "mercy": 4, "apathy": 4}}
    assert clash("taunt", "", traits)[0].boosts == {"apathy"}
    assert clash("taunt:intimidation", "", traits)[0].boosts == {"intimidation"}


def test_a_trait_at_zero_cannot_taunt():
    attacker, _, _, events = clash("taunt:mercy", "", {"traits": {"apathy": 4}})
    assert not attacker.boosts
    assert "a trait at 0 cannot taunt" in events[1].text


def test_the_attacker_taunts_first():
    dice = Loaded(1, 0, 0, 0)
    traits = {"traits": {"mercy": 3}}, {"traits": {"mercy": 2}}
    attacker, defender, _, _ = clash("taunt", "taunt", *traits, dice=dice)
    assert (dice.pools, attacker.boosts, defender.boosts) == ([3, 2, 2, 3], {"mercy"}, set())


@pytest.mark.parametrize(("trait", "pool"), [("mercy", 2), ("annoyance", 7)])
def test_inexperience_costs_five_dice_on_all_but_annoyance(trait, pool):
    green, dice = {"traits": {trait: 7}, "disadvantages": ["inexperienced"]}, Loaded(0, 0)
    clash("taunt", "", green, green, dice=dice)
    assert dice.pools == [pool, 7]


def test_an_entity_passes_with_its_trait_and_weakens_the_others():
    traits = {"cruelty": 1, "mercy": 8}
    host, other = (Corner.fresh(fighter(name, traits=traits)) for name in "AD")
    host.conditions, dice = Conditions(possessed=Trait.CRUELTY), Loaded(0, 0, 0, 0)
    assert make_taunt(host, other, Trait.CRUELTY, dice).worked
    assert not make_taunt(other, host, Trait.CRUELTY, dice).worked
    make_taunt(host, other, Trait.MERCY, dice)
    make_taunt(other, host, Trait.MERCY, dice)
    assert dice.pools == [2, 8, 8, 2]


def test_a_ruleset_changes_a_taunt():
    rules = house(taunts={"confidence": {"dice": 4, "opponent-successes": 1}})
    taunter, opponent = taunted("confidence", rules=rules)
    assert next_roll(taunter, Side.OFFENSE, opponent, 0) == (9, 0)
    assert next_roll(opponent, Side.DEFENSE, taunter, 0) == (4, 1)
