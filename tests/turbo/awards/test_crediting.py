import shutil
import subprocess
import sys
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest

import cardsmith

ANN, BO, CY = (Path(f"party/{name}.yaml") for name in ("ann", "bo", "cy"))
START = [3000] * 3
PLAIN = [3000 + 700 + 700, 3000 + 2600, 3000]
SHARED = [3000 + 233 + 233 + 866 + 16] * 3

pytestmark = pytest.mark.usefixtures("log")


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def test_a_score_goes_to_whoever_knocked_the_opponent_out(credit, party):
    report = credit("party")
    assert party() == PLAIN
    # Rank 49 is at 3,500 and rank 48 at 5,500, and each gives 15 fate.
    gains = [(f["ranks_gained"], f["fate_gained"], f["saved"]) for f in report["fighters"]]
    assert gains == [(1, 15, True), (2, 30, True), (0, 0, False)]
    unclaimed = {one["name"]: one["why"] for one in report["unclaimed"]}
    assert unclaimed == {"Rat": "nobody", "Coward": "left", "Boss": "standing"}


def test_the_report_tells_of_ranks_fate_and_those_left_out(run):
    fate = cardsmith.load_fighter(BO).fate_left + 30
    told = run("advance", BO, "--from", "night.json").stdout
    assert "Defeated Ogre: +2,600 score.\n  Up from rank 50 to rank 48: +30 fate." in told
    assert f"{fate} fate left" in told
    assert "Not credited here: Ann (1,400)." in told


@pytest.mark.parametrize(("way", "scores"), [((), PLAIN), (("--share",), SHARED)])
def test_some_today_and_the_rest_tomorrow_and_all_again(credit, party, way, scores):
    credit(ANN, *way)
    assert party() == [scores[0], 3000, 3000]
    assert {"name": "Ann", "earned": scores[0] - 3000, "credited": True} in credit(BO, *way)[
        "others"
    ]
    credit("party", ANN, *way)
    texts = [path.read_bytes() for path in (ANN, BO, CY)]
    shutil.copy("night.json", "copy.txt")
    assert not credit("party", *way, fight="copy.txt")["saved"]
    assert (party(), [path.read_bytes() for path in (ANN, BO, CY)]) == (scores, texts)


def test_another_fight_counts_too(credit, log, party):
    log("next.json", id="4567")
    for fight in ("night.json", "next.json") * 2:
        credit("party", fight=fight)
    assert party() == [3000 + 2 * 1400, 3000 + 2 * 2600, 3000]


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_the_rest_of_the_file_stays_as_typed(credit, refused, encoding, end):
    typed = BO.read_text()
    BO.write_bytes(typed.replace("\n", end).encode(encoding))
    credit(BO)
    receipt = "awards:\n  - {fight: '0123', name: night, as: Bo, score: 2600}\n"
    wanted = typed.replace("3000", "5600") + receipt
    assert BO.read_bytes().decode(encoding).replace('"', "'") == wanted.replace("\n", end)
    assert "already credited" in refused(CY, "--share")


def test_a_dry_run_writes_nothing(credit, party):
    report = credit("party", "--dry-run")
    assert ([f["score"] for f in report["fighters"]], report["saved"]) == (PLAIN, False)
    assert party() == START


@pytest.mark.parametrize(("first", "then"), [((), ("--share",)), (("--share",), ())])
def test_the_other_way_of_crediting_needs_redo(credit, refused, party, first, then):
    credit(ANN, *first)
    assert "--redo" in refused("party", *then)
    assert "ann.yaml too" in refused(BO, *then)
    assert "ann.yaml too" in refused(BO, *then, "--redo")
    for _ in range(2):
        credit("party", *then, "--redo")
        assert party() == (SHARED if then else PLAIN)


def test_no_two_commands_hand_out_more_than_the_fallen_were_worth(party):
    texts = {path: path.read_bytes() for path in (ANN, BO, CY)}
    calls = list(product([[ANN], [BO, CY]], [False, True]))
    for pair, redo in product(product(calls, repeat=2), [False, True]):
        for path, text in texts.items():
            path.write_bytes(text)
        for fighters, share in pair:
            with suppress(cardsmith.InputError):
                cardsmith.award(*fighters, fight="night.json", share=share, redo=redo)
        scores = party()
        assert any(
            all(score in (3000, due) for score, due in zip(scores, way, strict=True))
            for way in (PLAIN, SHARED)
        )
        assert scores != START


