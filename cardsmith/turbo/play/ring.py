"""What narrating needs beside the rules: the fighters as they stand, dice, and a log."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from cardsmith.dice import Dice, Roll, thresholds
from cardsmith.turbo.play.events import Event
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.play_rules import PlayRules
from cardsmith.turbo.rules.pools import Pool


@dataclass
class Ring:
    """The corners are changed before the event that says so is told.

    All luck comes through `roll` and `draw_lot`, where a saved fight's ring asks for it instead.
    """

    corners: Mapping[str, Corner]
    rules: PlayRules
    dice: Dice
    tell: Callable[[Event], None]

    def roll(self, corner: Corner, dice: int, purpose: str, detail: str | Pool = "") -> Roll:
        return self.dice.roll(dice, self.rules.die)

    def draw_lot(self, corners: Sequence[Corner]) -> int:
        return self.dice.pick(thresholds([1] * len(corners)))

    def standing(self) -> list[Corner]:
        return [corner for corner in self.corners.values() if corner.standing]

    def opponents(self, corner: Corner) -> list[Corner]:
        return [other for other in self.standing() if other.team != corner.team]
