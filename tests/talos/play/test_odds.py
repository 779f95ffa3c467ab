"""The exact odds, against counting every throw of the dice."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from cardsmith.talos.model.terms import ContestOutcome, RollBand
from cardsmith.talos.play.calls import Action, Contest
from cardsmith.talos.play.single_contest import (
    chances_of_action,
    chances_of_contest,
    resolve_contest,
)
from tests.talos.helpers import POWER, SPEED, contestant

DICE = {"A": (3, max), "B": (2, max), "C": (1, max), "D": (2, min), "E": (3, min)}
PAIRS = list(product(DICE, repeat=2))


@cache
def kept(rank):
    count, keep = DICE[rank]
    faces = Counter(keep(throw) for throw in product(range(1, 21), repeat=count))
    return {face: Fraction(ways, 20**count) for face, ways in faces.items()}


def both(first, second):
    for (mine, p), (theirs, q) in product(kept(first).items(), kept(second).items()):
        yield mine, theirs, p * q


def pair(first, second):
    return contestant("A", power=first), contestant("B", power=second)


def call(mine=None, theirs=None, modifiers=(0, 0), **flags):
    return Contest(
        "", Action(POWER, mine, modifiers[0]), Action(POWER, theirs, modifiers[1]), **flags
    )


def word(succeeds, counters):
    return [["both_fail", "retaliates"], ["lands", "cancels"]][succeeds][counters]


@pytest.mark.parametrize("rank", DICE)
@pytest.mark.parametrize(("momentum", "modifier"), [(0, 0), (-3, -6), (2, 3)])
def test_actions(rank, momentum, modifier):
    expected = dict.fromkeys(RollBand, 0)
    for face, chance in kept(rank).items():
        steps = sum(face + momentum + modifier > top for top in (0, 5, 10, 15, 20))
        expected[list(RollBand)[steps]] += chance
    action = Action(POWER, modifier=modifier)
    odds = chances_of_action(contestant("A", power=rank), action, momentum=momentum)
    assert odds.bands == expected
    assert odds.success == sum(list(expected.values())[3:])


@pytest.mark.parametrize("ranks", PAIRS)
def test_contests(ranks):
    expected, higher = Counter(), 0
    for mine, theirs, chance in both(*ranks):
        expected[word(mine + 1 + 3 >= 11, theirs - 2 >= 11)] += chance
        higher += chance * (mine + 4 > theirs - 2)
    odds = chances_of_contest(pair(*ranks), call(modifiers=(3, 0)), (1, -2))
    assert (odds.outcomes, odds.higher) == (expected, higher)


@pytest.mark.parametrize("ranks", PAIRS)
def test_ventures(ranks):
    expected = Counter()
    for mine, theirs, chance in both(*ranks):
        expected[word(mine >= 11, theirs + 1 >= max(11, mine))] += chance
    assert chances_of_contest(pair(*ranks), call(venture=True), (-3, 1)).outcomes == expected


@pytest.mark.parametrize("ranks", PAIRS)
def test_clashes(ranks):
    expected, going = Counter(), Counter({(3, 3): Fraction(1)})
    while going:
        (a, b), reached = max(going.items())
        del going[a, b]
        for mine, theirs, chance in both(*ranks):
            lead = (mine + a + 3) - (theirs + b)
            after = a - (lead <= 0), b - (lead >= 0)
            if all(after):
                going[after] += reached * chance
            else:
                expected[word(after[0] > 0, after[1] > 0)] += reached * chance
    odds = chances_of_contest(pair(*ranks), call(modifiers=(3, 0), clash=True), (3, -3))
    assert odds.outcomes == {**expected, ContestOutcome.CANCELS: 0}


@pytest.mark.parametrize(
    ("momentum", "flags"),
    [
        ((-1, 2), {}),
        ((0, 2), {"predict": POWER}),
        ((0, 2), {"predict": SPEED}),
        ((3, -2), {"venture": True}),
    ],
)
def test_the_odds_are_those_of_the_engine(momentum, flags):
    contestants, expected = pair("B", "D"), Counter(dict.fromkeys(ContestOutcome, 0))
    for mine, theirs, chance in both("B", "D"):
        result = resolve_contest(contestants, call(mine, theirs, **flags), momentum, seed=0)
        expected[result.outcome] += chance
    assert chances_of_contest(contestants, call(**flags), momentum).outcomes == dict(expected)
