"""`Fight.advice`, at every decision of whole fights."""

import json
import random
from collections import Counter
from copy import copy
from functools import cache

import pytest

import cardsmith
from cardsmith.turbo.fight import Fight, computers
from cardsmith.turbo.rules.marking import parse_marking
from tests.turbo.play.helpers import taunter

TRAITS = {"intellect": 3, "cruelty": 1}
A, B = taunter("A", TRAITS, effects=["ice"]), taunter("B", {"intellect": 2}, offense_dice=5)
C = taunter("C", {"cruelty": 4, "insanity": 2}, effects=["venomous"])


@cache
def stops():
    """Copies at every decision of some duels and brawls, in which a player often strays."""
    found = []
    for seed, sides in enumerate([([A], [B]), ([B], [A, C]), ([A, B], [C, B])] * 2):
        fight, luck = Fight(*sides, seed=seed, rounds=4), random.Random(seed)
        while asked := fight.decision:
            found.append(copy(fight))
            if asked.kind == "choose-targets":
                fight.answer(asked.opponents)
            elif asked.kind == "choose-marking" and luck.random() < 0.4:
                fight.answer(luck.choice(list(asked.allowance.markings())))
            else:
                fight.answer(fight.advice()[0][0])
    return found


def test_every_kind_of_decision_gets_plain_answers_that_are_accepted():
    kinds = Counter()
    for fight in stops():
        asked, advice = fight.decision, fight.advice()
        answers, chances = zip(*advice, strict=True)
        assert sum(chances) == pytest.approx(1)
        assert list(chances) == sorted(chances, reverse=True) and chances[-1] > 0
        assert len({json.dumps(answer) for answer in answers}) == len(answers)
        for answer in answers:
            assert type(answer) in (str, list, bool)
            copy(fight).answer(json.loads(json.dumps(answer)))
        kinds[asked.kind] += 1
        kinds["second card of a split"] += asked.kind == "choose-marking" and any(
            asked.allowance.taken
        )
    assert len(+kinds) == 6


def test_a_marking_names_a_trait_that_the_fighter_has_on_each_taunt():
    named = 0
    for fight in stops():
        if (asked := fight.decision).kind == "choose-marking":
            fighter = fight.corners[asked.fighter].fighter
            for marking in (parse_marking(answer) for answer, _ in fight.advice()):
                taunts = {b for b in marking.boxes if asked.allowance.track.symbols[b] == "taunt"}
                assert {box for box, trait in marking.traits if fighter.trait(trait)} == taunts
                named += len(taunts)
    assert named > 20


def test_asking_changes_nothing_and_draws_no_dice():
    def finished(fight, *, asking):
        players = computers(fight)
        while fight.decision:
            before = copy(fight.state)
            assert not asking or (fight.advice() == copy(fight).advice() and fight.state == before)
            fight.answer(players[fight.decision.fighter].decide(fight.state, fight.dice))
        return fight.events

    for fight in stops()[::60]:
        assert finished(copy(fight), asking=True) == finished(copy(fight), asking=False)


def test_the_defenders_advice_does_not_depend_on_the_secret_attack():
    compared = 0
    for fight in stops():
        if getattr(fight.decision, "allowance", None) and fight.decision.side == "offense":
            twins = [(copy(fight), m) for m in list(fight.decision.allowance.markings())[:8]]
            told = [twin.answer(marking) for twin, marking in twins]
            if not any(told) and twins[0][0].decision.side == "defense":
                assert len({repr(twin.advice()) for twin, _ in twins}) == 1
                compared += len(twins) > 1
    assert compared > 20


def test_the_computer_answers_only_as_advised():
    fight = cardsmith.start_fight(A, C, seed=3)
    players = computers(fight)
    while asked := fight.decision:
        advised = [asked.accept(answer) for answer, _ in fight.advice()]
        answer = players[asked.fighter].decide(fight.state, fight.dice)
        assert answer in advised
        fight.answer(answer)
    with pytest.raises(cardsmith.InputError, match="over"):
        fight.advice()
