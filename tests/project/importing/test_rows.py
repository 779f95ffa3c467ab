"""From a row's cells to a file, and from its faults back to the cells."""

import csv
import io
from pathlib import Path

import pytest
import yaml
from PIL import Image

import cardsmith
from cardsmith.documents.schemas import schema_of
from cardsmith.project.importing.columns import column_for
from cardsmith.resources import bundled_files

KAEDE = {
    **{"Name": "Kaede", "Age": 24, "Gender": "female", "Mass": 3, "Style": "ryuketsu"},
    "Description": "A courier who settles old debts between deliveries.",
    **{"Medium": 3, "Energy": 2, "Regain": 1, "Move": 3, "Offence": 4, "Defence": 4},
    **{"Spirit": 3, "Chain": 3, "Combo": 1, "Life": 60, "Armour": 1},
    **{"Confidence": 8, "Perception": 7, "Score": "3,600"},
    "Disadvantages": "vow (minor), old rival, fate=10",
    "Advantages": "multilingual, count=1",
    **{"Skill 1": "Parkour", "Skill 1 dice": 2, "Fate": 5},
    **{"Items": "Motorbike (fate: 5)", "Weapon": "Throwing Knife"},
    **{"Advances": "medium=1", "Life (advances)": 4},
}


def sheet(*rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list({key: None for row in rows for key in row}))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def npc(name="A", **cells):
    return {"name": name, "style": "ryuketsu", **cells}


def test_a_row_can_say_all_that_a_bundled_fighter_does(imported):
    assert imported(sheet(KAEDE), "fighter") == {
        "kaede": yaml.safe_load(bundled_files()["kaede"].read_bytes())
    }
    assert imported.warnings == []


@pytest.mark.parametrize("kind", ["fighter", "npc", "contestant"])
def test_every_key_of_the_schema_is_a_column(kind):
    for key, part in schema_of(kind)["properties"].items():
        assert column_for(key.upper(), kind).keys == (key,)
        for inner in part.get("properties", ()):
            assert column_for(f"{key}.{inner}", kind).keys == (key, inner)


@pytest.mark.parametrize(
    ("cells", "key", "value"),
    [
        ({"goals": "Win; Go home, alive"}, "goals", ["Win", "Go home, alive"]),
        ({"goals": "- Win; or lose\n• Rest\n"}, "goals", ["Win; or lose", "Rest"]),
        ({"Goal 2": "Rest", "goal1": "Win; or lose"}, "goals", ["Win; or lose", "Rest"]),
        ({"goals": "Win (or else; lose)"}, "goals", ["Win (or else; lose)"]),
        ({"goals": "None"}, "goals", None),
        (
            {"abilities": '007, text="Hot; and, so: fast", cost=2; Ice; cost: 1'},
            "abilities",
            [{"name": "007", "text": "Hot; and, so: fast", "cost": 2}, {"name": "Ice", "cost": 1}],
        ),
        (
            {"Ability": "Ice", "Cost": "1.0", "Ability description": "a=b; c, d: e"},
            "abilities",
            [{"name": "Ice", "cost": 1, "text": "a=b; c, d: e"}],
        ),
        (
            {"Potential": "b", "Growth": "stat=Power; stat=speed"},
            "growth",
            [{"stat": "power"}, {"stat": "speed"}],
        ),
    ],
)
def test_lists(imported, cells, key, value):
    assert imported(sheet({"name": "A", **cells}), "contestant")["a"].get(key) == value


def test_commas_that_may_part_entries_are_pointed_out(imported):
    imported(sheet({"name": "A", "impulses": "Kind, Brave"}), "contestant")
    assert ("misread-list", 2, 2) in imported.warnings


def test_one_track_may_come_from_another_style(imported):
    keys = imported(sheet(npc(**{"Defense style": "frozen-fang", "Defense": 3})))["a"]
    assert keys["style"] == {"offense": "ryuketsu", "defense": "frozen-fang"}
    assert keys["stats"] == {"defense": 3}


TEXTS = ["No", "007", "=x", "1.10", "null", "None", "3:1", "#1 Fan", "a: [b", "*x & 'y'", "竜血"]


def test_text_stays_text(imported):
    files = imported(sheet(*(npc(text, description=f'{text}\n"\\n"') for text in TEXTS)))
    assert [(keys["name"], keys["description"]) for keys in files.values()] == [
        (text, f'{text}\n"\\n"') for text in TEXTS
    ]
    assert cardsmith.validate("roster").ok


def test_every_name_gets_a_file_of_its_own(imported):
    names = ["Thug", "THUG!", "Thug 2", "con", "../up.yaml", "???", "cardsmith", "Ryuketsu", "thug"]
    assert list(imported(sheet(*map(npc, names)))) == [
        *("thug", "thug-3", "thug-2", "con-1", "up-yaml", "unnamed", "my-cardsmith"),
        *("ryuketsu-2", "thug-4"),
    ]
    assert [line for code, line, _ in imported.warnings if code == "same-name"] == [10]
    assert cardsmith.validate("roster").ok


