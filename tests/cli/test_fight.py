import io
import json
import re
from inspect import signature
from pathlib import Path

import pytest
from rich.console import Console

import cardsmith.turbo.api as fighting
from cardsmith.cli.turbo.player import Player
from cardsmith.documents.diagnostics import InputError

SPARRERS = ("npc-0.yaml", "npc-3.yaml")
KEEN = """kind: npc
name: "[bold]Keen"
style: style-0.yaml
stats: {offense: 2, defense: 2, chain: 3, move: 9}
traits: {intellect: 3}
skills: [{name: Street Boxing, dice: 2, fate: 5}]
"""

pytestmark = pytest.mark.usefixtures("cases")


@pytest.fixture
def sure(cases):
    """Options under which every die succeeds: Keen goes first, with two successes a roll."""
    (cases / "keen.yaml").write_text(KEEN)
    (cases / "sure.yaml").write_text("kind: ruleset\nturbo: {play: {dice: {success: 1}}}")
    return ("keen.yaml", "npc-3.yaml", "--rules", "sure.yaml", "--rounds", 1, "--seed", 1)


def of_kind(report, kind):
    return [event for event in report["events"] if event["kind"] == kind]


def test_a_seed_replays_the_fight_and_the_log_holds_it(run):
    first = run("fight", *SPARRERS, "--log", "fight.json")
    log = json.loads(Path("fight.json").read_text())
    assert run("fight", *SPARRERS, "--seed", log["seed"]).stdout == first.stdout
    assert (
        json.loads(run("fight", *SPARRERS, "--seed", log["seed"], "--format", "json").stdout) == log
    )
    assert (log["format"], log["events"][-1]["kind"]) == (1, "ended")
    assert all(event["text"] in first.stdout for event in log["events"])


def test_teams_and_the_gms_dice(run, sure):
    words = (
        "--ally-b",
        "npc-3.yaml",
        "--split",
        "--modifiers",
        "1,-2",
        "--skill",
        "a=street_boxing",
    )
    report = json.loads(run("fight", *sure, *words, "--play", "greedy", "--format", "json").stdout)
    attack, defense = of_kind(report, "rolled")[:2]
    assert (attack["opponents"], attack["successes"]) == (["Sparrer 3 1", "Sparrer 3 2"], 2 + 1 + 2)
    assert defense["successes"] == 4 + 1 - 2


def test_ring_out(run, sure):
    assert "[bold]Keen wins by ring-out in round 1" in run("fight", *sure, "--ring-out", 2).stdout


def test_a_person_sees_the_track_and_the_markings_and_is_corrected(run, sure):
    typed = ["kick", "", "1a 2c", "99", "theirs", "hint", "1c", "1", "2", "quit"]
    result = run("fight", *sure, "--human", "a", "--log", "log.json", input="\n".join(typed))
    for shown in (
        "'kick' is not an action",
        "(erased)",
        "1) 1a 2a  light, medium",
        "step 2: no link leads from 1a to 2c",
        "choose a number from 1 to 6",
        "Solved play would mark",
        "2) 1c+2c  grab+light",
        "[bold]Keen attacks with 1c+2c",
    ):
        assert shown in result.stdout
    assert result.exit_code == 0
    assert of_kind(json.loads(Path("log.json").read_text()), "revealed")[0]["attack"] == "1c+2c"


def test_a_hint_answers_every_prompt_and_plays_nothing(run, sure):
    typed = ["attack", "all", "1,1", "1a", "1a", "1b", "quit"]
    logs = []
    for keys in (typed, [word for answer in typed for word in ("hint", answer)]):
        words = ("--ally-b", "npc-0.yaml", "--human", "a", "--seed", 1, "--log", "log.json")
        shown = run("fight", *sure, *words, input="\n".join(keys)).stdout
        logs.append(Path("log.json").read_text())
    assert logs[0] == logs[1]
    for hint in (
        r"attack\.",
        "attack Sparrer",
        r"mark \d against Sparrer 3 and \d against",
        "mark:",
    ):
        assert re.search(f"Solved play would {hint}", shown)


def test_two_people_with_json_on_standard_output(run, sure):
    typed = ["rech", "attack", "1a 2a 3a 4a", "1a:intellect 2a", "quit"]
    result = run("fight", *sure, "--human", "both", "--format", "json", input="\n".join(typed))
    report = json.loads(result.stdout[result.stdout.index("{") :])
    assert len(of_kind(report, "recharged")) == 1
    assert "Sparrer 3: mark 6 successes on offense" in result.stderr


def test_a_person_chooses_targets_and_a_split(run, sure):
    typed = ["attack", "nobody", "all", "3 3", "1,1", "1a", "1a", "1b", "quit"]
    result = run("fight", *sure, "--ally-b", "npc-0.yaml", "--human", "a", input="\n".join(typed))
    for shown in ("choose one or more of", "add up to 2", "1a is marked against another opponent"):
        assert shown in result.stdout
    assert "Keen attacks with 1b; Sparrer 0 defends" in result.stdout


def test_the_log_is_saved_when_input_ends(run, sure):
    result = run("fight", *sure, "--human", "a", "--log", "log.json", input="attack\n")
    log = json.loads(Path("log.json").read_text())
    assert (result.exit_code, log["reason"], log["events"][-1]["kind"]) == (1, None, "rolled")


def test_simulate_reports_in_json(run):
    report = json.loads(
        run("simulate", *SPARRERS, "-n", 300, "--seed", 4, "--format", "json").stdout
    )
    assert (report["fights"], report["seed"], report["play"]) == (300, 4, ["solved", "solved"])
    assert sum(report["wins"]) + report["draws"] == sum(report["rounds"]["counts"].values()) == 300
    assert report["interval"][0] <= report["wins"][0] / 300 <= report["interval"][1]
    for damage in report["damage"]:
        by_box = sum(dealt for side in damage["by_box"].values() for dealt in side.values())
        assert by_box == pytest.approx(sum(damage["by_symbol"].values()))