def test_a_fight_that_ended_differently_since(credit, refused, log, party):
    typed = BO.read_text()
    credit("party")
    shutil.copytree("party", "backup")
    log(ogre_by="Cy")
    assert "bo.yaml got 2,600" in refused(CY)
    credit("party", "--redo")
    assert (party(), BO.read_text()) == ([4400, 3000, 5600], typed)


def test_fate_that_is_spent_is_not_taken_back(run, credit, refused, log):
    credit("party")
    assert run("advance", BO, "--buy", "life=1").exit_code == 0
    log(ogre_by="Cy")
    assert "Bo's score cannot change by -2,600" in refused("party", "--redo")


CRASH = """
import os, sys
from cardsmith import award
from cardsmith.documents import writing

rename = writing._replace
writing._replace = lambda draft: (rename(draft), os._exit(9))
award("party", fight="night.json", redo=True)
"""


@pytest.mark.parametrize(
    ("earlier", "between"), [(False, [4400, 3000, 3000]), (True, [*SHARED[:2], 3000])]
)
def test_a_crash_between_two_files_and_a_second_run(credit, party, earlier, between):
    if earlier:
        credit("party", "--share")
    assert subprocess.run([sys.executable, "-c", CRASH], check=False).returncode == 9
    assert party() == between
    credit("party", *["--redo"] * earlier)
    assert party() == PLAIN


def test_one_file_that_cannot_be_changed_stops_all(refused, log):
    BO.chmod(0o444)
    assert "read-only" in refused("party")
    log(heroes=("Kaede", "Cy"), ogre_by="Cy")
    assert "Kaede comes with cardsmith" in refused(CY, "kaede")
    edit(CY, "3000", "1000000000")
    assert "Cy's score cannot change by +2,600" in refused(CY)


def test_a_stranger_is_refused_by_name_and_passed_over_in_a_folder(run, credit, refused, party):
    run("new", "npc", "Ogre")
    run("new", "fighter", "Di")
    assert "Di was not in night.json" in refused(ANN, "di.yaml")
    assert "a fighter" in refused("ogre.yaml")
    assert "di.yaml" in credit(".")["notes"][0]
    assert party() == PLAIN


def test_a_renamed_fighter(credit, refused, party):
    edit(BO, "name: Bo", "name: Bo the Bold")
    assert "--as" in refused(BO)
    assert "did you mean 'Bo'" in refused(BO, "--as", "Boo")
    credit(BO, "--as", "bo")
    assert credit(BO)["fighters"][0]["already_credited"]
    assert "went to" in refused(CY, "--as", "Bo")
    assert "--redo" in refused(BO, "--as", "Ann")
    assert party() == [3000, 5600, 3000]


def test_a_numbered_fighter_must_be_told_apart(credit, refused, log, party):
    log(heroes=("Ann 1", "Ann 2"), ogre_by="Ann 2")
    assert "could be Ann 1 or Ann 2" in refused(ANN)
    credit(ANN, "--as", "Ann 2")
    credit(ANN)
    assert party() == [5600, 3000, 3000]


def test_two_files_of_one_fighter_are_not_both_credited(credit, refused):
    shutil.copy(BO, "party/bo - Copy.yaml")
    assert "could each be Bo" in refused("party")
    credit(BO)
    credit("party")
    assert cardsmith.load_fighter("party/bo - Copy.yaml").score == 3000


def test_a_new_fighter_made_from_another_has_none_of_its_receipts(run, credit, refused):
    credit(BO)
    assert run("new", "fighter", "Di", "--from", BO).exit_code == 0
    assert run("new", "npc", "Old Bo", "--from", BO).exit_code == 0
    assert "Di was not in" in refused("di.yaml")


def test_wrong_calls(run, refused):
    assert "second command" in refused(ANN, "--buy", "life=1", status=2)
    assert "name just that one" in refused("party", "--as", "Bo")
    assert "name them" in refused()
    for words in ((ANN, "--share"), (ANN, BO, "--score", 5), ()):
        assert run("advance", *words).exit_code == 2
