"""The eight examples."""

from cardsmith import talos_balance
from cardsmith.talos.model.effects import EFFECT_KEYS
from cardsmith.talos.sources import EXAMPLES, load_contestants


def test_every_ability_has_effects_and_every_effect_is_shown():
    effects = [a.effects for each in load_contestants([EXAMPLES]) for a in each.abilities]
    assert all(effects)
    assert all(any(getattr(each, key) for each in effects) for key in EFFECT_KEYS)


def test_they_are_even():
    """With so few fights, a pairing shows only that it is not clearly outside the band."""
    league = talos_balance(fights=100, seed=5)
    assert len(league.names) == 8
    assert all(low < 0.65 and high > 0.35 for row in league.intervals for low, high in row)
    assert all(0.4 < overall < 0.6 for overall in league.overall)
    assert league.stopped == 0
