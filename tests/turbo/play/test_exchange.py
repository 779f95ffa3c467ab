"""Unless a test says otherwise: light 2, medium 4, heavy 8, energy 5, regain 2, no armor."""

import pytest

from cardsmith.turbo.play.events import Countered, KnockedOut
from tests.turbo.play.helpers import clash, house, lane_marking, lost, revealed

DAMAGE = {"light": 2, "medium": 4, "heavy": 8, "unblockable": 4, "grab": 0, "energy": 5}
STOPS = {
    "light-block": "light",
    "medium-block": "light medium",
    "heavy-block": "light medium heavy",
    "reversal": "light medium heavy unblockable grab",
    "dodge": "light medium heavy unblockable grab energy",
    "energy-defense": "light medium heavy unblockable grab energy",
    "counter": "light medium heavy unblockable grab",
    "taunt": "",
}


def test_the_books_worked_example():
    lanes = "light medium heavy unblockable heavy", "light-block medium-block reversal regain"
    assert lost(*lanes) == (8, 10)
    assert clash(*lanes)[3][3].text == "beat 3: heavy meets reversal; A takes 8"


@pytest.mark.parametrize(
    ("defense", "damage"),
    [
        ("dodge dodge heavy-block", 17),
        ("reversal reversal reversal", 17),
        ("", 17),
        ("light-block light-block dodge", 0),
        ("light-block light-block energy-defense", 0),
        ("light-block light-block counter", 0),
    ],
)
def test_the_books_combo_example(defense, damage):
    attacker, defender, _, _ = clash("heavy+unblockable+energy", defense)
    assert (attacker.life, attacker.spirit, defender.life) == (40, 2, 40 - damage)


@pytest.mark.parametrize("attack", DAMAGE)
@pytest.mark.parametrize("defense", STOPS)
def test_what_stops_what(attack, defense):
    stopped = attack in STOPS[defense].split()
    returned = DAMAGE[attack] if stopped and defense == "reversal" else 0
    assert lost(attack, defense) == (returned, 0 if stopped else DAMAGE[attack])


def test_light_rounds_down():
    assert lost("light", "", a={"medium": 5}) == (0, 2)


def test_armor_comes_off_each_hit_and_a_combo_is_one_hit():
    assert lost("light medium", "", d={"armor": 3}) == (0, 1)
    assert lost("light+medium", "", d={"armor": 3}) == (0, 3)


def test_a_reversal_meets_only_the_attackers_armor():
    a = {"armor": 3, "effects": ["magical", "fire"]}
    assert lost("heavy+light", "taunt reversal", a=a, d={"armor": 1}) == (7, 0)


def test_a_grab_disables_later_blocks_only():
    assert lost("grab light light light", "taunt heavy-block dodge reversal") == (2, 2)
    assert lost("grab light", "dodge light-block") == (0, 0)


def test_a_grab_in_a_combo_takes_hold_when_the_combo_lands():
    assert lost("light+grab light", "dodge heavy-block light-block") == (0, 4)
    assert lost("grab+light light", "taunt dodge light-block") == (0, 0)


def test_energy_boxes_cost_spirit_whatever_they_meet():
    attacker, defender, _, _ = clash("energy regain", "dodge energy-defense energy-defense")
    assert (attacker.spirit, defender.spirit) == (2, 1)


def test_with_no_spirit_a_box_is_blank():
    assert lost("energy energy", "", spirit=(1, 0)) == (0, 5)
    assert lost("heavy", "energy-defense", spirit=(0, 0)) == (0, 8)


def test_a_blank_is_no_part_of_its_combo_which_still_lands_last():
    assert lost("light+energy", "taunt light-block", spirit=(0, 0)) == (0, 0)
    assert lost("light+energy", "light-block taunt", spirit=(0, 0)) == (0, 2)


def test_a_counter_ignores_a_lone_blank_but_fires_on_a_blank_combo():
    assert lost("energy light", "counter", spirit=(0, 0)) == (0, 2)
    assert lost("energy+energy light", "counter", spirit=(0, 0)) == (0, 0)


@pytest.mark.parametrize("box", ["regain", "taunt", "recycle"])
def test_a_counter_does_nothing_against_other_boxes(box):
    assert lost(f"{box} heavy", "counter")[1] == 8


def test_a_counter_voids_the_rest_at_no_cost_and_swaps_the_roles():
    lanes = "light heavy energy regain", "light-block counter energy-defense regain regain"
    attacker, defender, exchange, _ = clash(*lanes, successes=(4, 7))
    assert (attacker.life, attacker.spirit, defender.life, defender.spirit) == (40, 3, 40, 3)
    assert (exchange.attacker, exchange.successes) == ("D", (5, 2))
    assert exchange.delay == 0


