"""`talos fight` and `talos tournament`, and the files that they keep."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jsonschema
import pytest
import yaml

from cardsmith.documents.schemas import schema_of
from cardsmith.talos.files import change_record, open_record
from cardsmith.talos.play import calls
from cardsmith.talos.play.fight_check import CALLS
from cardsmith.talos.play.saved_fight import SavedFight

# Written by the first release. Never regenerate them: every later release must open them.
SAVED = Path(__file__).parents[2] / "talos" / "saved"
DUEL, CUP = Path("duel.yaml"), Path("cup.yaml")


@pytest.fixture
def cup(talos):
    talos("tournament new cup joanna.yaml bonnie.yaml odile wren --seed 1")


@pytest.mark.parametrize(
    ("before", "illegal", "why"),
    [
        ([], "contest joanna --stats power,speed --predict power", "Bonnie cannot predict"),
        (
            [
                "set bonnie --momentum -2",
                "contest joanna --stats power,speed --rolls 15,2",
                "feint bonnie --stats power --rolls 2",
            ],
            "feint bonnie --stats precision",
            "once a round",
        ),
        (["hurt bonnie 40"], "contest bonnie --stats power,speed", "Bonnie is retired"),
        (["set joanna --distance mid"], "contest bonnie --stats power,speed", "out of range"),
        ([], "pass jonna", "did you mean 'Joanna'"),
        ([], "undo", "no calls to undo"),
        ([], "act joanna --stat power --modifier 5000", "past the limit"),
    ],
)
def test_an_illegal_call_is_explained_and_changes_nothing(fight, before, illegal, why):
    assert [fight(call).exit_code for call in before] == [0] * len(before)
    saved = DUEL.read_bytes()
    result = fight(illegal)
    assert (result.exit_code, result.stdout, DUEL.read_bytes()) == (1, "", saved)
    assert why in result.stderr


def test_undo_puts_the_file_back_as_it_was(fight):
    saved = DUEL.read_bytes()
    post = fight("contest joanna --stats power,speed").stdout
    assert DUEL.read_bytes() != saved
    fight("undo")
    assert DUEL.read_bytes() == saved
    assert fight("contest joanna --stats power,speed").stdout == post


@pytest.mark.parametrize(
    ("markup", "action", "story"),
    [
        ("markdown", "**Joanna passes.**", r"> \*\[b\]sigh"),
        ("bbcode", "[b]Joanna passes.[/b]", "[i]*[\u200bb]sigh[/i]"),
        ("text", "Joanna passes.", "*[b]sigh"),
    ],
)
def test_posts(fight, markup, action, story):
    post = fight(f"pass joanna --note *[b]sigh --format {markup}").stdout
    assert {action, story} <= set(post.splitlines())
    assert action in fight(f"log --format {markup}").stdout


def test_a_search_stays_out_of_the_post(fight, run):
    result = fight("search joanna --roll 17")
    assert "17" in result.stderr
    assert "17" not in result.stdout + fight("log").stdout + run("show", DUEL).stdout
    assert "17" in fight("log --secrets").stdout


def test_the_gm_is_reminded_of_hurt_places(fight):
    fight("hurt bonnie 4 --aim head")
    assert (
        "hurt head, undo and add --target-uses"
        in fight("contest joanna --stats power,speed").stderr
    )


def test_a_call_that_lets_rolls_stand_follows_their_result_and_sees_their_injury(fight):
    fight("set bonnie --momentum -1")
    fight("contest joanna --stats power,speed --rolls 15,2 --aim head")
    result = fight("act bonnie --stat speed --roll 18 --note Staggering")
    assert "if Bonnie used the hurt head, undo and add --uses" in result.stderr
    assert "the waiting rolls stood first" in result.stderr
    for post in (result.stdout, fight("log").stdout):
        assert post.index("Joanna hits") < post.index("Staggering") < post.index("Bonnie takes a")


def test_the_gm_is_told_what_a_right_prediction_left_unused(fight, talos):
    for call in ("set joanna --momentum 2", "set bonnie --momentum 1", "hurt bonnie 5"):
        fight(call)
    notes = fight("contest joanna --stats power,speed --predict power --rolls 9,9 --shake-off 0,1")
    assert "so the die and shaking off did nothing" in notes.stderr
    assert "--target-uses" not in notes.stderr
    alone = "contest joanna.yaml bonnie.yaml --momentum 0,1 --predict power --rolls"
    assert "so the die did nothing" in talos(f"{alone} 9,9").stderr
    assert talos(f"{alone} 9,").stderr == ""


def test_the_gm_is_told_what_an_unopposed_venture_left_unused(fight):
    fight("set joanna --momentum 3")
    result = fight("act joanna --venture --stat speed --roll 4 --technique pin")
    assert "so it succeeds" in result.stdout
    assert "so the die and the technique did nothing" in result.stderr


def test_a_conditions_value_follows_its_name(fight):
    assert "Bonnie is now burning 2" in fight("condition bonnie burning 2").stdout
    assert "Bonnie is now burning 3" in fight("condition bonnie burning --value 3").stdout
    for slip in ("2 --value 3", "--remove --rounds 2"):
        assert fight(f"condition bonnie burning {slip}").exit_code == 2


def test_validate_finds_what_would_keep_a_fight_from_printing(fight, run):
    fight("hurt bonnie 1 --note 𓀀")
    assert run("validate", DUEL).exit_code == 0
    fight("hurt bonnie 4 --aim 𓂾")
    result = run("validate", DUEL)
    assert (result.exit_code, "missing-character" in result.output) == (1, True)


@pytest.mark.parametrize("command", ["fight odile wren --save", "tournament fight cup.yaml joanna"])
@pytest.mark.parametrize("file", ["joanna.yaml", "joanna", "cup.yaml", "joanna.yaml/duel.yaml"])
def test_a_fight_is_saved_over_no_other_file(talos, cup, command, file):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    result = talos(f"{command} {file}")
    assert (result.exit_code, result.stdout) == (1, "")
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_mistyped_call_is_not_taken_for_a_contestant(fight):
    assert "did you mean 'contest'" in fight("contets joanna").stderr


def test_the_files_outlive_the_contestants_files_and_the_projects_rules(fight, cup, talos, report):
    Path("joanna.yaml").unlink()
    Path("bonnie.yaml").write_text("nonsense: [")
    Path("house.yaml").write_text("kind: ruleset\ntalos: {harm: {stamina: 3}}")
    Path("cardsmith.yaml").write_text("rules: house.yaml")
    Path("elsewhere").mkdir()
    for file in (DUEL, CUP):
        file.rename("elsewhere" / file)
    assert report("fight status elsewhere/duel.yaml")["contestants"][0]["stamina"] == 10
    assert report("fight auto elsewhere/duel.yaml")["over"]
    assert report("tournament simulate elsewhere/cup.yaml --all")["champion"]


@pytest.mark.parametrize(("file", "command"), [(DUEL, "fight auto"), (CUP, "tournament simulate")])
class TestBothKinds:
    def test_an_interrupted_write_leaves_the_old_file(
        self, fight, cup, talos, monkeypatch, file, command
    ):
        def interrupt(descriptor):
            raise KeyboardInterrupt

        saved, listing = file.read_bytes(), sorted(Path().iterdir())
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", interrupt)
            assert talos(f"{command} {file}").exit_code == 1
        assert (file.read_bytes(), sorted(Path().iterdir())) == (saved, listing)
        assert talos(f"{command} {file}").exit_code == 0

    @pytest.mark.parametrize(
        ("old", "new", "why"),
        [
            ("format: 1", "format: 2", "made for a newer cardsmith"),
            ("complete: true", "", "cut short"),
            ("seed: 1", "seed: one", "not a number"),
        ],
    )
    def test_a_bad_file_is_explained_and_kept(
        self, fight, cup, talos, file, command, old, new, why
    ):
        text = file.read_text().replace(old, new)
        file.write_text(text)
        result = talos(f"{command} {file}")
        assert (result.exit_code, file.read_text()) == (1, text)
        assert why in result.stderr

    def test_it_is_a_source_and_meets_its_schema(self, fight, cup, talos, run, file, command):
        talos(f"{command} {file}")
        data = yaml.safe_load(file.read_text())
        jsonschema.validate(data, schema_of(data["kind"]))
        assert run("validate", "--strict", file).exit_code == 0
        assert json.loads(run("show", file, "--format", "json").stdout)["kind"] == data["kind"]
        assert run("render", file, "--to", "svg").exit_code == 0


def test_starting_again_overwrites_nothing(fight, cup, talos):
    assert "already exists" in talos("fight start duel.yaml odile wren").stderr
    assert "already exists" in talos("tournament new joanna.yaml odile wren imre sable").stderr


def test_commands_at_the_same_moment_lose_nothing(fight):
    def hurt(_):
        change_record(DUEL, SavedFight, lambda saved: saved.after(calls.Hurt("Bonnie", 1)))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(hurt, range(8)))
    assert len(open_record(DUEL, SavedFight).steps) == 8


def test_a_folder_of_entrants_and_a_mistaken_result(talos, report, run):
    for name in ("Ada", "Bo", "Cy"):
        run("new", "contestant", name)
    drawn = report("tournament new cup.yaml . --seed 3")["rounds"][0]
    saved, match = CUP.read_bytes(), drawn["matches"][0]
    assert (len(drawn["matches"]), bool(drawn["bye"])) == (2, True)
    standings = report(f"tournament record cup.yaml {match['first']}")["standings"]
    assert {s["name"]: s["boilers"] for s in standings}[match["first"]] == 2
    assert f"{match['first']} beat {match['second']}" in talos("tournament undo cup.yaml").stderr
    assert CUP.read_bytes() == saved


def test_only_the_right_finished_fight_is_recorded(talos, cup):
    talos("fight start other.yaml joanna.yaml imre")
    assert "not over" in talos("tournament record cup.yaml --fight other.yaml").stderr
    talos("fight concede other.yaml imre")
    assert "but the match is" in talos("tournament record cup.yaml --fight other.yaml").stderr


def test_the_first_releases_fight_still_opens(report):
    shutil.copy(SAVED / "fight-format-1.yaml", DUEL)
    used = {key for call in yaml.safe_load(DUEL.read_bytes())["calls"] for key in call}
    assert used >= CALLS.keys() - {"concede", "stop", "guess"}
    state = report("fight status duel.yaml")
    sides = [(s["momentum"], s["stamina"], s["light"]) for s in state["contestants"]]
    assert (state["round"], sides) == (5, [(3, 9, 1), (-2, 6, 0)])
    assert report("fight auto duel.yaml")["over"]


def test_the_first_releases_tournament_still_opens(report):
    shutil.copy(SAVED / "tournament-format-1.yaml", CUP)
    state = report("tournament status cup.yaml")
    holders = {s["name"]: s["boilers"] for s in state["standings"] if not s["out_in_round"]}
    assert holders == {"Imre Halloran": 4, "Odile Varga": 2, "Wren Okafor": 1}
    odile = report("tournament fight cup.yaml odile match.yaml")["contestants"][0]
    assert (odile["stamina"], odile["injuries"]) == (8, [{"place": "head", "major": True}])
    assert report("tournament simulate cup.yaml --all")["champion"] in holders
