"""How the computer uses abilities."""

import json
from hashlib import sha256
from random import Random

import pytest

from cardsmith.talos.api import talos_simulate
from cardsmith.talos.balance.computer import Computer
from cardsmith.talos.balance.simulation import play_fight
from cardsmith.talos.model.contestant import Ability, Technique
from cardsmith.talos.model.effects import effects_from
from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.model.terms import DISTANCES, Distance, Stat
from cardsmith.talos.play import calls, events
from cardsmith.talos.play.dice import SeededDice
from cardsmith.talos.play.engine import apply
from tests.talos.balance.builds import build, facing
from tests.talos.helpers import contestant, of_kind


def choice(fight):
    return Computer(SeededDice(0)).choose(fight)


@pytest.mark.parametrize(
    ("effects", "distance", "own", "theirs"),
    [
        ("range: B", "long", {"range": "E"}, {"range": "E"}),
        ("ranks: {speed: A}", "close", {}, {}),
        ("ranks: {durability: A}", "close", {}, {}),
        ("inflicts: blinded", "close", {"power": "C"}, {"power": "C"}),
        ("inflicts: {condition: burning, value: 8}", "close", {"power": "C"}, {}),
        ("heals: 4", "close", {}, {}),
        ("moves: 1", "close", {"range": "B"}, {}),
        ("ranks: {power: A}, strain: 2", "close", {"power": "C"}, {"power": "C"}),
        ("ranks: {power: A, speed: A}, range: E", "close", {}, {}),
    ],
)
def test_using_an_ability_wins_more_than_ignoring_it(effects, distance, own, theirs):
    def lead(effects):
        pair = build("A", effects, **own), build("B", **theirs)
        fights = (play_fight(pair, str(n), distance=Distance(distance)) for n in range(100))
        return sum(fight.winner is fight.sides[0] for fight in fights)

    assert lead(effects) >= lead("") + 10


def test_where_hits_are_light_it_does_not_strain_itself_into_losing():
    pair = build("A", "ranks: {speed: A}, strain: 1", power="C"), build("B", power="C")
    assert talos_simulate(*pair, fights=100, seed=1).wins[0] > 40


def test_an_ability_that_only_harms_its_user_changes_no_fight():
    def story(effects, seed):
        return play_fight((build("A", effects), build("B")), str(seed)).events

    for effects in ("strain: 2", "ranks: {speed: E}", "range: E"):
        assert all(story(effects, seed) == story("", seed) for seed in range(10))


def test_it_attacks_and_counters_with_an_ability_and_its_technique():
    pair = (build(name, "ranks: {speed: A}", techniques=["T"]) for name in "AB")
    call = choice(facing(*pair)[0])
    for action in (call.action, call.counter):
        assert (action.stat, action.ability, action.technique) == (Stat.SPEED, "X", "T")


def test_it_never_strains_itself_into_retirement():
    fight, side, _ = facing(build("A", "ranks: {power: A}, strain: 1", power="E"), build("B"))
    side.light = 2
    side.stamina = 1
    assert choice(fight).action.ability == "X"
    side.light = 3
    assert choice(fight).action.ability == ""


def test_it_heals_only_when_hurt():
    fight, side, _ = facing(build("A", "heals: 4"), build("B"))
    assert choice(fight).action.ability == ""
    side.injuries = [Injury("tail")]
    assert choice(fight).action.ability == "X"


def test_it_does_not_strain_for_a_condition_that_is_there_already():
    fight, _, _ = facing(
        build("A", "inflicts: {condition: burning, value: 4}, strain: 1"), build("B")
    )
    assert choice(fight).action.ability == "X"
    apply(fight, calls.Afflict("B", "burning", 4))
    assert choice(fight).action.ability == ""


def test_it_uses_reach_and_closes_in_for_a_much_better_attack():
    assert choice(facing(build("A", "range: B"), build("B"), "long")[0]).action.ability == "X"
    brawler = build("A", "range: E, ranks: {power: A}", power="D")
    assert choice(facing(brawler, build("B"))[0]) == calls.Move("A")


