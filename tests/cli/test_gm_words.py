"""A saved fight, in the words that come to a GM at the table."""

import shlex
from pathlib import Path

import pytest

from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.saved.files import open_fight
from cardsmith.turbo.saved.naming import all_like
from tests.turbo.saved.helpers import brawl, lives, write_brawl

pytestmark = pytest.mark.usefixtures("replaying")
TABLE = ("--plays", "all=table", "--rolls", "all=table", "--play", "greedy", "--status")


@pytest.fixture
def typed(run, tmp_path):
    write_brawl(tmp_path)
    ogre = tmp_path / "ogre.yaml"
    ogre.write_text(ogre.read_text().replace("Ogre", '"Grög, the Elder"'), "utf-8")
    assert run("fight", "brawl", "--save", "f", "--order", "Ann", *TABLE).exit_code == 0

    def typed(*lines):
        said = run("fight", "f", input="\n".join((*lines, "quit\n"))).output
        return open_fight("f"), " ".join(said.split())

    return typed


@pytest.mark.parametrize(
    ("who", "found"),
    [
        ("sigrun", ["Sigrún Hallsdóttir"]),
        ("ohara", ["Zoë O’Hara"]),
        ("zoe o'hara", ["Zoë O’Hara"]),
        ("smith", ["Smith, the Elder"]),
        ("jack", ['"Mad" Jack (2)']),
        ("rene", ["René"]),
        ("???", ["???"]),
        ("sig", []),
        (",", []),
    ],
)
def test_a_name_needs_no_accents_or_marks(who, found):
    names = ["Sigrún Hallsdóttir", "Zoë O’Hara", "Smith, the Elder", '"Mad" Jack (2)', "???"]
    assert all_like(who, [*names, "René", "René 2"]) == found


def test_targets_may_have_commas_and_a_doubtful_one_is_named(typed):
    saved, said = typed("attack", "thug", "thug 2, Grög, the Elder")
    assert "'thug' could be Thug 1 or Thug 2" in said
    assert set(saved.entries[-1].targets) == {"Thug 2", "Grög, the Elder"}


def test_more_of_a_kind_come_though_its_file_has_gone(typed):
    for name in ("thug", "ogre"):
        Path(f"{name}.yaml").unlink()
    saved, _ = typed("join foes 2 thug", "join foes grog life 4", "join party thug x2")
    late = {"Thug 3": 25, "Thug 4": 25, "Grög, the Elder 2": 4, "Thug 5": 25, "Thug 6": 25}
    assert dict(list(lives(saved).items())[5:]) == late
    assert len(saved.fighters) == 4
    assert len(typed("join foes thug 2")[0].seats) == 11


def test_a_latecomer_is_refused_in_plain_words(typed):
    saved, said = typed("join foes wyrm", "join foes 10 thug", "join foes 9 thug", "join foes thug")
    assert "'wyrm' cannot join" in said
    assert "room for only 9 more among the foes: a side holds at most 12" in said
    assert "no room among the foes" in said
    assert len(saved.seats) == 2 + 12


def test_a_players_fighter_is_not_doubled_by_its_name(typed):
    saved, said = typed("join party pip", "join party okonkwo")
    assert "Pip Okonkwo is in this fight already" in said
    assert len(saved.seats) == 6


def test_a_modifier_for_a_side_is_one_entry(typed):
    saved, said = typed("out thug 1", "modifier foes -1 smoke", "modifier all +2")
    assert "Grög, the Elder and Thug 2 each get -1 die (smoke)" in said
    assert len(saved.modifiers) == 2 + 4
    saved, _ = typed("undo")
    assert [(m.who, m.dice) for m in saved.modifiers] == [("Grög, the Elder", -1), ("Thug 2", -1)]
    assert typed("modifier all off smoke")[0].modifiers == ()


def test_the_number_in_a_name_is_not_taken_for_its_life(typed):
    saved, said = typed("join foes ogre.yaml", "life elder 2", "life foes -2")
    assert "'elder 2' is a fighter's name" in said
    assert "one fighter at a time" in said
    assert lives(saved)["Grög, the Elder"] == 20


def test_a_word_that_is_no_answer_leads_to_the_rulings(typed):
    _, said = typed("lfie ann 3", "damage ann 3")
    assert "or did you mean 'life'?" in said
    assert "or type help for the GM's rulings" in said


