"""Law of Talos for the Python API."""

from collections.abc import Iterable
from functools import partial
from os import PathLike

from cardsmith.dice import seed_or_fresh
from cardsmith.documents.arguments import pair_of_numbers, pair_of_words, within, worker_count
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.limits import MAX_TALOS_FIGHTS
from cardsmith.progress import Progress, no_progress
from cardsmith.project.reader import Rules
from cardsmith.project.sources import SourceName
from cardsmith.solving.rates import SEED
from cardsmith.talos.balance.league import LEAGUE_FIGHTS, TalosLeague, play_league
from cardsmith.talos.balance.prices import TalosPricing
from cardsmith.talos.balance.pricing import PRICE_FIGHTS, Trial, price_abilities
from cardsmith.talos.balance.simulation import TalosSimulation, tally_fights
from cardsmith.talos.model.contestant import Contestant, shared_rules
from cardsmith.talos.model.names import pick
from cardsmith.talos.model.rule_flaws import house_rules
from cardsmith.talos.model.terms import ACTION_STATS, DISTANCES, Distance, Stat
from cardsmith.talos.play.calls import Action, Contest
from cardsmith.talos.play.single_contest import TalosOdds, chances_of_contest
from cardsmith.talos.sources import (
    EXAMPLES,
    examples_beside,
    load_contestant,
    load_contestants,
    load_pair,
)
from cardsmith.workers import Crew, run_matches

_CHUNK = 100


def talos_odds(
    initiator: SourceName | Contestant,
    target: SourceName | Contestant,
    *,
    stats: tuple[str, str] = ("power", "durability"),
    momentum: tuple[int, int] = (0, 0),
    modifiers: tuple[int, int] = (0, 0),
    predict: str | None = None,
    venture: bool = False,
    clash: bool = False,
    ability: str | None = None,
    target_ability: str | None = None,
    distance: str | None = None,
    rules: Rules = None,
) -> TalosOdds:
    """The exact chances of a Law of Talos contest: `.outcomes["lands"]` is a `Fraction`."""
    stats = pair_of_words(stats, "stats", ("power", "speed"))
    momentum = pair_of_numbers(momentum, "momentum")
    modifiers = pair_of_numbers(modifiers, "modifiers")
    action, counter = (
        Action(_stat(stats[side]), modifier=modifiers[side], ability=used or "")
        for side, used in enumerate((ability, target_ability))
    )
    call = Contest("", action, counter, _stat(predict) if predict else None, venture, clash)
    return chances_of_contest(
        load_pair(initiator, target, rules), call, momentum, _distance(distance)
    )


def talos_simulate(
    first: SourceName | Contestant,
    second: SourceName | Contestant,
    *,
    fights: int = 1000,
    seed: int | None = None,
    distance: str | None = None,
    workers: int | None = 1,
    progress: Progress | None = None,
    rules: Rules = None,
) -> TalosSimulation:
    """Have the computer play many Law of Talos fights. `workers=None` uses every core."""
    fights = _fights(fights)
    workers = worker_count(workers)
    pair = load_pair(first, second, rules)
    start = _distance(distance)
    seed = seed_or_fresh(seed)
    play = partial(tally_fights, pair, seed, start or pair[0].rules.start_distance)
    parts = run_matches(play, fights, chunk=_CHUNK, workers=workers, progress=progress)
    tally = next(parts)
    for part in parts:
        tally.add(part)
    tally.house_rules = house_rules(pair[0].ruleset)
    return tally


def talos_balance(
    *sources: SourceName | Contestant,
    with_bundled: bool = False,
    fights: int = LEAGUE_FIGHTS,
    seed: int = SEED,
    distance: str | None = None,
    workers: int | None = 1,
    progress: Progress | None = None,
    rules: Rules = None,
) -> TalosLeague:
    """Each contestant against each other, as the computer plays. With none, the eight examples.

    A source may be a folder or a tournament. `with_bundled` adds the examples as opponents.
    """
    fights, workers, start = _fights(fights), worker_count(workers), _distance(distance)
    entrants = load_contestants(sources or [EXAMPLES], rules)
    opponents = examples_beside(entrants) if with_bundled else []
    if len(entrants) + len(opponents) < 2:
        raise InputError(
            f"{entrants[0].name} has nobody to fight; name another, or add --with-bundled"
        )
    return play_league(
        entrants,
        opponents,
        fights=fights,
        seed=seed,
        distance=start,
        workers=workers,
        progress=progress,
    )


def talos_price(
    contestant: SourceName | Contestant,
    *,
    ability: str | None = None,
    against: Iterable[SourceName | Contestant] = (),
    fights: int = PRICE_FIGHTS,
    seed: int = SEED,
    distance: str | None = None,
    workers: int | None = 1,
    progress: Progress | None = None,
    rules: Rules = None,
) -> TalosPricing:
    """What each ability, or the one named, is worth in build points that are spent on stats.

    The contestant meets the examples, or those in `against`. `fights` lie behind each win rate.
    """
    fights, workers = _fights(fights), worker_count(workers)
    owner = load_contestant(contestant, rules=rules)
    abilities = {each.name: each for each in owner.abilities}
    if ability is not None:
        name = pick(ability, abilities, f"one of {owner.name}'s abilities")
        abilities = {name: abilities[name]}
    named = load_contestants([against] if isinstance(against, str | PathLike) else against, rules)
    opponents = [o for o in named if o.name != owner.name] or named or examples_beside([owner])
    start = _distance(distance) or owner.rules.start_distance
    shared_rules([owner, *opponents])
    with Crew(workers) as crew:
        trial = Trial(opponents, fights, seed, start, crew)
        prices = price_abilities(owner, list(abilities.values()), trial, progress or no_progress)
    names = tuple(each.name for each in opponents)
    return TalosPricing(owner.name, prices, names, fights, seed, start, house_rules(owner.ruleset))


def _fights(fights: int) -> int:
    if fights < 1:
        raise InputError(f"cannot play {fights} fights; ask for 1 or more")
    return within(fights, 1, MAX_TALOS_FIGHTS, "the number of fights")


def _distance(typed: str | None) -> Distance | None:
    return Distance(pick(typed, DISTANCES, "a distance")) if typed else None


def _stat(typed: str) -> Stat:
    return Stat(pick(typed, ACTION_STATS, "a stat that is rolled"))
