"""The routes of the GM's screen."""

import pytest

from cardsmith import load_fighter
from cardsmith.turbo.saved.files import change_fight, open_fight
from tests.studio.brawl import FIGHT, ORDER, begin_brawl, won_by_kit, write_brawl


def shown(client, **more):
    return client.post("/api/screen", json={"path": FIGHT, **more}).json()


def enter(client, *entries, **more):
    body = {"path": FIGHT, "version": shown(client)["version"], "entries": entries, **more}
    last = client.lines("/api/screen/entries", body)[-1]
    return last.get("result", last)


def answers(*values):
    return [{"do": "answer", "answer": value} for value in values]


def awards(client, **more):
    body = {"path": FIGHT, "version": shown(client)["version"], **more}
    return client.post("/api/screen/awards", json=body).json()


def scores(folder):
    return [load_fighter(folder / name).score for name in ("kit.yaml", "lee.yaml")]


def test_a_fight_starts_beside_its_encounter_and_replaces_no_other(client, folder):
    (folder / "act-1").mkdir()
    write_brawl(folder / "act-1")
    seats = [{"who": "Kit", "plays": "table", "rolls": "cardsmith"}]
    body = {"source": {"path": "act-1/brawl.yaml"}, "seats": seats, "seed": 7, "play": "greedy"}
    paths = [client.lines("/api/screen/start", body)[-1]["result"]["path"] for _ in range(2)]
    assert paths == ["act-1/brawl-fight.yaml", "act-1/brawl-fight-2.yaml"]
    saved = open_fight(folder / paths[0])
    assert (saved.seed, saved.question.fighter) == (7, "Kit")
    assert [saved.seats[name].plays for name in ORDER] == ["table", *["computer"] * 3]


def test_a_fight_starts_with_the_fighters_as_they_stand_in_their_editors(client, folder):
    write_brawl(folder)
    unsaved = {"kit.yaml": (folder / "kit.yaml").read_text().replace("life: 50", "life: 54")}
    seats = [{"who": "all", "plays": "table", "rolls": "table"}]
    body = {"source": {"path": "brawl.yaml"}, "seats": seats, "unsaved": unsaved}
    client.lines("/api/screen/start", body)
    assert open_fight(folder / FIGHT).fight.corners["Kit"].life == 54


def test_entries_are_saved_together_or_not_at_all(client, folder):
    begin_brawl(folder)
    before, hurt = (folder / FIGHT).read_bytes(), {"do": "life", "who": "Lee", "life": 9}
    refusal = enter(client, hurt, *answers("dance"))["error"]
    assert "not an action" in refusal and str(folder) not in refusal
    assert (folder / FIGHT).read_bytes() == before
    assert enter(client, hurt, *answers("attack"))["question"]["kind"] == "choose-targets"
    assert open_fight(folder / FIGHT).fight.corners["Lee"].life == 9


def test_an_entry_for_a_fight_that_has_moved_on_is_not_made(client, folder):
    old = begin_brawl(folder).version
    change_fight(folder / FIGHT, lambda saved: saved.answer("attack"))
    before = (folder / FIGHT).read_bytes()
    fight = enter(client, {"do": "undo"}, version=old)
    assert (fight["stale"], fight["question"]["kind"]) == (True, "choose-targets")
    assert (folder / FIGHT).read_bytes() == before
    hint = client.lines("/api/screen/hint", {"path": FIGHT, "version": old})[-1]
    assert "changed elsewhere" in hint["error"]


def test_an_unsaved_text_of_the_fight_is_neither_shown_nor_saved(client, folder):
    begin_brawl(folder)
    unsaved = {FIGHT: (folder / FIGHT).read_text("utf-8").replace("Brawl", "Draft")}
    assert shown(client, unsaved=unsaved)["name"] == "Brawl"
    enter(client, *answers("attack"), unsaved=unsaved)
    assert open_fight(folder / FIGHT).name == "Brawl"


