"""The win rates that a search is after, and how far a forecast lies from them.

Rates are held as odds: how many standard deviations a fighter's mean lead is above nothing.
"""

from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import NamedTuple

import numpy as np

from cardsmith.solving.programs import Floats
from cardsmith.solving.rates import Band
from cardsmith.turbo.tuning.soundings import Sounding

# Fights tell no longer odds apart.
_LONGEST_ODDS, _ENDLESS_ODDS = 2.6, 9.0
_LEAST_PACE, _LEAST_SPREAD = 0.02, 0.1
# A forecast is wanted this far inside the band: a share of its width, and at most these odds.
_ROOM, _MOST_ROOM = 0.25, 0.15
_PULL = 0.03


def odds_of(rate: float) -> float:
    odds = NormalDist().inv_cdf(min(max(rate, 1e-9), 1 - 1e-9))
    return round(min(max(odds, -_LONGEST_ODDS), _LONGEST_ODDS), 6)


def rate_of(odds: float) -> float:
    return round(NormalDist().cdf(odds), 6)


class Outlook(NamedTuple):
    """One pairing as it now stands, for its first: by fights, or by a forecast since those."""

    odds: float
    pace: tuple[float, float]
    spread: float

    @classmethod
    def sounded(cls, rate: float, soundings: Sequence[Sounding]) -> "Outlook":
        dealt, taken = (fmean(one.pace[place] for one in soundings) for place in range(2))
        spread = max(fmean(one.spread for one in soundings), _LEAST_SPREAD)
        odds = odds_of(rate)
        if abs(odds) == _LONGEST_ODDS:
            lead = float(_lead(np.array(dealt), np.array(taken))) / spread
            odds = max(odds, lead) if odds > 0 else min(odds, lead)
        return cls(odds, (dealt, taken), spread)

    @property
    def opposite(self) -> "Outlook":
        return Outlook(-self.odds, self.pace[::-1], self.spread)


class Aim:
    """One style's outlooks and their bands. Arrays go by these on their last axis."""

    def __init__(self, outlooks: Sequence[Outlook], bands: Sequence[Band]) -> None:
        self._dealt, self._taken = np.array([outlook.pace for outlook in outlooks]).T
        self._spread = np.array([outlook.spread for outlook in outlooks])
        odds = np.array([outlook.odds for outlook in outlooks])
        self._level = odds - _lead(self._dealt, self._taken) / self._spread
        low, high = np.array([[*map(_limit, band)] for band in bands]).T
        self._room = np.minimum(_ROOM * (high - low), _MOST_ROOM).clip(0.01)
        self._low, self._high = low + self._room, high - self._room

    def odds(self, dealt: Floats, taken: Floats) -> Floats:
        """With so much more dealt and taken in a round."""
        odds: Floats = self._level + _lead(self._dealt + dealt, self._taken + taken) / self._spread
        return odds

    def miss(self, odds: Floats) -> Floats:
        """A pairing adds nothing well inside its band, 1 on its edge, and more beyond."""
        beyond = np.maximum(odds - self._high, self._low - odds) / self._room
        near = beyond.clip(0, 1)
        pull = _PULL * (beyond.clip(-1, 0) + 1)
        miss: Floats = (near * near + 2 * np.maximum(beyond - 1, 0) + pull).sum(axis=-1)
        return miss

    def miss_now(self) -> float:
        return round(float(self.miss(self.odds(np.zeros(1), np.zeros(1)))), 6)

    def too_strong(self, odds: Floats) -> bool:
        return bool((odds > self._high).all())

    def outlooks(self, dealt: Floats, taken: Floats) -> list[Outlook]:
        paces = zip((self._dealt + dealt).tolist(), (self._taken + taken).tolist(), strict=True)
        return list(map(Outlook, self.odds(dealt, taken).tolist(), paces, self._spread.tolist()))


def _limit(rate: float) -> float:
    return odds_of(rate) if 0 < rate < 1 else _ENDLESS_ODDS * (2 * rate - 1)


def _lead(dealt: Floats, taken: Floats) -> Floats:
    """The lead grows by the difference each round, for as many rounds as the fight lasts."""
    lead: Floats = (dealt - taken) / np.maximum((dealt + taken) / 2, _LEAST_PACE)
    return lead
