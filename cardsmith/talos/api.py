"""Law of Talos for the Python API."""

from functools import partial

from cardsmith.dice import seed_or_fresh
from cardsmith.documents.arguments import pair_of_numbers, pair_of_words, within, worker_count
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.limits import MAX_TALOS_FIGHTS
from cardsmith.progress import Progress
from cardsmith.project.reader import Rules
from cardsmith.project.sources import SourceName
from cardsmith.talos.balance.simulation import TalosSimulation, tally_fights
from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.names import pick
from cardsmith.talos.model.rule_flaws import house_rules
from cardsmith.talos.model.terms import ACTION_STATS, DISTANCES, Distance, Stat
from cardsmith.talos.play.calls import Action, Contest
from cardsmith.talos.play.single_contest import TalosOdds, chances_of_contest
from cardsmith.talos.sources import load_pair
from cardsmith.workers import run_matches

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
    if fights < 1:
        raise InputError(f"cannot play {fights} fights; ask for 1 or more")
    fights = within(fights, 1, MAX_TALOS_FIGHTS, "the number of fights")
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


def _distance(typed: str | None) -> Distance | None:
    return Distance(pick(typed, DISTANCES, "a distance")) if typed else None


def _stat(typed: str) -> Stat:
    return Stat(pick(typed, ACTION_STATS, "a stat that is rolled"))
