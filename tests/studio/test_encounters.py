"""The encounter builder's routes."""

import pytest
import yaml

from cardsmith.turbo.encounters import simulate_encounter

RAID = """\
# Tonight.
kind: encounter
name: Raid
party: [kaede]   # the players
foes:
  - dock-thug   # hired
"""
GUARD = "kind: npc\nname: Guard\nstyle: ryuketsu\nstats: {life: 30}\n"


@pytest.fixture
def build(client):
    def build(text, *fields, status=200, path="raid.yaml", **more):
        fields = [{"keys": keys, "value": value} for keys, value in fields]
        body = {"path": path, "text": text, "fields": fields, **more}
        answer = client.post("/api/encounter", json=body)
        assert answer.status_code == status, answer.text
        return answer.json()

    return build


@pytest.fixture
def watch(folder):
    (folder / "watch").mkdir()
    (folder / "watch/guard.yaml").write_text(GUARD)
    (folder / "watch/sergeant.yaml").write_text(
        GUARD.replace("Guard", "Sergeant").replace("3", "4")
    )


def foes(view):
    return view["sides"][1]["rows"]


def test_a_number_gives_an_entry_braces_and_takes_them_away_again(build):
    three = build(RAID, (["foes", 0, "count"], 3))["text"]
    assert three == RAID.replace("dock-thug", "{source: dock-thug, count: 3}")
    assert build(three, (["foes", 0, "count"], None))["text"] == RAID
    hurt = build(RAID, (["party", 0, "spirit"], 0))["text"]
    assert hurt == RAID.replace("kaede", "{source: kaede, spirit: 0}")


def test_a_comment_inside_an_entry_outlasts_its_number(build):
    text = RAID.replace("- dock-thug   # hired", "- source: dock-thug\n    count: 2  # twins")
    after = build(text, (["foes", 0, "count"], None))["text"]
    assert "# twins" in after
    assert yaml.safe_load(after)["foes"] == ["dock-thug"]


def test_an_entry_written_without_its_list_is_edited_too(build):
    text = RAID.replace("[kaede]", "kaede")
    after = build(text, (["party", 0, "life"], 5), add={"side": "party", "source": "pip"})
    assert after["data"]["party"] == [{"source": "kaede", "life": 5}, "pip"]
    assert build(text, changes=[{"remove": ["party", 0]}])["data"]["party"] == []
    build(RAID.replace("[kaede]", "kaede, pip"), (["party", 0, "count"], 2), status=400)


def test_adding_a_foe_again_counts_it_unless_the_first_starts_hurt(build):
    add = {"side": "foes", "source": "dock-thug", "bundled": True}
    assert build(RAID, add=add)["data"]["foes"] == [{"source": "dock-thug", "count": 2}]
    hurt = build(RAID, (["foes", 0, "life"], 4), add=add)
    assert hurt["data"]["foes"] == [{"source": "dock-thug", "life": 4}, "dock-thug"]


def test_a_bundled_fighter_is_not_mistaken_for_a_file_of_its_name(build, folder):
    (folder / "pip.yaml").write_text(GUARD)
    answer = build(RAID, add={"side": "party", "source": "pip", "bundled": True}, status=422)
    assert "your own pip.yaml" in answer["error"]


def test_a_folder_is_one_row_until_it_is_listed(build, watch):
    text = RAID.replace("foes:\n", "foes:\n  - {source: watch, count: 2}\n")
    row = foes(build(text))[0]
    assert (row["title"], row["note"]) == ("everyone in watch/", "Guard × 2 and Sergeant × 2")
    assert "Life" not in [field["label"] for field in row["fields"]]
    assert build(text, list_singly=["foes", 0])["data"]["foes"] == [
        {"source": "watch/guard.yaml", "count": 2},
        {"source": "watch/sergeant.yaml", "count": 2},
        "dock-thug",
    ]


@pytest.mark.parametrize("entry", ["watch", "{source: watch, count: 2}"])
def test_a_folders_count_is_of_sets_which_hold_each_npcs_copies(build, folder, watch, entry):
    (folder / "watch/guard.yaml").write_text(GUARD + "copies: 3\n")
    count = foes(build(RAID.replace("foes:\n", f"foes:\n  - {entry}\n")))[0]["fields"][0]
    assert (count["label"], count["price"]) == ("Sets", "of 4 fighters")


def test_a_fault_in_a_fighters_file_lies_on_its_row(build, folder):
    (folder / "guard.yaml").write_text(GUARD.replace("ryuketsu", "nothing"))
    view = build(RAID + "  - guard.yaml\n")
    assert {(f["file"], *f["field"]) for f in view["faults"]} == {("guard.yaml", "foes", 1)}
    assert view["design"] is None


def test_an_unreadable_entry_still_has_a_row_to_remove(build):
    view = build(RAID + "  - {count: 2}\n  - nobody\n")
    assert [row["keys"] for row in foes(view)] == [["foes", 0], ["foes", 1], ["foes", 2]]


def test_the_design_changes_with_all_that_bears_on_the_fights_and_no_more(build, folder, watch):
    text = RAID + "  - watch\n"
    (folder / "raid.yaml").write_text(text)
    designs = [build(text)["design"]]
    (folder / "raid.yaml").write_text(text + "# saved again\n")
    assert build(text, (["name"], "Night raid"))["design"] == designs[0]
    designs.append(build(text, (["foes", 0, "life"], 3))["design"])
    designs.append(build(text, unsaved={"watch/guard.yaml": GUARD + "mass: 4\n"})["design"])
    (folder / "watch/guard.yaml").write_text(GUARD + "mass: 2\n")
    designs.append(build(text)["design"])
    (folder / "watch/third.yaml").write_text(GUARD)
    designs.append(build(text)["design"])
    (folder / "house.yaml").write_text("kind: ruleset\nturbo: {play: {difficulty: {easy: 95}}}\n")
    designs.append(build(text, (["rules"], "house.yaml"))["design"])
    assert None not in designs
    assert len(set(designs)) == len(designs)


@pytest.mark.parametrize(
    "edit",
    [
        {"list_singly": ["foes", 4]},
        {"add": {"side": "crowd", "source": "pip"}},
        {"edits": [{"place": 1, "key": "count", "after": 2}]},
        {"edits": [{"place": 0, "key": "name", "after": 2}]},
    ],
)
def test_an_edit_of_nothing_is_refused(build, edit):
    build(RAID, status=400, **edit)


def test_the_rating_is_that_of_simulate_and_a_proposal_keeps_its_figure(client, build, folder):
    text = RAID.replace("dock-thug", "kaede")
    *news, last = client.lines("/api/encounter/difficulty", {"path": "raid.yaml", "text": text})
    (folder / "raid.yaml").write_text(text)
    assert last["result"]["wins"] == list(simulate_encounter(folder / "raid.yaml", seed=1).wins)
    assert [line["news"]["first"]["fights"] for line in news if "first" in line["news"]] == [100]

    tuned = client.lines("/api/encounter/tune", {"path": "raid.yaml", "band": "fair"})[-1]["result"]
    (proposal,) = tuned["proposals"]
    (folder / "raid.yaml").write_text(build(text, edits=proposal["edits"])["text"])
    after = simulate_encounter(folder / "raid.yaml", seed=1)
    assert (after.difficulty, after.chance) == ("fair", proposal["chance"])


def test_an_encounter_with_errors_is_not_rated(client):
    body = {"path": "raid.yaml", "text": RAID.replace("[kaede]", "[]")}
    (line,) = client.lines("/api/encounter/difficulty", body)
    assert [fault["code"] for fault in line["faults"]] == ["empty-side"]
