"""Every attack plan against every defense plan, up to the first counter, before any pricing."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardsmith.solving.batches import Ragged
from cardsmith.solving.matrix_games import Indices
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.rules.exchange import freezes
from cardsmith.turbo.solver.plans import Plans
from cardsmith.turbo.solver.scoring import UNGUARDED, Counts, Effect

# Each side's taunt boxes are told apart as none, one, and two or more.
TAUNT_COUNTS = 3
TAUNTINGS = TAUNT_COUNTS**2


class Change(IntEnum):
    """What a pair of markings comes to. Losses are of life, less what was regained."""

    ATTACKER_LOSS = 0
    ATTACKER_SPENT = 1
    ATTACKER_TAUNTS = 2
    DEFENDER_LOSS = 3
    DEFENDER_SPENT = 4
    DEFENDER_TAUNTS = 5
    LANDED = 6
    FREEZES = 7


LOSSES = [Change.ATTACKER_LOSS, Change.DEFENDER_LOSS]


class Prices(NamedTuple):
    """What things count for to one fighter. `part` is for each that lands, beside its damage."""

    life: float = 1.0
    spirit: float = 0.0
    taunt: float = 0.0
    part: float = 0.0
    ice: float = 0.0


def weights(attacker: Prices, defender: Prices) -> tuple[float, ...]:
    """What each `Change` is worth to the attacker."""
    return (
        *(-attacker.life, -attacker.spirit, attacker.taunt),
        *(defender.life, defender.spirit, -defender.taunt),
        *(attacker.part, attacker.ice),
    )


class Countering(NamedTuple):
    """The counter is the defender's `box`-th. The attack would have landed `wait` beats later."""

    box: int
    wait: int
    attacker_spent: int
    defender_spent: int
    taunting: int


class Pairing(NamedTuple):
    """Some attack plans, to be met with some defense plans."""

    attacks: Plans
    rows: Indices
    defenses: Plans
    columns: Indices


@dataclass(frozen=True, eq=False)
class Outcomes:
    """A pairing's cells, row by row.

    `extremes` has four rows: the most life that the attacker and the defender are down on any beat,
    and the most that they are up. A cell's ending is its taunting, which is `TAUNT_COUNTS` × the
    attacker's count + the defender's, or else `TAUNTINGS` + its place in `counters`.
    """

    changes: NDArray[np.float32]
    extremes: Counts
    endings: Counts
    counters: tuple[Countering, ...]


def outcomes_of(attacker: Fighter, pairings: Sequence[Pairing]) -> list[Outcomes]:
    """All the pairings' cells are played out together, as most pairings are small."""
    shape = Ragged(*np.array([(p.rows.size, p.columns.size) for p in pairings]).T)
    attacks = _Stack([(p.attacks, p.rows) for p in pairings])
    defenses = _Stack([(p.defenses, p.columns) for p in pairings])
    blows, parries, extremes, met = _play_out(attacks, defenses, shape)
    changes = np.empty((len(blows), len(Change)), np.float32)
    for first, own, hurt in (
        (Change.ATTACKER_LOSS, blows, blows[:, Effect.TAKEN]),
        (Change.DEFENDER_LOSS, parries, blows[:, Effect.DEALT]),
    ):
        changes[:, first] = hurt - own[:, Effect.REGAINED]
        changes[:, first + 1] = own[:, Effect.SPENT]
        changes[:, first + 2] = own[:, Effect.TAUNTS]
    landed, foiled = blows[:, Effect.LANDED].astype(int), blows[:, Effect.FOILED].astype(int)
    changes[:, Change.LANDED] = landed
    changes[:, Change.FREEZES] = freezes(attacker, landed, foiled) > 0
    ends = [*shape.first_cell[shape.first_row].tolist(), len(blows)]
    endings, counters = _endings(blows, parries, met, ends)
    return [
        Outcomes(changes[i:j], extremes[:, i:j], endings[i:j], tuple(found))
        for i, j, found in zip(ends, ends[1:], counters, strict=False)
    ]


