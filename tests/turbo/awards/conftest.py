import json
from pathlib import Path

import pytest

import cardsmith

HERO = """\
# {name}'s sheet
kind: fighter
name: {name}
style: ryuketsu   # for now
disadvantages: [{{name: vow, level: minor}}]
score: 3000  # so far
"""


def corner(name, score=3000, *, life=10, left=False, by=None):
    standing = life > 0 and not left
    vitals = {"life": life, "max_life": 25, "max_spirit": 1, "standing": standing}
    return {"name": name, **vitals, "score": score, "knocked_out_by": by}


@pytest.fixture
def party(run):
    """Three fighters with a score of 3,000. Gives their scores."""
    Path("party").mkdir()
    for name in ("Ann", "Bo", "Cy"):
        Path(f"party/{name.lower()}.yaml").write_text(HERO.format(name=name))
    return lambda: [cardsmith.load_fighter(f"party/{n}.yaml").score for n in ("ann", "bo", "cy")]


@pytest.fixture
def log(party):
    """Writes a lost fight's log. Ann fell, but not before two thugs did; Bo felled the ogre."""

    def log(file="night.json", ogre_by="Bo", heroes=("Ann", "Bo", "Cy"), **changes):
        first, *rest = heroes
        allies = [corner(first, life=0, by="Boss"), *(corner(name, left=True) for name in rest)]
        foes = [
            corner("Thug 1", 700, life=0, by=first),
            corner("Thug 2", 700, life=0, by=first),
            corner("Ogre", 2600, life=0, by=ogre_by),
            corner("Rat", 50, life=0),
            corner("Coward", 400, left=True),
            corner("Boss", 9000),
        ]
        told = {
            "id": "0123",
            "sides": [allies, foes],
            "winner": 1,
            "reason": "escape",
            "events": [],
        }
        Path(file).write_text(json.dumps(told | changes, indent=1))

    log()
    return log


@pytest.fixture
def credit(run):
    def credit(*words, fight="night.json"):
        result = run("advance", *words, "--from", fight, "--format", "json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return credit


@pytest.fixture
def refused(run):
    """Gives the error, having seen that no file changed."""

    def files():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    def refused(*words, fight="night.json", status=1):
        before, result = files(), run("advance", *words, "--from", fight)
        assert (result.exit_code, files()) == (status, before)
        return " ".join(result.stderr.split())

    return refused
