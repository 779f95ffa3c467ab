"""A ring that asks for its dice, since a saved fight takes them from the table or from its file."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardsmith.dice import Dice, Die, Roll, thresholds
from cardsmith.turbo.play.decisions import RollDice
from cardsmith.turbo.play.fight_events import term_words
from cardsmith.turbo.play.ring import Ring
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.pools import Pool

# A lot is asked for as one die, with a side for each fighter who is left in the draw.
LOTS = "lots"


class DiceWanted(Exception):
    def __init__(self, question: RollDice) -> None:
        self.question = question


@dataclass
class AskingRing(Ring):
    """It uses up the rolls in `given`, and raises `DiceWanted` for one that is not there."""

    given: list[tuple[RollDice, Roll]]

    def roll(self, corner: Corner, dice: int, purpose: str, detail: str | Pool = "") -> Roll:
        if isinstance(detail, Pool):
            detail = term_words(detail.terms) + f", intellect ×{detail.times}" * (detail.times > 1)
        die = self.rules.die
        return self._take(
            RollDice(corner.name, str(purpose), max(0, dice), die.sides, die.success, detail)
        )

    def draw_lot(self, corners: Sequence[Corner]) -> int:
        return self._take(RollDice(corners[0].name, LOTS, 1, len(corners), 1)).faces[0] - 1

    def _take(self, question: RollDice) -> Roll:
        for place, (asked, _) in enumerate(self.given):
            if asked == question:
                return self.given.pop(place)[1]
        raise DiceWanted(question)


def thrown(dice: Dice, question: RollDice) -> tuple[int, ...]:
    """The faces that an unsaved fight would get from these dice."""
    if question.purpose == LOTS:
        return (dice.pick(thresholds([1] * question.sides)) + 1,)
    return dice.roll(question.dice, Die(question.sides, question.success)).faces