class _Stack:
    """Several `Plans` as one, with only the chosen plans, and their tactics numbered throughout."""

    def __init__(self, chosen: Sequence[tuple[Plans, Indices]]) -> None:
        self._all = list(dict.fromkeys(plans for plans, _ in chosen))
        firsts, shifted, plans_before, tactics_before = {}, [], 0, 0
        for plans in self._all:
            firsts[plans] = plans_before
            shifted.append(plans.tactics + tactics_before)
            plans_before += len(plans)
            tactics_before += len(plans.effects)
        self.chosen = np.concatenate([numbers + firsts[plans] for plans, numbers in chosen])
        self.tactics = np.concatenate(shifted, axis=1).take(self.chosen, axis=1)

    def by_tactic(self, name: str) -> NDArray[Any]:
        return np.concatenate([getattr(plans, name) for plans in self._all])

    def by_plan(self, name: str) -> NDArray[Any]:
        return self.by_tactic(name).take(self.chosen, axis=0)


def _play_out(attacks: _Stack, defenses: _Stack, shape: Ragged) -> tuple[Counts, ...]:
    """For each cell: both sides' `Effect`s, `extremes`, and how many beats of the window it had."""
    widths, columns = shape.row_widths, shape.column_of_cell
    effects, grabs = attacks.by_tactic("effects"), attacks.by_tactic("grabs")
    tactics, effects = attacks.tactics * effects.shape[1], effects.reshape(-1, len(Effect))
    # By beat and plan, the defender's sums before that beat.
    own = defenses.by_tactic("effects")[:, UNGUARDED][defenses.tactics]
    own = np.concatenate([own[:1] * 0, own]).cumsum(axis=0, dtype=np.int32)
    guards = defenses.by_tactic("guards")[defenses.tactics]
    lost_to_grab = defenses.by_tactic("guards_if_grabbed")[defenses.tactics] - guards
    blows = attacks.by_plan("opening").repeat(widths, axis=0)
    grabbed = attacks.by_plan("opening_grabs").repeat(widths)
    dealt, taken, regained = (blows[:, e] for e in (Effect.DEALT, Effect.TAKEN, Effect.REGAINED))
    extremes = np.stack([taken, dealt, regained, 0 * dealt])
    met, healed = np.zeros(len(blows), np.int32), 0 * dealt
    playing, can_grab = np.ones(len(blows), bool), grabs.any()
    for beat in range(len(tactics)):
        cells = tactics[beat].repeat(widths) + guards[beat].take(columns)
        if can_grab:
            cells += lost_to_grab[beat].take(columns) * grabbed
            grabbed |= grabs.take(cells)
        # Cell 0 is nothing against nothing.
        cells *= playing
        blows += effects.take(cells, axis=0)
        met += playing
        playing = blows[:, Effect.COUNTER] == 0
        np.maximum(extremes[0], taken - regained, out=extremes[0])
        np.maximum(extremes[1], dealt - healed, out=extremes[1])
        healed = own[:, :, Effect.REGAINED].take(met * own.shape[1] + columns)
        np.maximum(extremes[2], regained - taken, out=extremes[2])
        np.maximum(extremes[3], healed - dealt, out=extremes[3])
    if (tails := attacks.by_plan("tail")).any():
        blows += tails.repeat(widths, axis=0) * playing[:, None]
    parries = own.reshape(-1, len(Effect)).take(met * own.shape[1] + columns, axis=0)
    np.maximum(extremes[1], dealt - healed, out=extremes[1])
    np.maximum(extremes[2], regained - taken, out=extremes[2])
    return blows, parries, extremes, met


def _endings(
    blows: Counts, parries: Counts, met: Counts, ends: list[int]
) -> tuple[Counts, list[list[Countering]]]:
    """Each cell's ending, and the ways in which a counter fires in each pairing."""
    own, theirs = (np.minimum(one[:, Effect.TAUNTS], TAUNT_COUNTS - 1) for one in (blows, parries))
    endings, cells = own * TAUNT_COUNTS + theirs, blows[:, Effect.COUNTER].nonzero()[0]
    counters: list[list[Countering]] = [[] for _ in ends[1:]]
    if cells.size:
        pairing = np.searchsorted(ends, cells, "right") - 1
        spent = blows[cells, Effect.SPENT], parries[cells, Effect.SPENT]
        facts = (pairing, met[cells], blows[cells, Effect.COUNTER] - 1, *spent, endings[cells])
        sizes = [int(fact.max()) + 1 for fact in facts]
        kinds, kind_of_cell = np.unique(np.ravel_multi_index(facts, sizes), return_inverse=True)
        numbers = []
        for place, *counter in np.array(np.unravel_index(kinds, sizes)).T.tolist():
            numbers.append(TAUNTINGS + len(counters[place]))
            counters[place].append(Countering(*counter))
        endings[cells] = np.take(numbers, kind_of_cell)
    return endings, counters
