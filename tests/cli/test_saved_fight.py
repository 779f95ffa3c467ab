"""`cardsmith fight` with encounters and saved fights, as a GM types it."""

import json
import re
import shlex
from pathlib import Path

import click
import pytest

from cardsmith.turbo.saved.files import change_fight, open_fight
from tests.turbo.saved.helpers import asked, lives, write_brawl

pytestmark = pytest.mark.usefixtures("replaying")
PAGE = (Path(__file__).parents[2] / "docs" / "saved-fights.md").read_text("utf-8")
ALL = ("--plays", "all=table", "--rolls", "all=table", "--order", "Ann,Bo,thug 2")


@pytest.fixture
def begun(run, tmp_path):
    write_brawl(tmp_path)
    started = run("fight", "brawl", "--save", "f", *ALL, "--status", "--play", "greedy")
    assert started.exit_code == 0
    return tmp_path / "f.yaml"


def report(run, *arguments, **options):
    return json.loads(run("fight", *arguments, "--format", "json", **options).stdout)


def test_saved_or_not_a_duel_and_an_encounter_of_two_are_one_fight(run, tmp_path):
    (tmp_path / "e.yaml").write_text("kind: encounter\nname: E\nparty: [kaede]\nfoes: [vesper]\n")
    same = ("--seed", 7, "--play", "greedy", "--modifiers", "1,0", "--skill", "a=Parkour")
    duel = report(run, "kaede", "vesper", *same)
    assert report(run, "e.yaml", *same) == duel
    assert report(run, "e.yaml", "--save", "one", *same)["events"] == duel["events"]
    assert report(run, "kaede", "vesper", "--save", "two", *same)["events"] == duel["events"]
    assert report(run, "two.yaml")["events"] == duel["events"]


def test_a_person_gets_the_same_fight_saved_or_not(run):
    call = ("kaede", "vesper", "--human", "a", "--seed", 3, "--play", "greedy")
    typed = "attack\n1\n1\n" * 4 + "quit\n"
    events = report(run, *call, input=typed)["events"]
    assert sum(event["kind"] == "revealed" for event in events) > 2
    assert report(run, *call, "--save", "f", input=typed)["events"] == events


def test_the_prompt_and_the_flags_enter_the_same(run, begun):
    lines = [
        *(
            "answer a",
            "answer thug 1, ogre",
            "modifier Ann +2 once high ground",
            "answer 6 5 4 4 1",
        ),
        *("life thug 1 -3", "spirit bo 0", "auto", "undo", "answer 0", "answer 61", "answer 3 1"),
        *("join foes thug.yaml count 2 life 4", "out thug 2", "rolls foes cardsmith"),
        *("modifier thug 3 -1 mud", "modifier thug 3 off mud", "life ogre 0 by bo", "end party"),
    ]
    start = begun.read_bytes()
    run("fight", begun, input="".join(f"{line.removeprefix('answer ')}\n" for line in lines))
    prompted = begun.read_bytes()
    begun.write_bytes(start)
    flags = [part for line in lines for part in f"--{line}".split(" ", 1)]
    output = run("fight", begun, *flags).output
    assert begun.read_bytes() == prompted
    saved = open_fight(begun)
    assert len(saved.entries) == len(lines) - 1
    assert list(lives(saved).values()) == [30, 12, 0, 4, 7, 4, 4]
    assert "Ann attacks Thug 1 and Ogre [offense 5, mass -2, GM +2]: 4 successes" in output
    assert "Bo knocked out Ogre (score 2,000)" in output
    assert "advance" not in output  # they are all NPCs


def test_resuming_shows_the_order_the_effects_and_the_turn_so_far(run, begun):
    run("fight", begun, "--modifier", "bo=-1 mud", "--answer", "attack", "--answer", "1")
    before = begun.read_bytes()
    lines = run("fight", begun, "--status").output.splitlines()
    assert lines[:-1] == [
        "  Ann's turn (life 30, spirit 1)",
        "  GM: Bo gets -1 die (mud)",
        "",
        "Brawl: round 1 of 50",
        "> Ann     party  life 30/30  spirit 1/1  table plays and rolls",
        "  Bo      party  life 12/25  spirit 1/1  table plays and rolls",
        "      -1 die (mud)",
        "  Thug 2  foes   life 7/25   spirit 1/1  table plays and rolls",
        "  Ogre    foes   life 20/25  spirit 1/1  table plays and rolls",
        "  Thug 1  foes   life 7/25   spirit 1/1  table plays and rolls",
        "Ann: roll 3 dice for offense (offense 5, mass -2)",
    ]
    assert begun.read_bytes() == before


