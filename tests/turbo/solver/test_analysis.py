"""Small tracks, whose figures can be worked out on paper or through the plain solver."""

import random
from dataclasses import replace
from itertools import product
from math import comb

import pytest

from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.track import make_track
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.solver.analysis import study
from cardsmith.turbo.solver.roles import BoxRole
from cardsmith.turbo.solver.worth import Worth
from tests.turbo.solver.helpers import limit_search, npc, random_style, rules_with, written_style
from tests.turbo.solver.plain import PlainSolver

FREE = Worth(0, 0)


def studied(fighter, *opponents, worth=FREE, progress=lambda done, total: None):
    return study(fighter, opponents, worth, fights=0, seed=1, progress=progress)


def one_die(offense, defense, **stats):
    return npc(written_style(offense, defense), **{"offense": 1, "defense": 1} | stats)


@pytest.fixture(scope="module")
def guessing():
    """With a success each: heavy (8) or unblockable (4), against heavy-block or regain (2).

                     heavy-block  regain
        heavy             0         6
        unblockable       4         2

    Heavy is played 1/4 of the time, the block 1/2, and the value is 3.
    """
    attacker = one_die("heavy unblockable", "light-block light-block")
    defender = one_die("light light", "heavy-block regain")
    return studied(attacker, defender)


def test_the_best_markings_are_the_mix_worked_out_on_paper(guessing):
    roll = guessing.exchanges[-1]
    assert (roll.attack_successes, roll.defense_successes, roll.guess) == (1, 1, True)
    assert roll.value == pytest.approx(3)
    assert [(str(line.marking), line.symbols) for line in roll.attack] == [
        ("1b", "unblockable"),
        ("1a", "heavy"),
    ]
    assert [line.chance for line in roll.attack] == pytest.approx([3 / 4, 1 / 4])
    assert roll.dealt == pytest.approx(3 / 4 * 4 + 1 / 4 * 1 / 2 * 8)


def test_means_weigh_each_roll_by_its_chance(guessing):
    attacks = guessing.duels[0].attacking
    # The four rolls: nothing, a regain alone, a heavy alone, and the guess.
    assert attacks.value == pytest.approx((0 - 2 + 8 + 3) / 4)
    assert (attacks.dealt, attacks.taken) == pytest.approx(((8 + 4) / 4, 0))
    use = {"1a": (1 + 1 / 4) / 4, "1b": 3 / 4 / 4}
    assert guessing.cards[Side.OFFENSE].use == pytest.approx(use)


def test_a_player_who_never_varies_gives_up_the_difference_to_the_safest_line(guessing):
    attacks = guessing.duels[0].attacking
    assert attacks.guess_share == pytest.approx(1)
    assert attacks.habit_cost == pytest.approx({"offense": (3 - 2) / 4, "defense": (4 - 3) / 4})


def test_blows_are_counted_by_what_became_of_them(guessing):
    blows = guessing.duels[0].attacking.blows
    assert blows.thrown == pytest.approx({"heavy": 5 / 16, "unblockable": 3 / 16})
    assert blows.landed == pytest.approx({"heavy": 9 / 32, "unblockable": 3 / 16})
    assert blows.stopped == pytest.approx({"heavy-block": 1 / 32})


def test_a_reversal_is_damage_taken_by_the_attacker():
    attacker = one_die("heavy heavy", "light-block light-block")
    analysis = studied(attacker, one_die("light light", "reversal reversal"))
    attacks = analysis.duels[0].attacking
    assert (attacks.dealt, attacks.taken) == pytest.approx((8 / 4, 8 / 4))
    assert attacks.blows.stopped == pytest.approx({"reversal": 1 / 4})


