"""A saved fight is the same fight, whenever it is opened and whatever has changed since."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from cardsmith import fight, load_fighter
from cardsmith.resources import expansion_styles
from cardsmith.turbo.fight import computers, fight_between, play_on
from cardsmith.turbo.model.encounter import Encounter, Group, encounter_of
from cardsmith.turbo.play.computer import Computer
from cardsmith.turbo.rules.corner import Conditions, corners_of
from cardsmith.turbo.saved.entries import Seat
from cardsmith.turbo.saved.files import begin_fight, change_fight, create_fight, open_fight
from cardsmith.turbo.saved.saved_fight import SavedFight
from cardsmith.turbo.sources import load_encounter
from tests.turbo.play.helpers import fighter, house
from tests.turbo.saved.helpers import TABLE, brawl, lives, write_brawl

pytestmark = pytest.mark.usefixtures("replaying")
SAMPLE = Path(__file__).parent / "fight-format-1.yaml"


def unsaved(encounter, play, split=False, conditions=(), **options):
    played = fight_between(corners_of(encounter, conditions), **options)
    list(play_on(played, computers(played, play, split=split)))
    return played.as_json()


@pytest.mark.parametrize(
    ("play", "options"),
    [
        ("solved", {"seed": 1, "rounds": 2}),
        ("greedy", {"seed": 2, "number": 3}),
        ("random", {"seed": 3, "split": True}),
        ("random", {"seed": 4, "ring_out": 1, "conditions": [Conditions(2, ("Parkour",))]}),
    ],
)
def test_the_computer_plays_the_same_fight_saved_or_not(tmp_path, play, options):
    encounter = load_encounter("ambush-at-the-docks")
    # It plays from the file's copies, from the first die.
    saved = create_fight(tmp_path / "f", begin_fight(encounter, play=play, paused=True, **options))
    _, saved = change_fight(saved.path, SavedFight.played_on)
    assert saved.fight.as_json() == unsaved(encounter, play, **options)


@pytest.mark.parametrize("style", expansion_styles(), ids=lambda path: path.stem)
def test_own_symbols_play_from_the_copy_as_they_do_in_a_duel(tmp_path, style):
    pair = encounter_of([load_fighter(style)], [load_fighter("vesper")])
    saved = create_fight(tmp_path / "f", begin_fight(pair, seed=5, play="random", paused=True))
    assert (
        saved.played_on().fight.as_json() == fight(style, "vesper", seed=5, play="random").as_json()
    )


def test_lots_are_drawn_where_no_roll_could_break_a_tie(tmp_path):
    still = [fighter(name, move=0) for name in "ABC"]
    encounter = encounter_of(still[:1], still[1:])
    for seed in range(4):
        saved = begin_fight(encounter, seed=seed, play="greedy", rounds=1)
        opened = create_fight(tmp_path / str(seed), saved)
        assert opened.fight.as_json() == unsaved(encounter, "greedy", seed=seed, rounds=1)


def test_resuming_at_every_question_changes_nothing(tmp_path):
    party = (Group(load_fighter("kaede"), life=9), Group(load_fighter("sigrun"), life=9))
    encounter = Encounter("Short", party, (Group(load_fighter("dock-thug"), 2, life=4),))
    options = {"seed": 42, "play": "random", "split": True}
    unbroken = begin_fight(encounter, seats={"all": TABLE}, **options)
    saved, kinds = create_fight(tmp_path / "f", unbroken), set()
    while saved.question:
        kinds.add(saved.question.kind)
        before, saved = change_fight(saved.path, SavedFight.leave_to_cardsmith)
        unbroken = unbroken.leave_to_cardsmith()
        assert saved.as_json() == unbroken.as_json()
        assert saved.undone().as_json() == before.as_json()
    assert len(kinds) == 6
    assert saved.result.reason == "knock-out"


def test_stopping_for_the_tables_dice_leaves_the_computers_fight_as_it_is(tmp_path):
    encounter = load_encounter(write_brawl(tmp_path))
    seats = {"all": Seat("computer", "table")}
    saved = create_fight(tmp_path / "f", begin_fight(encounter, seats=seats, seed=2, play="random"))
    while saved.question:
        _, saved = change_fight(saved.path, SavedFight.leave_to_cardsmith)
    assert saved.fight.as_json() == unsaved(encounter, "random", seed=2)


def test_undo_takes_the_computers_moves_too_and_redoing_rolls_the_same(tmp_path):
    saved = brawl(tmp_path, seats={"Ann": Seat("table")}, order=None, play="random", seed=3)
    states = [saved]
    while saved.question:
        states.append(saved := saved.leave_to_cardsmith())
    assert len(saved.entries) > 2 * len(states) > 10
    for count, earlier in enumerate(reversed(states[:-1]), 1):
        assert saved.undone(count).as_json() == earlier.as_json()
        assert saved.undone(count).leave_to_cardsmith() == states[-count]
    assert states[0].last_entry is None


def test_a_ruling_buys_no_other_dice(tmp_path):
    saved = brawl(tmp_path, "attack", seats={"all": Seat("table")})
    straight, ruled = saved.answer(["Ogre"]), saved.with_spirit("Bo", 0).answer(["Ogre"])
    assert straight.entries[-2:] == ruled.entries[-2:]
    assert straight.entries[-1].faces


def test_it_opens_the_same_after_the_files_change_or_go(tmp_path):
    saved = create_fight(tmp_path / "night" / "f", brawl(tmp_path, "attack", ["Ogre"], 3, 0))
    (tmp_path / "ann.yaml").write_text("kind: npc\nname: Anna\nstyle: ryuketsu\n")
    for name in ("plain", "ogre", "brawl"):
        (tmp_path / f"{name}.yaml").unlink()
    (tmp_path / "cardsmith.yaml").write_text("rules: gone.yaml\n")
    opened = open_fight(saved.path)
    assert opened.as_json() == saved.as_json()
    assert lives(opened.answer("1a 2a 3a"))["Ogre"] == 20 - (1 + 3 + 7)
    assert opened.fight.corners["Ogre"].fighter.path == tmp_path / "ogre.yaml"


def test_it_opens_the_same_after_the_computer_changes(tmp_path, monkeypatch):
    saved = create_fight(tmp_path / "f", brawl(tmp_path, seats={}))
    monkeypatch.delattr(Computer, "options")
    monkeypatch.setattr("cardsmith.dice._mix", lambda bits: 0)
    assert open_fight(saved.path).as_json() == saved.as_json()


def test_another_way_of_play_leaves_the_past_alone(tmp_path):
    pair = encounter_of([load_fighter("kaede")], [load_fighter("vesper")])
    saved = begin_fight(pair, seats={"party": Seat("table")}, order=["foes"], seed=1, play="greedy")
    _, changed = change_fight(
        create_fight(tmp_path / "f", saved).path, lambda s: replace(s, play=("random", "random"))
    )
    assert changed.fight.as_json() == saved.fight.as_json()
    assert changed.seated("all", "computer").entries != saved.seated("all", "computer").entries


def test_the_rules_are_kept_with_their_own_symbols(tmp_path):
    rules = house(fight={"engaged": "standing"}).overridden(
        {"turbo": {"symbols": {"jab": {"like": "light", "drain": 1}}}}
    )
    assert create_fight(tmp_path / "f", brawl(tmp_path, rules=rules)).ruleset == rules


def test_each_fight_has_an_id_that_lasts(tmp_path):
    first, second = brawl(tmp_path, "recover"), brawl(tmp_path, "recover")
    assert second.id != first.id == create_fight(tmp_path / "f", first.undone()).id


def test_a_secret_marking_is_in_no_report(tmp_path):
    saved = brawl(tmp_path, "attack", ["Ogre"], 3, 1, "1c+2d 3e")
    assert "1c+2d" not in json.dumps(saved.as_json())
    assert saved.last_entry == "Ann's marking against Ogre"


@pytest.mark.parametrize("seed", range(5))
def test_initiative_for_eight_takes_three_lines(seed):
    thugs = (Group(load_fighter("dock-thug"), 4),)
    saved = begin_fight(Encounter("Eight", thugs, thugs), seats={"all": Seat("table")}, seed=seed)
    kinds = [event.kind for event in saved.fight.events]
    assert kinds[:4] == ["initiative-rolled", "ties-broken", "order-set", "round-began"]


def test_the_first_formats_file_opens_with_no_solver():
    """Never write this file again: it stands for those that users have kept."""
    saved = open_fight(SAMPLE)
    assert {entry.verb for entry in saved.entries} == {
        *("roll", "answer", "seats", "order", "life", "spirit", "modify", "unmodify", "out"),
        *("join", "end"),
    }
    assert lives(saved) == {
        "Ann": 30,
        "Bo": 9 + 1 - 3 - 6,
        "Ogre": 20 - (3 - 1),
        "Thug 1": 0,
        "Thug 2": 7 - 2 - 4,
        "Leech": 10 + 2,
    }
    assert saved.knock_outs == (("Thug 1", 1, 300, "Ann"),)
    assert (saved.result.winner, saved.result.reason) == (0, "ruling")
    script = (
        f"import sys, {open_fight.__module__} as f; f.open_fight(sys.argv[1]); print(*sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script, SAMPLE], capture_output=True, check=True)
    assert not {b"numpy", b"cardsmith.turbo.solver.solved_play"} & set(done.stdout.split())
