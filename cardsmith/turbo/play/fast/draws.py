"""Mixes of markings, made ready to draw from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from cardsmith.dice import Dice, thresholds
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.track import Track
from cardsmith.turbo.play.ways import Mix
from cardsmith.turbo.rules.beat import Step
from cardsmith.turbo.rules.exchange import steps_of
from cardsmith.turbo.rules.marking import Marking


@dataclass(frozen=True, eq=False, slots=True)
class Marked:
    """A marking on one fighter's card. Equal ones are one object."""

    marking: Marking
    steps: list[Step]


class Draw:
    def __init__(self, mix: Mix, mark: Callable[[Marking], Marked]) -> None:
        self._mix, self._mark, self._ends = mix, mark, thresholds([weight for _, weight in mix])
        self._drawn: dict[int, Marked] = {}

    def draw(self, dice: Dice) -> Marked:
        if (place := dice.pick(self._ends)) not in self._drawn:
            self._drawn[place] = self._mark(self._mix[place][0])
        return self._drawn[place]


class Draws:
    """Kept by identity, as hashing costs more than drawing. The fighters must outlive this."""

    def __init__(self) -> None:
        self._draws: dict[tuple[int, int, Side], Draw] = {}
        self._cards: dict[tuple[int, Side], Callable[[Marking], Marked]] = {}

    def of(self, fighter: Fighter, side: Side, mix: Mix) -> Draw:
        if (key := (id(mix), id(fighter), side)) not in self._draws:
            if key[1:] not in self._cards:
                self._cards[key[1:]] = cache(partial(_marked, fighter.track(side)))
            self._draws[key] = Draw(mix, self._cards[key[1:]])
        return self._draws[key]


def _marked(track: Track, marking: Marking) -> Marked:
    return Marked(marking, steps_of(track, marking))