def test_simulate_plays_the_fights_that_fight_replays():
    options = {"seed": 8, "play": ("greedy", "random"), "modifiers": (0, 1), "rounds": 9}
    sparrers = [Path(__file__).parents[1] / "cases" / name for name in SPARRERS]
    winners = [fighting.fight(*sparrers, number=n, **options).result.winner for n in range(1, 16)]
    simulation = fighting.simulate(*sparrers, fights=15, **options)
    assert simulation.wins == (winners.count(0), winners.count(1))


def test_solved_play_beats_random_play_in_a_mirror(run):
    words = ("style-0.yaml", "style-0.yaml", "-n", 400, "--play", "solved,random", "--seed", 1)
    assert json.loads(run("simulate", *words, "--format", "json").stdout)["interval"][0] > 0.6


@pytest.mark.parametrize("fights", [1, 50])
def test_simulate_reports_in_words(run, sure, fights):
    text = run("simulate", *sure, "-n", fights, "--play", "random").stdout
    for part in ("95% interval", "moved first", "Length", "Damage by [bold]Keen", "--seed 1"):
        assert part in text


@pytest.mark.parametrize(
    ("words", "status", "advice"),
    [
        (("--play", "clever"), 2, "solved"),
        (("--play", "random,random,random"), 2, "or two"),
        (("--skill", "judo"), 2, "WHO=SKILL"),
        (("--skill", "Sparer 0=judo"), 1, "did you mean 'Sparrer 0'"),
        (("--possessed", "a=mercey"), 1, "did you mean 'mercy'"),
        (("--modifiers", "58,0"), 1, "the limit is 60"),
        (("--rounds", "5000"), 1, "from 1 to 1000"),
    ],
)
@pytest.mark.parametrize("command", ["fight", "simulate"])
def test_bad_options_are_explained(run, command, words, status, advice):
    result = run(command, *SPARRERS, *words)
    assert result.exit_code == status
    assert advice in result.stderr


def test_a_shared_screen_gives_no_marking_away(sure, cases, monkeypatch):
    fight = fighting.start_fight(
        cases / "keen.yaml", cases / "npc-3.yaml", rules=cases / "sure.yaml"
    )
    fight.answer("attack")
    typed, prompts = iter(["1c", "1c 2a", "1c+2c"]), []
    monkeypatch.setattr("click.prompt", lambda *_, **asked: prompts.append(asked) or next(typed))
    screen = Console(file=io.StringIO())
    player = Player(fight, screen)
    player.secret = True
    player.take_turn()
    assert [asked["hide_input"] for asked in prompts] == [True] * 3
    after_the_menu = screen.file.getvalue().partition("step 2 is missing")[2]
    assert "step 2 is missing" in after_the_menu
    assert "1c" not in after_the_menu


@pytest.mark.parametrize(
    ("log", "why"),
    [
        ("npc-0.yaml", "end its name in .json"),
        ("fighter.json", "not a fight's log"),
        ("npc-0.yaml/log.json", "is not a folder"),
    ],
)
def test_a_bad_log_is_refused_before_the_fight_and_nothing_is_lost(run, log, why):
    Path("fighter.json").write_text('{"kind": "npc", "name": "Jay", "style": "style-0.yaml"}')
    before = [Path(name).read_bytes() for name in ("npc-0.yaml", "fighter.json")]
    result = run("fight", "npc-0.yaml", "npc-3.yaml", "--play", "random", "--log", log)
    assert (result.exit_code, result.stdout) == (1, "")
    assert why in result.stderr
    assert [Path(name).read_bytes() for name in ("npc-0.yaml", "fighter.json")] == before


def test_a_log_replaces_an_earlier_one(run):
    for seed in (1, 2):
        run("fight", *SPARRERS, "--play", "random", "--seed", seed, "--log", "log.json")
    assert json.loads(Path("log.json").read_text())["seed"] == 2


def test_the_action_prompt_offers_help_and_quit(run, sure):
    shown = run("fight", *sure, "--human", "a", input="help\nquit\n").stdout
    assert "help or quit" in shown
    assert "recharge: roll energy" in shown
    assert "not an action" not in shown


@pytest.mark.parametrize(("gender", "promised"), [("male", True), ("female", False)])
def test_the_prompt_promises_charisma_only_where_it_works(run, sure, gender, promised):
    charmer = KEEN.replace("intellect", "charisma").replace("style-0.yaml", "taunter.yaml")
    style = Path("style-0.yaml").read_text()
    Path("taunter.yaml").write_text(style.replace("light", "taunt", 1))
    Path("keen.yaml").write_text(f"{charmer}gender: female\n")
    Path("npc-3.yaml").write_text(f"{Path('npc-3.yaml').read_text()}\ngender: {gender}\n")
    shown = run("fight", *sure, "--human", "a", input="attack\nquit\n").stdout
    assert "charisma 3:" in shown
    assert ("-3 dice" in shown) == promised


@pytest.mark.parametrize("option", [{"play": "greedy,random"}, {"modifiers": 1}])
def test_python_asks_for_pairs(run, option):
    with pytest.raises(InputError, match="takes a pair"):
        fighting.fight(*SPARRERS, **option)


def test_fight_spells_out_every_option_of_start_fight():
    whole, started = (signature(f).parameters for f in (fighting.fight, fighting.start_fight))
    assert {name: whole.get(name) for name in started} == started
