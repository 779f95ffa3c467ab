"""Fights and tournaments that release 0.1.0 saved open whole and go on.

Each file has a record of the commands that made it, of what that release printed and gave as JSON
for it, and of how it went on. When a test fails, mend the code, and leave the record as it is.
"""

import shlex
import shutil
from pathlib import Path

import pytest
import yaml

from tools.releases.record.supersets import lost

SAVED = Path(__file__).parents[2] / "talos" / "saved" / "0.1.0"
RECORDS = {
    path.name.replace(".given", ""): yaml.load(
        path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    )
    for path in sorted(SAVED.glob("*.given.yaml"))
}
FIGHTS = [name for name, record in RECORDS.items() if "events" in record["json"]]
TOURNAMENTS = [name for name in RECORDS if name not in FIGHTS]


@pytest.fixture
def given_now(report):
    for name in RECORDS:
        shutil.copy(SAVED / name, name)
    return lambda line: report("", *shlex.split(line)[1:])


def assert_unchanged(recorded, now):
    assert not list(lost(recorded, now))
    for key in {"events", "rounds", "standings"} & recorded.keys():
        assert len(now[key]) == len(recorded[key])


def test_the_fights_hold_every_call_of_that_release():
    calls = (yaml.safe_load((SAVED / name).read_bytes())["calls"] for name in FIGHTS)
    assert {key for each in calls for call in each for key in call} == {
        *("contest", "act", "search", "feint", "accept", "clash", "break", "move", "pass"),
        *("order", "stir", "grow", "afflict", "cure", "hurt", "heal", "adjust", "concede"),
        *("stop", "dice", "note"),
    }


@pytest.mark.parametrize("name", RECORDS)
def test_it_opens_whole_and_goes_on_as_it_did(name, given_now, run):
    record = RECORDS[name]
    assert run("validate", name).exit_code == 0
    assert_unchanged(record["json"], given_now(record["asked"]))
    for step in record.get("went_on", ()):
        assert_unchanged(step["json"], given_now(step["call"]))


@pytest.mark.parametrize("name", FIGHTS)
def test_a_fights_log_is_the_same(name, given_now, run):
    assert run(*RECORDS[name]["asked"].split()).stdout == RECORDS[name]["printed"]


@pytest.mark.parametrize("name", [name for name in FIGHTS if not RECORDS[name]["json"]["over"]])
def test_a_fight_is_played_to_its_end_with_its_past_unchanged(name, given_now):
    before = yaml.safe_load(Path(name).read_bytes())
    assert given_now(f"talos fight auto {name}")["over"]
    after = yaml.safe_load(Path(name).read_bytes())
    assert after["calls"][: len(before["calls"])] == before["calls"]
    assert after["contestants"] == before["contestants"]
    past = RECORDS[name]["json"]["events"]
    assert not list(lost(past, given_now(RECORDS[name]["asked"])["events"][: len(past)]))


@pytest.mark.parametrize("name", [n for n in TOURNAMENTS if not RECORDS[n]["json"]["champion"]])
def test_a_tournament_is_played_to_the_wish_with_its_past_unchanged(name, given_now):
    given_now(f"talos tournament simulate {name} --all")
    ended = given_now(RECORDS[name]["asked"])
    assert ended["champion"]
    for before, after in zip(RECORDS[name]["json"]["rounds"], ended["rounds"], strict=False):
        assert after["bye"] == before["bye"]
        for was, now in zip(before["matches"], after["matches"], strict=True):
            assert (now["first"], now["second"]) == (was["first"], was["second"])
            assert not (was["winner"] and list(lost(was, now)))
