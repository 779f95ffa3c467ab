"""The interface of a way to play."""

from collections.abc import Sequence
from typing import Protocol

from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.exchange import Situation
from cardsmith.turbo.play.marking import Marking

Mix = Sequence[tuple[Marking, float]]


class Way(Protocol):
    """How the computer marks. It must pickle, and give the same answer in every process."""

    def mix(self, attacker: Fighter, defender: Fighter, side: Side, situation: Situation) -> Mix:
        """Legal markings for the fighter on `side`, each with a weight above 0."""
        ...