def test_a_marking_is_not_told_until_it_is_revealed(client, folder):
    begin_brawl(folder)
    enter(client, *answers("attack", ["Goon 1"], 2, 1, "1a 2b"))
    assert "2b" not in str(shown(client))
    assert "Kit attacks with 1a 2b" in str(enter(client, *answers("1a"))["log"])


def test_the_cards_are_the_fights_own_when_the_files_have_gone(client, folder):
    begin_brawl(folder)
    (folder / "kit.yaml").unlink()
    body = {"source": {"path": FIGHT, "fighter": "Kit"}, "side": "offense", "successes": 2}
    assert client.post("/api/table/card", json=body).json()["next"] == ["1a", "1b"]
    assert client.post("/api/table/card", json=body | {"taken": ["1a"]}).json()["next"] == ["1b"]
    spent = client.post("/api/table/card", json=body | {"marking": "1a 2a", "combos": 0}).json()
    assert "combo limit" in spent["loops"][0]["refusal"]


def test_an_action_is_described_for_a_fight_of_teams(client, folder):
    begin_brawl(folder)
    giant = (folder / "goon.yaml").read_text().replace("Goon", "Giant") + "mass: 5\n"
    (folder / "giant.yaml").write_text(giant)
    fight = enter(client, {"do": "join", "source": {"path": "giant.yaml"}, "side": "foes"})
    # Kit has offense 3 and mass 3, and a goon has mass 3 too.
    assert fight["question"]["meanings"]["attack"].startswith("Roll 1 to 3 dice, by the target")
    assert "leave the fight" in fight["question"]["meanings"]["run"]


def test_the_log_comes_by_turns_the_latest_last(client, folder):
    begin_brawl(folder, lambda s: s.answer("recover").answer(0).answer("recover").answer(0))
    log = shown(client, turns=2)["log"]
    assert [(turn["round"], turn["events"][0]["fighter"]) for turn in log] == [
        (1, "Lee"),
        (1, "Goon 1"),
    ]


@pytest.mark.parametrize(
    "entry",
    [{}, {"do": "__class__"}, {"do": "life", "who": "Kit", "life": "9"}, {"do": "end"}],
)
def test_a_malformed_entry_is_refused(client, folder, entry):
    body = {"path": FIGHT, "version": begin_brawl(folder).version, "entries": [entry]}
    assert client.post("/api/screen/entries", json=body).status_code == 400


def test_a_fight_outside_the_folder_is_not_opened(client, folder):
    begin_brawl(folder.parent)
    assert client.post("/api/screen", json={"path": f"../{FIGHT}"}).status_code == 403


def test_scores_are_previewed_then_awarded_once(client, folder):
    begin_brawl(folder, won_by_kit)
    assert [(f["file"], f["gained"]) for f in awards(client)["fighters"]] == [
        ("kit.yaml", 1400),
        ("lee.yaml", 0),
    ]
    assert scores(folder) == [2500, 2500]
    for _ in range(2):
        awards(client, award=True, share=True)
        assert scores(folder) == [3200, 3200]
    again = awards(client)
    assert (again["shared"], again["replaces"]) == (True, "")


def test_another_way_of_sharing_replaces_the_first_only_when_asked(client, folder):
    begin_brawl(folder, won_by_kit)
    awards(client, award=True, share=True)
    refusal = awards(client, award=True, share=False)["error"]
    for words in (awards(client, share=False)["replaces"], refusal):
        assert "got 700" in words and folder.name not in words
    assert scores(folder) == [3200, 3200]
    awards(client, award=True, share=False, redo=True)
    assert scores(folder) == [3900, 2500]


def test_no_score_is_awarded_under_unsaved_edits(client, folder):
    begin_brawl(folder, won_by_kit)
    unsaved = {"kit.yaml": (folder / "kit.yaml").read_text() + "age: 31\n"}
    assert "your edits to kit.yaml" in awards(client, award=True, unsaved=unsaved)["error"]
    assert scores(folder) == [2500, 2500]
