import json
from collections import Counter
from itertools import product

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


def counted_odds(own, theirs):
    """By going through every way that the dice can fall, each being a coin."""
    falls = [(sum(fall[:own]), sum(fall[own:])) for fall in product((0, 1), repeat=own + theirs)]
    counts = Counter("win" if a > b else "tie" if a == b else "loss" for a, b in falls)
    return {outcome: counts[outcome] / len(falls) for outcome in ("win", "tie", "loss")}


KAEDE, HAUNT = "--fighter kaede", "--fighter haunted.yaml"


@pytest.mark.parametrize(
    ("words", "pools"),
    [
        (f"move {KAEDE} --against dock-thug", (3, 2)),
        (f"move {KAEDE} --skill parkour --modifier -1 --against 4", (4, 4)),
        (f"move {KAEDE} --against haunted.yaml --against-skill parkour", (3, 6)),
        (f"move {KAEDE} --against dock-thug --against-modifier -3", (3, 0)),
        (f"perception {KAEDE} --against dock-thug --against-pool move", (7, 2)),
        (f"offense {KAEDE} --against dock-thug --against-pool defense", (6, 3)),
        (f"mercy {HAUNT} --addiction --against 2d6", (3, 2)),
        (f"confidence {KAEDE} --against dock-thug --no-taunt", (8, 0)),
        ("3 --against dock-thug --against-pool intimidation", (3, 2)),
        ("0 --against 0", (0, 0)),
    ],
)
def test_the_odds_of_an_opposed_roll(rolled, words, pools):
    report = rolled(*words.split(), "--odds")
    assert (tuple(report["pools"]), report["odds"]) == (pools, counted_odds(*pools))
    assert (report["chance"], "faces" in report) == (report["odds"]["win"], False)


def test_an_opposed_roll_needs_more_successes(run, rolled):
    words, seen = f"move {KAEDE} --against dock-thug".split(), set()
    for seed in range(12):
        report = rolled(*words, "--seed", seed)
        own, theirs = (sum(face >= 4 for face in faces) for faces in report["faces"])
        outcome = "win" if own > theirs else "tie" if own == theirs else "loss"
        assert (report["outcome"], report["passed"]) == (outcome, own > theirs)
        winner = "Kaede wins" if own > theirs else "Dock Thug wins"
        assert winner in run("roll", *words, "--seed", seed).stdout
        seen.add(outcome)
    assert len(seen) == 3


@pytest.mark.parametrize(
    ("words", "works"),
    [
        (f"confidence {KAEDE} --modifier -8 --against dock-thug", True),
        (f"mercy {KAEDE} --modifier 9 --against dock-thug", False),
        (f"cruelty {HAUNT} --possessed cruelty --against ryuketsu", True),
        ("cruelty --fighter ryuketsu --against haunted.yaml --against-possessed cruelty", False),
        (f"cruelty {HAUNT} --possessed cruelty --against 9", True),
    ],
)
def test_what_the_rules_settle_is_not_rolled(run, rolled, words, works):
    report = rolled(*words.split())
    assert (report["passed"], report["chance"], report["faces"]) == (works, works, [])
    assert "without a roll" in run("roll", *words.split()).stdout


def test_inexperience_tells_on_a_taunt_alone(rolled, cases):
    (cases / "green.yaml").write_text(HAUNTED.replace("possessed", "inexperienced"))
    words = ("mercy", "--fighter", "green.yaml", "--against", "green.yaml")
    assert rolled(*words)["pools"] == [8 - 5, 8]
    assert rolled(*words, "--no-taunt")["pools"] == [8, 8]
    assert rolled(*words)["names"] == ["Haunted 1", "Haunted 2"]


@pytest.mark.parametrize(
    ("words", "status", "fix"),
    [
        ("3 --against 2 --need 1", 2, "give only one"),
        ("3 --against-modifier 1", 2, "name one with --against"),
        ("3 --against kaede", 1, "--against-pool move"),
        ("3 --against 2 --against-skill parkour", 1, "name a fighter with --against"),
        ("3 --against 61", 1, "at most 60"),
        (f"move {KAEDE} --against dock-thugg", 1, "did you mean 'dock-thug'"),
        (f"move {KAEDE} --against pip --against-pool mercie", 1, "did you mean 'mercy'"),
    ],
)
def test_a_wrong_opposed_roll_gets_its_fix(run, words, status, fix):
    result = run("roll", *words.split())
    assert (result.exit_code, fix in result.stderr) == (status, True)
