"""Any call is either refused, or gives a sound fight that reads back from its file."""

from pathlib import Path
from random import Random

import pytest

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.document import parse_document
from cardsmith.project.reader import Reader
from cardsmith.talos.balance.simulation import play_on
from cardsmith.talos.model.contestant import Ability, Technique
from cardsmith.talos.model.injuries import Injury, Wounds
from cardsmith.talos.model.rules import Effect
from cardsmith.talos.model.terms import ACTION_STATS, DISTANCES, Distance
from cardsmith.talos.play import calls
from cardsmith.talos.play.calls import Action
from cardsmith.talos.play.events import Rolled
from cardsmith.talos.play.fight_check import fight_text
from cardsmith.talos.play.saved_fight import SavedFight
from cardsmith.talos.reports.fight import fight_json, fight_post
from tests.talos.helpers import DURABILITY, POWER, SPEED, contestant, house


def begun(seed=1, ruleset=None):
    pair = contestant("No", ruleset, potential="A"), contestant("010: #1 “Łucja”", ruleset)
    return SavedFight(pair, seed, Distance.CLOSE, (Wounds(9, (Injury("tail", True),)), Wounds(10)))


def read(text):
    return Reader().check_document(parse_document(text, Path("duel.yaml")))


def any_call(luck, names):
    def often(chance, value, otherwise=None):
        return value if luck.random() < chance else otherwise

    def action():
        return Action(
            luck.choice(ACTION_STATS),
            often(0.3, luck.randint(1, 20)),
            often(0.2, luck.randint(-6, 6), 0),
            often(0.2, "pin down", ""),
            often(0.1, ("Protective",), ()),
            often(0.1, ("brother",), ()),
            often(0.3, "head", ""),
            often(0.1, 1, 0),
            often(0.5, ("head", "tail"), ()),
            often(0.05, (7,), ()),
        )

    who = luck.choice(names)
    flags = [luck.random() < 0.2 for _ in range(4)]
    effect = Effect(SPEED, 2, flags[0], -1, (POWER,), 1)
    return luck.choice(
        [
            *[calls.Contest(who, action(), action(), often(0.2, POWER), *flags)] * 6,
            *[calls.Feint(who, action(), often(0.5, action()))] * 3,
            *[calls.Clash(often(0.5, 4)), calls.Break(who, action()), calls.Accept()],
            *[calls.Act(who, often(0.8, action()), flags[0]), calls.Search(who, action())],
            *[calls.Move(who, flags[0]), calls.Pass(who), calls.Order()],
            calls.Stir(who, "Protective", *flags[:2]),
            calls.Grow(who, luck.choice([SPEED, Technique("Hail"), Ability("Flight", 2, "Up.")])),
            calls.Afflict(who, luck.choice(["blinded", "magnetized", "burning"]), 1, 2),
            *[calls.Afflict(who, "odd", 2, None, effect), calls.Cure(who, "odd")],
            *[calls.Hurt(who, 3), calls.Heal(who, 0, ("tail",), 2)],
            calls.Adjust(who, luck.choice([-3, 3]), None, often(0.2, luck.choice(DISTANCES[:3]))),
        ]
    )


@pytest.mark.parametrize("seed", range(15))
def test_random_calls(seed):
    luck, saved = Random(seed), begun(seed)
    names = [each.name for each in saved.contestants]
    for _ in range(70):
        try:
            saved = saved.after(any_call(luck, names), note="a: b\n# c")
        except InputError:
            continue
        for side in saved.fight.sides:
            assert abs(side.momentum) <= 3
            assert 0 <= side.stamina <= 10
            assert 0 <= side.light < 4
    saved = play_on(saved)
    again = read(fight_text(saved)).require()
    assert again == saved
    assert again.fight.over
    assert (fight_post(again), fight_json(again)) == (fight_post(saved), fight_json(saved))


def test_undoing_and_entering_again_rolls_the_same_dice():
    call = calls.Contest("No", Action(POWER), Action(SPEED))
    once = begun().after(call)
    assert once.undone() == begun()
    assert once.undone().after(call) == once
    assert once.steps[0].dice != begun(seed=2).after(call).steps[0].dice


def dice_of(*entered, seed=1):
    """The dice of each side's own action in the last call."""
    saved = begun(seed)
    for call in entered:
        saved = saved.after(call)
    rolls = [e for e in saved.history[-1].own if isinstance(e, Rolled) and not e.check]
    return [roll.dice for roll in rolls]


@pytest.mark.parametrize(
    "forgotten",
    [
        calls.Stir("No", "Protective"),
        calls.Afflict("No", "blinded"),  # whose own roll comes first
        calls.Hurt("No", 1),
        calls.Pass("010:"),
        calls.Order(Action(SPEED, 20), Action(SPEED, 1)),
    ],
)
def test_a_forgotten_call_changes_nobodys_dice(forgotten):
    call = calls.Contest("No", Action(POWER), Action(SPEED))
    assert dice_of(forgotten, call) == dice_of(call)


def test_one_sides_stat_or_own_die_leaves_the_others_dice_alone():
    one, two, tables = (
        dice_of(calls.Contest("No", action, Action(POWER)))
        for action in (Action(DURABILITY), Action(POWER), Action(POWER, 12))
    )
    assert one[1] == two[1] == tables[1] != two[0]
    assert one[0] == two[0][:1]


def test_each_rolled_call_has_new_dice():
    act = calls.Act("No", Action(POWER))
    assert dice_of(act, calls.Pass("010:"), act) != dice_of(act)


def test_a_fight_keeps_its_own_rules():
    saved = read(fight_text(begun(ruleset=house(harm={"stamina": 12})))).require()
    assert saved.fight.rules.harm.stamina == 12


def test_a_file_cut_anywhere_is_never_read_as_a_shorter_fight():
    text = fight_text(play_on(begun(), calls=3))
    for end in range(0, len(text) - len("true\n"), 23):
        assert not read(text[:end]).ok


@pytest.mark.parametrize(
    ("call", "why"),
    [
        ("{pass: {who: Nobody}}", "not in this fight"),
        ("{order: {}}", "dice are missing"),
        ("{order: {}, dice: [1, 2, 3, 4, 5]}", "more dice than it throws"),
        ("{order: {}, dice: [1, 2, 3, 44]}", "cannot show 44"),
        ("{note: Hello}", "exactly one thing to do"),
        ("{grow: {who: 'No', growth: {}}}", "exactly one gain"),
    ],
)
def test_a_call_that_cannot_be_replayed_is_pointed_out(call, why):
    (fault,) = read(fight_text(begun()).replace("calls: []", f"calls: [{call}]")).diagnostics
    assert (fault.code, fault.source_line[:6]) == ("damaged-file", "calls:")
    assert why in fault.message
