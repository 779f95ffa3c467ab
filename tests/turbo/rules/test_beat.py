"""Light 2, medium 4, heavy 8, energy 5, regain 2, life 50, and no armor."""

import pickle
import random

import pytest

from cardsmith.turbo.model.symbols import Side, symbols_of
from cardsmith.turbo.rules.beat import BeatState, Step, Vitals, play_beat
from cardsmith.turbo.rules.beat_table import beat_table
from cardsmith.turbo.rules.exchange import after_counter, group_steps, play_pair
from tests.turbo.play.helpers import fighter, random_fighter

A, D = fighter("A"), fighter("D")
BLOWS, PARRIES = (symbols_of(A.ruleset, side) for side in Side)
START = BeatState(Vitals(40, 1), Vitals(30, 1))


def after(state, blow, parry):
    steps = (name and Step(side[name]) for name, side in ((blow, BLOWS), (parry, PARRIES)))
    return play_beat(A, D, state, *steps).state


@pytest.mark.parametrize(
    ("blow", "parry", "attacker", "defender"),
    [
        ("heavy", None, Vitals(40, 1, landed=1), Vitals(22, 1)),
        ("heavy", "reversal", Vitals(32, 1, foiled=1), Vitals(30, 1)),
        ("energy", "energy-defense", Vitals(40, 0, foiled=1), Vitals(30, 0)),
        ("grab", "regain", Vitals(40, 1, landed=1), Vitals(32, 1, grabbed=True)),
        ("regain", "counter", Vitals(42, 1), Vitals(30, 1)),
        (None, None, Vitals(40, 1), Vitals(30, 1)),
    ],
)
def test_a_beat_gives_the_next_state(blow, parry, attacker, defender):
    assert after(START, blow, parry) == BeatState(attacker, defender)


def test_states_reached_in_another_order_are_one_key():
    one = after(after(START, "light", None), "heavy", None)
    other = after(after(START, "heavy", None), "light", None)
    assert len({one, other, pickle.loads(pickle.dumps(one)), START}) == 2


def test_life_decides_whether_a_regain_is_reached():
    for life, left in ((8, 0), (9, 3)):
        state = START._replace(defender=Vitals(life, 0))
        assert after(state, "heavy", "regain").defender.life == left


def test_a_combo_is_carried_in_the_state_until_it_lands():
    steps = group_steps((BLOWS["energy"], BLOWS["energy"], BLOWS["light"]))
    states = [played.state for played in play_pair(A, D, START, steps, [])]
    assert [state.parts for state in states] == [("energy",), ("energy",), ()]
    assert [state.defender.life for state in states] == [30, 30, 30 - 5 - 2]


def test_a_broken_combo_foils_the_parts_that_could_have_been_paid_for():
    steps = group_steps((BLOWS["light"], BLOWS["energy"], BLOWS["energy"]))
    (played,) = play_pair(A, D, START, steps, [Step(PARRIES["counter"])])
    assert played.state == START._replace(attacker=Vitals(40, 1, foiled=2))


def test_a_counter_leaves_what_the_rules_say():
    # The second of 6 boxes counters on beat 3, one beat before the 5-box attack's combo lands.
    assert after_counter(5, 6, delay=1, beat=3, wait=1) == (6 - 2, 5 - 4, 1)


@pytest.mark.parametrize("seed", range(20))
def test_the_table_does_what_the_beats_do(seed):
    luck = random.Random(seed)
    one, other = (random_fighter(luck, name) for name in "AD")
    group = tuple(luck.choices([symbol for symbol in BLOWS.values() if symbol.attacks], k=3))
    spirit, parry = luck.randint(0, 3), Step(luck.choice(list(PARRIES.values())))
    state = BeatState(Vitals(one.stats.life, spirit), Vitals(10**6, 0))
    beats = list(play_pair(one, other, state, group_steps(group), [parry], delay=2))
    table = beat_table(one, other)
    (*_, (cue, _)), spirit_left = table.unopposed(group, Side.OFFENSE, spirit)
    ((parry_cue, _),), _ = table.unopposed((parry.symbol,), Side.DEFENSE, 0)
    tabled = table.play(cue, parry_cue)
    assert (tabled.strike, tabled.countered) == (beats[-1].strike, beats[-1].countered)
    assert spirit_left == beats[-1].state.attacker.spirit
