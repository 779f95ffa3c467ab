"""The fights behind an ability's price: with it, and with more and more points on stats instead."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil, log2
from typing import TypeVar

from cardsmith.progress import Progress
from cardsmith.solving.rates import Rate
from cardsmith.talos.balance.prices import AbilityPrice, Rung
from cardsmith.talos.balance.scores import Series, play_series
from cardsmith.talos.model.contestant import Ability, Contestant
from cardsmith.talos.model.effects import NO_EFFECTS
from cardsmith.talos.model.ledger import ledger_of
from cardsmith.talos.model.terms import Distance, Rank, Stat
from cardsmith.workers import Crew

PRICE_FIGHTS = 2000
_MOST_POINTS = 10
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Trial:
    """Whom a build meets, and how often."""

    opponents: Sequence[Contestant]
    fights: int
    seed: int
    distance: Distance
    crew: Crew

    def win_rate(self, build: Contestant) -> Rate:
        series = Series(build, self.opponents, self.fights, f"{self.seed} fight", self.distance)
        return Rate(play_series([series], self.crew)[0].wins / self.fights, self.fights)

    def best_of(self, builds: list[Contestant]) -> Contestant:
        """By heats that each drop the worse half, on other dice than those of `win_rate`.

        They go by stamina left, which tells builds apart in fewer fights than wins do.
        """
        heats, field = ceil(log2(len(builds))), len(self.opponents)
        leads = [(0, build) for build in builds]
        for heat in range(heats):
            fights = ceil(self.fights / heats / len(leads) / field) * field
            luck = f"{self.seed} heat {heat}"
            series = [Series(b, self.opponents, fights, luck, self.distance) for _, b in leads]
            scores = play_series(series, self.crew)
            leads = [(lead + s.lead, b) for (lead, b), s in zip(leads, scores, strict=True)]
            leads = sorted(leads, key=lambda each: -each[0])[: ceil(len(leads) / 2)]
        return leads[0][1]


def price_abilities(
    contestant: Contestant, abilities: Sequence[Ability], trial: Trial, progress: Progress
) -> tuple[AbilityPrice, ...]:
    def so_far(earlier: int, done: int, total: int) -> None:
        progress(round(100 * (earlier + done / total)), 100 * len(abilities))

    prices = tuple(
        _price(contestant, ability, trial, partial(so_far, place))
        for place, ability in enumerate(abilities)
    )
    progress(1, 1)
    return prices


def _price(
    contestant: Contestant, ability: Ability, trial: Trial, progress: Progress
) -> AbilityPrice:
    """The ladder goes up until stats clearly do better, or well past any usual cost."""
    if not ability.effects:
        return AbilityPrice(ability.name, ability.cost)
    most = min(max(ability.cost, contestant.rules.build.max_ability_cost) + 2, _MOST_POINTS)
    progress(0, most + 2)
    price = AbilityPrice(ability.name, ability.cost, trial.win_rate(contestant))
    bare = without_effects(contestant, ability)
    builds: list[Contestant] = []
    for points in range(most + 1):
        progress(points + 1, most + 2)
        choices = _purchases(builds, ledger_of(bare).spent + points) if builds else [bare]
        if not choices:
            continue
        builds.append(best := trial.best_of(choices))
        bought = tuple((s, rank) for s, rank in best.stats.items() if rank is not bare.stats[s])
        price = replace(price, ladder=(*price.ladder, Rung(points, bought, trial.win_rate(best))))
        if price.interval and price.interval[1] is not None:
            break
    return price


def without_effects(contestant: Contestant, ability: Ability) -> Contestant:
    """It keeps the ability's techniques, which have a price of their own."""

    def bare(items: tuple[_Item, ...]) -> tuple[_Item | Ability, ...]:
        return tuple(replace(ability, effects=NO_EFFECTS) if i == ability else i for i in items)

    build = replace(contestant.build, abilities=bare(contestant.build.abilities))
    return replace(contestant, build=build, growth=bare(contestant.growth))


def _purchases(builds: list[Contestant], budget: int) -> list[Contestant]:
    """Each earlier build with the rest of the budget on one stat, as some ranks pay only late."""
    affordable = {
        tuple(raised.stats.values()): raised
        for build in builds
        for stat in Stat
        for raised in _raised(build, stat)
        if ledger_of(raised).spent == budget
    }
    return list(affordable.values())


def _raised(contestant: Contestant, stat: Stat) -> Iterator[Contestant]:
    build = contestant.build
    while Rank.A not in (build.stats[stat], contestant.stats[stat]):
        build = replace(build, stats={**build.stats, stat: build.stats[stat].raised(1)})
        contestant = replace(contestant, build=build)
        yield contestant
