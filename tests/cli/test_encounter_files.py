"""`kind: encounter` in `new`, `validate`, `show` and the commands that walk folders."""

import json
from pathlib import Path

import pytest

import cardsmith
from cardsmith.project.reader import Reader
from cardsmith.turbo.starters.encounter import blank_encounter_text
from tests.cli.printing import write_style
from tests.turbo.encounter_samples import HOUSE_RULES, encounter, npc, write


def shown(run, *arguments):
    result = run("show", *arguments, "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def names(side):
    return [member["name"] for member in side]


def faults(*sources, **options):
    return cardsmith.validate(*sources, **options).diagnostics


def test_foes_of_one_kind_are_numbered_and_start_as_the_file_says(run):
    foes = "[{source: ogre, count: 2, life: 9}, baron-grimm, {source: OGRE.yaml, spirit: 0}]"
    write({"ogre.yaml": npc("Ogre"), "night.yaml": encounter("[kaede]", foes)})
    night = shown(run, "night.yaml")
    assert [(m["name"], m["life"], m["spirit"]) for m in night["foes"]] == [
        ("Ogre 1", 9, 2),
        ("Ogre 2", 9, 2),
        ("Baron Grimm", 95, 3),
        ("Ogre 3", 45, 0),
    ]
    # 20 life, a point of medium and a point of spirit are 25 fate.
    assert night["foes_score"] == 3 * 250 + shown(run, "baron-grimm")["score"]
    lines = [" ".join(line.split()) for line in run("show", "night.yaml").stdout.splitlines()]
    assert lines[0] == "Night 1 against 4"
    assert any(line.startswith("Ogre 2 9 of 45 2 ") for line in lines)


def test_a_style_is_the_standard_fighter(run):
    write_style("heron.yaml")
    write({"night.yaml": encounter("[heron.yaml]", "[ryuketsu]")})
    night = shown(run, "night.yaml")
    members = [(m["name"], m["life"], m["offense_pool"]) for m in night["party"] + night["foes"]]
    assert members == [("Iron Heron", 70, 6), ("Ryuketsu", 70, 6)]


@pytest.mark.parametrize("typed", ["../party", "../Party/", "..\\party"])
def test_a_folder_gives_its_fighters_and_nothing_else(run, typed):
    write_style("party/heron.yaml")
    write(
        {
            "party/bo.yaml": npc("Bo"),
            "party/ann.yml": npc("Ann"),
            "party/guests/cy.yaml": npc("Cy"),
            "party/.old/dee.yaml": npc("Dee"),
            "party/ci.yaml": "jobs: {}\n",
            "party/other.yaml": encounter(),
            "nights/one.yaml": encounter(typed),
        }
    )
    assert names(shown(run, "nights/one.yaml")["party"]) == ["Ann", "Bo", "Cy"]


def test_a_broken_file_in_the_party_is_not_left_out_in_silence(run):
    write({"party/a.yaml": npc("Ann"), "party/b.yaml": "kind: npc\nname: [Bo\n"})
    write({"night.yaml": encounter("[party]")})
    (fault,) = faults("night.yaml")
    assert (Path(fault.file).name, fault.code) == ("b.yaml", "syntax")


@pytest.mark.parametrize(
    ("entry", "column", "code", "words"),
    [
        ("dock-thg", 5, "missing-file", "did you mean 'dock-thug'?"),
        ("trol", 5, "missing-file", "did you mean 'npcs/troll.yaml'?"),
        ("ogre", 5, "missing-file", "did you mean '../ogre.yaml'?"),
        ("Pip Okonkwo", 5, "missing-file", "did you mean 'pip'?"),
        ("3 dock-thug", 5, "missing-file", "{source: dock-thug, count: 3}"),
        ("dock-thug: 3", 5, "unknown-key", "{source: dock-thug, count: 3}"),
        ("dock-thug, count: 4", 5, "unknown-key", "- {source: dock-thug, count: 4}"),
        ("{name: dock-thug}", 6, "unknown-key", "did you mean 'source'?"),
        ("{source: pip, hp: 3}", 19, "unknown-key", "did you mean 'life'?"),
        ("{source: dock-thug, life: 26}", 31, "over-maximum", "give 25 or less"),
        ("{source: dock-thug, spirit: 2}", 33, "over-maximum", "give 1 or less"),
        ("{source: dock-thug, life: 0}", 31, "bad-value", "1 or more"),
        ("{source: dock-thug, spirit: -1}", 33, "bad-value", "0 or more"),
        ("{source: dock-thug, count: 0}", 32, "bad-value", "1 or more"),
        ("night", 5, "names-itself", "is this encounter"),
        (".", 5, "names-itself", "holds this encounter"),
        ("..", 5, "names-itself", "holds this encounter"),
        ("ambush-at-the-docks", 5, "wrong-kind", "is an encounter file"),
        ("pictures", 5, "nothing-found", "holds no fighter"),
        ("kaede", 5, "repeated-fighter", "on both sides"),
    ],
)
def test_a_faulty_entry_is_placed_and_mended(run, entry, column, code, words):
    write({"ogre.yaml": npc("Ogre"), "gm/npcs/troll.yaml": npc("Troll"), "gm/pictures/a.png": ""})
    write({"gm/night.yaml": encounter("[kaede]", f"\n  - {entry}")})
    fault, *_ = (fault for fault in faults("gm/night.yaml") if fault.code == code)
    assert (fault.line, fault.column) == (5, column)
    assert words in f"{fault.message} {fault.fix}"


def test_twelve_a_side_is_the_most(run):
    twelve = "[{source: dock-thug, count: 12}]"
    write({"full.yaml": encounter(twelve, twelve)})
    assert names(shown(run, "full.yaml")["foes"])[-1] == "Dock Thug 24"
    write({"over.yaml": encounter("[]", "[{source: dock-thug, count: 12}, baron-grimm]")})
    assert [(f.line, f.code, f.message) for f in faults("over.yaml")] == [
        (3, "empty-side", "the party has no fighters"),
        (4, "limit", "the foes have 13 fighters, and the limit of a side is 12"),
    ]


def test_a_draft_keeps_the_entries_that_can_be_used(run):
    text = encounter("[]", "[nobody-at-all, {source: dock-thug, count: 2}]")
    found = Reader().found(Path("night.yaml"), text)
    assert not found.checked.ok
    assert [(group.entry, group.count) for group in found.value.foes] == [(1, 2)]
    blank = Reader().found(Path("new.yaml"), blank_encounter_text("No", Path(), None))
    assert [fault.code for fault in blank.checked.diagnostics] == ["empty-side"] * 2
    assert (blank.value.name, blank.value.members) == ("No", ())


def test_a_letter_that_cannot_print_is_placed_in_whichever_file_has_it(run):
    write({"ogre.yaml": npc("Ogre \U00013000"), "night.yaml": encounter(foes="[ogre]")})
    write({"scene.yaml": encounter() + "description: \U00013000\n"})
    found = [(Path(f.file).name, f.line) for f in faults("night.yaml", "scene.yaml")]
    assert found == [("ogre.yaml", 2), ("scene.yaml", 5)]


class TestRules:
    @pytest.fixture(autouse=True)
    def files(self, run):
        write(
            {
                "house.yaml": HOUSE_RULES,
                "other.yaml": "kind: ruleset\nturbo: {play: {fight: {rounds: 3}}}\n",
                "plain.yaml": npc("Plain"),
                "housed.yaml": npc("Housed", "rules: house.yaml"),
            }
        )

    def rounds(self, text, **options):
        write({"night.yaml": text})
        members = cardsmith.load_encounter("night.yaml", **options).members
        return {m.fighter.ruleset.turbo["play"]["fight"]["rounds"] for m in members}

    def test_the_encounters_hold_for_all_who_name_none(self):
        assert self.rounds(encounter(foes="[plain, housed]") + "rules: house.yaml") == {7}

    def test_without_its_own_it_follows_its_fighters(self):
        assert self.rounds(encounter(foes="[housed]")) == {7}

    def test_the_option_wins(self):
        text = encounter(foes="[plain, housed]") + "rules: house.yaml"
        assert self.rounds(text, rules="other.yaml") == {3}

    @pytest.mark.parametrize(
        ("foes", "more", "who"),
        [("[housed, plain]", "", "Plain"), ("[plain, housed]", "rules: other.yaml", "Housed")],
    )
    def test_a_fighter_under_other_rules_is_named(self, foes, more, who):
        write({"night.yaml": encounter(foes=foes) + more})
        (fault,) = faults("night.yaml")
        assert (fault.code, fault.line) == ("rules-conflict", 4)
        assert fault.message.startswith(f"'{who}' is under")


class TestNew:
    def test_the_starter_is_valid_as_it_is(self, run):
        assert run("new", "encounter", "No: #1").exit_code == 0
        assert run("validate", "no-1.yaml", "--strict").exit_code == 0
        assert shown(run, "no-1.yaml")["name"] == "No: #1"

    def test_sources_are_named_from_the_new_files_folder_and_so_are_a_copys(self, run):
        write({"party/ann.yaml": npc("Ann"), "2 heads, 1 neck.yaml": npc("Ettin")})
        foes = ("--foes", "2 dock-thug, ryuketsu x2", "--foe", "2 heads, 1 neck.yaml")
        run("new", "encounter", "One", "--party", "party", *foes, "-o", "nights/")
        one = shown(run, "nights/one.yaml")
        assert names(one["party"]) == ["Ann"]
        thugs = ["Dock Thug 1", "Dock Thug 2"]
        assert names(one["foes"]) == [*thugs, "Ryuketsu 1", "Ryuketsu 2", "Ettin"]
        run("new", "encounter", "Two", "--from", "nights/one.yaml")
        assert shown(run, "two.yaml") == one | {"name": "Two"}

    def test_a_copy_keeps_the_side_that_is_not_given_and_names_the_rules(self, run):
        write({"house.yaml": HOUSE_RULES})
        copy = ("--from", "ambush-at-the-docks", "--party", "vesper", "--rules", "house.yaml")
        run("new", "encounter", "Mine", *copy)
        mine, ours = shown(run, "mine.yaml"), shown(run, "ambush-at-the-docks")
        assert (mine["foes"], mine["description"]) == (ours["foes"], ours["description"])
        assert names(mine["party"]) == ["Vesper"]
        assert cardsmith.load_encounter("mine.yaml").ruleset.path.name == "house.yaml"

    @pytest.mark.parametrize(
        ("option", "typed", "words"),
        [
            ("--foes", "13 dock-thug", "the limit of a side is 12"),
            ("--party", "kaed", "did you mean 'kaede'?"),
            ("--from", "kaede", "an encounter is needed here"),
        ],
    )
    def test_a_slip_writes_nothing(self, run, option, typed, words):
        result = run("new", "encounter", "X", option, typed)
        assert (result.exit_code, [*Path().iterdir()]) == (1, [])
        assert words in result.stderr

    def test_in_a_project_an_editor_gets_the_schema(self, run):
        run("new", "project", "Club", "--install-from", "git+https://example.org/cardsmith")
        run("new", "encounter", "One", "-o", "club/")
        first, *_ = Path("club/one.yaml").read_text("utf-8").splitlines()
        schema = Path("club", first.partition("$schema=")[2])
        assert json.loads(schema.read_text("utf-8"))["title"] == "Turbo encounter"


@pytest.mark.parametrize(
    "call",
    ["balance night.yaml", "analyze night.yaml", "advance night.yaml", "new npc A --from night"],
)
def test_a_command_that_wants_a_fighter_says_that_this_is_an_encounter(run, call):
    write({"night.yaml": encounter()})
    result = run(*call.split())
    assert result.exit_code == 1
    assert "is an encounter" in result.stderr and "is needed here" in result.stderr


def test_a_walk_reports_a_fighters_fault_once_and_balance_passes_encounters_over(run):
    write({"npcs/ogre.yaml": npc("Ogre", "age: old"), "npcs/imp.yaml": npc("Imp")})
    write({f"nights/{n}.yaml": encounter(foes="[../npcs/ogre.yaml]") for n in "ab"})
    assert [(Path(fault.file).name, fault.code) for fault in faults(".")] == [
        ("ogre.yaml", "bad-value")
    ]
    write({"npcs/ogre.yaml": npc("Ogre")})
    league = run("balance", ".", "-n", "20", "--format", "json")
    assert json.loads(league.stdout)["names"] == ["Imp", "Ogre"]
