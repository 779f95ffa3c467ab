"""The fast path against the logged engine, fight by fight."""

import pickle
import random
import tracemalloc
from collections import Counter

import numpy as np
import pytest

from cardsmith.turbo.fight import Fight, play_on
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play import events as ev
from cardsmith.turbo.play import simulation
from cardsmith.turbo.play.computer import Computer
from cardsmith.turbo.play.effects import Pricked
from cardsmith.turbo.play.fast.arrays import Lookup, one_by_one
from cardsmith.turbo.play.fight_events import OrderSet, VenomBit
from cardsmith.turbo.play.plain_ways import GreedyPlay, RandomPlay
from cardsmith.turbo.play.simulation import Simulator, simulate_fights
from cardsmith.turbo.play.statistics import Simulation
from cardsmith.turbo.play.tally import FightEnd, Tally
from cardsmith.turbo.rules.corner import Conditions, make_corners
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.solver import solved_play
from cardsmith.turbo.solver.solved_play import SolvedPlay
from cardsmith.turbo.solver.worth import SetWorth
from tests.turbo.play.helpers import EFFECTS, fighter, house, random_fighter, taunter

ODD_RULES = house(
    dice={"sides": 10, "success": 5},
    spirit_cost=2,
    counter=["energy", "light"],
    effects={"fire": 2, "electric": 2, "venom": 2, "ice": 2},
    taunts={"mercy": {"gamble": 3}, "apathy": {"rescue": 1, "pool-times": 3, "opposite-sex": True}},
)


class AnyTrait(RandomPlay):
    """Names traits on its taunts, so that several can be waiting at once."""

    def mix(self, attacker, defender, side, situation):
        track = (attacker if side == Side.OFFENSE else defender).track(side)
        luck = random.Random(repr(situation))
        mix = super().mix(attacker, defender, side, situation)
        named = []
        for marking, _ in luck.sample(mix, min(5, len(mix))):
            taunts = (box for box in marking.boxes if track.symbols[box] == "taunt")
            traits = tuple((box, luck.choice(list(Trait))) for box in taunts)
            named.append((Marking(marking.groups, traits), 0.1 + luck.random()))
        return named


def add_log(tally, fight):
    place = {name: corner.team for name, corner in fight.corners.items()}
    first = place[next(e for e in fight.events if isinstance(e, OrderSet)).fighters[0]]
    result = fight.result
    tally.outcomes[FightEnd(result.winner, first, result.rounds, result.reason == "knock-out")] += 1
    for event in fight.events:
        if isinstance(event, VenomBit):
            tally.dealt[1 - place[event.fighter], "venom", ()] += event.damage
        if not isinstance(event, ev.Beat):
            continue
        attacker, defender = place[event.attacker], place[event.defender]
        tally.played[attacker, Side.OFFENSE, event.attack_box] += bool(event.attack_box)
        tally.played[defender, Side.DEFENSE, event.defense_box] += bool(event.defense_box)
        for part in event.events:
            if isinstance(part, ev.Stopped | ev.Reversed):
                tally.worked[defender, Side.DEFENSE, event.defense_box] += 1
            if isinstance(part, ev.Hit):
                tally.dealt[attacker, "hit", part.boxes] += part.damage
                tally.worked.update((attacker, Side.OFFENSE, box) for box in part.boxes)
            elif isinstance(part, Pricked):
                cause = "reversal" if event.defense.reverses else "thorns"
                tally.dealt[defender, cause, (event.defense_box,)] += part.damage
            elif isinstance(part, ev.Stopped):
                tally.dealt[attacker, "electric", part.boxes] += part.shock
            elif isinstance(part, ev.Reversed):
                tally.dealt[defender, "reversal", (event.defense_box,)] += part.damage


def assert_agreement(one, other, ways, seed, rounds, conditions=(), fights=12):
    """Returns the logged fights' events. Each engine solves for itself, in its own order."""
    numbers, logged, events = range(5, 5 + fights), Tally(), []
    simulator = Simulator(make_corners([one], [other], conditions), ways, seed, rounds)
    fast = simulator.play(numbers)
    forget_what_was_solved()
    ways = pickle.loads(pickle.dumps(ways))
    for column, number in enumerate(numbers):
        fight = Fight(
            [one], [other], seed=seed, number=number, rounds=rounds, conditions=conditions
        )
        list(play_on(fight, {"A": Computer(ways[0]), "B": Computer(ways[1])}))
        add_log(logged, fight)
        events += fight.events
        for row, corner in enumerate(fight.corners.values()):
            ends = max(0, fast.life[row, column]), fast.spirit[row, column], fast.venom[row, column]
            assert ends == (corner.life, corner.spirit, corner.venom)
    assert simulator(numbers) == logged
    return events


def forget_what_was_solved():
    solved_play._studies.clear()


def random_agreement(seed, ways):
    luck = random.Random(seed)
    one, other = (random_fighter(luck, name, ODD_RULES if seed % 4 == 3 else None) for name in "AB")
    conditions = [
        Conditions(
            luck.randint(-2, 2), (), f.disadvantage("possessed") and luck.choice(list(Trait))
        )
        for f in (one, other)
    ]
    assert_agreement(one, other, ways, seed, luck.choice([3, 12]), conditions)


