"""Where a fight's dice come from."""

from collections.abc import Iterable
from random import Random
from typing import Protocol

from cardsmith.documents.diagnostics import InputError


class DiceSource(Protocol):
    def throw(self, count: int, sides: int, who: str, check: str) -> tuple[int, ...]:
        """`check` is the condition that demands the roll, or nothing for an action's own."""


class SeededDice:
    """Built on `random()` alone, whose sequence Python promises never to change."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed).random

    def throw(self, count: int, sides: int, who: str = "", check: str = "") -> tuple[int, ...]:
        return tuple([int(self._random() * sides) + 1 for _ in range(count)])

    def below(self, count: int) -> int:
        """A choice among `count` things."""
        return int(self._random() * count)


class CallDice:
    """The dice of one new call. Each roll has its own, so that changing one moves no other."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._rolls: dict[tuple[str, str], SeededDice] = {}
        self.thrown: list[int] = []

    def throw(self, count: int, sides: int, who: str, check: str) -> tuple[int, ...]:
        dice = self._rolls.setdefault((who, check), SeededDice(f"{self._seed} {who} {check}"))
        faces = dice.throw(count, sides)
        self.thrown += faces
        return faces


class RecordedDice:
    """The dice of a saved call, thrown again."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.left = list(faces)

    def throw(self, count: int, sides: int, who: str, check: str) -> tuple[int, ...]:
        faces, self.left = self.left[:count], self.left[count:]
        if len(faces) < count:
            raise InputError("some of its dice are missing")
        if max(faces) > sides:
            raise InputError(f"a d{sides} cannot show {max(faces)}")
        return tuple(faces)
