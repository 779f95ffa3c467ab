"""A portrait, companions, machines and the word on death, wherever a contestant goes."""

import json
import shutil
import zipfile
from pathlib import Path

import pypdf
import pytest
from PIL import Image

from cardsmith import load_contestant
from cardsmith.talos.files import open_record
from cardsmith.talos.model.contestant import Companion, Machine
from cardsmith.talos.model.tournament import Tournament
from cardsmith.talos.play.saved_fight import SavedFight

ADA = """\
kind: contestant
name: Ada
player: Ren
description: A riveter.
wish: A quiet year.
portrait: {file: art/ada.png, focus: [0.5, 0.25]}
may_die: yes
stats: {power: B, speed: C, durability: C, precision: B, range: D, potential: C}
abilities: [{name: Flare, cost: 2, text: A burst of gas., inflicts: blinded}]
techniques: [Wink]
impulses: [Proud]
squad: [{name: Pip, text: Carries *all* the @rivets.}, Odo]
familiar: Soot
machines: [{name: Cart, gas_tanks: 0, text: It rolls.}, {name: Lamp, boilers: 0}]
"""


@pytest.fixture
def ada(run):
    Path("art").mkdir()
    Image.new("RGB", (30, 40), "red").save("art/ada.png")
    Path("ada.yaml").write_text(ADA)
    return "ada.yaml"


def assert_whole(contestant, picture="art/ada.png"):
    assert contestant.portrait.resolve() == Path(picture).resolve()
    assert contestant.portrait_focus == (0.5, 0.25)
    assert contestant.squad == (Companion("Pip", "Carries *all* the @rivets."), Companion("Odo"))
    assert contestant.familiar == Companion("Soot")
    assert contestant.machines == (Machine("Cart", 1, 0, "It rolls."), Machine("Lamp", 0, 1))
    assert contestant.may_die is True


def test_what_is_unsaid_is_absent_and_nobody_may_die(run):
    run("new", "contestant", "Bo")
    shown = json.loads(run("show", "bo.yaml", "--format", "json").stdout)
    parts = [shown[key] for key in ("portrait", "squad", "familiar", "machines", "may_die")]
    assert parts == [None, [], None, [], False]


def test_the_starters_examples_are_valid_once_they_are_no_comments(run):
    run("new", "contestant", "Bo")
    Image.new("RGB", (3, 4)).save("picture.png")
    text = Path("bo.yaml").read_text()
    for key in ("portrait", "squad", "familiar", "machines"):
        text = text.replace(f"# {key}:", f"{key}:")
    Path("bo.yaml").write_text(text)
    bo = load_contestant("bo.yaml")
    assert all((bo.portrait, bo.squad, bo.familiar, bo.machines))


def test_a_copy_in_another_folder_and_growth_keep_them(run, ada):
    assert run("new", "contestant", "Bo", "--from", ada, "-o", "new/bo.yaml").exit_code == 0
    assert run("talos", "grow", "new/bo.yaml", "--stat", "speed").exit_code == 0
    assert_whole(load_contestant("new/bo.yaml"))


def test_fights_and_tournaments_keep_them_through_changes_and_zips(run, ada):
    for words in (
        "talos fight start games/duel.yaml ada.yaml imre",
        "talos fight hurt games/duel.yaml ada 1",
        "talos tournament new games/cup.yaml ada.yaml imre wren odile",
        "talos tournament forfeit games/cup.yaml odile",
        "talos tournament new games/late.yaml sable imre wren odile",
        "talos tournament add games/late.yaml ada.yaml",
        "export zip games ada.yaml",
    ):
        assert run(*words.split()).exit_code == 0, words
    zipfile.ZipFile("output/zip/cards.zip").extractall("sent")
    for folder, top in (("games", "art"), ("sent/games", "sent/art")):
        picture = f"{top}/ada.png"
        assert_whole(open_record(f"{folder}/duel.yaml", SavedFight).contestants[0], picture)
        for name in ("cup", "late"):
            standing = open_record(f"{folder}/{name}.yaml", Tournament).standing("Ada")
            assert_whole(standing.contestant, picture)


def test_a_fight_goes_on_and_prints_without_a_lost_portrait(run, ada):
    def pictures():
        result = run("print", "duel.yaml", "-o", "duel.pdf")
        return len(pypdf.PdfReader("duel.pdf").pages[0].images), result.stderr

    run("talos", "fight", "start", "duel.yaml", ada, "imre")
    shutil.move("art", "away")
    assert run("talos", "fight", "hurt", "duel.yaml", "ada", 1).exit_code == 0
    count, told = pictures()
    assert count == 0
    assert "warning[missing-file]" in told
    shutil.move("away", "art")
    assert pictures() == (1, "")


def test_a_spreadsheet_has_a_column_for_each(run, ada):
    Path("cast.csv").write_text(
        "Name,Picture,Portrait focus,May die,Squad,Familiar,Machine 1,Machine 1 gas tanks,"
        "Machine 1 text,Machine 2,Machine 2 boilers\n"
        'Bo,art/ada.png,0.5 0.25,yes,"Pip, text=Carries *all* the @rivets.; Odo",Soot,'
        "Cart,0,It rolls.,Lamp,0\n"
        "Cy,,,no,none,None,-,,,,\n"
    )
    assert run("import", "cast.csv", "--as", "contestant").exit_code == 0
    assert_whole(load_contestant("cast/bo.yaml"))
    cy = load_contestant("cast/cy.yaml")
    assert (cy.may_die, cy.squad, cy.familiar, cy.machines) == (False, (), None, ())


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("art/ada.png", "art/eda.png", "6:18: error[missing-file]"),
        ("art/ada.png", "ada.yaml", "6:18: error[bad-picture]"),
        ("may_die: yes", "may_die: ask me", "7:10: error["),
        ("boilers: 0", "boilers: -1", "14:79: error["),
        ("name: Lamp", "name: cart", "error[repeated-name]"),
    ],
)
def test_faults_are_located(run, ada, old, new, fault):
    Path(ada).write_text(ADA.replace(old, new))
    result = run("validate", ada)
    assert result.exit_code == 1
    assert fault in result.stdout


def test_the_entry_as_a_post(run, ada):
    result = run("show", ada, "--format", "markdown")
    lines = result.stdout.replace("\u200b", "").splitlines()
    assert lines[0] == "### Ada"
    assert {
        "Played by Ren",
        "> A riveter.",
        "A quiet year.",
        "- Power B: best of 2 d20, succeeds 75.0%; deals 6 injuries",
        "- Flare (2 points): A burst of gas. Effects: inflicts blinded.",
        "- Wink (Flare)",
        "**Impulses**",
        "- Proud",
        "- Pip: Carries \\*all\\* the @rivets.",
        "- Soot",
        "- Cart (1 boiler): It rolls.",
        "**May be killed, with its creator's permission.**",
    } <= set(lines)
    assert "**Goals**" not in lines
    assert "@rivets" not in result.stdout
    assert "gives away its impulses; --public" in result.stderr


def test_a_long_entry_is_cut_for_discord_before_a_heading(run, ada):
    Path(ada).write_text(ADA.replace("A riveter.", "A riveter. " * 160))
    posts = run("show", ada, "--format", "discord", "--public").stdout.split("\n-- cut here --\n")
    assert [len(post) <= 2000 for post in posts] == [True, True]
    assert posts[1].startswith("**Stats**")


def test_only_law_of_talos_has_posts(run):
    result = run("show", "kaede", "--format", "bbcode")
    assert result.exit_code == 1
    assert "use --format text or json" in result.stderr
