"""Contestants with one ability, X, whose effects are written as in a file."""

import yaml

from cardsmith.documents.rulesets import default_ruleset
from cardsmith.talos.model.contestant_data import make_contestant
from cardsmith.talos.model.terms import Distance
from cardsmith.talos.play.dice import SeededDice
from cardsmith.talos.play.state import new_fight


def build(name, effects="", *, techniques=(), ruleset=None, **stats):
    """Power B and durability C unless told otherwise, so that a hit is 4 injuries."""
    data = {
        "name": name,
        "stats": {"power": "B", "durability": "C", **stats},
        "abilities": [{"name": "X", "cost": 2, **yaml.safe_load(f"{{{effects}}}")}],
        "techniques": list(techniques),
    }
    return make_contestant(data, ruleset or default_ruleset())


def facing(first, second, distance="close"):
    """A fight in which it is the first's turn, and neither can predict or venture."""
    fight = new_fight((first, second), SeededDice(0), distance=Distance(distance))
    fight.order_rolled, fight.faster = True, fight.sides[0]
    return fight, *fight.sides
