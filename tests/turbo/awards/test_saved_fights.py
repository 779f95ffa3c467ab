import shutil
from pathlib import Path

import pytest

import cardsmith
from cardsmith.documents.confinement import confined_to
from cardsmith.turbo.awarding import CreditedOtherwise
from cardsmith.turbo.saved.entries import Seat
from cardsmith.turbo.saved.files import begin_fight, change_fight, create_fight

FIGHT = "fights/night.yaml"
ENCOUNTER = """\
kind: encounter
name: "Docks: #2"
party: [party/ann.yaml, party/bo.yaml, kaede]
foes: [{source: dock-thug, count: 3}, baron-grimm]
"""


@pytest.fixture
def enter(party):
    """A fight that waits for the baron, who is worth 2,350. A thug is worth 700."""
    Path("docks.yaml").write_text(ENCOUNTER)
    saved = begin_fight("docks.yaml", seats={"all": Seat("table", "table")}, seed=1)
    saved = saved.with_life("Dock Thug 1", 0, by="Ann").with_life("Dock Thug 2", 0)
    create_fight(FIGHT, saved.taken_out("Dock Thug 3"))
    return lambda change: change_fight(FIGHT, change)


def felled_by(name):
    return lambda saved: saved.with_life("Baron Grimm", 0, by=name)


def test_a_saved_fight_knows_its_fighters(enter, credit, refused, party):
    assert "cardsmith fight fights/night.yaml" in refused("party", fight=FIGHT)
    enter(felled_by("Bo"))
    report = credit(fight=FIGHT)
    assert party() == [3000 + 700, 3000 + 2350, 3000]
    assert [(one["name"], one["why"]) for one in report["unclaimed"]] == [
        ("Dock Thug 2", "nobody"),
        ("Dock Thug 3", "left"),
    ]


def test_a_latecomer_and_a_bundled_ally_take_shares(enter, credit, party):
    enter(lambda saved: felled_by("Bo")(saved.joined("party/cy.yaml", 0)))
    report = credit("--share", fight=FIGHT)
    assert party() == [3000 + 175 + 175 + 587] * 3
    assert report["others"] == [{"name": "Kaede", "earned": 937, "credited": False}]


def test_a_players_file_cannot_join_twice_and_lose_its_award(run, enter, credit, party):
    for source in ("party/bo.yaml", Path("party/bo.yaml").absolute()):
        result = run("fight", FIGHT, "--join", f"foes={source}")
        assert result.exit_code == 1
        assert "Bo is in this fight already" in result.output
    enter(lambda saved: felled_by("Bo")(saved.joined("kaede", 0)))
    credit(fight=FIGHT)
    assert party() == [3000 + 700, 3000 + 2350, 3000]


def test_the_reason_for_a_refusal_names_fighters_and_no_path(enter, credit):
    enter(felled_by("Bo"))
    credit(fight=FIGHT)
    with pytest.raises(CreditedOtherwise, match=r"bo\.yaml got 2,350") as refusal:
        cardsmith.award(fight=Path(FIGHT).absolute(), share=True)
    assert refusal.value.reason == (
        "this fight was already credited by knock-outs (Ann got 700 and Bo got 2,350)"
    )


def test_its_copy_and_its_log_are_the_same_fight(run, enter, credit, party):
    enter(felled_by("Bo"))
    shutil.copy(FIGHT, "moved.yaml")
    assert run("fight", FIGHT, "--log", "night.json").exit_code == 0
    for fight in ("moved.yaml", "night.json", FIGHT):
        credit("party", fight=fight)
        assert party() == [3700, 5350, 3000]


def test_undone_and_finished_differently(enter, credit, refused, party):
    enter(lambda saved: felled_by("Cy")(saved.joined("party/cy.yaml", 0)))
    credit(fight=FIGHT)
    assert party() == [3700, 3000, 5350]
    enter(lambda saved: felled_by("Ann")(saved.undone(2)))
    assert "cy.yaml too" in refused("--redo", fight=FIGHT)
    credit("party", "--redo", fight=FIGHT)
    assert party() == [3700 + 2350, 3000, 3000]


def test_a_fighter_is_known_by_its_file_wherever_that_is(enter, credit, refused, monkeypatch):
    enter(felled_by("Bo"))
    bo = Path("party/bo.yaml")
    bo.write_text(bo.read_text().replace("name: Bo", "name: Robert"))
    assert credit(bo, fight=FIGHT)["fighters"][0]["gained"] == 2350
    Path("party/ann.yaml").rename("fights/ann.yaml")
    monkeypatch.chdir("fights")
    assert "bo.yaml got 2,350" in refused("ann.yaml", "--share", fight="night.yaml")


def test_the_studio_reaches_no_fighter_outside_its_folder(enter, party):
    enter(felled_by("Bo"))
    with confined_to(Path("fights")):
        assert cardsmith.award(fight=FIGHT).fighters == ()
    assert party() == [3000] * 3
