"""Team fights on the fast path against the logged engine, fight by fight."""

import pickle
import random
from collections import Counter
from dataclasses import replace

import pytest

from cardsmith.turbo.fight import fight_between, play_on
from cardsmith.turbo.model.encounter import Encounter, Group
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.play.computer import Computer
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.play.fast.melee import Melee
from cardsmith.turbo.play.plain_ways import GreedyPlay
from cardsmith.turbo.rules.corner import Conditions, corners_of
from cardsmith.turbo.solver.solved_play import SolvedPlay
from cardsmith.turbo.solver.teams import playbooks
from tests.turbo.play.helpers import house, random_fighter, taunter
from tests.turbo.play.test_simulation import ODD_RULES, AnyTrait
from tests.turbo.solver.homebrew import homebrew_style

RULESETS = (house(), ODD_RULES, house(fight={"engaged": "standing", "ally-dice": 2}))


class Restless(AnyTrait):
    """It rests and splits its rolls at whim, though always alike in the same state."""

    def tactics(self, corners):
        plain = super().tactics(corners)

        class Whims:
            mix, shares = plain.mix, plain.shares

            def turn(self, own, corners):
                luck = random.Random(repr([(c.life, c.turns) for c in corners]))
                opponents = [c for c in corners if c.standing and c.team != own.team]
                action = luck.choices(list(Action), (12, 2, 1, 0))[0]
                return action, luck.sample(opponents, luck.randint(1, len(opponents)))

        return Whims()


def logged(encounter, conditions, ways, seed, number):
    fight = fight_between(corners_of(encounter, conditions), seed=seed, number=number, rounds=8)
    list(play_on(fight, {name: Computer(ways[c.team]) for name, c in fight.corners.items()}))
    return fight


def kinds_in(events):
    """Of the events and those within beats."""
    return [
        kind for e in events for kind in (type(e).__name__, *kinds_in(getattr(e, "events", ())))
    ]


def random_side(luck, ruleset, names):
    groups = []
    for name in luck.sample(names, luck.randint(1, 2)):
        one = random_fighter(luck, name, ruleset)
        if luck.random() < 0.5:
            style = homebrew_style(luck, ruleset)
            one = replace(one, offense_style=style, defense_style=style)
        life = luck.choice([None, luck.randint(1, one.stats.life)])
        groups.append(Group(one, luck.randint(1, 2), life, luck.choice([None, 0])))
    return tuple(groups)


def test_random_teams_end_every_fight_in_the_logged_fights_state():
    seen = Counter()
    for seed in range(30):
        luck, ruleset = random.Random(seed), RULESETS[seed % 3]
        party, foes = (random_side(luck, ruleset, names) for names in ("AB", "CD"))
        encounter = Encounter("", party, (replace(foes[0], count=2), *foes[1:]))
        conditions = [Conditions(luck.randint(-1, 1)) for _ in encounter.members]
        corners, ways = corners_of(encounter, conditions), (Restless(), Restless())
        melee = Melee(corners, [way.tactics(corners) for way in ways], 8)
        for number in range(1, 5):
            fight = logged(encounter, conditions, ways, seed, number)
            assert melee.play(seed, number) == fight.state, (seed, number)
            seen.update(kinds_in(fight.events))
    rare = "Countered Frozen Thawed Gambled VenomBit Regained Recharged Recovered Pricked Taunted"
    assert [kind for kind in rare.split() if not seen[kind]] == []


@pytest.mark.parametrize("other", [SolvedPlay, GreedyPlay])
def test_solved_teams_agree_whatever_was_solved_before(other):
    sly = taunter("Sly", {Trait.CRUELTY: 4, Trait.INTELLECT: 5}, effects=["ice"])
    bold = taunter("Bold", {Trait.CONFIDENCE: 5, Trait.INSANITY: 3}, effects=["venomous"])
    encounter = Encounter("", (Group(sly, 2),), (Group(bold), Group(bold, 3, 3)))
    corners = corners_of(encounter)
    tactics = pickle.loads(pickle.dumps([way().tactics(corners) for way in (SolvedPlay, other)]))
    melee = Melee(corners, tactics, 8)
    ends = {number: melee.play(3, number) for number in range(1, 61)}
    playbooks._playbooks.clear()
    playbooks._solvers.clear()
    ways = SolvedPlay(), other()
    for number in range(60, 40, -1):
        assert logged(encounter, (), ways, 3, number).state == ends[number], number
