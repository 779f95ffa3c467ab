"""The checks let things be added, and nothing be taken away."""

import pytest

from tools.releases.record.supersets import Keys, lost

OLD = {"name": "Ann", "wins": [1, 2], "events": [{"kind": "hit", "damage": 4}], "edits": [{"a": 1}]}


def lost_keys(new):
    before, after = Keys(), Keys()
    before.add("fight", OLD)
    after.add("fight", new)
    return list(after.lost(before.as_record()))


def test_keys_and_items_may_be_added():
    events = [{"kind": "bow"}, {"kind": "hit", "damage": 4, "fire": False}]
    new = OLD | {"rank": 1, "wins": [0, 1, 2], "events": events}
    assert list(lost(OLD, new)) == []
    assert lost_keys(new) == []


@pytest.mark.parametrize(
    "change", [{"name": "Bo"}, {"wins": [2, 1]}, {"wins": [1]}, {"wins": [True, 2]}, {"edits": []}]
)
def test_a_changed_value_is_lost(change):
    assert list(lost(OLD, OLD | change))


@pytest.mark.parametrize(
    "change",
    [
        {"name": None},
        {"wins": [1.5]},
        {"wins": []},
        {"events": [{"kind": "blow", "damage": 4}]},
        {"events": [{"kind": "hit"}, {"kind": "fall", "damage": 4}]},
        {"edits": [{"b": 1}]},
    ],
)
def test_a_missing_key_or_a_new_type_is_lost(change):
    assert lost_keys(OLD | change)


def test_values_may_change_and_a_search_may_find_nothing():
    assert lost_keys(OLD | {"name": "Bo", "wins": [7], "edits": []}) == []
