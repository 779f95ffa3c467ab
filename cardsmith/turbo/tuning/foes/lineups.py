"""The foes' numbers and starting life, and the orders in which a search tries them.

A ladder is a list of lineups, each a little harder than the one before, or each a little easier.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.model.encounter import MAX_TEAM, Encounter
from cardsmith.turbo.rules.corner import corners_of
from cardsmith.turbo.rules.pools import unrollable
from cardsmith.words import match, quoted, suggest

# Each group that is tried costs fights of its own.
_GROUPS_TRIED = 3


class Muster(NamedTuple):
    """How many of one group of foes there are, if any, and the life with which each starts."""

    number: int
    life: int


Lineup = tuple[Muster, ...]
Ladder = list[Lineup]


class Foes:
    """An encounter's foes. A lineup has a `Muster` for each of their groups, in order.

    `locks` are foes to leave as they are, or `count` or `life` to leave that of every foe.
    """

    def __init__(self, encounter: Encounter, locks: Iterable[str] = ()) -> None:
        self.encounter, groups = encounter, encounter.foes
        self.full = [group.fighter.stats.life for group in groups]
        self.start: Lineup = tuple(
            Muster(group.count, full if group.life is None else group.life)
            for group, full in zip(groups, self.full, strict=True)
        )
        # A guess, which only orders what is tried.
        self._threats = [
            (1 + group.fighter.score) * life / full
            for group, (_, life), full in zip(groups, self.start, self.full, strict=True)
        ]
        self._weakest_first = sorted(range(len(groups)), key=self._threats.__getitem__)
        locked = {lock for text in locks for lock in _locked_by(text, encounter)}
        self._counted = [place for place in self._weakest_first if (place, "count") not in locked]
        self._wounded = [place for place in range(len(groups)) if (place, "life") not in locked]

    def fielded(self, lineup: Lineup) -> Encounter:
        groups = (
            replace(group, count=number, life=None if life == full else life)
            for group, (number, life), full in zip(
                self.encounter.foes, lineup, self.full, strict=True
            )
            if number
        )
        return replace(self.encounter, foes=tuple(groups))

    def size(self, lineup: Lineup) -> float:
        """In foes added or removed. Half of one's life is half a foe, and so is each edit."""
        size = 0.0
        for old, new, full in zip(self.start, lineup, self.full, strict=True):
            edits = (new.number != old.number) + (new.life != old.life) + (not new.number)
            wounds = new.number * abs(new.life - old.life) / full
            size += abs(new.number - old.number) + wounds + edits / 2
        return size

    def numbers(self, harder: bool) -> Iterator[Ladder]:
        """More or fewer of one group, a crowd before a lone foe. Last, fewer of every group."""
        places = [place for place in self._counted if not (harder and self._is_unique(place))]
        crowds_first = sorted(places, key=lambda place: -self.start[place].number)
        room = MAX_TEAM - sum(muster.number for muster in self.start)
        for place in dict.fromkeys([*crowds_first[: _GROUPS_TRIED - 1], *places[-1:]]):
            now = self.start[place].number
            numbers = range(now + 1, now + room + 1) if harder else range(now - 1, 0, -1)
            ladder = (_numbered(self.start, place, number) for number in numbers)
            yield list(takewhile(self._can_roll, ladder))
        if not harder and sum(self.start[place].number > 1 for place in places) > 1:
            yield self._thinned()

    def drops(self) -> Iterator[Ladder]:
        """Without one group. Then without more and more, until one of the strongest is left."""
        if len(self.start) < 2:
            return
        lightest_first = sorted(
            self._counted, key=lambda place: self.start[place].number * self._threats[place]
        )
        yield [_numbered(self.start, place, 0) for place in lightest_first]
        ladder = [self.start]
        for place in self._counted:
            least = int(place == self._weakest_first[-1])
            fewer = range(self.start[place].number - 1, least - 1, -1)
            ladder += [_numbered(ladder[-1], place, number) for number in fewer]
        yield ladder[1:]

    def lives(self, base: Lineup, harder: bool) -> Iterator[Ladder]:
        """More or less life for the group with the most to gain or lose. Then for every group."""
        spans = {
            place: (full if harder else 1) - life
            for place, ((number, life), full) in enumerate(zip(base, self.full, strict=True))
            if number and place in self._wounded and life != (full if harder else 1)
        }
        if len(spans) > 1:
            most = max(spans, key=lambda place: abs(spans[place]) * base[place].number)
            yield _shifted(base, {most: spans[most]})
        if spans:
            yield _shifted(base, spans)

    def _is_unique(self, place: int) -> bool:
        """There is one of each player's fighter."""
        fighter = self.encounter.foes[place].fighter
        return not (fighter.npc or fighter.standard)

    def _can_roll(self, lineup: Lineup) -> bool:
        """Allies add dice, of which there is a limit."""
        corners = corners_of(self.fielded(lineup))
        return not any(unrollable(corner, corners) for corner in corners)

    def _thinned(self) -> Ladder:
        """One fewer at a time, from whichever group is then the largest."""
        ladder = [self.start]
        while True:
            numbers = [muster.number for muster in ladder[-1]]
            place = max(self._counted, key=numbers.__getitem__)
            if numbers[place] == 1:
                return ladder[1:]
            ladder.append(_numbered(ladder[-1], place, numbers[place] - 1))


def _locked_by(text: str, encounter: Encounter) -> list[tuple[int, str]]:
    """Each as a group's place and one of its keys. A foe goes by its name or its file's."""
    fighters, keys = [group.fighter for group in encounter.foes], ("count", "life")
    if key := match(text, keys):
        return [(place, key) for place in range(len(fighters))]
    names = [[one.name, *([one.path.stem, one.path.name] if one.path else [])] for one in fighters]
    if places := [place for place, own in enumerate(names) if match(text, own)]:
        return [(place, key) for place in places for key in keys]
    known = dict.fromkeys([*(fighter.name for fighter in fighters), *keys])
    raise InputError(f"cannot lock {quoted(text)}, as no foe is called so; {suggest(text, known)}")


def _numbered(lineup: Sequence[Muster], place: int, number: int) -> Lineup:
    return (*lineup[:place], lineup[place]._replace(number=number), *lineup[place + 1 :])


def _shifted(base: Lineup, spans: dict[int, int]) -> Ladder:
    """Each group's life goes the same share of its span, the widest a point at a time."""
    steps = max(map(abs, spans.values()))
    return [
        tuple(
            Muster(number, life + round(spans.get(place, 0) * step / steps))
            for place, (number, life) in enumerate(base)
        )
        for step in range(1, steps + 1)
    ]
