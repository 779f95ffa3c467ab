"""An entry costs no replay of the fight so far, and the file is what it would be with one."""

from dataclasses import replace

import pytest

from cardsmith.documents.diagnostics import InputError
from cardsmith.project.reader import Reader
from cardsmith.turbo.saved.files import change_fight, create_fight, open_fight
from cardsmith.turbo.saved.sitting import Sitting
from tests.turbo.saved.helpers import brawl, lives


@pytest.fixture
def path(tmp_path):
    return create_fight(tmp_path / "f.yaml", brawl(tmp_path, "attack", ["Ogre"], 3, 1)).path


def test_an_entry_is_played_once_and_no_earlier_one_again(path, monkeypatch):
    taken, take = [], Sitting.take
    monkeypatch.setattr(
        Sitting, "take", lambda self, entry: (taken.append(entry), take(self, entry))
    )
    before, after = change_fight(path, lambda saved: saved.leave_to_cardsmith())
    assert open_fight(path) == after
    assert taken == list(after.entries[len(before.entries) :]) != []


def test_what_is_remembered_is_what_the_file_holds(path):
    changes = (
        *[lambda saved: saved.leave_to_cardsmith()] * 9,
        lambda saved: saved.with_modifier("all", -1, 'no: "#1" \u00a0✓'),
        lambda saved: saved.joined(path.parent / "thug.yaml", 1),
        lambda saved: saved.undone(3),
        lambda saved: saved.paused().with_life("Ann", 3),
        lambda saved: replace(saved, split=True),
        lambda saved: saved,
    )
    for change in changes:
        _, after = change_fight(path, change)
        read = Reader().check(path).require()
        assert (after, after.path, after.waits) == (read, path, False)
        assert after.as_json() == read.as_json()


def test_a_change_from_outside_is_seen(path):
    change_fight(path, lambda saved: saved.with_life("Ann", 11))
    path.write_text(path.read_text("utf-8").replace("to: 11", "to: 12"), "utf-8")
    assert lives(open_fight(path))["Ann"] == 12


def test_an_entry_that_would_not_open_again_is_not_saved(path):
    content = path.read_bytes()
    with pytest.raises(InputError):
        change_fight(path, lambda saved: saved.with_modifier("Ann", 1, "half \ud800"))
    assert path.read_bytes() == content
    assert open_fight(path).modifiers == ()
