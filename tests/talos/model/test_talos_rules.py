from cardsmith.talos.model.rules import rules_of
from tests.talos.helpers import house


def with_conditions(*names):
    conditions = {name: {"modifier": -1} for name in names}
    return house(conditions=conditions)


def test_rules_are_read_once_however_often_they_are_loaded():
    assert rules_of(with_conditions("soaked")) is rules_of(with_conditions("soaked"))


def test_equal_rulesets_keep_their_own_order_of_conditions():
    first, second = with_conditions("soaked", "rusty"), with_conditions("rusty", "soaked")
    assert first == second
    assert list(rules_of(first).conditions)[-2:] == ["soaked", "rusty"]
    assert list(rules_of(second).conditions)[-2:] == ["rusty", "soaked"]
