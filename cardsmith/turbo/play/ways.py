"""What the engines ask of a way to play."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import NamedTuple, Protocol

from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.pools import Pool, Waiting

Mix = Sequence[tuple[Marking, float]]
# For each of two fighters, rising lives. Any life plays as the first of these that is no lower, or
# else as full life.
Lives = tuple[Sequence[int], Sequence[int]]


class Turn(NamedTuple):
    """What a fighter knows as it chooses its action. Pairs are its own, then its opponent's."""

    own: Waiting
    theirs: Waiting
    spirit: tuple[int, int]
    life: tuple[int, int]


class Setting(NamedTuple):
    """What both players know as they mark, life aside.

    `countering` says that it is the defender's turn, and `held` are the attacker's and the
    defender's taunts that have worked in it so far.
    """

    situation: Situation
    countering: bool
    held: tuple[frozenset[Trait], frozenset[Trait]]

    @classmethod
    def of(cls, attacker: Corner, defender: Corner, now: Situation, mover: str) -> "Setting":
        """In the turn of the fighter called `mover`."""
        held = frozenset(attacker.boosts), frozenset(defender.boosts)
        return cls(now, attacker.name != mover, held)


class Kind(NamedTuple):
    """Settings with equal `marks` are marked alike, at any life."""

    marks: Hashable
    lives: Lives


class Strategy(Protocol):
    """Both sides' play while one fighter attacks another. It must be the same in every process.

    Life is given less any venom, down to 1. So that the fast path need ask only once for all that
    play alike, `turn_lives` and `kinds` say which do. `rough` says that the pools are
    too large for its usual care.
    """

    @property
    def rough(self) -> bool: ...

    @property
    def turn_lives(self) -> Lives: ...

    def action(self, turn: Turn) -> Action: ...

    def uses_intellect(self, side: Side, pool: Pool) -> bool: ...

    def kinds(self, settings: Sequence[Setting]) -> list[Kind]: ...

    def mixes(
        self, sides: Sequence[Side], settings: Sequence[Setting], lives: Iterable[Sequence[int]]
    ) -> list[list[Mix]]:
        """By side, then by setting and pair of lives: legal markings, with weights above 0."""
        ...


class Tactics(Protocol):
    """Play among more than two fighters. Each answer depends on its question alone.

    Intellect is used whenever it gives more dice.
    """

    def turn(self, own: Corner, corners: Collection[Corner]) -> tuple[Action, Sequence[Corner]]:
        """Its action, and whom it would attack."""
        ...

    def shares(
        self,
        own: Corner,
        corners: Collection[Corner],
        successes: int,
        defenses: Sequence[tuple[Corner, int]],
    ) -> Sequence[int]:
        """Its successes for each target, once they have rolled their defenses."""
        ...

    def mix(self, attacker: Corner, defender: Corner, side: Side, setting: Setting) -> Mix: ...


class Way(Protocol):
    """How the computer plays: one against one, and in teams. It must pickle."""

    def strategy(self, attacker: Corner, defender: Corner) -> Strategy: ...

    def tactics(self, corners: Collection[Corner]) -> Tactics:
        """For as long as these fighters, and the GM's word on them, stay the same."""
        ...
