"""The computer's default way to play."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any, NamedTuple

from cachetools import LRUCache

from cardsmith.solving.garbage import uncollected
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.rule_flaws import house_rules
from cardsmith.turbo.play.caveats import Caveats
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.solver.solved.appraisal import Appraisal
from cardsmith.turbo.solver.solved.front import Front, front_of
from cardsmith.turbo.solver.solved.pricing import appraise
from cardsmith.turbo.solver.solved.strategy import SolvedStrategy
from cardsmith.turbo.solver.teams.tactics import TeamTactics
from cardsmith.turbo.solver.worth import SetWorth, Worth, set_worth

_MAX_STRATEGIES, _KEPT_ANSWERS = 64, 20_000


class Study(NamedTuple):
    """All that is known of one fighter attacking another."""

    front: Front
    appraisal: Appraisal
    strategy: SolvedStrategy


# Enough for a style against the five and itself, each way round.
_studies: LRUCache[tuple[object, ...], Study] = LRUCache(12)
_lock = Lock()


def study_of(attacker: Corner, defender: Corner, given: SetWorth) -> Study:
    """Corners count only for their fighters and the GM's word on them."""
    sides = [(corner.fighter, corner.conditions) for corner in (attacker, defender)]
    with _lock:
        study = _studies.get((*sides, given))
        _lighten(
            [
                other
                for other in _studies.values()
                if not study or other.appraisal is not study.appraisal
            ]
        )
    if study is None:
        front = front_of(*sides)
        appraisal = appraise(front, given)
        for own, order in ((front.reverse, -1), (front, 1)):
            study = Study(own, appraisal, SolvedStrategy(own, appraisal))
            with _lock:
                _studies[(*sides[::order], given)] = study
    assert study is not None
    return study


def _lighten(studies: list[Study]) -> None:
    """Many fights leave tens of megabytes of answers, so only a few pairs keep theirs."""
    kept = 0
    for study in reversed(studies):
        kept += study.strategy.answers_kept
        if kept > _KEPT_ANSWERS and study.strategy.answers_kept:
            study.strategy.forget()


@contextmanager
def passing_studies() -> Iterator[None]:
    """For a pair that is met only once. What is studied in here is freed at the end."""
    with uncollected():
        with _lock:
            known = set(_studies)
        try:
            yield
        finally:
            with _lock:
                for key in set(_studies) - known:
                    # What is in no cycle is freed more cheaply now than by the collector.
                    _studies.pop(key).strategy.forget()


def worths(attacker: Fighter, defender: Fighter, given: SetWorth | Worth) -> tuple[Worth, Worth]:
    """One price for spirit and one for taunts, for each fighter: those set, or solved play's."""
    if given.spirit is not None and given.taunt is not None:
        return (given if isinstance(given, Worth) else Worth(given.spirit, given.taunt),) * 2
    study = study_of(Corner.fresh(attacker), Corner.fresh(defender), SetWorth(*given))
    return study.appraisal.worth(study.front), study.appraisal.worth(study.front.reverse)


def caveats_of(one: Corner, other: Corner, *more: Corner) -> Caveats:
    """For their fights under the ruleset's prices."""
    given = set_worth(one.fighter.ruleset)
    play = TeamTactics((one, other, *more), given) if more else study_of(one, other, given).strategy
    return Caveats(play.rough, *given, rules=house_rules(one.fighter.ruleset))


class SolvedPlay:
    """`given` prices are the ruleset's unless they are set here."""

    def __init__(self, given: SetWorth | None = None) -> None:
        self.given = given
        # By identity, as hashing a fighter costs more than looking up a mix. Each entry holds its
        # fighters, so their ids are not used again while it is here.
        self._strategies: dict[tuple[object, ...], tuple[Fighter, Fighter, SolvedStrategy]] = {}
        self._tactics: tuple[object, TeamTactics] | None = None

    def strategy(self, attacker: Corner, defender: Corner) -> SolvedStrategy:
        key = (id(attacker.fighter), id(defender.fighter), attacker.conditions, defender.conditions)
        known = self._strategies.get(key)
        if known is None:
            if len(self._strategies) >= _MAX_STRATEGIES:
                self._strategies.clear()
            given = self.given or set_worth(attacker.fighter.ruleset)
            strategy = study_of(attacker, defender, given).strategy
            known = self._strategies[key] = (attacker.fighter, defender.fighter, strategy)
        return known[2]

    def tactics(self, corners: Collection[Corner]) -> TeamTactics:
        key = tuple((c.name, c.team, id(c.fighter), c.conditions) for c in corners)
        if self._tactics is None or self._tactics[0] != key:
            given = self.given or set_worth(next(iter(corners)).fighter.ruleset)
            self._tactics = key, TeamTactics(corners, given)
        return self._tactics[1]

    def __reduce__(self) -> tuple[Any, ...]:
        return SolvedPlay, (self.given,)
