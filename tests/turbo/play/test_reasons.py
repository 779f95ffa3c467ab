"""Unless a test says otherwise: light 2, medium 4, heavy 8, energy 5, regain 2, no armor."""

import json
import random
import re
from itertools import product

import pytest

from cardsmith import resolve, start_fight
from cardsmith.documents.rulesets import default_ruleset
from cardsmith.turbo.fight import Fight, computers, play_on
from cardsmith.turbo.model.symbols import Side, symbols_of
from cardsmith.turbo.play.actions import meanings
from cardsmith.turbo.play.events import Beat
from cardsmith.turbo.play.taunts import felt_by
from cardsmith.turbo.rules.corner import Corner
from tests.turbo.play.helpers import Loaded, clash, fighter, house, make_taunt, random_fighter

FIRE, ARMOR = {"effects": ["fire"]}, {"armor": 3}


def beats_of(*lanes, **options):
    return [event for event in clash(*lanes, **options)[3] if isinstance(event, Beat)]


def told(beat):
    return [reason.text for reason in beat.reasons]


def test_two_lights_meet_two_blocks_and_eight_lands():
    exchange = resolve("bloody-claw-1", "ryuketsu-1", attack="1a+2b+3b", defend="1b 2b 3b 4b")
    early = "block does nothing before a combo's last beat: the combo lands whole on beat 3"
    assert [told(beat) for beat in exchange.beats[:3]] == [
        [f"the heavy {early}"],
        [f"the light {early}"],
        [
            "the medium block cannot stop the unblockable, so every part of the combo lands",
            "light + light + unblockable: 2 + 2 + 4 = 8 lands",
        ],
    ]
    terms = exchange.as_json()["beats"][2]["reasons"][1]["terms"]
    assert [term["amount"] for term in terms] == [2, 2, 4]
    assert exchange.defender.life == 70 - 8


@pytest.mark.parametrize(
    ("attack", "defense", "options", "words"),
    [
        ("light", "light-block", {}, "the light block stops the light"),
        ("light+medium", "taunt heavy-block", {}, "stops every part of the combo"),
        ("heavy+energy", "taunt medium-block", {}, "cannot stop the heavy or the energy, so"),
        ("heavy", "", {}, "D has no box left to defend with"),
        ("heavy", "regain", {}, "a regain stops nothing"),
        ("", "dodge", {}, "no attack comes, so the dodge has nothing to stop"),
        ("heavy", "reversal", {}, "stops the heavy, and turns its damage back"),
        ("heavy", "reversal", {"a": ARMOR}, "heavy: 8 - 3 armor = 5 comes back"),
        ("heavy", "reversal", {"a": FIRE, "times": 2}, "gains nothing from fire or insanity"),
        ("energy", "reversal", {}, "the reversal cannot stop the energy"),
        ("light+heavy", "", {"d": ARMOR}, "2 + 8 - 3 armor = 7 lands"),
        ("light+heavy", "", {"d": ARMOR}, "armor of 3 comes off a whole combo once"),
        ("light", "", {"d": ARMOR}, "armor of 3 comes off each hit, down to 0"),
        ("light", "", {"a": {"effects": ["magical"]}, "d": ARMOR}, "ignores D's armor of 3"),
        ("grab+heavy", "", {"a": FIRE, "d": ARMOR}, "0 + 8 + 4 fire - 3 armor = 9 lands"),
        ("heavy", "", {"d": ARMOR, "times": 2}, "(8 - 3 armor) × 2 for insanity = 10 lands"),
        ("light+light", "taunt light-block", {"a": {"effects": ["electric"]}}, ": 2 × 1 = 2"),
        ("light", "", {"a": {"effects": ["venomous"]}}, "each part that lands adds venom"),
        ("light", "", {"a": {"effects": ["ice"]}}, "A's ice takes hold: 1 part landed and 0"),
        ("light light light light", "dodge dodge dodge", {"a": {"effects": ["ice"]}}, "ice fails"),
        ("energy", "dodge", {}, "the energy costs 1 spirit, whatever it meets"),
        ("energy", "", {"spirit": (0, 0)}, "A has 0: a blank box does no damage"),
        ("heavy", "energy-defense", {"spirit": (0, 0)}, "D has 0: a blank box stops nothing"),
        ("heavy+energy", "", {"spirit": (0, 0)}, "a blank box drops out of its combo"),
        ("heavy+energy", "", {"spirit": (0, 0)}, "heavy: 8 lands"),
        ("energy+energy", "", {"spirit": (0, 0)}, "every box of the combo is blank"),
        ("energy", "counter", {}, "a counter does not fire against a lone energy"),
        ("energy", "counter", {"spirit": (0, 0)}, "a blank box is no attack, so the counter"),
        ("regain", "counter", {}, "a regain is no attack, so the counter does not fire"),
        ("", "counter", {}, "no attack comes, so the counter does not fire"),
        ("heavy", "counter", {}, "a counter fires against a lone heavy"),
        ("energy+energy", "counter", {}, "a counter fires on any beat of a combo"),
        ("light+light light", "counter dodge dodge", {}, "2 of 3 for D, 1 of 3 for A"),
        ("light+light light", "counter", {}, "had 1 beat to go, so A's defense starts that late"),
        ("light", "dodge", {"delay": 1}, "D's defense starts on beat 2"),
        ("grab", "", {}, "D's blocks do nothing for the rest of these markings"),
        ("grab light", "taunt heavy-block", {}, "an earlier grab has broken D's blocks"),
        ("light", "dodge", {"frozen": True}, "nobody can dodge while frozen"),
        ("regain", "", {}, "A's regain gives 2 life"),
        ("regain", "", {"life": (49, 40)}, "but life stops at its full 50"),
        ("heavy", "regain", {"life": (40, 3)}, "D had 3 life left, and is out at 0"),
        ("heavy", "regain", {"life": (40, 3)}, "the hit comes first, so the regain is too late"),
        ("recycle", "", {}, "lets the path start again on tier 1"),
        ("taunt", "dodge", {}, "no box stops A's taunt"),
        ("light", "light-block", {"rules": house(stops={"light-block": []})}, "cannot stop"),
    ],
)
def test_a_worked_case_gives_its_reason(attack, defense, options, words):
    said = [text for beat in beats_of(attack, defense, **options) for text in told(beat)]
    assert any(words in text for text in said), said