def test_it_dashes_in_only_under_fire():
    runner = build("A", "moves: 2")
    dash = choice(facing(runner, build("B", range="B"), "long")[0])
    assert (type(dash), dash.action.move_to) == (calls.Act, Distance.CLOSE)
    assert choice(facing(runner, build("B"), "long")[0]) == calls.Move("A")


def test_it_keeps_away_only_as_far_as_it_can_do_harm():
    assert choice(facing(build("A", "moves: 3", range="C"), build("B"))[0]).action.move_to == "mid"
    harmless = build("A", "moves: 3", range="A", power="E")
    assert choice(facing(harmless, build("B"))[0]).action.ability == ""


@pytest.mark.parametrize(("rounds", "steps_back"), [(3, True), (None, False)])
def test_it_waits_out_of_reach_only_for_a_short_fire(rounds, steps_back):
    fight, _, _ = facing(build("A", "inflicts: burning"), build("B"))
    apply(fight, calls.Afflict("B", "burning", 1, rounds))
    assert (choice(fight) == calls.Move("A", away=True)) == steps_back


def test_two_who_both_keep_away_still_finish():
    pair = build("A", "moves: 3, range: B"), build("B", "moves: 2, range: C")
    assert talos_simulate(*pair, fights=30, seed=1, distance="long").on_stamina == 0


def test_it_grows_no_rank_that_an_ability_replaces():
    fight, side, other = facing(build("A", "ranks: {power: A}"), build("B"))
    side.momentum, other.acted = -3, True
    assert choice(fight) == calls.Grow("A", Stat.DURABILITY)


@pytest.mark.parametrize("distance", DISTANCES)
@pytest.mark.parametrize(
    "growth", [Technique("T", "X"), Ability("Y", 1, effects=effects_from({"range": "E"}))]
)
def test_it_makes_the_venture_that_the_gms_growth_has_promised(growth, distance):
    fight, side, other = facing(build("A", "range: D", range="B"), build("B"), distance)
    side.momentum, other.acted = -3, True
    apply(fight, calls.Grow("A", growth))
    apply(fight, choice(fight))
    assert of_kind(fight, events.Ventured)


def any_build(name, luck):
    def rank():
        return luck.choice("ABCDE")

    effects = {
        "range": rank(),
        "ranks": {stat: rank() for stat in luck.sample(["power", "speed", "durability"], 2)},
        "inflicts": {
            "condition": luck.choice(["burning", "blinded", "magnetized"]),
            **luck.choice([{}, {"rounds": 1}, {"value": 9}, {"effect": {"modifier": 5}}]),
        },
        "heals": luck.choice([1, 4, 100]),
        "moves": luck.randint(1, 3),
        "strain": luck.choice([1, 3, 100]),
    }
    chosen = json.dumps({key: value for key, value in effects.items() if luck.random() < 0.5})
    stats = {str(stat): rank() for stat in Stat}
    return build(name, chosen[1:-1], techniques=["T"] * luck.randint(0, 1), **stats)


def test_every_call_is_legal_whatever_the_effects():
    for seed in range(200):
        luck = Random(seed)
        pair = any_build("A", luck), any_build("B", luck)
        assert play_fight(pair, str(seed), distance=luck.choice(DISTANCES)).over


def test_without_effects_seeded_fights_are_those_of_the_first_release():
    """The digest is of what release 0.1.0 rolls."""
    pair = contestant("A", potential="A", speed="A"), contestant("B", power="A", range="E")
    fights = (play_fight(pair, str(seed)) for seed in range(40))
    rolls = [(e.who, str(e.stat), e.total) for f in fights for e in of_kind(f, events.Rolled)]
    assert sha256(json.dumps(rolls).encode()).hexdigest()[:16] == "13a637cc26dc94a3"
