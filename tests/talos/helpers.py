"""Contestants and fights for the tests, played with the table's dice."""

from cardsmith.documents.rulesets import default_ruleset
from cardsmith.talos.model.contestant_data import make_contestant
from cardsmith.talos.model.terms import Stat
from cardsmith.talos.play import events
from cardsmith.talos.play.calls import Action, Contest, Pass
from cardsmith.talos.play.dice import RecordedDice
from cardsmith.talos.play.engine import apply
from cardsmith.talos.play.state import new_fight
from cardsmith.talos.play.turns import next_to_act

POWER, SPEED, DURABILITY, PRECISION = Stat.POWER, Stat.SPEED, Stat.DURABILITY, Stat.PRECISION

# The contestant of docs/talos.md. She spends exactly 10.
JOANNA = """\
kind: contestant
name: Joanna
stats: {power: B, speed: C, durability: C, precision: A, range: C, potential: E}
abilities: [{name: Rivet Storm, cost: 2, text: Hurls hot rivets.}]
techniques: [{name: Pin Down, ability: Rivet Storm}]
impulses: [{name: Protective}]
goals: [{name: Find her brother}]
"""
BONNIE = """\
kind: contestant
name: Bonnie
stats: {power: B, speed: B, durability: C, precision: C, range: D, potential: B}
abilities: [{name: Shadow Step, cost: 2}]
impulses: [Reckless]
"""


def house(**talos):
    return default_ruleset().overridden({"talos": talos})


def contestant(name, ruleset=None, **stats):
    """Power B and durability C unless told otherwise, so that a hit is 4 injuries."""
    data = {
        "name": name,
        "stats": {"power": "B", "durability": "C", **stats},
        "abilities": [{"name": "Rivet Storm", "cost": 2}],
        "techniques": ["Pin Down"],
        "impulses": ["Protective"],
        "goals": ["Find her brother"],
    }
    return make_contestant(data, ruleset or default_ruleset())


def duel(momentum=(0, 0), *, joanna=None, bonnie=None, ruleset=None, dice=(), **setup):
    """A fight and its two sides. Any die not in `dice` must come from the table."""
    pair = (
        contestant("Joanna", ruleset, **joanna or {}),
        contestant("Bonnie", ruleset, **bonnie or {}),
    )
    return _begun(pair, momentum, dice, setup)


def gifted(name, **effects):
    """Rank C in everything. Gift has these effects, and the technique Trick; Knack has none."""
    data = {
        "name": name,
        "stats": dict.fromkeys(Stat, "C"),
        "abilities": [{"name": "Gift", "cost": 2, **effects}, {"name": "Knack", "cost": 1}],
        "techniques": [{"name": "Trick", "ability": "Gift"}],
    }
    return make_contestant(data, default_ruleset())


def gifted_duel(joanna=None, bonnie=None, momentum=(0, 0), **setup):
    """As `duel`, given the effects of each one's Gift."""
    pair = gifted("Joanna", **joanna or {}), gifted("Bonnie", **bonnie or {})
    return _begun(pair, momentum, (), setup)


def _begun(pair, momentum, dice, setup):
    fight = new_fight(pair, RecordedDice(dice), **setup)
    for side, value in zip(fight.sides, momentum, strict=True):
        side.momentum = value
    return fight, *fight.sides


def give_turn(fight, name):
    """The others pass until it is this contestant's turn."""
    while fight.named(name) not in next_to_act(fight):
        apply(fight, Pass(next_to_act(fight)[0].name))


def contest(fight, who, mine, theirs, *, action=None, counter=None, **flags):
    """Power against durability, with the dice that each keeps."""
    if not fight.open and not fight.named(who).free_contest:
        give_turn(fight, who)
    action = Action(**{"stat": POWER, "roll": mine, **(action or {})})
    counter = Action(**{"stat": DURABILITY, "roll": theirs, **(counter or {})})
    apply(fight, Contest(who, action, counter, **flags))


def of_kind(fight, kind):
    return [event for event in fight.events if isinstance(event, kind)]


def outcome(fight):
    return of_kind(fight, events.ContestEnded)[-1].outcome


def totals(fight):
    return [roll.total for roll in of_kind(fight, events.Rolled)]


def momentum(fight):
    return tuple(side.momentum for side in fight.sides)


def stamina(fight):
    return tuple(side.stamina for side in fight.sides)