def test_a_taunt_goes_out_of_view_with_its_maker(tmp_path):
    saved = brawl(tmp_path)
    saved.fight.corners["Ann"].hexes.add(("Ogre", Trait.INTIMIDATION))
    assert saved.effects("Ann") == ["Ogre's intimidation: next roll -2 dice"]
    out = saved.with_life("Ogre", 0)
    assert out.effects("Ann") == saved.taken_out("Ogre").effects("Ann") == []
    assert out.with_life("Ogre", 1).effects("Ann") == saved.effects("Ann")


def test_a_finished_fight_gives_the_command_that_awards_it(run):
    run("new", "fighter", "Ida", "--from", "kaede")
    won = (*TABLE, "--life", "thug=0 by Ida")
    said = run("fight", "ida.yaml", "dock-thug", "--save", "my night", *won).output
    command = said.partition("Award the scores with: cardsmith ")[2].splitlines()[0]
    Path("ida.yaml").rename("moved.yaml")
    assert "in place of FIGHTER" in run("fight", "my night").output
    assert "Ida's file is no longer at ida.yaml" in run(*shlex.split(command)).output
    Path("moved.yaml").rename("ida.yaml")
    assert "Defeated Dock Thug: +700" in run(*shlex.split(command)).output


def test_no_award_is_offered_where_no_file_could_take_it(run):
    said = run("fight", "kaede", "dock-thug", "--save", "f", "--seed", 1, "--play", "greedy").output
    assert "advance" not in said
    assert "delete f.yaml and begin again, adding: --human party" in said


@pytest.mark.parametrize(("dash", "detail"), [(2, 4), (2, 6), (2, 2), (0, 2), (4, 6)])
def test_details_below_a_bare_name_are_told_what_they_lack(run, dash, detail):
    entry = f"{' ' * dash}- {{}}dock-thug\n{{}}count: 3\n{{}}life: 10\n"
    head = "kind: encounter\nname: E\nparty: [kaede]\nfoes:\n"
    Path("e.yaml").write_text(head + entry.format("", *[" " * detail] * 2) * 2)
    said = run("validate", "e.yaml").output
    assert "e.yaml:5:" in said
    assert "write it as '- source: dock-thug', and start each detail straight below" in said
    Path("e.yaml").write_text(head + entry.format("source: ", *[" " * (dash + 2)] * 2) * 2)
    assert run("validate", "e.yaml").exit_code == 0


def test_a_sheet_of_monsters_needs_no_new_headings(run):
    Path("cave.csv").write_text("Monster,How many,Style,Medium\nRat,4,cruel dragon,2\n")
    assert run("import", "cave.csv", "--as", "npc").exit_code == 0
    assert {"name: Rat", "copies: 4"} <= set(Path("cave/rat.yaml").read_text().splitlines())


def test_the_flag_for_undo_takes_a_count_as_the_word_does(typed, run):
    typed("life ann 9", "life ann 8", "life ann 7", "life ann 6")
    assert run("fight", "f", "--undo", 2).exit_code == 0
    assert lives(open_fight("f"))["Ann"] == 8
    assert run("fight", "--undo", "f").exit_code == 0
    assert lives(open_fight("f"))["Ann"] == 9


@pytest.mark.parametrize("file", ["f", "brawl"])
def test_a_ruling_without_its_quotes_is_told_so(typed, run, file):
    assert "'20' is a word too many" in run("fight", file, "--life", "Ann", 20).output


def test_a_table_that_rolls_initiative_hears_once_of_the_short_way(typed, run):
    run("fight", "brawl", "--save", "g", *TABLE)
    assert run("fight", "g", input="1\n1\nquit\n").output.count("type order") == 1
    assert "type order" not in typed()[1]


def test_tune_tells_of_a_slip_in_the_encounter_and_not_of_its_band(run):
    Path("e.yaml").write_text("kind: encounter\nname: E\nparty: [kaede\nfoes: [dock-thug]\n")
    assert "error[syntax]" in run("tune", "e.yaml", "--band", "fair").output
    assert "error[missing-file]" in run("tune", "f.yaml", "--band", "fair", "--pick", 2).output
