from random import Random

import numpy as np
import pytest
from scipy.optimize import linprog

from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.solver.matchup import Matchup
from cardsmith.turbo.solver.measures import box_use, mixed_share, playable_boxes
from cardsmith.turbo.solver.roles import box_roles
from cardsmith.turbo.solver.worth import Worth
from tests.turbo.solver.helpers import npc, random_style, rules_with, written_style
from tests.turbo.solver.plain import PlainSolver


def mirror(offense, defense, /, **stats):
    fighter = npc(written_style(offense, defense), **stats)
    return Matchup(fighter, fighter, Worth(0, 0))


def useless_boxes(matchups, side):
    roles = box_roles(matchups, side, box_use(matchups)[side])
    return tuple(box for box, role in roles.items() if role.useless)


def test_a_box_as_good_as_the_one_played_is_not_useless():
    matchup = mirror("heavy heavy light", "light-block light-block taunt")
    assert useless_boxes([matchup], Side.OFFENSE) == ("1c",)


def test_a_box_is_useless_only_if_it_is_so_against_every_opponent():
    fighter = npc(written_style("heavy unblockable light", "taunt taunt taunt"))
    blocker = npc(written_style("light light light", "heavy-block heavy-block heavy-block"))
    assert useless_boxes([Matchup(fighter, fighter)], Side.OFFENSE) == ("1b", "1c")
    both = [Matchup(fighter, fighter), Matchup(fighter, blocker)]
    assert useless_boxes(both, Side.OFFENSE) == ("1c",)


def test_boxes_beyond_the_pool_are_useless():
    assert useless_boxes([mirror("light / heavy", "dodge / dodge")], Side.DEFENSE) == ("2a",)


def test_mixed_share_counts_contested_rolls_by_their_chance():
    assert mixed_share(mirror("heavy light", "dodge regain")) == 0
    # Heavy is best unless it is blocked, and the block is wasted on energy.
    guess = mirror("heavy energy", "heavy-block regain", regain=2, energy=5)
    assert mixed_share(guess) == pytest.approx(1)
    # With two dice, one success has the chance 2/3 of those that mark, and is never a guess.
    late = mirror(
        "taunt / heavy energy", "taunt / heavy-block regain", offense=2, defense=2, chain=1
    )
    assert mixed_share(late) == pytest.approx(1 / 9)


@pytest.mark.parametrize("seed", range(12))
def test_playable_boxes_agree_with_a_program_over_every_marking(seed):
    random, ruleset = Random(seed), rules_with([2, 3, 4])
    fighters = []
    while len(fighters) < 2:
        style = random_style(random, ruleset)
        # What a counter voids is never played, so there the two ways count differently.
        if "counter" not in style.defense.symbols.values():
            fighters.append(npc(style, offense=4, defense=3))
    matchup, plain = Matchup(*fighters, Worth(1, 0.5)), PlainSolver(fighters, Worth(1, 0.5))
    roll = matchup.rolls()[-1]
    payoffs, attacks, defenses = plain.matrix(roll.situation)
    value = plain.value(roll.situation)
    for side, gains, markings in (
        (Side.OFFENSE, payoffs - value, attacks),
        (Side.DEFENSE, (value - payoffs).T, defenses),
    ):
        boxes = {box for marking in markings for box in marking.boxes}
        expected = {box for box in boxes if most_use(gains, markings, box) > 1e-5}
        assert playable_boxes(matchup, side, [roll]) == expected


def most_use(gains, markings, box):
    marks = [-float(box in marking.boxes) for marking in markings]
    slack = np.full(gains.shape[1], 1e-9)
    return -linprog(marks, -gains.T, slack, np.ones((1, len(markings))), [1]).fun