def test_a_combo_breaker_delays_the_new_defense():
    attacker, defender, exchange, _ = clash("light+light+light light", "counter dodge dodge dodge")
    assert (exchange.successes, exchange.delay) == ((3, 1), 2)
    markings = lane_marking("light light light"), lane_marking("light-block")
    _, events = revealed((attacker, defender), exchange, *markings)
    assert [beat.defense for beat in events[1:]] == [None, None, "light-block"]
    assert attacker.life == 36


def test_a_delayed_counter_counts_boxes_not_beats():
    _, _, exchange, events = clash("light light heavy light", "counter dodge", delay=2)
    assert events[-1].events == (Countered("D", "A", False, 1, 1, 0),)
    assert exchange.successes == (1, 1)


def test_nothing_is_due_when_a_counter_leaves_no_successes():
    assert clash("heavy", "counter")[2] is None


def test_a_grab_does_not_outlast_a_counter():
    attacker, defender, exchange, _ = clash("grab light light", "taunt counter dodge")
    revealed((attacker, defender), exchange, lane_marking("light"), lane_marking("light-block"))
    assert attacker.life == 40


def test_a_knock_out_ends_the_exchange_before_regain():
    attacker, defender, _, events = clash("heavy energy", "regain", life=(40, 7))
    assert (defender.life, attacker.spirit) == (0, 3)
    assert events[-1].events[-1] == KnockedOut("D")


def test_regain_cannot_be_stopped_and_ends_at_full_life():
    attacker, defender, _, _ = clash("regain regain", "dodge regain", life=(10, 49))
    assert (attacker.life, defender.life) == (14, 50)


def test_magical_ignores_armor():
    assert lost("medium", "", a={"effects": ["magical"]}, d={"armor": 3}) == (0, 4)


def test_fire_adds_a_light_for_each_part_before_armor():
    assert lost("grab+medium", "", a={"effects": ["fire"]}, d={"armor": 5}) == (0, 3)
    assert lost("medium", "dodge", a={"effects": ["fire"]}) == (0, 0)


def test_electric_deals_one_for_each_blocked_part_through_armor():
    a, d = {"effects": ["electric"]}, {"armor": 5}
    assert lost("light+medium", "taunt medium-block", a=a, d=d) == (0, 2)
    assert lost("light light", "dodge energy-defense", a=a, d=d) == (0, 0)


def test_venom_counts_the_parts_that_land_whatever_the_armor():
    lanes = "light+grab light light", "taunt taunt dodge"
    _, defender, _, _ = clash(*lanes, a={"effects": ["venomous"]}, d={"armor": 9})
    assert (defender.life, defender.venom) == (40, 3)


@pytest.mark.parametrize(
    ("attack", "defense", "frozen"),
    [
        ("light light light", "dodge dodge", True),
        ("light light light light", "dodge dodge dodge", False),
        ("light", "dodge", False),
        ("light light+light", "taunt taunt counter", True),
        ("light light+light+light", "taunt taunt taunt counter", False),
    ],
)
def test_ice_needs_a_part_landed_and_fewer_than_three_foiled(attack, defense, frozen):
    assert clash(attack, defense, a={"effects": ["ice"]})[1].frozen == frozen


def test_the_frozen_cannot_dodge_but_can_block():
    assert lost("heavy light", "dodge light-block", frozen=True) == (0, 8)


def test_insanity_doubles_what_gets_through_armor_and_not_a_reversal():
    assert lost("heavy medium", "taunt reversal", d={"armor": 3}, times=2) == (4, 10)


@pytest.mark.parametrize(
    ("change", "attack", "defense", "effect", "expected"),
    [
        ({"stops": {"light-block": ["energy"]}}, "energy", "light-block", "ice", (0, 0)),
        ({"counter": ["energy"]}, "light energy", "counter counter", "ice", (0, 2)),
        ({"damage": {"grab": {"stat": "energy", "times": 1.5}}}, "grab", "", "ice", (0, 7)),
        ({"spirit_cost": 2}, "energy energy", "", "ice", (0, 5)),
        ({"effects": {"fire": 3}}, "grab", "", "fire", (0, 6)),
        ({"effects": {"electric": 4}}, "light", "light-block", "electric", (0, 4)),
    ],
)
def test_a_ruleset_changes_the_exchange(change, attack, defense, effect, expected):
    assert lost(attack, defense, a={"effects": [effect]}, rules=house(**change)) == expected


def test_a_ruleset_changes_venom_and_ice():
    rules, a = house(effects={"venom": 3, "ice": 1}), {"effects": ["venomous", "ice"]}
    _, defender, _, _ = clash("light light", "dodge", a=a, rules=rules)
    assert (defender.venom, defender.frozen) == (3, False)
