"""The computer's play, and the statistics of many fights."""

from random import Random

import pytest

from cardsmith.documents.rulesets import default_ruleset
from cardsmith.documents.schemas import schema_of
from cardsmith.talos.api import talos_odds, talos_simulate
from cardsmith.talos.balance.computer import Computer
from cardsmith.talos.balance.simulation import TACTICS, play_fight
from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.model.terms import Distance
from cardsmith.talos.play import calls
from cardsmith.talos.play.dice import SeededDice
from cardsmith.talos.play.engine import apply
from cardsmith.talos.reports.narration import narrate
from cardsmith.talos.starters.contestant import contestant_text, starter_contestant
from tests.talos.helpers import POWER, PRECISION, SPEED, contest, contestant, duel, house


def choice(fight):
    return Computer(SeededDice(0)).choose(fight)


def test_it_closes_the_distance():
    assert choice(duel((1, 0), distance=Distance.MID)[0]) == calls.Move("Joanna")


def test_it_rolls_its_likeliest_stat_and_spares_a_hurt_place():
    fight, joanna, _ = duel((1, 0), joanna={"precision": "A"})
    assert choice(fight).action.stat is PRECISION
    joanna.injuries = [Injury("head")]  # best of 3 at -3 is 72.5%; best of 2 is 75%
    joanna.momentum, fight.sides[1].momentum = 0, -1
    joanna.techniques_used["Pin Down"] = 1
    assert choice(fight).action.stat is POWER


def test_it_aims_to_make_an_injury_major():
    fight, _, bonnie = duel((1, 0))
    bonnie.injuries = [Injury("tail")]
    assert choice(fight).action.aim[0] == "tail"


@pytest.mark.parametrize(
    ("stats", "predicted"), [({"durability": "E"}, POWER), ({"speed": "B"}, None)]
)
def test_it_predicts_only_a_stat_that_has_no_good_substitute(stats, predicted):
    call = choice(duel((2, 1), joanna=stats)[0])
    assert call.predict is predicted
    assert call.action.stat is not predicted


def test_it_feints_with_its_next_best_stat():
    fight, _, _ = duel((0, -1), bonnie={"power": "D", "speed": "B", "durability": "A"})
    contest(fight, "Joanna", 15, 2)
    assert (choice(fight).action.stat, choice(fight).counter) == (SPEED, None)


def test_at_the_bottom_it_grows_and_ventures_unless_that_could_retire_it():
    fight, joanna, _ = duel((-3, 0))
    apply(fight, calls.Pass("Bonnie"))
    joanna.stamina = 1
    assert not choice(fight).venture
    joanna.stamina = 2
    assert choice(fight) == calls.Grow("Joanna", POWER)
    apply(fight, choice(fight))
    assert choice(fight).venture


@pytest.mark.parametrize(("rank", "clashes"), [("A", True), ("D", False)])
def test_it_answers_with_a_clash_only_if_it_stands_a_chance(rank, clashes):
    fight, _, _ = duel(
        (-3, -3), joanna={"power": "C", "potential": "E"}, bonnie={"power": rank, "durability": "D"}
    )
    fight.order_rolled, fight.faster = True, fight.sides[0]
    assert choice(fight).clash == clashes


def test_a_fight_that_nobody_can_win_stops_after_fifty_rounds():
    rules = house(momentum={"swing": 0})
    tally = talos_simulate(*(contestant("A", rules, power="E"),) * 2, fights=3, seed=1)
    assert (tally.draws, tally.on_stamina, tally.lengths) == (3, 3, {50: 3})


def test_a_mirror_match_is_even_and_uses_every_tactic():
    tally = talos_simulate(*(contestant("A"),) * 2, fights=400, seed=1, workers=1)
    assert abs(tally.wins[0] - tally.wins[1]) < 3 * 400**0.5
    assert tally.fights == 400
    assert all(tally.tactics[name, tactic] for name in tally.names for tactic in TACTICS.values())


def test_a_better_build_wins_and_so_does_reach_from_afar():
    strong = talos_simulate(
        contestant("A", power="A", speed="A"), contestant("B"), fights=100, seed=1
    )
    assert strong.interval[0] > 0.6
    pair = contestant("A", range="B"), contestant("B", range="E")
    assert talos_simulate(*pair, fights=100, seed=1, distance="Long").interval[0] > 0.5


def test_a_seed_gives_the_same_result_on_any_number_of_cores():
    pair = contestant("A", power="A"), contestant("B", durability="E")
    one, two = (talos_simulate(*pair, fights=120, seed=5, workers=n) for n in (1, 2))
    assert one == two
    assert one != talos_simulate(*pair, fights=120, seed=6, workers=1)


def test_odds_through_the_api():
    odds = talos_odds(contestant("A"), contestant("B"), stats=("Power", "durability"))
    assert odds.outcomes["lands"] == 0.75 * 0.5


def any_value(schema, default, luck):
    if isinstance(default, dict):
        inner = schema.get("properties", {})
        return {
            key: any_value(inner.get(key) or schema["additionalProperties"], part, luck)
            for key, part in default.items()
        }
    if luck.random() < 0.6:
        return default
    if "enum" in schema:
        return luck.choice(schema["enum"])
    if schema["type"] == "integer":
        return luck.choice([schema["minimum"], min(schema["maximum"], luck.randint(2, 30))])
    return default[:1] if schema["type"] == "array" else default


@pytest.mark.parametrize("seed", range(40))
def test_every_fight_ends_under_any_ruleset_that_the_schema_allows(seed):
    schema = schema_of("ruleset")["properties"]["talos"]
    rules = house(**any_value(schema, default_ruleset().talos, Random(seed)))
    pair = contestant("A", rules, potential="A", range="E"), starter_contestant(rules)
    fight = play_fight(pair, str(seed))
    assert list(narrate(fight.events))[-1].style == "action"
    assert fight.round <= fight.rules.computer.round_limit + 1
    assert "stats:" in contestant_text(pair[1])


def numbers(data, path=()):
    for key, value in data.items():
        if isinstance(value, dict):
            yield from numbers(value, (*path, key))
        elif type(value) is int:
            yield (*path, key), value


def story(ruleset, seed):
    pair = (contestant(name, ruleset, power="A", potential="A") for name in "AB")
    return play_fight(tuple(pair), str(seed)).events


# The rest are not the computer's to call, and are tested with their own rules.
PLAYED = [
    (path, value)
    for path, value in numbers(default_ruleset().talos)
    if path[0] in ("rolls", "bands", "momentum", "harm", "computer", "growth")
    and not path[1].startswith(("trait", "gambit", "round_limit"))
    and path != ("growth", "technique")
]


@pytest.mark.parametrize(("path", "value"), PLAYED, ids=[".".join(path) for path, _ in PLAYED])
def test_each_number_in_the_ruleset_changes_some_fight(path, value):
    changed = house(**{path[0]: {path[1]: value + 1}})
    assert any(story(changed, seed) != story(default_ruleset(), seed) for seed in range(40))


@pytest.mark.parametrize("growers", [["Bonnie"], ["Joanna", "Bonnie"]])
@pytest.mark.parametrize("distance", [Distance.CLOSE, Distance.LONG])
def test_it_makes_the_clash_that_growth_has_promised(growers, distance):
    fight, _, _ = duel((-3, -3), distance=distance)
    apply(fight, calls.Pass("Bonnie"))
    for name in growers:
        apply(fight, calls.Grow(name, SPEED))
    fight.dice = SeededDice(0)
    call = Computer(fight.dice).choose(fight)
    apply(fight, call)
    assert (call.who, call.clash) == ("Joanna", True)
