"""What narrating needs beside the rules: the fighters as they stand, dice, and a log."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from cardsmith.dice import Dice, Roll
from cardsmith.turbo.play.events import Event
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.play_rules import PlayRules


class Ring(NamedTuple):
    """The corners are changed before the event that says so is told."""

    corners: Mapping[str, Corner]
    rules: PlayRules
    dice: Dice
    tell: Callable[[Event], None]

    def roll(self, pool: int) -> Roll:
        return self.dice.roll(pool, self.rules.die)

    def standing(self) -> list[Corner]:
        return [corner for corner in self.corners.values() if corner.standing]

    def opponents(self, corner: Corner) -> list[Corner]:
        return [other for other in self.standing() if other.team != corner.team]
