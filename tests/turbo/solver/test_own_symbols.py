"""Own symbols in the fast path and the solver, against the logged engine."""

from random import Random

import pytest

from cardsmith.documents.rulesets import default_ruleset
from cardsmith.turbo.model.own_symbols import own_symbol
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side, attacks_of, guards_of, stops
from cardsmith.turbo.model.track import make_track
from cardsmith.turbo.play.plain_ways import GreedyPlay, RandomPlay
from cardsmith.turbo.play.simulation import simulate_fights
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.solver.matchup import Matchup
from cardsmith.turbo.solver.solved_play import SolvedPlay
from cardsmith.turbo.solver.worth import Worth
from cardsmith.turbo.sources import load_style
from tests.turbo.play.helpers import EFFECTS, fighter
from tests.turbo.play.test_simulation import assert_agreement
from tests.turbo.solver.helpers import npc, rules_with
from tests.turbo.solver.homebrew import homebrew_style, with_symbols
from tests.turbo.solver.plain import PlainSolver
from tests.turbo.solver.test_matchup import assert_solved_alike


def homebrew_fighter(luck, name, ruleset):
    roll = luck.randint
    return fighter(
        name,
        style=homebrew_style(luck, ruleset),
        effects=luck.sample(EFFECTS, roll(0, 1)),
        traits={"cruelty": roll(0, 3), "insanity": roll(0, 1)},
        **{stat: roll(0, 2) for stat in ("armor", "combo")},
        **{stat: roll(2, 6) for stat in ("medium", "offense_dice", "defense_dice")},
        spirit=roll(0, 5),
        life=roll(8, 30),
    )


@pytest.mark.parametrize("seed", range(24))
def test_the_fast_path_plays_the_engines_fights(seed):
    luck = Random(seed)
    one, other = (homebrew_fighter(luck, name, default_ruleset()) for name in "AB")
    assert_agreement(one, other, (RandomPlay(), [RandomPlay(), GreedyPlay()][seed % 2]), seed, 10)


@pytest.mark.parametrize("seed", range(8))
def test_and_does_so_in_solved_play(seed):
    luck, ruleset = Random(seed), rules_with([2, 3, 4])
    one, other = (homebrew_fighter(luck, name, ruleset) for name in "AB")
    assert_agreement(one, other, (SolvedPlay(), SolvedPlay()), seed, 10, fights=6)


@pytest.mark.parametrize("seed", range(40))
def test_an_exchange_has_the_value_that_brute_force_finds_through_the_engine(seed):
    luck = Random(seed)
    ruleset = rules_with(*luck.choice([([2, 3], 0.5), ([2, 2, 2], 1), ([2, 3, 2], 0.5)]))
    fighters = [
        npc(
            homebrew_style(luck, ruleset),
            luck.choice([None, "fire", "electric"]),
            armor=luck.choice([0, 1, 3]),
            combo=luck.randint(1, 2),
            spirit=4,
        )
        for _ in Side
    ]
    worth = Worth(1.25, 0.75, 1.5)
    matchup, plain = Matchup(*fighters, worth), PlainSolver(fighters, worth)
    for _ in range(3):
        counts = (luck.randint(1, 6), luck.randint(0, 4))
        situation = Situation(*counts, *luck.choices(range(5), k=2), luck.choice([0, 0, 1, 2]))
        assert_solved_alike(matchup, plain, situation)


LANE = rules_with([1, 1], reach=1)


@pytest.mark.parametrize(
    ("offense", "defense", "spirit", "value"),
    [
        # The sap takes the one point, so the energy defense is blank: 4 + 8, and 1 spirit.
        ("bite / heavy", "light-block / energy-defense", 1, 12 + 0.5),
        ("bite / heavy", "light-block / energy-defense", 2, 4 + 2 * 0.5),
        # The absorb pays for the energy defense, and nothing lands.
        ("light / heavy", "pool / energy-defense", 0, 0),
        # At full spirit there is nothing to absorb.
        ("light / heavy", "pool / energy-defense", 3, 0.5),
    ],
)
def test_spirit_that_shifts_decides_a_later_box(offense, defense, spirit, value):
    own = {"bite": {"like": "medium", "sap": 1}, "pool": {"like": "light-block", "absorb": 1}}
    both = npc(with_symbols(offense, defense, LANE, **own), combo=0)
    assert Matchup(both, both, Worth(0.5, 0)).solve(Situation(2, 2, 3, spirit)).value == value


def test_two_styles_symbols_of_one_name_are_told_apart():
    def value(bite, wall):
        own = {"bite": {"like": "medium", **bite}, "wall": {"like": "medium-block", **wall}}
        both = npc(with_symbols("bite / bite", "wall / taunt", LANE, **own), combo=0)
        return Matchup(both, both, Worth(0, 0)).solve(Situation(2, 1, 3, 3)).value

    # The first bite is stopped, and the second does 4.
    assert [value({"drain": n}, {}) for n in (1, 2)] == [5, 6]
    assert [value({"drain": 1}, {"thorns": n}) for n in (1, 2)] == [4, 3]


def renamed(style, restate):
    """Every other attack and guard becomes an own symbol that changes nothing."""
    ruleset, tracks = style.offense.ruleset, []
    attacks, guards = attacks_of(ruleset), guards_of(ruleset)
    own = []
    for book in attacks + guards:
        keys = {"like": str(book)}
        if restate and book.attacks:
            keys |= {"tier": 1, "stopped-by": [str(g) for g in guards if stops(g, book)]}
        elif restate:
            keys |= {"spirit": book.spirit, "stops": [str(a) for a in attacks if stops(book, a)]}
        own.append(own_symbol(f"my-{book}", keys, ruleset))
    for side in Side:
        track = style.track(side)
        tiers = [
            [
                f"my-{s}" if s in attacks + guards and place % 2 else s
                for place, s in enumerate(tier)
            ]
            for tier in track.tiers
        ]
        tracks.append(make_track(side, tiers, track.below, ruleset, own))
    return Style(style.name, *tracks)


@pytest.mark.parametrize(("name", "restate"), [("frozen-fang", False), ("ryuketsu", True)])
def test_a_symbol_that_changes_nothing_has_its_originals_value_and_win_rate(name, restate):
    style, rival = load_style(name), fighter("B", style=load_style("cruel-dragon"), life=70)
    plain, same = (fighter(style=one, life=70) for one in (style, renamed(style, restate)))
    assert any(symbol.own for symbol in same.track(Side.DEFENSE).symbols.values())
    matchups = [Matchup(one, rival) for one in (plain, same)]
    for side in Side:
        before, after = (matchup.facing(side).value for matchup in matchups)
        assert after == pytest.approx(before, abs=1e-9)
    before, after = (
        simulate_fights(one, rival, (SolvedPlay(),) * 2, fights=300, seed=1)
        for one in (plain, same)
    )
    assert after == before
