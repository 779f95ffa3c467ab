"""A quick guess at whole-fight odds, from the value of one attack each way.

It only chooses which edits are worth fighting out. Every rate that is reported comes from fights.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from cardsmith.solving.programs import Floats
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.solver.matchup import Matchup
from cardsmith.turbo.solver.rates import Band

# Log odds for a lead of a fighter's whole life: benchmarks/worth.py finds 0.06 for each of 70.
_STEEPNESS = 4.2
# Below this much life an attack, fights end at the round limit and get no longer.
_SLOWEST = 1.5
_RARE = 0.01
# How far the guess errs, in log odds: for any style, for each edit, and for no lasting reason.
_STYLE_ERROR, _EDIT_ERROR, _NOISE = 0.5, 0.15, 0.08
_FAILURE, _CENTRE_PULL = 0.4, 0.08


class TrackValues(NamedTuple):
    """The value of an attack on each opponent or, for a defense, by each; and each box's use."""

    values: Floats
    use: Mapping[str, float]


def track_values(fighter: Fighter, opponents: Sequence[Fighter], side: Side) -> TrackValues:
    values, use = np.zeros(len(opponents)), defaultdict[str, float](float)
    for place, other in enumerate(opponents):
        matchup = Matchup(fighter, other) if side == Side.OFFENSE else Matchup(other, fighter)
        for situation, chance in _common_rolls(matchup):
            solved = matchup.solve(situation)
            values[place] += chance * solved.value
            for marking, share in solved.mix(side):
                for box in marking.boxes:
                    use[box] += chance * share / len(opponents)
    return TrackValues(values, use)


def log_odds(dealt: Floats, taken: Floats) -> Floats:
    """The lead grows by the difference each round, for as many rounds as the fight lasts."""
    guess: Floats = _STEEPNESS * (dealt - taken) / np.maximum((dealt + taken) / 2, _SLOWEST)
    return guess


def outside(odds: Floats, band: Band) -> Floats:
    """How far log odds lie outside the band, summed over the opponents (the last axis)."""
    low, high = logit(np.array(band))
    over = np.maximum(odds - high, 0) * (band.high < 1)
    distance: Floats = (over + np.maximum(low - odds, 0) * (band.low > 0)).sum(axis=-1)
    return distance


def miss(odds: Floats, band: Band) -> Floats:
    """What a search lowers: the distance from the band and, a little, from its centre."""
    centre = logit(np.array(sum(band) / 2))
    beyond = outside(odds, band)
    # Any miss is a failure, so the first of the distance counts most.
    failure = _FAILURE * np.tanh(beyond / _NOISE)
    distance: Floats = beyond + failure + _CENTRE_PULL * np.abs(odds - centre).sum(axis=-1)
    return distance


def logit(rates: Floats) -> Floats:
    kept = np.clip(rates, 0.002, 0.998)
    odds: Floats = np.log(kept / (1 - kept))
    return odds


class Corrections:
    """Learns from fights how far the guess errs: by `base`, and by so much more for each edit.

    This is ridge regression, one for each opponent.
    """

    def __init__(self, opponents: int) -> None:
        self.base = np.zeros(opponents)
        self._by_edit: dict[Hashable, Floats] = {}
        self._seen: dict[frozenset[Hashable], tuple[Floats, Floats]] = {}

    def of(self, edits: Iterable[Hashable]) -> Floats:
        known = (self._by_edit[edit] for edit in edits if edit in self._by_edit)
        return sum(known, np.zeros_like(self.base))

    def learn(self, edits: frozenset[Hashable], guess: Floats, rates: Floats, fights: int) -> None:
        odds = logit(rates)
        # A lopsided match says little about close ones.
        doubt = _NOISE**2 + 4 / fights + (np.maximum(np.abs(odds), np.abs(guess)) / 2.5) ** 4
        self._seen[edits] = (odds - guess, doubt)
        shared = np.array([[len(one & other) for one in self._seen] for other in self._seen])
        alike = _STYLE_ERROR**2 + _EDIT_ERROR**2 * shared
        errors, doubts = (np.array(column).T for column in zip(*self._seen.values(), strict=True))
        weights = np.array(
            [np.linalg.solve(alike + np.diag(d), e) for e, d in zip(errors, doubts, strict=True)]
        ).T
        self.base, self._by_edit = _STYLE_ERROR**2 * weights.sum(axis=0), {}
        for seen, weight in zip(self._seen, weights, strict=True):
            for edit in seen:
                self._by_edit[edit] = self.of([edit]) + _EDIT_ERROR**2 * weight


def _common_rolls(matchup: Matchup) -> list[tuple[Situation, float]]:
    """Spirit is soon gone in a fight, so these are with none."""
    least = min(_RARE, max(matchup.chances.values()) / 8)
    common = {counts: chance for counts, chance in matchup.chances.items() if chance >= least}
    total = float(np.sum([*common.values()]))
    return [(Situation(*counts, 0, 0), chance / total) for counts, chance in common.items()]
