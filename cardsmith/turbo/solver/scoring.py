"""What each beat is worth to the attacker, read off the table of beats."""

from functools import lru_cache
from typing import NamedTuple

from cardsmith.turbo.model.symbols import Side, Symbol, symbols_of
from cardsmith.turbo.rules.beat import Played, Strike
from cardsmith.turbo.rules.beat_table import BeatTable, Cue
from cardsmith.turbo.solver.worth import Worth

UNGUARDED = 0


class Tactic(NamedTuple):
    """Steps that play alike, whatever they meet.

    `gain` is for the owner: regain and taunts, less spirit. `hit` holds the parts that land now.
    The guards are places in `Scoring.guards`. The other fields are as in `Played`.
    """

    gain: float = 0.0
    cost: int = 0
    hit: tuple[Symbol, ...] = ()
    counterable: bool = False
    wait: int = 0
    guard: int = UNGUARDED
    guard_if_grabbed: int = UNGUARDED


class Score(NamedTuple):
    """What a tactic gains, and whether it grabs or is countered, against each guard."""

    gains: tuple[float, ...]
    grabs: tuple[bool, ...]
    countered: tuple[bool, ...]


class Scoring:
    """A table of beats, priced in life."""

    def __init__(self, table: BeatTable, worth: Worth, frozen: bool, times: int) -> None:
        self._table, self._worth, self._frozen, self._times = table, worth, frozen, times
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
            against = (self._against(tactic, parry) for parry in self._parries)
            self._scores[tactic] = Score(*zip(*against, strict=True))
        return self._scores[tactic]

    def _tactic(self, side: Side, cue: Cue, alone: Played) -> Tactic:
        did = alone.blow if side == Side.OFFENSE else alone.parry
        gain = -self._worth.spirit * did.cost + did.regained + self._worth.taunt * did.taunts
        if side == Side.DEFENSE:
            guards = (
                self._table.play(None, cue, held, self._frozen).guard for held in (False, True)
            )
            free, grabbed = map(self.guards.index, guards)
            return Tactic(gain, did.cost, guard=free, guard_if_grabbed=grabbed)
        hit = tuple(sorted(alone.parts)) if alone.strike else ()
        tactic = Tactic(gain, did.cost, hit, alone.counterable, alone.wait)
        if hit or alone.counterable:
            self._examples.setdefault(tactic, cue)
        return tactic

    def _against(self, tactic: Tactic, parry: Cue | None) -> tuple[float, bool, bool]:
        if (blow := self._examples.get(tactic)) is None:
            return tactic.gain, False, False
        played = self._table.play(blow, parry, False, False, self._times)
        hit = played.strike or Strike()
        gain = tactic.gain + hit.to_defender - hit.to_attacker
        return gain, played.state.defender.grabbed, played.countered


scoring_of = lru_cache(maxsize=64)(Scoring)
