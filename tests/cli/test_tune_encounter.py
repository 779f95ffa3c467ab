import json

import pytest
import yaml

from cardsmith import tune_encounter
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.editing import Editor
from cardsmith.project.reader import Reader
from cardsmith.turbo.encounters import simulate_encounter
from cardsmith.turbo.tuning.foes.edits import write_edits

# Twins, so the party's chance starts at about a half.
DUEL = """\
# For Friday.
kind: encounter
name: Duel
party: [cast/guard.yaml]
foes:
  - cast/guard.yaml  # the twin
"""
GUARD = "kind: npc\nname: Guard\nstyle: ryuketsu\nstats: {medium: 4, offense: 5, life: 30}\n"
TUNE = ("tune", "duel.yaml", "--seed", 1, "--workers", 1)


@pytest.fixture(autouse=True)
def duel(tmp_path):
    (tmp_path / "cast").mkdir()
    (tmp_path / "cast/guard.yaml").write_text(GUARD)
    (tmp_path / "duel.yaml").write_text(DUEL)
    return tmp_path / "duel.yaml"


def report(run, *arguments):
    return json.loads(run(*arguments, "--format", "json").stdout)


def test_the_default_is_fair_and_nothing_is_written(run, duel):
    found = report(run, *TUNE)
    assert (found["label"], found["in_band"], found["already_in_band"]) == ("fair", True, False)
    assert found["before"]["chance"] == pytest.approx(0.5, abs=0.06)
    (proposal,) = found["proposals"]
    (edit,) = proposal["edits"]
    assert (edit["name"], edit["key"], edit["before"]) == ("Guard", "life", 30)
    assert proposal["difficulty"] == "fair"
    text = run(*TUNE).stdout
    assert f"1. Start Guard at {edit['after']} life, not 30" in text
    assert "--seed 1 --pick N -o FILE" in text
    assert duel.read_text() == DUEL


def test_the_file_is_changed_in_place_and_simulate_agrees(run, duel):
    (proposal,) = report(run, *TUNE, "--band", "75-85%", "-o", "duel.yaml")["proposals"]
    life = proposal["edits"][0]["after"]
    written = f"- {{source: cast/guard.yaml, life: {life}}}"
    assert duel.read_text() == DUEL.replace("- cast/guard.yaml", written)
    assert list(simulate_encounter(duel, seed=1).wins) == proposal["wins"]
    assert simulate_encounter(duel, seed=2, fights=4000).chance == pytest.approx(0.8, abs=0.08)


def test_a_copy_in_another_folder_names_the_same_fighters(run, tmp_path):
    run(*TUNE, "--band", "deadly", "--pick", 1, "-o", "nights/friday.yaml")
    data = yaml.safe_load((tmp_path / "nights/friday.yaml").read_text())
    assert data["party"] == ["../cast/guard.yaml"]
    assert data["foes"] == [{"source": "../cast/guard.yaml", "count": 2}]


def test_it_says_when_no_change_is_needed(run):
    text = run(*TUNE, "--band", "0.4,0.6").stdout
    assert "already within 40% to 60%, so the foes need no change" in text
    assert "Nothing was written" not in text


def test_it_says_when_nothing_reaches_the_band_and_writes_nothing(run, tmp_path):
    assert "No change that was tried" in run(*TUNE, "--lock", "life").stdout
    leaping = run(*TUNE, "--lock", "life", "--band", "0.3,0.35").stdout
    assert "leap over the band" in leaping
    refused = run(*TUNE, "--lock", "life", "-o", "new.yaml")
    assert refused.exit_code == 1
    assert "nothing was written" in refused.stderr
    assert not (tmp_path / "new.yaml").exists()


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (("duel.yaml", "--panel"), 2, "--panel is for styles"),
        (("duel.yaml", "ryuketsu"), 2, "tuned alone"),
        (("duel.yaml", "--band", "hrad"), 2, "did you mean 'hard'"),
        (("duel.yaml", "--pick", 2), 2, "add -o"),
        (("duel.yaml", "-o", "cast"), 2, "is a folder"),
        (("duel.yaml", "-o", "cast/guard.yaml"), 1, "already exists"),
        (("duel.yaml", "-o", "cast/guard.yaml", "--force"), 1, "guard.yaml"),
        (("duel.yaml", "--pick", 4, "-o", "new.yaml"), 1, "no number 4"),
        (("ryuketsu", "--band", "hard"), 2, "an encounter's difficulty"),
        (("ryuketsu", "--pick", 1), 2, "an encounter's proposals"),
    ],
)
def test_a_wrong_call_is_explained(run, tmp_path, arguments, status, words):
    refused = run("tune", *arguments)
    assert refused.exit_code == status
    assert words in " ".join(refused.stderr.split())
    assert (tmp_path / "cast/guard.yaml").read_text() == GUARD


def test_a_new_comment_stays_but_a_changed_fighter_stops_the_writing(duel, tmp_path):
    tuning = tune_encounter(duel, seed=1)
    duel.write_text(DUEL + "# Bring snacks.\n")
    tuning.save(tmp_path / "copy.yaml")
    assert (tmp_path / "copy.yaml").read_text().endswith("# Bring snacks.\n")
    (tmp_path / "cast/guard.yaml").write_text(GUARD.replace("30", "40"))
    with pytest.raises(InputError, match="changed during the search"):
        tuning.save(duel, overwrite=True)


@pytest.mark.parametrize(
    ("edits", "foes"),
    [
        ([(0, "count", 3), (1, "count", 3)], "[{source: cast, count: 3}, dock-thug]"),
        ([(0, "count", 0), (2, "count", 0)], "[{source: cast/scout.yaml, count: 2}]"),
        (
            [(0, "count", 1), (1, "life", 9), (2, "count", 2)],
            "[cast/guard.yaml, {source: cast/scout.yaml, count: 2, life: 9},"
            " {source: dock-thug, count: 2}]",
        ),
    ],
)
def test_a_folder_is_listed_only_if_its_fighters_part_ways(duel, tmp_path, edits, foes):
    (tmp_path / "cast/scout.yaml").write_text(GUARD.replace("Guard", "Scout"))
    text = "kind: encounter\nname: A\nparty: [pip]\nfoes: [{source: cast, count: 2}, dock-thug]\n"
    found, editor = Reader().found(duel, text), Editor(text)
    write_edits(editor, found.document, found.value, edits)
    assert yaml.safe_load(editor.text)["foes"] == yaml.safe_load(foes)