@pytest.mark.parametrize("seed", range(36))
def test_each_fast_fight_is_the_logged_fight_of_its_number(seed):
    ways = random.Random(seed).choices([RandomPlay, AnyTrait, AnyTrait, GreedyPlay], k=2)
    random_agreement(seed, tuple(way() for way in ways))


@pytest.mark.parametrize("seed", range(100, 112))
def test_so_it_is_under_solved_play_on_either_side_or_both(seed):
    solved = SolvedPlay(SetWorth(1.5, 2) if seed % 6 == 0 else None)
    random_agreement(
        seed, [(solved, solved), (solved, AnyTrait()), (GreedyPlay(), solved)][seed % 3]
    )


@pytest.mark.parametrize(("trait", "effect"), list(zip(Trait, EFFECTS * 2, strict=True)))
def test_so_it_is_with_each_trait_and_weapon_effect(trait, effect):
    one = taunter("A", {trait: 3}, effects=[effect], gender="female")
    other = taunter("B", {"cruelty": 2, "intellect": 2}, armor=1, gender="male")
    events = assert_agreement(
        one, other, (SolvedPlay(),) * 2, 1, 12, [Conditions(-1), Conditions(1)]
    )
    assert any(f"A taunts with {trait}" in event.text for event in events)


def test_so_it_is_when_they_recharge_and_recover():
    one, other = taunter("A", {}, medium=1, energy=9), taunter("B", {}, medium=1, regain=12)
    events = assert_agreement(one, other, (SolvedPlay(),) * 2, 1, 12)
    log = " ".join(event.text for event in events)
    assert "A recharges" in log and "B recovers" in log


@pytest.mark.parametrize("rival", [RandomPlay, SolvedPlay])
def test_a_seed_gives_one_result_however_the_work_is_shared(monkeypatch, rival):
    luck = random.Random(1)
    one, other = random_fighter(luck, "A"), random_fighter(luck, "B")

    def tally(workers):
        forget_what_was_solved()
        ways = (SolvedPlay(), rival())
        return simulate_fights(one, other, ways, fights=600, seed=9, rounds=5, workers=workers)

    whole = tally(1)
    monkeypatch.setattr(simulation, "CHUNK", 130)
    assert whole == tally(1) == tally(2)
    assert whole.fights == 600


def test_memory_does_not_grow_with_the_count(monkeypatch):
    monkeypatch.setattr(simulation, "CHUNK", 2000)
    # So few dice that the short run meets every situation, and the tables have nothing to add.
    sides = [fighter(name, life=6, offense_dice=2, defense_dice=1) for name in "AB"]

    # One worker: left to choose, a slow machine moves the fights to processes that are not traced.
    options = {"seed": 1, "rounds": 2, "detail": False, "workers": 1}

    def peak(fights):
        tracemalloc.start()
        simulate_fights(*sides, (GreedyPlay(),) * 2, fights=fights, **options)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    short = peak(4000)
    assert peak(40_000) < short + 100_000


def test_the_win_rate_is_the_one_worked_out_by_hand():
    # Each has one die and one life, and no defense: the first mover wins 1/2 + 1/8 + ... = 2/3.
    duelist = fighter("A", life=1, offense_dice=1, defense_dice=0)
    tally = simulate_fights(duelist, duelist, (RandomPlay(),) * 2, fights=20_000, seed=1)
    report = Simulation(
        **vars(tally), fighters=(duelist, duelist), play=("random", "random"), seed=1
    ).as_json()
    assert report["first_mover"]["win_rate"] == pytest.approx(2 / 3, abs=0.012)
    assert report["first_mover"]["advantage"] == pytest.approx(1 / 3, abs=0.025)
    assert report["rounds"]["mean"] == pytest.approx(4 / 3, abs=0.02)
    assert (report["rounds"]["median"], report["rounds"]["p95"]) == (1, 3)
    assert report["interval"][0] < 0.5 < report["interval"][1]


def test_a_combos_damage_is_shared_by_what_each_part_would_deal():
    dealt = {(0, "hit", ("1a", "2a", "3a")): 50, (0, "reversal", ("1a",)): 6, (0, "venom", ()): 8}
    tally = Tally(Counter({FightEnd(0, 0, 1, True): 2}), Counter(dealt))
    dealer = fighter("A", "heavy light grab", "reversal")
    assert tally.damage_by_symbol(0, dealer) == {"heavy": 20, "light": 5, "venom": 4, "reversal": 3}
    by_box = {("offense", "1a"): 20, ("offense", "2a"): 5, ("defense", "1a"): 3}
    assert tally.damage_by_box(0, dealer) == by_box


def test_a_lookup_is_right_when_keys_share_slots():
    keys, asked = np.random.default_rng(1).integers(0, 2**60, 20_000), []
    lookup = Lookup(one_by_one(lambda key: asked.append(key) or key // 3))
    for order in (keys, keys[::-1], keys):
        assert (lookup(order) == order // 3).all()
    assert len(asked) == 20_000