@pytest.mark.parametrize("output", ["out/deep/foes", "campaign", "."])
def test_paths_start_from_the_sheet_and_work_from_the_new_files(run, imported, output):
    Path("campaign/art").mkdir(parents=True)
    run("new", "style", "Iron Heron", "-o", "campaign")
    Image.new("RGB", (600, 600)).save("campaign/art/a.png")
    row = npc(style="Iron Heron", portrait="art\\A.png", **{"portrait focus": "0,5; 0,25"})
    Path("campaign/foes.csv").write_text(sheet(row), "utf-8")
    imported(Path("campaign/foes.csv"), output=output)
    foe = cardsmith.load_fighter(f"{output}/a.yaml")
    assert foe.offense_style.name == "Iron Heron"
    assert foe.portrait.samefile("campaign/art/a.png")
    assert foe.portrait_focus == (0.5, 0.25)


def test_rows_follow_the_rules_given_or_those_of_their_folder(imported, refused):
    Path("game").mkdir()
    house = "kind: ruleset\nturbo: {fighters: {weapons: {war-hammer: {offense: 2, fate: 5}}}}\n"
    Path("game/house.yaml").write_text(house, "utf-8")
    Path("game/cardsmith.yaml").write_text("rules: house.yaml\n", "utf-8")
    rows, hammer = sheet(npc(weapons="fire war hammer")), {"type": "war-hammer"}
    assert refused(rows)[0].code == "unknown-word"
    assert imported(rows, rules="game/house.yaml")["a"]["rules"] == "../game/house.yaml"
    keys = imported(rows, output="game/foes")["a"]
    assert keys["weapons"] == [hammer | {"descriptions": ["fire"]}]


def test_one_run_names_every_fault_by_its_cell(refused):
    plain = {
        "Name": "A",
        "Style": "ryuketsu",
        "Medium": "",
        "Life": "",
        "Disadvantages": "vow (minor)",
    }
    rows = [
        plain | {"Medium": "three", "Style": "ryuketsoo"},
        plain | {"Name": ""},
        plain | {"Medium": 5, "Life": 500},
        plain | {"Disadvantages": ""},
        plain | {"Weapons": "knife; great sord", "Traits": "mercy"},
        plain | {"Name": "Sound"},
    ]
    faults = refused(sheet(*rows), "fighter")
    assert [(f.code, f.message.partition(":")[0]) for f in faults if f.code != "over-cap"] == [
        ("missing-file", "row 2, column B (Style)"),
        ("bad-value", "row 2, column C (Medium)"),
        ("missing-key", "row 3, column A (Name)"),
        ("overspent", "row 4, columns C to D (stats)"),
        ("no-disadvantage", "row 5, column E (Disadvantages)"),
        ("unknown-word", "row 6, column F (Weapons)"),
        ("bad-value", "row 6, column G (Traits)"),
    ]
    fixes = {fault.code: fault.fix for fault in faults}
    assert fixes["no-disadvantage"] == "add one, such as 'vow, level=minor'"
    assert fixes["unknown-word"] == "did you mean 'sword'?"


def test_a_fault_in_a_named_file_stays_there_and_comes_once(refused):
    Path("broken.yaml").write_text("kind: style\nname: [\n", "utf-8")
    faults = refused(sheet(npc("A", style="broken"), npc("B", style="broken.yaml")))
    assert [(fault.file, fault.code) for fault in faults] == [("broken.yaml", "syntax")]


@pytest.mark.parametrize(
    ("heading", "meant"),
    [("Lfie", "life"), ("Def", "defense"), ("Max life", "life"), ("Weapns", "weapons")],
)
def test_a_slip_in_a_heading_gets_the_nearest_word(refused, heading, meant):
    (fault,) = refused(sheet(npc(**{heading: 30})))
    assert (fault.code, fault.line, fault.column) == ("unknown-column", 1, 3)
    assert fault.fix.startswith(f"did you mean '{meant}'?")


def test_a_misspelt_name_column_is_one_fault(refused):
    assert [f.code for f in refused("nmae,style\nA,ryuketsu\nB,ryuketsu\n")] == ["unknown-column"]


def test_a_value_given_twice_is_refused(refused):
    (fault,) = refused(sheet(npc(traits="mercy 2", Mercy=3)))
    assert (fault.code, fault.column) == ("duplicate-key", 4)


def test_a_mixed_roster_gives_one_kind_at_a_time(imported):
    assert list(imported(sheet(npc("A", kind="NPC"), npc("B", kind="fighter"), npc("C")))) == [
        "a",
        "c",
    ]
    assert ("left-out", 3, 3) in imported.warnings


def test_importing_again_adds_rows_and_replaces_nothing(imported, refused):
    imported(sheet(npc("A")))
    assert list(imported(sheet(npc("A"), npc("B")))) == ["b"]
    Path("roster/a.yaml").write_text("mine", "utf-8")
    Path("roster/C.YML").write_text("mine too", "utf-8")
    more = sheet(*map(npc, "ABCD"))
    assert [(f.code, f.line) for f in refused(more)] == [("file-exists", 2), ("file-exists", 4)]
    assert list(imported(more, skip_existing=True)) == ["d"]
    assert Path("roster/a.yaml").read_text("utf-8") == "mine"
