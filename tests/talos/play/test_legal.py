"""What may be called now, against the engine itself."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.rulesets import default_ruleset
from cardsmith.talos.model.contestant_data import make_contestant
from cardsmith.talos.model.terms import ACTION_STATS, DISTANCES, Distance, Stat
from cardsmith.talos.play import calls
from cardsmith.talos.play.calls import Action
from cardsmith.talos.play.choices import answered, legal_choices
from cardsmith.talos.play.dice import SeededDice
from cardsmith.talos.play.engine import apply
from cardsmith.talos.play.fight_check import CALLS
from cardsmith.talos.play.forecast import copy_of
from cardsmith.talos.play.legal import offers
from cardsmith.talos.play.state import OpenClash, new_fight
from tests.talos.helpers import contest, duel

ABILITIES = [
    {"name": "Flare", "cost": 1, "range": "B", "inflicts": "magnetized", "strain": 1},
    {"name": "Salve", "cost": 1, "heals": 4, "moves": 1},
]


def gifted(name):
    data = {
        "name": name,
        "stats": {"power": "B", "potential": "B"},
        "abilities": ABILITIES,
        "techniques": [{"name": "Arc", "ability": "Flare"}],
        "impulses": ["Proud"],
    }
    return make_contestant(data, default_ruleset())


def begun(seed=0, distance=Distance.CLOSE):
    return new_fight((gifted("Ann"), gifted("Bo")), SeededDice(seed), distance=distance)


def on_offer(fight):
    return {(offer.sort, offer.who) for offer in offers(fight)}


def options(fight, sort, answers=None):
    call = next(offer.call for offer in offers(fight) if offer.sort == sort)
    found = legal_choices(fight, answered(fight, call, answers or {}))
    return {choice.name: set(choice.options) for choice, _ in found}


def blind_calls(luck):
    """Calls made with no regard for the fight, by their sorts."""

    def action():
        means = luck.choice([{}, {}, {"ability": "Flare"}, {"ability": "Salve"}])
        return Action(luck.choice(ACTION_STATS), **means)

    def coin():
        return luck.random() < 0.4

    yield from {"order": calls.Order(), "accept": calls.Accept(), "clash": calls.Clash()}.items()
    for who in ("Ann", "Bo"):
        yield "contest", calls.Contest(who, action(), action(), None, coin(), coin(), coin())
        yield "act", calls.Act(who, action(), coin())
        yield "search", calls.Search(who, Action(Stat.PRECISION))
        yield "move", calls.Move(who, coin())
        yield "pass", calls.Pass(who)
        yield "feint", calls.Feint(who, action())
        yield "break", calls.Break(who, action())
        yield "grow", calls.Grow(who, luck.choice(ACTION_STATS))
        yield "trait", calls.Stir(who, "Proud", coin())
        yield "cure", calls.Cure(who, "magnetized")


def wander(fight, luck):
    """A call that is reached as on the desk: from an offer, by one offered answer at a time."""
    going_on = [offer for offer in offers(fight) if offer.sort not in ("stop", "concede")]
    weights = {"contest": 8, "grow": 8, "feint": 8, "set": 2}
    (offer,) = luck.choices(going_on, [weights.get(each.sort, 1) for each in going_on])
    if offer.sort == "set":
        return replace(offer.call, momentum=luck.choice((-3, 3)))
    call, answers = offer.call, {}
    for _ in range(3):
        found = [choice for choice, _ in legal_choices(fight, call)]
        if found:
            choice = luck.choice(found[: luck.choice((4, 99))])
            answers[choice.name] = luck.choice(sorted(choice.options))
            apply(copy_of(fight, SeededDice(luck.random())), choice.options[answers[choice.name]])
            call = answered(fight, offer.call, answers)
    return call


def test_the_engine_takes_all_that_is_offered_and_all_that_it_takes_is_offered():
    made = set()
    for seed in range(4):
        luck, fight = Random(seed), begun(seed, DISTANCES[seed % 4])
        for _ in range(30):
            if fight.over:
                assert offers(fight) == []
                break
            offered = on_offer(fight)
            waiting = fight.open and not isinstance(fight.open, OpenClash)
            for sort, call in blind_calls(luck):
                if waiting and sort not in ("feint", "accept", "trait"):
                    continue
                with suppress(InputError):
                    apply(copy_of(fight, SeededDice(seed)), call)
                    assert (sort, getattr(call, "who", "")) in offered
            call = wander(fight, luck)
            apply(fight, call)
            made.add(type(call))
    assert len(made) >= 15


def test_every_kind_of_call_can_be_reached():
    fight, seen = duel((3, -3), bonnie={"potential": "B"})[0], set()

    def note():
        for offer in offers(fight):
            found = legal_choices(fight, offer.call)
            seen.update(type(call) for choice, _ in found for call in choice.options.values())
            seen.add(type(offer.call))

    apply(fight, calls.Hurt("Bonnie", 1))
    apply(fight, calls.Afflict("Bonnie", "burning"))
    note()
    contest(fight, "Joanna", 9, 9, clash=True)
    note()
    fight = duel()[0]
    note()
    fight = duel((1, -1))[0]
    contest(fight, "Joanna", 15, 2)
    note()
    assert seen == set(CALLS.values())


def test_while_rolls_wait_nothing_passes_over_the_feint():
    fight = duel((1, -1))[0]
    contest(fight, "Joanna", 15, 2)
    assert {sort for sort, _ in on_offer(fight)} == {
        "accept",
        "feint",
        "trait",
        "gambit",
        "concede",
    }
    assert options(fight, "feint")["action.stat"] == {"power", "speed", "precision"}


@pytest.mark.parametrize(
    ("distance", "means"),
    [
        (Distance.CLOSE, {"", "ability Flare", "ability Salve", "technique Arc"}),
        (Distance.LONG, {"ability Flare", "technique Arc"}),
    ],
)
def test_only_abilities_in_range_attack(distance, means):
    assert options(begun(distance=distance), "contest")["action.means"] == means


@pytest.mark.parametrize(
    ("momentum", "answers", "ventures", "predictions", "clashes"),
    [
        ((0, 0), {}, 1, 1, 0),
        ((2, 1), {}, 1, 5, 0),
        ((3, 1), {}, 2, 5, 0),
        ((3, 1), {"venture": "yes"}, 2, 1, 1),
        ((3, -3), {"venture": "yes"}, 2, 1, 2),
    ],
)
def test_momentum_decides_the_answers(momentum, answers, ventures, predictions, clashes):
    found = options(duel(momentum)[0], "contest", answers)
    counts = [len(found.get(name, ())) for name in ("venture", "predict", "clash")]
    assert counts == [ventures, predictions, clashes]


def test_growth_leaves_only_the_venture():
    fight = duel((-3, -3), joanna={"potential": "C"})[0]
    assert options(fight, "grow", {"gain": "ability"})["growth.cost"] == {"1", "2"}
    apply(fight, calls.Grow("Joanna", Stat.SPEED))
    assert not {"move", "pass", "search"} & {sort for sort, _ in on_offer(fight)}
    assert options(fight, "contest")["venture"] == {"yes"}
