"""What one beat is worth to the attacker, from the rules of `play.beats`."""

from typing import NamedTuple

import numpy as np

from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side, Symbol
from cardsmith.turbo.rules.beats import Step, guard, plan, strike
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.solver.shelf import Shelf
from cardsmith.turbo.solver.worth import Worth

GUARDS: tuple[Symbol | None, ...] = (None, *Symbol)
UNGUARDED = GUARDS.index(None)
COUNTER = GUARDS.index(Symbol.COUNTER)
# The guard that each one becomes once a grab has landed.
AFTER_GRAB = np.array(
    [GUARDS.index(symbol and guard(Step("", symbol), grabbed=True)) for symbol in GUARDS]
)


class Move(NamedTuple):
    """What a marking does on one beat, with the box's name left out.

    `gain` is for the owner: regain and taunts, less spirit. `hit` holds the parts that land now.
    `guard` is an index of `GUARDS`. The other fields are as in `Step`.
    """

    gain: float = 0.0
    cost: int = 0
    hit: tuple[Symbol, ...] = ()
    counterable: bool = False
    wait: int = 0
    guard: int = UNGUARDED


class Score(NamedTuple):
    """What an attacker's move gains, and whether it grabs, against each of `GUARDS`."""

    gains: tuple[float, ...]
    grabs: tuple[bool, ...]


class Scoring:
    """The beats between two sets of stats. Fighters who differ only in style share one."""

    def __init__(
        self, attacker: Fighter, defender: Fighter, worth: Worth, frozen: bool, times: int
    ) -> None:
        self._fighters, self._worth = (attacker, defender), worth
        self._frozen, self._times = frozen, times
        self._moves: dict[tuple[Side, tuple[Symbol, ...], int], tuple[Move, ...]] = {}
        self._scores: dict[Move, Score] = {}
        # Against no defense, all that a combo does is to meet armor once.
        self.combos_beat_armor = defender.stats.armor > 0

    def moves(
        self, fighter: Fighter, side: Side, group: tuple[str, ...], spirit: int
    ) -> tuple[Move, ...]:
        """The moves of a lone box or a combo."""
        symbols = fighter.track(side).symbols
        key = (side, tuple(symbols[box] for box in group), spirit)
        if key not in self._moves:
            steps = plan(fighter, side, Marking((group,)), spirit)
            self._moves[key] = tuple(self._move(fighter, side, step) for step in steps)
        return self._moves[key]

    def score(self, move: Move) -> Score:
        if move not in self._scores:
            gains, grabs = zip(*(self._against(move, defense) for defense in GUARDS), strict=True)
            self._scores[move] = Score(gains, grabs)
        return self._scores[move]

    def _move(self, fighter: Fighter, side: Side, step: Step) -> Move:
        gain = -self._worth.spirit * step.cost
        gain += fighter.stats.regain if step.symbol == Symbol.REGAIN else 0
        gain += self._worth.taunt if step.symbol == Symbol.TAUNT else 0
        if side == Side.DEFENSE:
            return Move(gain, step.cost, guard=GUARDS.index(guard(step, frozen=self._frozen)))
        symbols = fighter.track(side).symbols
        hit = () if step.wait else tuple(sorted(symbols[box] for box in step.parts))
        return Move(gain, step.cost, hit, step.counterable, step.wait)

    def _against(self, move: Move, defense: Symbol | None) -> tuple[float, bool]:
        if not move.hit or (move.counterable and defense == Symbol.COUNTER):
            return move.gain, False
        hit = strike(*self._fighters, move.hit, defense, self._times)
        return move.gain + hit.to_defender - hit.to_attacker, hit.grabs


_SCORINGS: Shelf[Scoring] = Shelf(64, lambda _: 1)


def scoring_of(
    attacker: Fighter, defender: Fighter, worth: Worth, frozen: bool = False, times: int = 1
) -> Scoring:
    builds = tuple((fighter.stats, fighter.effects) for fighter in (attacker, defender))
    key = (builds, attacker.ruleset, worth, frozen, times)
    return _SCORINGS.get(key, lambda: Scoring(attacker, defender, worth, frozen, times))
