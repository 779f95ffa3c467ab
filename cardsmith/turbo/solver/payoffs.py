"""Every attack plan against every defense plan, up to the first counter."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardsmith.solving.programs import Floats
from cardsmith.turbo.solver.plans import Plans
from cardsmith.turbo.solver.scoring import UNGUARDED


class Countering(NamedTuple):
    """The counter is the defender's `box`-th. The attack would have landed `wait` beats later."""

    box: int
    wait: int
    attacker_spent: int
    defender_spent: int


@dataclass(frozen=True, eq=False)
class PayoffTable:
    """`gains` is the attacker's. A cell's `endings` is 0, or n for the n-th of `counters`."""

    gains: Floats
    endings: NDArray[np.int32] | None
    counters: tuple[Countering, ...]

    def payoffs(self, after_counters: tuple[float, ...]) -> Floats:
        """The matrix game, given what the play after each counter is worth to the attacker."""
        if self.endings is None:
            return self.gains
        payoffs: Floats = self.gains + np.array((0.0, *after_counters)).take(self.endings)
        return payoffs


def make_table(attacks: Plans, defenses: Plans) -> PayoffTable:
    # Built with a row for each defense, since those are few and numpy is quick along rows.
    shape = (len(defenses), len(attacks))
    gains = np.empty(shape)
    gains[:] = attacks.opening
    beats = min(len(attacks.tactics), len(defenses.tactics))
    can_grab = attacks.grabs[:, UNGUARDED].any() or attacks.opening_grabs.any()
    grabbed = np.broadcast_to(attacks.opening_grabs, shape) if can_grab else None
    endings: NDArray[np.int32] | None = None
    counters: dict[Countering, int] = {}
    countering = np.flatnonzero(attacks.countered.any(axis=0)).tolist()
    for beat in range(beats):
        tactics, parries = attacks.tactics[beat], defenses.tactics[beat]
        guards, own = defenses.guards[parries], defenses.gains[parries, UNGUARDED, None]
        step = (attacks.gains.T[guards] - own).take(tactics, axis=1)
        if grabbed is not None:
            held = (attacks.gains.T[defenses.guards_if_grabbed[parries]] - own).take(
                tactics, axis=1
            )
            step = np.where(grabbed, held, step)
            grabbed = grabbed | attacks.grabs.T[guards].take(tactics, axis=1)
        gains += step if endings is None else step * (endings == 0)
        for guard in filter(guards.tolist().__contains__, countering):
            endings = np.zeros(shape, dtype=np.int32) if endings is None else endings
            _mark_counters(attacks, defenses, beat, guard, endings, counters)
    rest = attacks.unopposed[beats] - defenses.unopposed[beats][:, None]
    gains += rest if endings is None else rest * (endings == 0)
    return PayoffTable(
        gains.T, endings.T if endings is not None and counters else None, tuple(counters)
    )


def _mark_counters(
    attacks: Plans,
    defenses: Plans,
    beat: int,
    guard: int,
    endings: NDArray[np.int32],
    counters: dict[Countering, int],
) -> None:
    """Number the ways in which a counter fires on this beat, in the cells still in play."""
    tactics, spent = attacks.tactics[beat], attacks.spent[beat]
    base = int(spent.max()) + 1
    kinds = np.where(
        attacks.countered[tactics, guard], attacks.waits[tactics] * base + spent + 1, 0
    )
    present = np.flatnonzero(np.bincount(kinds)).tolist()
    countering = np.flatnonzero(defenses.guards[defenses.tactics[beat]] == guard)
    paid = defenses.spent[beat][countering]
    for defender_spent in sorted(set(paid.tolist())):
        numbers = np.zeros(present[-1] + 1, dtype=np.int32)
        for kind in filter(None, present):
            counter = Countering(beat + 1, *divmod(kind - 1, base), defender_spent)
            numbers[kind] = counters.setdefault(counter, len(counters) + 1)
        columns = countering[paid == defender_spent]
        earlier = endings[columns]
        endings[columns] = np.where(earlier, earlier, numbers[kinds])
