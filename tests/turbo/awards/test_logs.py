import json
import shutil
from itertools import pairwise
from pathlib import Path

import pytest

import cardsmith
from cardsmith.turbo.awards.logs import combatants_in
from cardsmith.turbo.fight import computers

FIRST_RELEASE = Path(__file__).with_name("first-release-log.json")


@pytest.fixture
def kaede(run):
    """At 3,600. The first release's log has her knock out the dock thug, who is worth 700."""
    run("new", "fighter", "Kaede", "--from", "kaede")
    shutil.copy(FIRST_RELEASE, "night.json")
    return lambda: cardsmith.load_fighter("kaede.yaml").score


def test_a_replay_of_a_fight_is_the_same_fight(run, credit, kaede):
    for seed, score in ((1, 4300), (1, 4300), (2, 5000)):
        words = ("kaede.yaml", "dock-thug", "--play", "greedy", "--seed", seed)
        assert "Kaede wins by knock-out" in run("fight", *words, "--log", "night.json").stdout
        credit("kaede.yaml")
        assert kaede() == score


def test_a_log_of_the_first_release(credit, kaede):
    report = credit("kaede.yaml")
    assert "the bundled dock-thug" in report["notes"][0]
    # Stored receipts hold this.
    assert report["fight"] == "b36b725dd1cd"
    text = FIRST_RELEASE.read_text(encoding="utf-8")
    Path("piped.json").write_bytes(json.dumps(json.loads(text, parse_int=float)).encode("utf-16"))
    credit("kaede.yaml", fight="piped.json")
    assert kaede() == 3600 + 700


def test_an_early_logs_opponent_is_never_guessed(run, credit, refused, kaede):
    run("new", "npc", "Dock Thug", "--from", "dock-thug")
    Path("rich.yaml").write_text(Path("dock-thug.yaml").read_text() + "score: 900\n")
    assert "--opponent" in refused("kaede.yaml")
    credit("kaede.yaml", "--opponent", "rich.yaml")
    assert kaede() == 3600 + 900
    Path("night.json").write_text(FIRST_RELEASE.read_text().replace("Dock Thug", "Stranger"))
    assert "no file here matches" in refused("kaede.yaml")


def test_the_events_alone_tell_who_knocked_whom_out(run):
    Path("asp.yaml").write_text(
        "kind: npc\nname: Asp\nstyle: ryuketsu\nstats: {offense: 5, medium: 2, move: 4}\n"
        "weapons: [{type: sword, descriptions: [venomous]}]\n"
    )
    asp, thug = map(cardsmith.load_fighter, ("asp.yaml", "dock-thug"))
    causes = set()
    for seed in range(25):
        fight = cardsmith.Fight([asp, asp], [thug, asp, thug], seed=seed)
        players = computers(fight, "random")
        while asked := fight.decision:
            runs = asked.kind == "choose-action" and fight.corners[asked.fighter].life < 4
            fight.answer("run" if runs else players[asked.fighter].decide(fight.state, fight.dice))
        log = fight.as_json()
        told = {c["name"]: c.pop("knocked_out_by") for side in log["sides"] for c in side}
        assert {one.name: one.felled_by for one in combatants_in(log)} == told
        kinds = [event["kind"] for event in log["events"]]
        causes |= {cause for cause, kind in pairwise(kinds) if kind == "knocked-out"}
    assert causes == {"venom-bit", "ran"}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"reason": None}, "is not over"),
        ({"format": 2}, "newer cardsmith"),
        ({"sides": [[], []]}, "'sides[0]' is not as cardsmith writes it"),
        ({"events": [{"kind": "beat", "events": 3}]}, "'events[0].events' is not"),
        ({"id": "a b"}, "'id' is not"),
    ],
)
def test_a_log_that_gives_nothing_says_why(log, refused, changes, words):
    log(**changes)
    assert words in refused("party")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{\n "sides": [', "night.json:2:12"),
        ('{"wins": [1, 2]}', "not a Turbo fight's log"),
        ("[" * 100_000, "not a Turbo fight's log"),
        ("", "cut short"),
    ],
    ids=["cut short", "other JSON", "deep", "empty"],
)
def test_what_is_no_log(party, refused, text, words):
    Path("night.json").write_text(text)
    assert words in refused("party")
