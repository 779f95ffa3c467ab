from pathlib import Path

import yaml

from cardsmith.documents.document import parse_document
from cardsmith.documents.rulesets import default_ruleset
from cardsmith.project.reader import Reader

# Spends 5 fate, on medium. Its purses are 70, then 80 with the vow, then 105.
PLAIN = {
    "kind": "fighter",
    "name": "Ana",
    "style": "ryuketsu",
    "stats": {"medium": 2},
    "traits": {"mercy": 15},
    "disadvantages": [{"name": "vow", "level": "minor"}],
}
NPC = {"kind": "npc", "name": "Thug", "style": "ryuketsu", "stats": {"medium": 2}}


def check_text(text, path=Path("ana.yaml"), rules=None):
    return Reader(rules).check_document(parse_document(text, path))


def check(base=PLAIN, rules=None, **changes):
    data = {**base, **changes, "stats": {**base["stats"], **changes.get("stats", {})}}
    ruleset = default_ruleset().overridden({"turbo": {"fighters": rules}}) if rules else None
    return check_text(yaml.safe_dump(data, sort_keys=False), rules=ruleset)


def legal(base=PLAIN, **changes):
    return check(base, **changes).require()


def faults(base=PLAIN, **changes):
    return [f"{d.severity} {d.code}" for d in check(base, **changes).diagnostics]
