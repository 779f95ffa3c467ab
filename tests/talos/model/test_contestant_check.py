"""The point-buy and growth, as read from files."""

from pathlib import Path

import pytest

from cardsmith.documents.document import parse_document
from cardsmith.project.reader import Reader
from cardsmith.resources import STYLES
from cardsmith.talos.model.ledger import ledger_of
from tests.talos.helpers import BONNIE, JOANNA, house


def check(text, rules=None):
    return Reader(rules).check_document(parse_document(text, Path("x.yaml")))


def faults(text, rules=None):
    return [(fault.severity, fault.code, fault.line) for fault in check(text, rules).diagnostics]


def test_joanna_spends_exactly_ten():
    assert faults(JOANNA) == []
    assert [line.cost for line in ledger_of(check(JOANNA).value).build] == [2, 1, 1, 3, 1, -1, 2, 1]


def test_a_stat_left_out_is_d():
    bare = check("kind: contestant\nname: X\nstats: {Power: a}").value
    assert "".join(bare.stats.values()) == "ADDDDD"
    assert ledger_of(bare).points_left == 7


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("power: B", "power: A", [("error", "points-overspent", 3)]),
        ("power: B", "power: C", [("warning", "points-unspent", 3)]),
        ("cost: 2", "cost: 0", [("warning", "points-unspent", 3), ("warning", "ability-cost", 4)]),
        ("cost: 2", "cost: 4", [("error", "points-overspent", 3), ("warning", "ability-cost", 4)]),
        ("ability: Rivet Storm", "ability: Rivet Strom", [("error", "technique-ability", 5)]),
        ("ability: Rivet Storm", "ability: rivet_storm", []),
        ("{name: Pin Down, ability: Rivet Storm}", "Pin Down", []),
        ("Find her brother", "protective", [("error", "repeated-name", 7)]),
        ("cost: 2, ", "", [("error", "missing-key", 4)]),
    ],
)
def test_faults(old, new, expected):
    assert sorted(faults(JOANNA.replace(old, new)), key=lambda fault: fault[2]) == expected


@pytest.mark.parametrize("new", ["power: S", "powr: B", "power: [B]"])
def test_a_faulty_stat_brings_no_follow_on_faults(new):
    assert [(severity, line) for severity, _, line in faults(JOANNA.replace("power: B", new))] == [
        ("error", 3)
    ]


def test_an_overspend_lists_the_prices_and_the_amount():
    (fault,) = check(JOANNA.replace("potential: E", "potential: C")).diagnostics
    assert "spends 12 of 10" in fault.message
    assert "precision A 3" in fault.message
    assert "save 2 points" in fault.fix


def test_a_technique_needs_an_ability():
    text = "kind: contestant\nname: X\nstats: {power: A, speed: A, range: A}\ntechniques: [Jab]"
    assert {code for _, code, _ in faults(text)} == {"no-ability", "technique-ability"}


def test_prices_come_from_the_ruleset():
    build = {"points": 14, "technique_cost": 3, "default_rank": "C", "max_ability_cost": 1}
    rules = house(build=build, ranks={"E": {"cost": -2}})
    assert ledger_of(check(JOANNA, rules).value).points_left == 14 - (8 - 2 + 2 + 3)
    assert ("warning", "ability-cost", 4) in faults(JOANNA, rules)
    assert check("kind: contestant\nname: X", rules).value.stats["speed"] == "C"


def test_growth_trades_potential_and_no_build_points():
    growth = "growth: [{stat: power}, {ability: Flight}, {technique: Dive, ability: Flight}]"
    bonnie = check(BONNIE + growth).require()
    assert (bonnie.stats["power"], bonnie.stats["potential"]) == ("A", "E")
    assert (len(bonnie.abilities), len(bonnie.techniques)) == (2, 1)
    assert ledger_of(bonnie).points_left == 0


@pytest.mark.parametrize(
    ("growth", "code"),
    [
        ("{stat: power}, {stat: power}", "bad-growth"),
        ("{stat: potential}", "bad-growth"),
        ("{stat: power, technique: Dive}", "bad-growth"),
        ("{ability: Shadow Step}", "bad-growth"),
        ("{text: Wings}", "bad-growth"),
        ("{ability: Flight, ranks: 3}, {stat: range}", "no-potential"),
        ("{technique: Dive, ability: Flight}, {ability: Flight}", "technique-ability"),
    ],
)
def test_illegal_growth(growth, code):
    assert faults(f"{BONNIE}growth: [{growth}]") == [("error", code, 6)]


def test_the_examples_are_enough_for_a_tournament_and_have_no_faults():
    files = sorted((STYLES / "contestants").glob("*.yaml"))
    assert [Reader().check(path).diagnostics for path in files] == [()] * 8


@pytest.mark.parametrize(
    ("entry", "fix"),
    [
        ("stats: {range: Long}", "did you mean 'B' (long)?"),
        ("abilities: [{name: A, cost: 1, range: touch}]", "did you mean 'E' (touch)?"),
        ("growth: [{ability: A, range: mid}]", "did you mean 'C' (mid)?"),
        ("stats: {power: long}", "use A, B, C, D or E"),
        ("abilities: [{name: A, cost: 1, ranks: A}]", "write it like {power: A}"),
        (
            "abilities: [{name: A, cost: 1, inflicts: [blinded, burning]}]",
            "write it like burning 2 for 3 rounds",
        ),
    ],
)
def test_a_rank_or_an_effect_in_the_wrong_form_is_told_the_right_one(entry, fix):
    found = check(f"kind: contestant\nname: X\n{entry}").diagnostics
    assert [fault.fix for fault in found if fault.severity == "error"] == [fix]
