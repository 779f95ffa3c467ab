from pathlib import Path

import pytest

import cardsmith


@pytest.mark.parametrize("source", [None, "frozen-fang", "burning-mosquito", "kaede", "dock-thug"])
def test_a_minion_is_weak_traitless_and_harmful(run, source):
    for seed in range(3):
        origin = ("--from", source) if source else ()
        assert not run("new", "npc", f"Mook {seed}", "--minion", "--seed", seed, *origin).stderr
        minion = cardsmith.load_fighter(f"mook-{seed}.yaml")
        assert (minion.npc, minion.traits, minion.score) == (True, (), 50 * 10)
        assert minion.light >= 1
        assert minion.offense_pool >= 4
    assert cardsmith.validate(".").diagnostics == ()
    duels = cardsmith.simulate("mook-0.yaml", "kaede", fights=50, play="greedy", seed=1)
    assert duels.wins[0] < 10
    assert duels.as_json()["damage"][0]["per_fight"] > 0


def test_a_minion_takes_its_fate_and_its_style(run):
    run("new", "npc", "Rat", "--minion", "--fate", 5, "--from", "kaede")
    rat = cardsmith.load_fighter("rat.yaml")
    assert (rat.score, rat.stats.medium, rat.style_name) == (50, 2, "Ryuketsu")
    assert "give 5 or more" in run("new", "npc", "Gnat", "--minion", "--fate", 4).stderr
    assert not Path("gnat.yaml").exists()


def test_a_minion_hurts_under_house_rules_too(run):
    light = "{light: {stat: medium, times: 0.25}}"
    Path("soft.yaml").write_text(f"kind: ruleset\nturbo: {{play: {{damage: {light}}}}}\n")
    run("new", "npc", "Mook", "--minion", "--rules", "soft.yaml", "--seed", 1)
    assert cardsmith.load_fighter("mook.yaml").stats.medium >= 4
    assert cardsmith.validate("mook.yaml").diagnostics == ()
