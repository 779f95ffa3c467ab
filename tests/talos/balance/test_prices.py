"""An ability's worth, on cases whose answers are known."""

from random import Random

import pytest

from cardsmith import InputError, talos_price
from cardsmith.solving.rates import Rate
from cardsmith.talos.balance.prices import AbilityPrice, Rung
from cardsmith.talos.reports.pricing import price_sentence
from tests.talos.balance.builds import build
from tests.talos.helpers import house


def priced(contestant, fights=150):
    opponent = build("B", ruleset=contestant.ruleset)
    return talos_price(contestant, against=[opponent], fights=fights).abilities[0]


def short_of_power(effects, power, ruleset=None):
    """No other point comes near what power B brings: hits hard enough for a major injury."""
    stats = {"speed": "A", "precision": "A", "range": "A", "potential": "E"}
    return build("A", effects, power=power, ruleset=ruleset, **stats)


@pytest.mark.parametrize(("power", "points"), [("C", 1), ("D", 2)])
def test_a_rank_that_could_be_bought_is_worth_its_price(power, points):
    price = priced(short_of_power("ranks: {power: B}", power))
    low, high = price.interval
    assert price.worth == pytest.approx(points, abs=0.25)
    assert points - 1 < low <= points
    assert high is None or points <= high
    assert dict(price.ladder[points].bought) == {"power": "B"}


def test_house_prices_of_ranks_count():
    dear = house(ranks={"A": {"cost": 9}, "B": {"cost": 4}}, growth={"stat": 4})
    price = priced(short_of_power("ranks: {power: B}", "C", dear), 100)
    assert price.worth == pytest.approx(3, abs=0.25)


def test_an_ability_that_adds_nothing_is_worth_nothing():
    price = priced(build("A", "ranks: {power: B}"), 100)
    assert (price.worth, price.interval[0], price.verdict) == (0, 0, "high")


def test_an_ability_with_no_effects_is_not_measured():
    price = priced(build("A"))
    assert (price.worth, price.interval, price.verdict) == (None, None, "unmeasured")
    assert "cannot be measured" in price_sentence(price)


def test_with_every_stat_at_the_top_there_is_nothing_to_measure_against():
    stats = dict.fromkeys(["power", "speed", "durability", "precision", "range", "potential"], "A")
    price = priced(build("A", "heals: 4", **stats), 5)
    assert "no stat left" in price_sentence(price)


def on_a_ladder(cost, rate, fights, rates=(0.3, 0.4, 0.5, 0.6, 0.7)):
    rungs = (Rung(points, (), Rate(each, fights)) for points, each in enumerate(rates))
    return AbilityPrice("X", cost, Rate(rate, fights), tuple(rungs))


@pytest.mark.parametrize(
    ("cost", "rate", "fights", "worth", "verdict", "words"),
    [
        (2, 0.52, 2000, 2.2, "fair", "looks fair"),
        (1, 0.52, 2000, 2.2, "low", "looks low"),
        (3, 0.45, 2000, 1.5, "high", "looks high"),
        (3, 0.52, 2000, 2.2, "unsure", "may be high"),
        (2, 0.52, 50, 2.2, "unsure", "may be fair"),
        (3, 0.95, 2000, None, "low", "better than 4 build points"),
    ],
)
def test_the_verdict_follows_from_the_interval(cost, rate, fights, worth, verdict, words):
    price = on_a_ladder(cost, rate, fights)
    assert (price.worth, price.verdict) == (pytest.approx(worth), verdict)
    assert words in price_sentence(price)


def test_the_interval_holds_a_known_worth_nineteen_times_in_twenty():
    luck, held = Random(1), 0

    def seen(chance):
        return sum(luck.random() < chance for _ in range(300)) / 300

    for _ in range(400):
        rates = [seen(0.3 + points / 10) for points in range(5)]
        low, high = on_a_ladder(2, seen(0.5), 300, rates).interval
        held += low <= 2 <= (high or 4)
    assert 0.92 < held / 400 < 0.99


def test_an_unknown_ability_gets_the_nearest():
    with pytest.raises(InputError, match="did you mean 'Piston Arm'"):
        talos_price("odile", ability="Pistn Arm")
