"""Where a fight's dice come from."""

from collections.abc import Iterable
from random import Random
from typing import Protocol

from cardsmith.documents.diagnostics import InputError


class Dice(Protocol):
    def throw(self, count: int, sides: int) -> tuple[int, ...]: ...


class SeededDice:
    """Built on `random()` alone, whose sequence Python promises never to change."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed).random
        self.thrown: list[int] = []

    def throw(self, count: int, sides: int) -> tuple[int, ...]:
        faces = tuple([int(self._random() * sides) + 1 for _ in range(count)])
        self.thrown += faces
        return faces

    def below(self, count: int) -> int:
        """A choice among `count` things, which is no part of the record of dice."""
        return int(self._random() * count)


class RecordedDice:
    """The dice of a saved call, thrown again."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.left = list(faces)

    def throw(self, count: int, sides: int) -> tuple[int, ...]:
        faces, self.left = self.left[:count], self.left[count:]
        if len(faces) < count:
            raise InputError("some of its dice are missing")
        if max(faces) > sides:
            raise InputError(f"a d{sides} cannot show {max(faces)}")
        return tuple(faces)
