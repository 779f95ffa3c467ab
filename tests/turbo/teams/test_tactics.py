"""The computer's choices in a team, in positions whose right answer is plain from the rules."""

import random
from itertools import product

import pytest

from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.attack import next_pool
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.rules.corner import make_corners
from cardsmith.turbo.solver.solved_play import SolvedPlay
from cardsmith.turbo.solver.teams.playbooks import opening
from tests.turbo.play.helpers import fighter, taunter
from tests.turbo.solver.helpers import rules_with, written_style

# Three lanes of medium attacks, against blocks that stop none of them: each success deals 4.
MEDIUMS = "medium medium medium / medium medium medium / medium medium medium"
OPEN = MEDIUMS.replace("medium", "light-block")


def brawler(name, offense=MEDIUMS, defense=OPEN, **stats):
    style = written_style(offense, defense)
    return fighter(name, style=style, **{"offense_dice": 4, "defense_dice": 1} | stats)


def choice(party, foes, **lives):
    """What the first of the party does, as a function of nothing, and the corners by name."""
    corners = make_corners(party, foes)
    named = {corner.name: corner for corner in corners}
    for name, life in lives.items():
        named[name].life = life

    def choose():
        action, targets = SolvedPlay().tactics(corners).turn(corners[0], corners)
        return action, [target.name for target in targets]

    return choose, named


def test_of_equals_it_attacks_the_one_nearest_to_falling():
    choose, _ = choice([brawler("A")], [brawler("B"), brawler("C")], C=20)
    assert choose() == (Action.ATTACK, ["C"])


def test_it_attacks_the_one_who_hits_harder_though_the_other_has_less_life():
    choose, _ = choice([brawler("A")], [brawler("B", medium=2), brawler("C", medium=8)], B=40)
    assert choose() == (Action.ATTACK, ["C"])


def test_it_leaves_armor_that_it_cannot_get_through():
    choose, _ = choice([brawler("A")], [brawler("B", armor=20), brawler("C")], B=5)
    assert choose() == (Action.ATTACK, ["C"])


@pytest.mark.parametrize("engaged", "BC")
def test_it_joins_an_ally_for_the_extra_die(engaged):
    choose, corners = choice([brawler("A"), brawler("Ally")], [brawler("B"), brawler("C")])
    corners["Ally"].targets = (engaged,)
    assert choose() == (Action.ATTACK, [engaged])


def test_it_turns_from_one_who_has_intimidated_it():
    choose, corners = choice([brawler("A")], [brawler("B"), brawler("C")], B=48)
    assert choose()[1] == ["B"]
    corners["A"].hexes.add(("B", Trait.INTIMIDATION))
    assert choose()[1] == ["C"]


def test_it_leaves_one_whom_venom_will_fell():
    choose, corners = choice([brawler("A")], [brawler("B"), brawler("C")], B=2)
    corners["B"].venom = 2
    assert choose() == (Action.ATTACK, ["C"])


def test_it_splits_among_those_that_a_box_each_will_fell_and_not_among_the_hale():
    foes = [brawler(name) for name in "BCD"]
    assert choice([brawler("A", offense_dice=8)], foes, B=4, C=4, D=4)[0]()[1] == [*"BCD"]
    assert choice([brawler("A", offense_dice=8)], foes)[0]()[1] == ["B"]


def test_it_never_splits_a_card_that_has_one_start():
    narrow = {"offense": "medium / medium / medium", "defense": "light-block / dodge / dodge"}
    one, *foes = (brawler(name, offense_dice=8, **narrow) for name in "ABC")
    assert choice([one], foes, B=4, C=4)[0]()[1] == ["B"]


def test_it_gives_each_target_the_successes_that_fell_it():
    _, corners = choice([brawler("A")], [brawler("B"), brawler("C")], B=4, C=8)
    own, *targets = everyone = list(corners.values())
    shares = SolvedPlay().tactics(everyone).shares(own, everyone, 3, [(t, 0) for t in targets])
    assert shares == [1, 2]


def test_it_recovers_only_if_it_is_hurt_and_can_hurt_nobody():
    walls = [brawler(name, armor=20) for name in "BC"]
    assert choice([brawler("A")], walls, A=10)[0]()[0] == Action.RECOVER
    assert choice([brawler("A")], walls)[0]()[0] == Action.ATTACK
    assert choice([brawler("A")], [brawler("B"), brawler("C")], A=10, B=1)[0]()[0] == Action.ATTACK


def test_it_recharges_when_all_its_attacks_need_spirit():
    choose, corners = choice(
        [brawler("A", MEDIUMS.replace("medium", "energy"))], [brawler("B")] * 2
    )
    assert choose()[0] == Action.ATTACK
    corners["A"].spirit = 0
    assert choose()[0] == Action.RECHARGE


def test_it_taunts_with_a_trait_that_works_though_another_is_higher():
    own = taunter("A", {Trait.INTIMIDATION: 5, Trait.CONFIDENCE: 2})
    corners = make_corners([own], [taunter("B", {Trait.INTIMIDATION: 15})] * 2)
    mix = SolvedPlay().tactics(corners).mix(*corners[:2], Side.OFFENSE, opening(1, 1, 2, 2))
    assert {trait for marking, _ in mix for _, trait in marking.traits} == {Trait.CONFIDENCE}


@pytest.mark.parametrize("engaged", ["same-opponent", "standing"])
def test_it_counts_the_dice_that_will_be_rolled(engaged):
    rules = rules_with([3, 3, 3]).overridden({"turbo": {"play": {"fight": {"engaged": engaged}}}})
    style, luck = written_style(MEDIUMS, OPEN, ruleset=rules), random.Random(1)
    corners = make_corners(*([fighter(name, style=style)] * 4 for name in "AB"))
    named, aims = {c.name: c for c in corners}, SolvedPlay().tactics(corners)._aims
    for own, _ in product(corners[::4], range(10)):
        for corner in corners:
            others = [other.name for other in corners if other.team != corner.team]
            corner.targets = tuple(luck.sample(others, luck.randint(0, 2)))
            corner.life = luck.choice([0, 9, 9]) if corner not in corners[::4] else 9
        for aim in aims.of(own, corners):
            attack = next_pool(named, own, Side.OFFENSE, [aim.target])
            defense = next_pool(named, aim.target, Side.DEFENSE, [own])
            rolls = aim.opening.attack, aim.opening.defense
            assert [len(roll.settled) - 1 for roll in rolls] == [attack.dice, defense.dice]
