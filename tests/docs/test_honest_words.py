"""Solved play is an estimate. Only the exact value of a whole fight is perfect play."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TEXTS = ("README.md", "action.yml", "docs/**/*.md", "schemas/**/*.json", "templates/**/*.txt")
CODE = ("templates/**/*.yaml", "cardsmith/**/*.py", "cardsmith/**/*.js", "cardsmith/**/*.html")
# The mix of one matrix game may be called optimal; a way to play a fight may not.
BOAST = re.compile(
    r"\b(perfect|flawless|unbeatable|optimally|(optimal|exact) (play|opponent|win rate))", re.I
)
HONEST = re.compile(r"\b(not|never) (\w+ )?(perfect|optimal)|value of (a|the) (whole )?fight", re.I)
# It defines perfect play, to say how far from it solved play is.
ABOUT_THE_ERROR = {"docs/model.md"}


def boasts(text):
    sentences = re.split(r"(?<=[.;]) ", " ".join(text.split()))
    return [s for s in sentences if BOAST.search(s) and not HONEST.search(s)]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ('["solved", "Perfect"]', 1),
        ("It is not slow. Both sides mark\nperfectly. That is optimal\nplay.", 2),
        ("It is sensible play, not perfect play.", 0),
        ("Only the value of a whole fight is perfect play.", 0),
    ],
)
def test_a_boast_is_told_from_a_disclaimer(text, count):
    assert len(boasts(text)) == count


def test_nothing_calls_an_estimate_perfect():
    paths = [path for pattern in (*TEXTS, *CODE) for path in ROOT.glob(pattern)]
    assert len(paths) > 100
    found = {
        name: said
        for path in paths
        if (name := path.relative_to(ROOT).as_posix()) not in ABOUT_THE_ERROR
        and (said := boasts(path.read_text("utf-8")))
    }
    assert not found
