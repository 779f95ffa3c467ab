"""What each step of a marking does against each guard, read off the table of beats."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardsmith.turbo.model.symbols import Side, Symbol, symbols_of
from cardsmith.turbo.rules.beat import Played, Strike
from cardsmith.turbo.rules.beat_table import BeatTable, Cue

UNGUARDED = 0
Counts = NDArray[np.int32]


class Effect(IntEnum):
    """What adds up over a marking's beats, for its owner. `COUNTER` is 1 + the counter's delay."""

    DEALT = 0
    TAKEN = 1
    LANDED = 2
    FOILED = 3
    REGAINED = 4
    SPENT = 5
    TAUNTS = 6
    COUNTER = 7


class Tactic(NamedTuple):
    """Steps that play alike, whatever they meet.

    `hit` holds the parts that land now. The guards are places in `Scoring.guards`. The other
    fields are as in `Played`.
    """

    regained: int = 0
    cost: int = 0
    taunts: bool = False
    hit: tuple[Symbol, ...] = ()
    counterable: bool = False
    wait: int = 0
    guard: int = UNGUARDED
    guard_if_grabbed: int = UNGUARDED


class Score(NamedTuple):
    """A tactic's `Effect`s, and whether it grabs, against each guard. `damage` is against none."""

    effects: Counts
    grabs: tuple[bool, ...]
    damage: int


class Scoring:
    """A table of beats, by tactics."""

    def __init__(self, table: BeatTable, frozen: bool, times: int) -> None:
        self._table, self._frozen, self._times = table, frozen, times
        self.attacker = table.attacker
        self.guards = (None, *symbols_of(table.defender.ruleset, Side.DEFENSE).values())
        self._parries = [Cue.paid(guard) if guard else None for guard in self.guards]
        self._tactics: dict[tuple[tuple[Symbol, ...], Side, int], tuple[Tactic, ...]] = {}
        self._examples: dict[Tactic, Cue] = {}
        self._scores: dict[Tactic, Score] = {}
        # Against no defense, all that a combo does is to meet armor once.
        self.combos_beat_armor = table.defender.stats.armor > 0

    def tactics(self, group: tuple[Symbol, ...], side: Side, spirit: int) -> tuple[Tactic, ...]:
        """Those of a lone box or a combo, beat by beat."""
        key = (group, side, spirit)
        if key not in self._tactics:
            beats, _ = self._table.unopposed(*key)
            self._tactics[key] = tuple(self._tactic(side, *beat) for beat in beats)
        return self._tactics[key]

    def score(self, tactic: Tactic) -> Score:
        if tactic not in self._scores:
            effects, grabs = zip(*(self._against(tactic, p) for p in self._parries), strict=True)
            damage = effects[UNGUARDED][Effect.DEALT]
            self._scores[tactic] = Score(np.array(effects, np.int32), grabs, damage)
        return self._scores[tactic]

    def _tactic(self, side: Side, cue: Cue, alone: Played) -> Tactic:
        did = alone.blow if side == Side.OFFENSE else alone.parry
        own = (did.regained, did.cost, did.taunts)
        if side == Side.DEFENSE:
            guards = (
                self._table.play(None, cue, held, self._frozen).guard for held in (False, True)
            )
            free, grabbed = map(self.guards.index, guards)
            return Tactic(*own, guard=free, guard_if_grabbed=grabbed)
        hit = tuple(sorted(alone.parts)) if alone.strike else ()
        tactic = Tactic(*own, hit, alone.counterable, alone.wait)
        if hit or alone.counterable:
            self._examples.setdefault(tactic, cue)
        return tactic

    def _against(self, tactic: Tactic, parry: Cue | None) -> tuple[tuple[int, ...], bool]:
        own = (tactic.regained, tactic.cost, tactic.taunts)
        if (blow := self._examples.get(tactic)) is None:
            return (0, 0, 0, 0, *own, 0), False
        played = self._table.play(blow, parry, False, False, self._times)
        hit, attacker = played.strike or Strike(), played.state.attacker
        # A countered combo's parts differ between cues of one tactic, so only hits are counted.
        parts = (attacker.landed, attacker.foiled) if played.strike else (0, 0)
        counter = (1 + played.wait) * played.countered
        effects = (hit.to_defender, hit.to_attacker, *parts, *own, counter)
        return effects, played.state.defender.grabbed


scoring_of = lru_cache(maxsize=128)(Scoring)
