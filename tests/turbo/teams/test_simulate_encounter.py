"""`simulate ENCOUNTER`, against logged fights, duels and fights with no luck in them."""

import json
from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest

import cardsmith
from cardsmith.documents.rulesets import default_ruleset
from cardsmith.turbo.fight import computers, fight_between, play_on
from cardsmith.turbo.model.encounter import Encounter, Group
from cardsmith.turbo.play.difficulty import chance_figure, difficulty_of
from cardsmith.turbo.rules.corner import corners_of
from tests.turbo.encounter_samples import encounter, npc, write
from tests.turbo.play.helpers import fighter, house, taunter

SLY, BOLD = taunter("Sly", {"cruelty": 4}), taunter("Bold", {"confidence": 5})
TEAMS = Encounter("Teams", (Group(SLY, 2),), (Group(BOLD), Group(BOLD, 2, 5)))


def logged_fights(night, fights, **options):
    played = []
    for number in range(1, fights + 1):
        played.append(fight := fight_between(corners_of(night), number=number, **options))
        list(play_on(fight, computers(fight)))
    return played


@pytest.mark.parametrize(
    "night", [TEAMS, Encounter("Duel", (Group(SLY, 1, 15, 0),), (Group(BOLD, 1, 12),))]
)
def test_every_figure_is_that_of_the_logged_fights(night):
    fights = logged_fights(night, 30, seed=4, rounds=6)
    found = cardsmith.simulate_encounter(night, fights=30, seed=4, rounds=6)
    winners = Counter(fight.result.winner for fight in fights)
    assert (found.wins, found.draws) == ((winners[0], winners[1]), winners[None])
    assert found.rounds == pytest.approx(fmean(fight.round for fight in fights))
    limited = fmean(fight.result.reason == "round limit" for fight in fights)
    assert 0 < found.as_json()["unfinished"] == pytest.approx(limited)
    for fate, member in zip(found.fighters, night.members, strict=True):
        lives = [fight.corners[fate.name].life for fight in fights]
        assert fate.side == ("party", "foes")[member.team]
        assert (fate.knocked_out, fate.life) == pytest.approx((lives.count(0) / 30, fmean(lives)))
    fallen = Counter(sum(not (c.life or c.team) for c in f.corners.values()) for f in fights)
    assert found.fallen == pytest.approx([fallen[n] / 30 for n in range(len(night.side(0)) + 1)])


def test_one_against_one_is_the_duel():
    options = {"fights": 400, "seed": 9, "modifiers": (1, 0)}
    duel = cardsmith.simulate(SLY, BOLD, **options)
    found = cardsmith.simulate_encounter(Encounter("", (Group(SLY),), (Group(BOLD),)), **options)
    assert (found.wins, found.draws, found.interval) == (duel.wins, duel.draws, duel.interval)
    assert found.as_json()["rounds"] == duel.as_json()["rounds"]


def test_a_fight_with_no_luck_ends_as_the_rules_say():
    # Every die succeeds. The hero goes first, and fells a rat a turn with 2 mediums of 4 each.
    # Rat 2 has one turn, and one die since its ally is down: a medium of 2.
    sure = house(dice={"success": 1})
    stats = {"defense_dice": 1, "rules": sure, "combo": 0}
    hero = fighter("Hero", "medium medium", offense_dice=2, move=5, **stats)
    rat = fighter("Rat", "medium", offense_dice=1, move=1, medium=2, life=8, **stats)
    night = Encounter("", (Group(hero),), (Group(rat, 2),))
    found = cardsmith.simulate_encounter(night, fights=5, play="greedy")
    assert (found.wins, found.rounds, found.difficulty) == ((5, 0), 2, "easy")
    assert found.fighters == (
        ("Hero", "party", 0, 48),
        ("Rat 1", "foes", 1, 0),
        ("Rat 2", "foes", 1, 0),
    )


def test_the_result_does_not_depend_on_the_workers():
    night = replace(TEAMS, party=(Group(replace(SLY, name="Not yet solved"), 2),))
    two, one = (cardsmith.simulate_encounter(night, fights=60, seed=2, workers=n) for n in (2, 1))
    assert one.as_json() == two.as_json()


def test_progress_rises_to_the_whole():
    told = []
    cardsmith.simulate_encounter(TEAMS, fights=60, progress=lambda *both: told.append(both))
    assert len(told) > 1
    assert told == sorted(told)
    assert told[-1][0] == told[-1][1]


@pytest.mark.parametrize(
    ("chance", "label", "figure"),
    [
        *[(1, "easy", "100%"), (0.999, "easy", "99.9%"), (0.9, "easy", "90%")],
        *[(0.899, "fair", "89.9%"), (0.7, "fair", "70%"), (0.6996, "hard", "69.96%")],
        *[(0.4, "hard", "40%"), (0.399, "deadly", "39.9%"), (0, "deadly", "0%")],
    ],
)
def test_labels_change_where_the_rules_say_and_no_figure_rounds_across(chance, label, figure):
    assert difficulty_of(chance, default_ruleset()) == label
    assert chance_figure(chance, default_ruleset()) == figure


@pytest.fixture
def night(run):
    foes = "[{source: rat.yaml, count: 2, life: 6}]"
    write({"hero.yaml": npc('"[b]Hero"'), "rat.yaml": npc("Rat")})
    write({"night.yaml": encounter("[hero.yaml]", foes)})
    return "simulate", "night.yaml", "--play", "greedy", "--seed", 1


def test_the_command_gives_the_interfaces_json_and_the_same_in_words(run, night):
    report = json.loads(run(*night, "-n", 40, "--format", "json").stdout)
    assert {"fights", "wins", "draws", "interval", "seed", "difficulty"} <= set(report)
    assert sum(report["wins"]) + report["draws"] == report["fights"] == 40
    assert [list(row) for row in report["fighters"]] == [
        ["name", "side", "knocked_out", "life"]
    ] * 3
    shown = run(*night, "-n", 40).stdout
    assert f"{report['difficulty'].capitalize()}: the party wins" in shown
    for row in report["fighters"]:
        (line,) = (line for line in shown.splitlines() if row["name"] in line)
        assert f"{row['knocked_out']:.1%}" in line


def test_a_label_for_skilled_players_says_so(run, night):
    assert "skilled players" in run("simulate", "night.yaml", "-n", 2).stdout
    assert "skilled players" not in run(*night, "-n", 2).stdout


def test_too_few_fights_for_a_label_are_said_to_be(run, night):
    assert "more --fights would tell" in run(*night, "-n", 3).stdout


def test_a_ruleset_moves_the_labels_but_keeps_them_in_order(run, night):
    rules = "kind: ruleset\nturbo:\n  play:\n    difficulty: {{{}}}\n"
    write({"mild.yaml": rules.format("easy: 3, fair: 2, hard: 1")})
    write({"bad.yaml": rules.format("fair: 95")})
    assert "easy from 3%, fair from 2%" in run(*night, "-n", 9, "--rules", "mild.yaml").stdout
    refused = run(*night, "--rules", "bad.yaml")
    assert "bad.yaml:4:" in refused.output
    assert "make 'easy' higher than 'fair'" in refused.output


def test_a_fighter_alone_needs_an_opponent(run):
    refused = run("simulate", "kaede")
    assert refused.exit_code == 2
    assert "name someone for kaede to fight" in refused.output
