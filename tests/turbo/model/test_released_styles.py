"""The five styles as first released, for people who have laminated them."""

import hashlib
import json
from pathlib import Path

import pytest
import yaml

from cardsmith.resources import STYLES, bundled_styles, named_styles, released_styles
from cardsmith.turbo.sources import all_bundled, load_entrants, load_fighter, load_style
from tests.turbo.model.fighter_helpers import legal
from tools.releases.record.names import bundled

# Of the two tracks in styles/NAME.yaml of release 0.1.0.
DIGESTS = {
    "ryuketsu": "1621c575016cb619",
    "bloody-claw": "db0c58b7637c630e",
    "burning-mosquito": "d1eed5133caf020e",
    "cruel-dragon": "f9bcd5cc05250853",
    "frozen-fang": "f1e17c8e1975e727",
}
RECORD = Path(__file__).parents[2] / "release" / "0.1.0" / "names.yaml"


@pytest.mark.parametrize("name", DIGESTS)
def test_the_tracks_are_those_of_the_release(name):
    written = yaml.safe_load(named_styles()[f"{name}-1"].read_bytes())
    tracks = json.dumps([written["offense"], written["defense"]], sort_keys=True)
    assert hashlib.sha256(tracks.encode()).hexdigest()[:16] == DIGESTS[name]
    recorded = yaml.safe_load(RECORD.read_bytes())["bundled"][name]
    assert bundled(f"{name}-1") == recorded | {"name": f"{recorded['name']} (1)"}


def test_they_are_in_no_default_list():
    assert len(released_styles()) == len(bundled_styles()) == 5
    for fighters in (load_entrants([STYLES]), all_bundled(load_fighter("ryuketsu-1"))):
        assert [fighter.path for fighter in fighters] == bundled_styles()


def test_a_fighter_can_name_one(run):
    assert legal(style="Ryuketsu 1").offense_style == load_style("ryuketsu-1")
    assert run("new", "fighter", "Ana", "--from", "frozen-fang-1").exit_code == 0
    assert yaml.safe_load(Path("ana.yaml").read_bytes())["style"] == "frozen-fang-1"


def test_they_follow_the_projects_rules(run):
    Path("house.yaml").write_text("kind: ruleset\nturbo: {play: {fight: {rounds: 4}}}\n")
    Path("cardsmith.yaml").write_text("kind: project\nrules: house.yaml\n")
    assert load_style("ryuketsu-1").ruleset.changes("turbo", "play")


def test_old_and_new_share_a_table_and_a_folder(run):
    both = ("ryuketsu", "ryuketsu-1")
    league = json.loads(run("balance", *both, "-n", 10, "--format", "json").stdout)
    assert league["names"] == ["Ryuketsu", "Ryuketsu (1)"]
    assert run("render", *both, "-o", "out", "--to", "svg").exit_code == 0
    assert {path.stem for path in Path("out").iterdir()} == {
        f"{name}-{side}" for name in both for side in ("offense", "defense")
    }
    assert run("validate", "--strict", *(path.stem for path in released_styles())).exit_code == 0
