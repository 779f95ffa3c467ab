"""The builders' route. Prices are worked out from the rules."""

import json

import pytest
import yaml

from cardsmith.documents.schemas import schema_of
from tests.studio.building import builder, fields, groups, left

KAEDE = """\
# Played on Fridays.
kind: fighter
name: Kaede
style: ryuketsu   # for now
stats: {Medium: 3, armour: 1}
traits: {confidence: 8, perception: 7}
disadvantages: [dark past]
weapons:
  - knife   # her father's
"""
EVERYTHING = {
    "disadvantages": ["vow", "possessed", "Debts"],
    "advantages": ["augmented arm", "Luck"],
    "skills": ["Parkour"],
    "weapons": ["knife"],
    "items": ["Rope"],
}
SINCE = {key: value for key, value in EVERYTHING.items() if key != "disadvantages"}
SOAKED = {"condition": "soaked", "effect": {"modifier": -2}}
WHOLE = {
    "fighter": {"style": "ryuketsu", **EVERYTHING, "advances": SINCE},
    "npc": {"style": "ryuketsu", **EVERYTHING, "advances": SINCE},
    "contestant": {
        "abilities": [{"name": "Steam", "cost": 2, "inflicts": SOAKED}],
        **{key: ["One"] for key in ("techniques", "impulses", "goals", "squad", "machines")},
        "familiar": "Cinder",
        "growth": [
            {"stat": "power"},
            {"technique": "Two"},
            {"ability": "Three", "inflicts": SOAKED},
        ],
    },
}


@pytest.fixture
def build(client):
    return builder(client)


def schema_keys(part, above=()):
    """Every key that a file may hold, less the places in lists."""
    if above == ("portrait",):
        # One control sets both its file and its focus.
        part = {}
    part = next((branch for branch in part.get("anyOf", ()) if "properties" in branch), part)
    if "properties" in part and above != ("style",):
        for key, inner in part["properties"].items():
            yield from schema_keys(inner, (*above, key))
    elif {"properties", "anyOf"} & set(part.get("items", {})):
        yield from schema_keys(part["items"], above)
    else:
        yield above


@pytest.mark.parametrize("kind", WHOLE)
def test_the_form_has_a_field_for_all_that_a_file_can_hold(build, kind):
    schema = schema_of(kind)
    view = build(json.dumps({"kind": kind, "name": "A", **WHOLE[kind]}))
    offered = {tuple(key for key in keys if isinstance(key, str)) for keys in fields(view)}
    # Receipts are cardsmith's own record, which nobody fills in.
    typed = {keys for keys in schema_keys(schema) if keys[0] != "awards"}
    assert typed - offered == {("kind",), ("format",)}


def test_fate_passes_from_stage_to_stage(build):
    view = build(KAEDE, (["stats", "offense"], 5))
    stats = 75 - 2 * 5 - 5 - 2 * 10
    skills = stats + 15
    equipment = skills + 25 - 20
    assert left(view) == {
        "Stats": stats,
        "Traits": 0,
        "Skills": skills,
        "Equipment": equipment,
        "Advances": equipment,
    }
    assert fields(view)["stats", "offense"]["price"] == "20 fate"
    assert "Kaede" in view["pages"][0]["svg"]


def test_a_field_changes_only_its_own_characters(build):
    view = build(KAEDE, (["stats", "armor"], 2), (["traits", "perception"], None))
    assert view["text"] == KAEDE.replace("armour: 1", "armour: 2").replace(", perception: 7", "")


def test_an_entry_of_one_word_grows_into_a_mapping(build):
    view = build(KAEDE, (["weapons", 0, "type"], "ax"))
    assert "  - ax   # her father's\n" in view["text"]
    view = build(view["text"], (["weapons", 0, "descriptions"], ["fire"]))
    assert yaml.safe_load(view["text"])["weapons"] == [{"type": "ax", "descriptions": ["fire"]}]
    assert "# her father's" in view["text"]


def test_the_defense_card_can_come_from_another_style_and_back(build):
    view = build(KAEDE, (["style", "defense"], "frozen-fang"))
    assert view["data"]["style"] == {"offense": "ryuketsu", "defense": "frozen-fang"}
    assert build(view["text"], (["style", "defense"], "ryuketsu"))["text"] == KAEDE


def test_a_fighter_whose_style_is_lost_still_has_a_form(build):
    view = build(KAEDE.replace("ryuketsu", "gone.yaml"))
    assert [(fault["code"], fault["keys"]) for fault in view["faults"]] == [
        ("missing-file", ["style"])
    ]
    assert fields(view)["style",]["value"] == "gone.yaml"
    assert view["pages"] == []


@pytest.mark.parametrize("kind", WHOLE)
def test_entries_that_cannot_be_read_leave_the_form_standing(build, kind):
    junk = [[], {"name": "", "type": "", "bonus": "x", "descriptions": [[], "y"]}, "", {}]
    lists = {key: junk for key, value in WHOLE[kind].items() if isinstance(value, list)}
    data = {"kind": kind, **WHOLE[kind], **lists, "stats": {"medium": "x", "power": 3}, "age": -1}
    view = build(json.dumps(data))
    assert all(len(g["rows"]) == 4 for g in groups(view) if "rows" in g and len(g["keys"]) == 1)


def test_whatever_the_menus_add_has_all_that_the_rules_demand(build):
    text = "kind: npc\nname: A\nstyle: ryuketsu\nstats: {medium: 2}\n"
    lists = [g for g in groups(build(text)) if "rows" in g and len(g["keys"]) == 1]
    changes = [
        {"append": group["keys"], "value": addition["value"]}
        for group in lists
        for addition in group["additions"][: 2 if group["noun"] == "weapon" else None]
    ]
    assert len(changes) > 20
    assert build(text, changes=changes)["faults"] == []


def test_a_new_file_is_blank_or_a_copy(client, build, folder):
    def start(kind, source=None):
        made = client.post("/api/files", json={"kind": kind, "name": "Bo", "source": source}).json()
        view = build((folder / made["path"]).read_text(encoding="utf-8"))
        assert [fault for fault in view["faults"] if fault["severity"] == "error"] == []
        return view

    assert left(start("fighter"))["Stats"] == 75
    assert left(start("npc"))["Fate spent"] == 0
    assert left(start("contestant")) == {"Build points": 10}
    (folder / "kaede.yaml").write_text(KAEDE)
    assert start("fighter", {"path": "kaede.yaml"})["data"]["traits"]["confidence"] == 8


@pytest.mark.parametrize("keys", [[], [None], ["weapons", 5], ["skills", 3, "name"]])
def test_a_place_that_is_not_there_is_refused(build, keys):
    build(KAEDE, (keys, 1), status=400)


def test_a_technique_builds_on_the_only_ability_as_on_the_sheet(build):
    text = "kind: contestant\nname: Bo\nabilities: [{name: Steam, cost: 2}]\ntechniques: [Jet]\n"
    powers = next(s for s in build(text)["sections"] if s["title"] == "Powers")
    field = powers["groups"][1]["rows"][0]["fields"][1]
    assert (field["label"], field["value"], field["blank"]) == ("Builds on", "Steam", "")


def test_renaming_an_ability_carries_its_techniques_along(build):
    text = """\
kind: contestant
name: Bo
abilities: [{name: Steam, cost: 2}, {name: Ice, cost: 2}]
techniques: [{name: Jet, ability: Steam}, {name: Floe, ability: Ice}]
growth: [{technique: Fog, ability: Steam}]
"""
    assert build(text, (["abilities", 0, "name"], "Mist"))["text"] == text.replace("Steam", "Mist")