def test_the_prompt_outlasts_slips_and_the_end_of_input(run, begun):
    typed = "life\nlife Ann 99\njoin foes nobody\nhelp\nrecover\n\nhint\n4\nface 4\nlog\nstatus\n"
    result = run("fight", begun, input=typed)
    assert result.exit_code == 0
    for words in ("life takes WHO=N", "from 0 to 30", "no such file", "type: face 4", "Go on with"):
        assert words in result.output
    assert asked(open_fight(begun)) == ("Bo", "action")


def test_flags_are_entered_all_or_none(run, begun):
    before = begun.read_bytes()
    result = run("fight", begun, "--life", "Ann=3", "--answer", "dance")
    assert (result.exit_code, begun.read_bytes()) == (1, before)
    assert "--answer \"dance\": 'dance' is not an action" in result.output


def test_rulings_at_the_start_come_before_the_computer_plays(run, tmp_path):
    write_brawl(tmp_path)
    fight = report(
        run, "brawl", "--save", "f", "--out", "Ann", "--order", "ogre", "--play", "greedy"
    )
    assert [event["kind"] for event in fight["events"][:3]] == ["ruled", "ruled", "round-began"]
    assert fight["finished"]


def test_undo_stops_short_of_who_plays(run, begun):
    assert "Took back the ruling that the turn order" in run("fight", begun, "--undo").output
    assert "nothing in this fight to undo" in run("fight", begun, "--undo").output
    assert asked(open_fight(begun)) == ("Ann", "initiative", 4)


def test_an_entry_made_elsewhere_meanwhile_is_not_overwritten(run, begun, monkeypatch):
    typed = iter(["recover", "quit"])

    def prompt(*_, **__):
        if not open_fight(begun).modifiers:
            change_fight(begun, lambda saved: saved.with_modifier("Ann", 1))
        return next(typed)

    monkeypatch.setattr(click, "prompt", prompt)
    assert "changed elsewhere, so that was not entered" in run("fight", begun).output
    assert [entry.verb for entry in open_fight(begun).entries] == ["order", "modify"]


def test_a_move_may_begin_with_one_of_the_gms_words(run, tmp_path):
    write_brawl(tmp_path)
    with (tmp_path / "plain.yaml").open("a") as style:
        style.write("moves: [{name: Life Taker, marking: 1a 2a}]\n")
    typed = "attack\nogre\n2\n0\nlife taker\nquit\n"
    assert "Ann uses Life Taker" in run("fight", "brawl", "--save", "f", *ALL, input=typed).output


def test_the_way_of_play_and_the_sides_can_change_on_resuming(run, begun):
    run("fight", begun, "--play", "random", "--human", "foes", "--status")
    saved = open_fight(begun)
    assert saved.play == ("random", "random")
    assert [seat.plays for seat in saved.seats.values()] == ["computer"] * 2 + ["table"] * 3


def test_the_log_names_its_fight(run, begun, tmp_path):
    run("fight", begun, "--end", "draw", "--log", "log.json")
    log = json.loads((tmp_path / "log.json").read_text("utf-8"))
    assert (log["id"], log["winner"], log["reason"]) == (open_fight(begun).id, None, "ruling")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("brawl --save f", 1, "already holds a fight"),
        ("brawl --save ann.yaml", 1, "already exists"),
        ("f --rounds 3", 2, "--rounds is for beginning a fight"),
        ("f --save g", 2, "--save is for beginning a fight"),
        ("brawl --undo", 2, "add --save FILE"),
        ("ann", 2, "Missing argument 'B'"),
        ("f --join foes=thug --join 'foes=thug count 9'", 1, "at most 12"),
        ("brawl --save g --plays nobody=table", 1, "nobody here is called"),
    ],
)
def test_a_wrong_call_changes_no_file(run, begun, tmp_path, arguments, status, words):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = run("fight", *shlex.split(arguments))
    assert result.exit_code == status
    assert words in result.output
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_the_pages_commands_run_in_order(run):
    found = re.findall(r"^(?:\$ cardsmith (.*?)\n(.*?)```|cardsmith (.*?)$)", PAGE, re.M | re.S)
    assert len(found) > 5
    for shown_line, shown, line in found:
        result = run(*shlex.split(shown_line or line), input="quit\n")
        assert result.exit_code == 0, result.output
        assert not shown or result.output.endswith(shown)
