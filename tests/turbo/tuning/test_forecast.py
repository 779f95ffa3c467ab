from dataclasses import replace

import numpy as np
import pytest

from cardsmith.solving.rates import Band
from cardsmith.turbo.model.fighter import standard_fighter
from cardsmith.turbo.model.symbols import Side, symbols_of
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.solver.league import win_rate
from cardsmith.turbo.solver.matchup import Matchup
from cardsmith.turbo.solver.outcomes import TAUNTINGS, Prices, weights
from cardsmith.turbo.solver.worth import Worth
from cardsmith.turbo.sources import load_fighter, load_style
from cardsmith.turbo.tuning.edits import Editing, SymbolEdit
from cardsmith.turbo.tuning.exchanges import Market, Roll, Terms, prices_of, solve
from cardsmith.turbo.tuning.forecast import Request, Seat, forecast
from cardsmith.turbo.tuning.goals import Aim, Outlook, odds_of, rate_of
from cardsmith.turbo.tuning.soundings import Trial, sound


@pytest.mark.parametrize("roll", [Roll(1, 1), Roll(3, 0), Roll(3, 2), Roll(4, 3), Roll(2, 4)])
def test_an_exchange_has_the_value_that_the_linear_program_gives(roll):
    """Cruel Dragon counters from its first beat. With no spirit, nothing is coarsened."""
    pair = [load_fighter(name) for name in ("ryuketsu-1", "cruel-dragon-1")]
    pair = tuple(replace(one, stats=replace(one.stats, spirit=0)) for one in pair)
    terms = Terms(weights(Prices(taunt=2), Prices(taunt=2)), (0.0,) * TAUNTINGS)
    (solved,) = solve([(prices_of(Market(pair, (terms, terms))).attacks[0], roll)])
    exact = Matchup(*pair, Worth(0, 2)).solve(Situation(roll.attack, roll.defense, 0, 0))
    assert solved.answer.value == pytest.approx(exact.value, abs=0.03)


@pytest.mark.parametrize(
    ("side", "box", "symbol"),
    [(Side.OFFENSE, "1c", "heavy"), (Side.DEFENSE, "1b", "counter")],
)
def test_a_forecast_foresees_most_of_what_an_edit_does_in_fights(side, box, symbol):
    style, opponent = load_style("ryuketsu-1"), load_fighter("frozen-fang-1")
    sounding, editing = sound(Trial((standard_fighter(style), opponent), 4000, 1)), Editing(style)
    new = symbols_of(style.ruleset, side)[symbol]
    edits = frozenset([SymbolEdit(side, box, style.track(side).symbols[box], new)])
    seats = [Seat(sounding.footing, 0, opponent)]
    before, after = forecast(Request(editing, side, seats, [frozenset(), edits]))
    changes = [after.gains - before.gains, np.zeros(1)][:: 1 if side == Side.OFFENSE else -1]
    (odds,) = Aim([Outlook.sounded(sounding.rate, [sounding])], [Band(0, 1)]).odds(*changes)
    fought = win_rate(standard_fighter(editing.styled(edits)), opponent, fights=4000).rate
    assert abs(fought - sounding.rate) > 0.06
    assert abs(rate_of(odds) - fought) < 0.6 * abs(fought - sounding.rate)


def test_a_miss_is_nothing_in_the_middle_and_one_on_the_edge():
    aim = Aim([Outlook(0.0, (0.1, 0.1), 0.4)], [Band(0.4, 0.6)])
    misses = aim.miss(np.array([[odds_of(rate)] for rate in (0.5, 0.4, 0.6, 0.7)]))
    assert misses[:3] == pytest.approx([0, 1, 1], abs=0.05)
    assert misses[3] > 2


def test_a_band_that_reaches_an_end_has_no_outside_there():
    aim = Aim([Outlook(0.0, (0.1, 0.1), 0.4)], [Band(0, 0.6)])
    assert aim.miss(np.array([odds_of(0.0)])) == 0


def test_odds_are_opposite_for_the_opponent():
    outlook, more, none = Outlook(0.3, (0.12, 0.1), 0.4), np.array([0.02]), np.zeros(1)
    own = Aim([outlook], [Band(0, 1)]).odds(more, none)
    assert own > 0.3
    assert Aim([outlook.opposite], [Band(0, 1)]).odds(none, more) == pytest.approx(-own)