def test_each_box_has_its_role():
    """Energy (9) is best while there is spirit, and either heavy (8) once there is none."""
    offense = "energy heavy light / light light light light"
    defense = "light-block light-block light-block / dodge dodge dodge dodge"
    fighter = one_die(offense, defense, energy=9)
    cards = studied(fighter, fighter).cards
    assert cards[Side.OFFENSE].roles == {
        "1a": BoxRole.USED,
        "1b": BoxRole.RESERVE,
        "1c": BoxRole.IDLE,
        **dict.fromkeys(("2a", "2b", "2c", "2d"), BoxRole.OUT_OF_REACH),
    }
    assert len(cards[Side.DEFENSE].boxes(BoxRole.USED)) == 1
    assert len(cards[Side.DEFENSE].boxes(BoxRole.SPARE)) == 2


def test_a_box_that_any_one_opponent_calls_for_is_not_idle():
    fighter = one_die("medium medium", "medium-block regain")
    meek = one_die("grab grab", "regain regain")
    hitter = one_die("medium medium", "regain regain")
    assert studied(fighter, meek).cards[Side.DEFENSE].roles["1a"] == BoxRole.IDLE
    both = studied(fighter, meek, hitter).cards[Side.DEFENSE]
    assert both.use == pytest.approx({"1a": 1 / 4 / 2, "1b": (1 / 2 + 1 / 4) / 2})


def plain_edge(fighter, opponent, worth):
    solver, edge = PlainSolver([fighter, opponent], worth), 0
    for first, a, d in product((0, 1), range(3), range(3)):
        chance = comb(2, a) * comb(2, d) / 16
        edge += (-1) ** first * chance * solver.value(Situation(a, d, 1, 1), first)
    return edge


def test_a_raise_gains_what_the_plain_solver_loses_without_it():
    ruleset, worth, dice = rules_with([2, 3]), Worth(1.5, 0.5), random.Random(4)
    stats = {"offense": 2, "defense": 2, "spirit": 1}
    opponent = npc(random_style(dice, ruleset), **stats)
    style = written_style("heavy light / medium grab light", "counter taunt / regain regain regain")
    fighter = npc(style, **stats)
    analysis, edge = studied(fighter, opponent, worth=worth), plain_edge(fighter, opponent, worth)
    assert analysis.duels[0].edge == pytest.approx(edge, abs=1e-6)
    for side, cost, free in ((Side.OFFENSE, 2, "light"), (Side.DEFENSE, 3, "light-block")):
        (_, second), below = style.track(side).tiers
        losses = {}
        for symbol in (free, "taunt"):
            track = make_track(side, [(symbol, second), below], {}, style.ruleset)
            lowered = npc(replace(style, **{side.value: track}), **stats)
            losses[symbol] = edge - plain_edge(lowered, opponent, worth)
        (raised,) = analysis.cards[side].raises
        assert (raised.box, raised.cost) == ("1a", cost)
        assert raised.gain == pytest.approx(min(losses.values()), abs=1e-6)
        assert raised.gain == pytest.approx(losses[raised.instead], abs=1e-6)


def test_twin_raises_gain_nothing_alone_and_everything_together():
    fighter = one_die("heavy heavy", "taunt taunt")
    card = studied(fighter, one_die("light light", "taunt taunt")).cards[Side.OFFENSE]
    assert [raised.gain for raised in card.raises] == pytest.approx([0, 0])
    assert card.raised_together == pytest.approx((8 - 2) / 2)


def test_a_search_cut_short_is_reported_as_a_bound_and_proves_no_box_idle(monkeypatch):
    limit_search(monkeypatch, Side.OFFENSE, plans=1)
    # Stats that no other test uses, as tables are kept between tests.
    fighter = one_die("heavy grab light", "light-block regain taunt", medium=37)
    analysis = studied(fighter, fighter)
    assert analysis.gap > 1
    assert analysis.large
    assert analysis.exchanges[-1].low - 1e-7 <= 74 - 2 <= analysis.exchanges[-1].high + 1e-7
    assert analysis.cards[Side.OFFENSE].roles["1b"] == BoxRole.UNPROVEN


def test_progress_only_rises_and_ends_full():
    seen, fighter = [], one_die("heavy light", "dodge taunt")
    opponent = one_die("light light", "taunt taunt")
    studied(fighter, opponent, fighter, progress=lambda done, total: seen.append(done / total))
    assert seen == sorted(seen)
    assert seen[-1] == 1
