import ast
import pickle
from pathlib import Path

import pytest

import cardsmith
from cardsmith.documents.rulesets import default_ruleset
from cardsmith.turbo.art.wording import symbol_meaning
from cardsmith.turbo.model import symbols
from cardsmith.turbo.model.symbols import Side, all_symbols, symbols_of
from cardsmith.turbo.play.plain_ways import GreedyPlay
from cardsmith.turbo.play.simulation import simulate_fights
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.solver.matchup import Matchup
from cardsmith.turbo.solver.worth import Worth
from tests.turbo.play.helpers import fighter, house, lost

PACKAGE = Path(cardsmith.__file__).parent


def test_a_record_holds_the_rules_in_force():
    rules = house(spirit_cost=2, stops={"light-block": ["energy"]}, counter=["energy"])
    energy = symbols_of(rules, Side.OFFENSE)["energy"]
    assert (energy.side, energy.tier, energy.spirit) == ("offense", 3, 2)
    assert energy.damage == ("energy", 1, 0) and energy.counterable
    assert energy.stopped_by == {"light-block", "dodge", "energy-defense"}


def test_a_symbol_is_its_name_in_any_process():
    block = pickle.loads(pickle.dumps(symbols_of(default_ruleset(), Side.DEFENSE)["light-block"]))
    assert (block, f"{block}", block.value) == ("light-block",) * 3
    assert {"light-block": 1}[block] and block.block and block.tier == 1


@pytest.fixture
def with_slam(monkeypatch):
    """A seventeenth symbol, from data alone: it costs spirit, does 12, and breaks the guard."""
    book = {**symbols._book_symbols(), "slam": {"spirited": True, "break-guard": True}}
    monkeypatch.setattr(symbols, "_book_symbols", lambda: book)
    play = {"damage": {"slam": {"stat": "medium", "times": 3}}, "stops": {"dodge": ["slam"]}}
    tiers = {"offense": {"slam": 4}}
    return default_ruleset().overridden({"turbo": {"play": play, "tiers": tiers}})


def test_a_new_symbol_needs_no_code(with_slam):
    assert lost("slam light", "heavy-block light-block", rules=with_slam) == (0, 12 + 2)
    assert lost("slam light", "dodge light-block", rules=with_slam) == (0, 0)
    assert lost("slam", "", rules=with_slam, spirit=(0, 0)) == (0, 0)

    slammer = fighter("A", "slam heavy", rules=with_slam, spirit=9, offense_dice=30, move=30)
    victim = fighter("D", rules=with_slam, life=20, move=0)
    assert slammer.track(Side.OFFENSE).raised["1a"] == 3
    assert Matchup(slammer, victim, Worth(1, 0)).solve(Situation(2, 2, 1, 0)).value == 12 - 1 + 8
    tally = simulate_fights(slammer, victim, (GreedyPlay(),) * 2, fights=5, seed=1)
    assert tally.damage_by_symbol(0, slammer)["slam"] == 12

    meaning = symbol_meaning(symbols_of(with_slam, Side.OFFENSE)["slam"], with_slam)
    assert meaning == "Damage: medium × 3. If it lands, later blocks fail. Costs 1 spirit."


def test_no_code_compares_with_a_symbols_name():
    # `light`, `medium` and the like are also stats, so only comparisons are looked for.
    names = set(all_symbols(default_ruleset()))
    found = [
        f"{path.relative_to(PACKAGE)}:{node.lineno}"
        for path in PACKAGE.rglob("*.py")
        if "talos" not in path.parts
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Compare) and "symbol" in ast.unparse(node)
        if names.intersection(part.value for part in _constants(node))
    ]
    assert found == []


def _constants(node):
    return (part for part in ast.walk(node) if isinstance(part, ast.Constant))