def test_no_pair_of_symbols_is_left_unexplained():
    attacks, defenses = ([*symbols_of(default_ruleset(), side), ""] for side in Side)
    for attack, defense, spirit in product(attacks, defenses, (0, 3)):
        for beat in beats_of(attack, defense, spirit=(spirit, spirit)):
            said = " ".join(told(beat))
            assert said
            for symbol in (attack, defense):
                assert symbol.replace("-", " ") in said, (attack, defense, said)


def worked_out(text):
    """The arithmetic as a reader would do it, and the total that the words claim."""
    *working, total = re.sub(r"[a-z ]", "", text.partition(": ")[2]).split("=")
    figures = (working or [total])[0]
    inside, _, times = figures.partition("×")
    return sum(map(int, re.findall(r"-?\d+", inside))) * int(times or 1), int(total)


def test_every_sum_adds_up_to_the_life_lost():
    luck, rules = random.Random(14), set()
    for seed in range(150):
        fight = Fight([random_fighter(luck, "A")], [random_fighter(luck, "B")], seed=seed, rounds=6)
        players = computers(fight, "random")
        while fight.decision:
            life = {name: corner.life for name, corner in fight.corners.items()}
            answer = players[fight.decision.fighter].decide(fight.state, fight.dice)
            for beat in (event for event in fight.answer(answer) if isinstance(event, Beat)):
                assert beat.reasons
                rules |= {reason.rule for reason in beat.reasons}
                dealt = sum(term.amount for reason in beat.reasons for term in reason.terms)
                for reason in beat.reasons:
                    if reason.rule == "sum":
                        assert worked_out(reason.text) == (dealt, dealt)
                kinds = {event.kind for event in beat.events}
                victim = beat.attacker if "reversed" in kinds else beat.defender
                life[victim] = max(0, life[victim] - dealt)
                for event in beat.events:
                    if event.kind == "regained":
                        life[event.fighter] += event.life
                assert (life[beat.attacker], life[beat.defender]) == beat.life
    assert rules >= {"armor", "fire", "electric", "magical", "blank", "knock-out", "swap", "ice"}


def test_a_logged_fight_has_the_reasons_in_its_json():
    fight = start_fight("ryuketsu-1", "bloody-claw-1", seed=7, rounds=1)
    list(play_on(fight, computers(fight, "random")))
    events = json.loads(json.dumps(fight.as_json()))["events"]
    first = next(event for event in events if event["kind"] == "beat")
    assert [reason["rule"] for reason in first["reasons"]] == ["too-early"]


@pytest.mark.parametrize("modifiers", [(0, 0), (3, -1), (-9, 2)])
@pytest.mark.parametrize("action", ["attack", "recharge", "recover", "run"])
def test_an_action_rolls_the_dice_that_it_announces(action, modifiers):
    fight = start_fight(fighter("A", mass=5), fighter("B"), seed=1, modifiers=modifiers)
    name = fight.decision.fighter
    fight.corners[name].boosts.add("confidence")
    announced = re.findall(r"(?:roll|against) (\d+)", meanings(fight.corners, name)[action])
    event = fight.answer(action)[0]
    rolls = event.rolls if action == "run" else [event.roll]
    assert [len(roll.faces) for roll in rolls] == list(map(int, announced))


@pytest.mark.parametrize(
    ("trait", "own", "theirs"),
    [
        ("intimidation", None, "next roll -2 dice"),
        ("confidence", "next roll +2 dice", None),
        ("charisma", None, "next roll -3 dice"),
        ("insanity", None, "next attack void or ×2 damage, on a die"),
        ("annoyance", "next roll +2 successes", "next roll +1 die"),
        ("apathy", "next roll -1 die", "next roll -2 successes"),
        ("cruelty", "next roll +1 die", "next roll -2 successes"),
        ("mercy", "next roll +2 successes", "next roll +2 dice"),
        ("perception", "next roll +2 successes if it has 2 or fewer", None),
        ("intellect", "next roll may take ×2 dice, without bonuses", None),
    ],
)
def test_a_taunt_is_felt_only_by_those_whom_it_changes(trait, own, theirs):
    taunter = Corner.fresh(fighter("A", traits={trait: 1}, gender="female"))
    opponent = Corner.fresh(fighter("B", gender="male"))
    assert make_taunt(taunter, opponent, trait, Loaded()).worked
    for corner, effect in ((taunter, own), (opponent, theirs)):
        assert list(felt_by(corner)) == [(trait, "A", effect)] * bool(effect)
