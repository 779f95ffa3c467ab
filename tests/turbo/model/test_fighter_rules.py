import json

from cardsmith.documents.rulesets import default_ruleset
from cardsmith.resources import SCHEMAS
from cardsmith.turbo.model import fighter_rules as records
from cardsmith.turbo.model.fighter_rules import FighterRules, fighter_rules

SECTION = json.loads((SCHEMAS / "rules" / "fighters.schema.json").read_text("utf-8"))


def house(**rules):
    return default_ruleset().overridden({"turbo": {"fighters": rules}})


def keys(*path):
    schema = SECTION
    for key in path:
        schema = schema["additionalProperties"] if key == "*" else schema["properties"][key]
    return set(schema["properties"])


def test_the_records_have_a_field_for_each_key_of_the_schema():
    """The reader passes over a key with no field, so a new rule could go unread."""
    for record, path in (
        (FighterRules, ()),
        (records.FateBudget, ("budget",)),
        (records.AgeRule, ("age",)),
        (records.MassRule, ("mass",)),
        (records.StatRule, ("stats", "life")),
        (records.FighterLimits, ("limits",)),
        (records.WeaponPart, ("descriptions", "*")),
        (records.Rivalry, ("descriptions", "*", "against")),
        (records.EntryRule, ("skills", "*")),
        (records.ScoreRule, ("score",)),
        (records.RankLadder, ("ranks",)),
    ):
        assert {name.rstrip("_") for name in record._fields} == keys(*path)


def test_rules_are_read_once_however_often_they_are_loaded():
    first, second = (house(limits={"weapons": 3}) for _ in range(2))
    assert fighter_rules(first) is fighter_rules(second)


def test_equal_rulesets_keep_their_own_order():
    first, second = house(weapons={"bow": {}, "net": {}}), house(weapons={"net": {}, "bow": {}})
    assert first == second
    assert list(fighter_rules(first).weapons)[-2:] == ["bow", "net"]
    assert list(fighter_rules(second).weapons)[-2:] == ["net", "bow"]
