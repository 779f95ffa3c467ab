import json

import pytest

HAUNTED = """kind: npc
name: Haunted
style: style-0.yaml
stats: {move: 4, offense: 3}
traits: {mercy: 8, cruelty: 1}
weapons: [sword]
skills: [{name: Parkour, dice: 2, fate: 5}]
disadvantages: [{name: addicted, level: rare}, possessed]
"""


@pytest.fixture
def rolled(run, cases):
    (cases / "haunted.yaml").write_text(HAUNTED)
    return lambda *words: json.loads(run("roll", *words, "--format", "json").stdout)


def test_a_roll_counts_fours_fives_and_sixes(rolled):
    for seed in range(8):
        report = rolled(6, "--need", 3, "--seed", seed)
        assert report == rolled("6d6", "--need", 3, "--seed", seed)
        assert len(report["faces"]) == 6
        assert report["successes"] == sum(face >= 4 for face in report["faces"])
        assert report["passed"] == (report["successes"] >= 3)


def test_exact_odds(run, rolled):
    report = rolled(6, "--need", 3, "--odds")
    assert report["odds"] == [count / 64 for count in (1, 6, 15, 20, 15, 6, 1)]
    assert (report["chance"], report["fraction"], "faces" in report) == (42 / 64, "21/32", False)
    assert "3 or more on 6 dice: 65.62% (21/32)" in run("roll", 6, "--need", 3, "--odds").stdout


def test_a_slim_chance_is_not_called_none(run):
    assert "Failed: 60 needed, a chance of <0.01%" in run("roll", 60, "--need", 60).stdout


@pytest.mark.parametrize(
    ("words", "pool"),
    [
        (("Move", "--skill", "parkour", "--modifier", "-1"), 4 + 2 - 1),
        (("offence",), 3 + 2),
        (("mercy", "--addiction"), 8 - 5),
        (("mercy", "--possessed", "cruelty"), 8 - 6),
        (("move", "--possessed", "cruelty"), 4),
        (("move", "--addiction"), 0),
    ],
)
def test_a_fighters_pools(rolled, words, pool):
    assert rolled(*words, "--fighter", "haunted.yaml")["pool"] == pool


def test_an_entity_passes_any_test_of_its_trait(rolled):
    report = rolled("cruelty", "--fighter", "haunted.yaml", "--possessed", "cruelty", "--need", 9)
    assert (report["passed"], report["chance"]) == (True, 1)


def test_a_ruleset_changes_the_dice(rolled, cases):
    (cases / "d10.yaml").write_text("kind: ruleset\nturbo: {play: {dice: {sides: 10, success: 8}}}")
    assert rolled(2, "--need", 2, "--rules", "d10.yaml")["fraction"] == "9/100"


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ((61,), "at most 60 dice"),
        (("lots",), "not a number of dice"),
        (("3d20",), "not a number of dice"),
        ((3, "--skill", "judo"), "name one with --fighter"),
        (("muve", "--fighter", "npc-0.yaml"), "did you mean 'move'"),
        (
            (3, "--fighter", "npc-0.yaml", "--addiction"),
            "does not have the disadvantage 'addicted'",
        ),
    ],
)
def test_bad_input_is_explained(run, cases, words, advice):
    result = run("roll", *words)
    assert result.exit_code == 1
    assert advice in result.stderr
