"""One fighter attacking another, as tables that the rules fill on first use."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from cardsmith.dice import success_thresholds, thresholds
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.track import Track
from cardsmith.turbo.play.fast.arrays import Columns, Ints, Lookup, Numbering, WeightedChoices
from cardsmith.turbo.play.fast.cells import TRAITS, Cell, Mark, make_cell
from cardsmith.turbo.play.ways import Mix, Way
from cardsmith.turbo.rules.beat_table import BeatTable, beat_table
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.turbo.rules.pools import pool_of
from cardsmith.turbo.rules.taunts import contest, hexes, trait_at

# The taunts that wait for a fighter's next roll are bits: its own, and above them the opponent's.
HEX_SHIFT = len(TRAITS)
# Above anything that the schemas allow.
_SUCCESSES, _DELAYS, _TIMES, _STEPS = 4096, 512, 16, 2**24


class SideTables:
    """One fighter on one side of the exchange: its rolls, its mixes and their plans."""

    def __init__(
        self, corner: Corner, opponent: Corner, side: Side, way: Way, beats: BeatTable
    ) -> None:
        self.corner, self.opponent, self.side, self.way = corner, opponent, side, way
        self.beats, self.rules = beats, play_rules(corner.fighter.ruleset)
        self.dice, self.mixes = WeightedChoices(), WeightedChoices()
        self.pool = Lookup(self._add_pool)
        self.plan = Lookup(self._add_plan)
        self.spirits = corner.fighter.stats.spirit + 1
        # A plan is its length, and then a place in `marks` for each beat. The longest is every
        # box, after the delay of the longest combo.
        boxes = len(corner.fighter.track(side).template.boxes)
        chain = max(corner.fighter.stats.chain, opponent.fighter.stats.chain)
        self.plans = Columns(1 + boxes + min(boxes, chain))
        self.marks = Numbering[Mark | None](None)
        self._markings = Numbering[Marking]()
        self._mixes: dict[int, tuple[Mix, int]] = {}
        self._plans: dict[tuple[int, int, int], int] = {}

    def add_mix(self, mix: Mix) -> int:
        # Ways often give one object for many situations. Keeping it keeps its id its own.
        if id(mix) not in self._mixes:
            numbers = [self._markings.number(marking) for marking, _ in mix]
            ends = thresholds([weight for _, weight in mix])
            self._mixes[id(mix)] = (mix, self.mixes.add(ends, numbers))
        return self._mixes[id(mix)][1]

    def plans_of(self, markings: Ints, spirit: Ints, delay: Ints | int) -> Ints:
        """The plan of each marking."""
        keys = (markings * self.spirits + spirit) * _DELAYS
        keys += delay
        return self.plan(keys)

    def _add_pool(self, waiting: int) -> int:
        boosts, theirs = (
            {trait for place, trait in enumerate(TRAITS) if bits >> place & 1}
            for bits in (waiting, waiting >> HEX_SHIFT)
        )
        corner = replace(
            self.corner, boosts=boosts, hexes={(self.opponent.name, t) for t in theirs}
        )
        pool = pool_of(corner, self.side, [self.opponent]).largest()
        settled = [pool.settle(rolled)[0] for rolled in range(pool.dice + 1)]
        return self.dice.add(success_thresholds(pool.dice, self.rules.die), settled)

    def _add_plan(self, key: int) -> int:
        rest, delay = divmod(key, _DELAYS)
        number, spirit = divmod(rest, self.spirits)
        marking, fighter = self._markings[number], self.corner.fighter
        track = fighter.track(self.side)
        need = sum(symbol.spirit for symbol in track.symbols_at(marking.boxes))
        same = (number, min(spirit, need), delay)
        if same not in self._plans:
            marks = [self.marks.number(mark) for mark in self._marks_of(track, marking, spirit)]
            self._plans[same] = self.plans.add([delay + len(marks), *[0] * delay, *marks])
        return self._plans[same]

    def _marks_of(self, track: Track, marking: Marking, spirit: int) -> Iterator[Mark]:
        paid_for: tuple[str, ...] = ()
        beats = self.beats.marked(track, marking, spirit)
        for box, (cue, alone) in zip(marking.boxes, beats, strict=True):
            paid_for += () if alone.blow.blank else (box,)
            taunts = alone.blow.taunts or alone.parry.taunts
            trait = trait_at(self.corner.fighter, marking, box) if taunts else None
            yield Mark(box, cue, paid_for[-len(alone.parts) :] if alone.strike else (), trait)


class AttackTables:
    """`sides` are the attacker's and the defender's. `meetings` says what each cell is."""

    def __init__(self, attacker: Corner, defender: Corner, ways: tuple[Way, Way]) -> None:
        self._fighters = (attacker.fighter, defender.fighter)
        self._beats = beat_table(*self._fighters)
        self.sides = (
            SideTables(attacker, defender, Side.OFFENSE, ways[0], self._beats),
            SideTables(defender, attacker, Side.DEFENSE, ways[1], self._beats),
        )
        self._shape = (_SUCCESSES, _SUCCESSES, *(r.spirits for r in self.sides), _DELAYS, 2, _TIMES)
        self._situation, self._mixes = Lookup(self._add_situation), Columns(2)
        self._meeting = Lookup(self._add_meeting)
        boxes = attacker.fighter.track(Side.OFFENSE).symbols.values()
        self._can_grab = any(symbol.break_guard for symbol in boxes)
        # Cell 0 stands for every beat after a pair has ended.
        self.cells = Columns(len(Cell._fields))
        self.cells.add(Cell())
        self.meetings: list[tuple[Mark | None, Mark | None]] = [(None, None)]
        self.dice = WeightedChoices()
        self.one_die = np.array(self.plain_pool(1))
        # By twice a cell's taunt plus the side: the two pools (-1 if none is rolled), the bit set
        # on the taunter, and the bit set on the opponent.
        taunts = (self._taunt(side, place) for place in range(len(TRAITS)) for side in self.sides)
        self.taunts = np.array([(-1, -1, 0, 0)] * 2 + list(taunts)).T

    def plain_pool(self, dice: int) -> int:
        """The choice in `dice` of a roll that no taunt changes."""
        return self.dice.add(success_thresholds(dice, self.sides[0].rules.die), range(dice + 1))

    def mixes(self, situation: Sequence[Ints]) -> Ints:
        """Both sides' mixes, given an array for each field of `Situation`."""
        keys = np.asarray(np.ravel_multi_index(tuple(situation), self._shape), np.int64)
        numbers = self._situation(keys)
        return self._mixes.data.take(numbers, axis=1)

    def meet(self, plans: Sequence[Ints], frozen: Ints, times: Ints) -> Ints:
        """The cell of each beat (a row) of each pair. The next cell is for a grabbed defender."""
        tables = [side.plans.data for side in self.sides]
        beats = max(t[0].take(plan).max() for t, plan in zip(tables, plans, strict=True))
        blows, parries = (t[1 : beats + 1] for t in tables)
        blows, parries = blows.take(plans[0], axis=1), parries.take(plans[1], axis=1)
        return self._meeting((blows + (times * 2 + frozen) * _STEPS) * _STEPS + parries)

    def _taunt(self, side: SideTables, place: int) -> tuple[int, ...]:
        pools, works, _ = contest(side.corner, side.opponent, TRAITS[place])
        hexed = hexes(side.corner.fighter, side.opponent.fighter, TRAITS[place])
        bit = bool(works or pools) << place
        choices = map(self.plain_pool, pools) if pools else (-1, -1)
        return (*choices, bit, bit * hexed << HEX_SHIFT)

    def _add_situation(self, key: int) -> int:
        *counts, frozen, times = map(int, np.unravel_index(key, self._shape))
        situation = Situation._make([*counts, bool(frozen), times])
        mixes = (r.add_mix(r.way.mix(*self._fighters, r.side, situation)) for r in self.sides)
        return self._mixes.add(list(mixes))

    def _add_meeting(self, key: int) -> int:
        key, parry = divmod(key, _STEPS)
        key, blow = divmod(key, _STEPS)
        times, frozen = divmod(key, 2)
        marks = (self.sides[0].marks[blow], self.sides[1].marks[parry])
        blow_cue, parry_cue = (mark.cue if mark else None for mark in marks)
        first = self.cells.count
        for grabbed in (False, True)[: 1 + self._can_grab]:
            played = self._beats.play(blow_cue, parry_cue, grabbed, bool(frozen), times)
            self.meetings.append(marks)
            self.cells.add(make_cell(played, *marks))
        return first
