"""The routes of the GM's desk."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from cardsmith.talos.files import change_record, open_record
from cardsmith.talos.model.contestant import Ability, Technique
from cardsmith.talos.model.effects import Effects, Infliction
from cardsmith.talos.model.rules import Effect
from cardsmith.talos.model.terms import Distance, Rank, Stat
from cardsmith.talos.model.tournament import Tournament
from cardsmith.talos.play import calls
from cardsmith.talos.play.calls import Action
from cardsmith.talos.play.saved_fight import SavedFight
from tests.studio.at_the_desk import CUP, DUEL, begin_cup, begin_duel, write_entries

LOW, HIGH = calls.Adjust("Ann", momentum=-3), calls.Adjust("Bo", momentum=3)
POWER, SPEED, DURABILITY = Action(Stat.POWER), Action(Stat.SPEED), Action(Stat.DURABILITY)
CLASHING = (LOW, HIGH, calls.Contest("Bo", POWER, POWER, clash=True))
FAILED = (LOW, calls.Contest("Bo", POWER, Action(Stat.SPEED, 1)))

GROWING = {"call": "grow", "gain": "ability", "growth.name": "Nova"}
NOVA = Effects(
    Rank.B, {Stat.POWER: Rank.A, Stat.SPEED: Rank.E}, Infliction("burning", 100, 100), 100, 3, 100
)


class Desk:
    def __init__(self, client, noun, path):
        self.client, self.route, self.path = client, f"/api/desk/{noun}", path

    def ask(self, tail="", status=200, **body):
        answer = self.client.post(self.route + tail, json={"path": self.path, **body})
        assert answer.status_code == status, answer.text
        return answer.json()

    def enter(self, do, status=200, **body):
        return self.ask("/enter", status, **{"version": self.ask()["version"], "do": do, **body})


@pytest.fixture
def duel(client):
    return Desk(client, "fight", DUEL)


@pytest.fixture
def cup(client):
    return Desk(client, "tournament", CUP)


def fields(form):
    return {f["keys"][0]: f for group in form["groups"] for f in group["fields"] + group["more"]}


def words(game):
    return [line["text"] for line in game["post"]["lines"]]


@pytest.mark.parametrize(
    ("before", "answers", "call"),
    [
        ((), {"first.roll": 3}, calls.Order(Action(Stat.SPEED, 3))),
        (
            (HIGH, calls.Adjust("Ann", momentum=1), calls.Hurt("Bo", 5, ("head",))),
            {
                "action.stat": "speed",
                "action.means": "technique Arc",
                "action.trait.Secretly proud": "resists",
                "action.uses": "head",
                "action.shake_off": "1",
                "action.place": "tail",
                "action.modifier": -2,
                "predict": "power",
                "counterattack": True,
                "counter.roll": 20,
            },
            calls.Contest(
                "Bo",
                Action(Stat.SPEED, None, -2, "Arc", (), ("Secretly proud",), "head", 1, ("tail",)),
                Action(Stat.DURABILITY, 20),
                Stat.POWER,
                counterattack=True,
            ),
        ),
        (
            (LOW, HIGH),
            {"clash": True, "venture": True},
            calls.Contest("Bo", POWER, DURABILITY, venture=True, clash=True),
        ),
        (CLASHING, {"counter_roll": 4}, calls.Clash(None, 4)),
        (CLASHING, {"call": "break", "who": "Bo"}, calls.Break("Bo", SPEED)),
        (FAILED, {}, calls.Accept()),
        (FAILED, {"call": "feint", "counter.stat": "speed"}, calls.Feint("Ann", POWER, SPEED)),
        (
            (),
            {
                "call": "act",
                "action.stat": "",
                "action.means": "ability Salve",
                "action.move_to": "mid",
            },
            calls.Act("Ann", ability="Salve", move_to=Distance.MID),
        ),
        (
            (calls.Afflict("Ann", "blinded"),),
            {"call": "search", "action.checks.0": 2},
            calls.Search("Ann", Action(Stat.PRECISION, checks=(2,))),
        ),
        ((), {"call": "move", "who": "Bo", "away": "yes"}, calls.Move("Bo", away=True)),
        ((), {"call": "gambit"}, calls.Guess("Ann")),
        (
            (),
            {"call": "gambit", "stirred": "Secretly proud", "satisfied": ""},
            calls.Stir("Ann", "Secretly proud", False, True),
        ),
        ((), {"call": "gambit", "stirred": "", "guess": "Greed"}, calls.Guess("Ann", "Greed")),
        (
            (LOW, calls.Pass("Bo")),
            {"call": "grow", "gain": "technique", "growth.ability": "Salve", "growth.name": "Balm"},
            calls.Grow("Ann", Technique("Balm", "Salve")),
        ),
        (
            (LOW, calls.Pass("Bo")),
            GROWING
            | {"growth.range": "B", "growth.ranks.power": "A", "growth.ranks.speed": "E"}
            | {"growth.inflicts": "burning", "growth.value": 100, "growth.rounds": 100}
            | {"growth.heals": 100, "growth.moves": 3, "growth.strain": 100},
            calls.Grow("Ann", Ability("Nova", 1, "", NOVA)),
        ),
        (
            (),
            {"call": "condition", "affliction": "burning", "value": 2, "rounds": 3},
            calls.Afflict("Ann", "burning", 2, 3),
        ),
        (
            (),
            {"call": "condition", "affliction": "", "condition": "wet", "effect.modifier": -2}
            | {"effect.only.speed": True},
            calls.Afflict("Ann", "wet", effect=Effect(modifier=-2, stats=(Stat.SPEED,))),
        ),
        ((), {"call": "hurt", "injuries": 4, "aim": "head"}, calls.Hurt("Ann", 4, ("head",))),
        (
            (calls.Hurt("Bo", 5, ("head",)),),
            {"call": "heal", "light": "1", "places.head": "1", "regained": "1"},
            calls.Heal("Bo", 1, ("head",), 1),
        ),
        ((), {"call": "set", "momentum": "0", "stamina": "4"}, calls.Adjust("Ann", 0, 4)),
    ],
)
def test_answers_come_to_the_call(duel, folder, before, answers, call):
    begin_duel(folder, *before)
    assert answers.keys() - {"call", "who"} <= fields(duel.ask("/form", answers=answers)).keys()
    duel.enter("call", answers=answers, note="No: <b>")
    step = open_record(folder / DUEL, SavedFight).steps[-1]
    assert (step.call, step.note) == (call, "No: <b>")


def test_whatever_the_form_shows_can_be_entered(duel, folder):
    begin_duel(folder, LOW, calls.Hurt("Bo", 5), calls.Afflict("Bo", "magnetized"))
    luck = Random(5)
    for _ in range(15):
        form = duel.ask("/form")
        answers = {"call": luck.choice(form["turns"])["value"]}
        for _ in range(2):
            menus = [
                f for f in fields(duel.ask("/form", answers=answers)).values() if "options" in f
            ]
            for field in luck.sample(menus, min(1, len(menus))):
                answers[field["keys"][0]] = luck.choice(field["options"])["value"]
        form = duel.ask("/form", answers=answers)
        if not form["problem"]:
            shown = {name: field["value"] for name, field in fields(form).items()}
            duel.enter("call", answers=shown | {"call": form["call"]})
    assert duel.ask()["entries"] > 12


def test_the_odds_follow_the_form(duel, folder):
    begin_duel(folder)

    def odds(**answers):
        return {each["words"]: each["exact"] for each in duel.ask("/form", answers=answers)["odds"]}

    assert list(odds().values()) == ["19/40", "19/40", "1/20"]
    # 13 faces of 20 succeed with +3, and 10 without.
    assert odds(call="contest", **{"action.means": "technique Arc"}) == {
        "it lands, for 2 light injuries": "13/40",
        "Bo earns a free contest": "7/40",
        "both fail": "7/40",
        "both succeed, and cancel out": "13/40",
    }
    assert set(odds(call="search").values()) == {"1/4"}
    assert odds(call="pass") == {}


@pytest.mark.parametrize(
    ("answers", "error"),
    [
        ({"call": "feint"}, "'feint' is not on offer"),
        ({"call": "contest", "venture": True}, "is not on offer for 'venture'"),
        ({"first.roll": 21}, "from 1 to 20"),
        ({"first.roll": [1]}, "from 1 to 20"),
        ({"call": "hurt", "place": "leg"}, "did you mean"),
        ({"call": "condition", "affliction": ""}, "fill in"),
        ({"call": "gambit", "stirred": "", "guess": "proud"}, "a right guess"),
        ({"call": "set"}, "changes nothing"),
    ],
)
def test_a_refused_call_leaves_the_file(duel, folder, answers, error):
    begin_duel(folder)
    before = (folder / DUEL).read_bytes()
    assert error in duel.enter("call", 422, answers=answers)["error"]
    assert (folder / DUEL).read_bytes() == before


@pytest.mark.parametrize(
    ("effect", "error"),
    [({"growth.range": "Z"}, "not on offer"), ({"growth.rounds": 2}, "choose what it inflicts")],
)
def test_a_grown_abilitys_effects_are_checked(duel, folder, effect, error):
    begin_duel(folder, LOW, calls.Pass("Bo"))
    assert error in duel.enter("call", 422, answers=GROWING | effect)["error"]


def test_a_stale_entry_is_not_made(duel, folder):
    begin_duel(folder)
    version = duel.ask()["version"]
    change_record(folder / DUEL, SavedFight, lambda saved: saved.after(calls.Pass("Ann")))
    fight = duel.enter("undo", version=version)
    assert (fight["stale"], fight["entries"]) == (True, 1)


def test_no_post_holds_a_secret(duel, cup, folder):
    begin_duel(folder)
    fight = duel.enter("call", answers={"call": "search", "action.roll": 17}, since=-1)
    begin_cup(folder)
    hidden = cup.enter("hide", place="the belfry", boilers=2, gas_tanks=0)
    assert words(hidden) == []
    secrets = json.dumps([fight["secrets"], hidden["secrets"]])
    posts = json.dumps([game["post"] for game in (fight, cup.ask(since=-1), cup.ask(entry="Ann"))])
    for secret in ("17", "finds it", "Secretly proud", "7654321", "belfry"):
        assert secret in secrets
        assert secret not in posts
    assert "Rain for Ann" in posts


def test_a_post_runs_on_until_it_is_copied(duel, folder):
    begin_duel(folder, calls.Pass("Ann"), calls.Move("Bo"), calls.Pass("Bo"))

    def told(**asked):
        return [text for text in words(duel.ask(**asked)) if "passes" in text or "moves" in text]

    assert told() == ["Bo passes."]
    assert len(told(since=0)) == len(told(since=0, copied=3)) == 3
    assert len(told(since=0, copied=1)) == 2


def test_a_match_and_its_fight_find_each_other(client, cup, folder):
    first = begin_cup(folder).rounds[0].matches[0]
    path = cup.ask("/match", version=cup.ask()["version"], who=first.second)["path"]
    fight = Desk(client, "fight", path)
    assert fight.ask()["match"] == cup.ask()["rounds"][0]["matches"][0]["key"]
    assert "is not over" in cup.enter("won", 422, fight={"path": path})["error"]
    fight.enter("call", answers={"call": "concede", "who": first.first})
    cup.enter("won", fight={"path": path})
    assert open_record(folder / CUP, Tournament).standing(first.second).boilers == 2


def test_every_entry_of_a_tournament_is_undone(cup, folder):
    first = begin_cup(folder).rounds[0].matches[0]
    write_entries(folder, ["Eve"])
    before = (folder / CUP).read_bytes()
    cup.enter("add", source={"path": "eve.yaml"})
    cup.enter("hide", place="the belfry", boilers=2, gas_tanks=0)
    assert "Eve finds 2 boilers" in words(cup.enter("find", who="Eve", place="the belfry"))[1]
    assert (
        "would hold"
        in cup.enter("build", 422, who="Eve", machine="M", boilers=4, gas_tanks=0)["error"]
    )
    cup.enter("build", who="Eve", machine="Mill", boilers=3, gas_tanks=0)
    cup.enter("scrap", who="Eve", machine="Mill")
    cup.enter("update", source={"path": "eve.yaml"}, status=200)
    assert (
        cup.enter("absent", names=list(first.names))["rounds"][0]["matches"][0]["how"] == "absent"
    )
    cup.enter("undo", count=cup.enter("simulate")["entries"])
    assert (folder / CUP).read_bytes() == before


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ({"sources": []}, "tick the contestants"),
        ({"sources": [{"path": "ann.yaml"}]}, "takes 4 to"),
        ({"sources": [{"bundled": "ryuketsu"}]}, "contestant"),
        ({"name": " "}, "give a name"),
        ({"seed": -1}, "cannot be saved"),
    ],
)
def test_a_tournament_that_cannot_begin_leaves_no_file(cup, folder, body, error):
    sources = [{"path": path.name} for path in write_entries(folder)]
    assert error in cup.ask("/start", 422, **{"name": "Cup", "sources": sources, **body})["error"]
    assert len(list(folder.glob("*.yaml"))) == 4


def test_games_saved_by_the_first_release_go_on(client, folder):
    saved = Path(__file__).parents[1] / "talos" / "saved" / "0.1.0"
    for file in saved.glob("*.yaml"):
        if not file.stem.endswith(".given"):
            shutil.copy(file, folder)
    listed = client.get("/api/files").json()["files"]
    assert {entry["kind"] for entry in listed} == {"tournament", "talos-fight"}
    for entry in listed:
        fight = entry["kind"] == "talos-fight"
        desk = Desk(client, "fight" if fight else "tournament", entry["path"])
        before = desk.ask()
        if not before["over"]:
            after = desk.enter("call", answers={}) if fight else desk.enter("simulate")
            assert after["entries"] > before["entries"]
