"""What a saved fight is made of. Each class of entry is a key in the file, with its fields."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias

from cardsmith.documents.records import FrozenRecord
from cardsmith.turbo.model.stats import Trait
from cardsmith.words import match

Plays: TypeAlias = Literal["table", "computer"]
Rolls: TypeAlias = Literal["table", "cardsmith"]
# `request` is cardsmith at the GM's word, and `rules` a marking that left no choice.
By: TypeAlias = Literal["table", "cardsmith", "request", "rules"]


class Seat(NamedTuple):
    """Who plays a fighter, and who rolls its dice."""

    plays: Plays = "computer"
    rolls: Rolls = "cardsmith"


class Modifier(NamedTuple):
    """The GM's dice for a fighter. With `once`, they last for its next roll only."""

    who: str
    dice: int
    why: str = ""
    once: bool = False

    @property
    def words(self) -> str:
        dice = f"{self.dice:+} {'die' if abs(self.dice) == 1 else 'dice'}"
        return dice + " on the next roll" * self.once + f" ({self.why})" * bool(self.why)

    def is_for(self, why: str | None) -> bool:
        """None stands for any reason."""
        return why is None or match(why, [self.why]) is not None


@dataclass(frozen=True)
class Arrival:
    """A fighter as it comes into the fight. `fighter` is the key of its copy."""

    name: str
    fighter: str
    side: str
    life: int
    spirit: int
    plays: Plays = "computer"
    rolls: Rolls = "cardsmith"
    modifier: int = 0
    skills: tuple[str, ...] = ()
    possessed: Trait | None = None


class Entry(FrozenRecord):
    @property
    def verb(self) -> str:
        return type(self).__name__.lower()

    @property
    def entered(self) -> bool:
        """Whether the GM entered it, so that it can be undone."""
        return True


class Reply(Entry):
    """To the question that waits for `who`."""

    who: str
    by: By = field(default="table", kw_only=True)

    @property
    def entered(self) -> bool:
        return self.by in ("table", "request")


class Roll(Reply):
    purpose: str
    faces: tuple[int, ...] | None = None
    successes: int | None = None


class Answer(Reply):
    """It has one of these fields."""

    action: str | None = None
    targets: tuple[str, ...] | None = None
    intellect: bool | None = None
    split: tuple[int, ...] | None = None
    marking: str | None = None


class Ruling(Entry):
    """The GM's word, which needs no question."""


class Seats(Ruling):
    fighters: tuple[str, ...]
    plays: Literal["table", "computer", ""] = ""
    rolls: Literal["table", "cardsmith", ""] = ""


class Order(Ruling):
    fighters: tuple[str, ...]


class Life(Ruling):
    """`by` is who gets the score, if it is 0."""

    who: str
    to: int
    by: str = ""


class Spirit(Ruling):
    who: str
    to: int


class Modify(Ruling):
    """Those in `also` each get the same."""

    who: str
    dice: int
    why: str = ""
    once: bool = False
    also: tuple[str, ...] = ()


class Unmodify(Ruling):
    """With no `why`, all of that fighter's modifiers."""

    who: str
    why: str | None = None
    also: tuple[str, ...] = ()


class Out(Ruling):
    who: str


class Join(Ruling):
    members: tuple[Arrival, ...]


class End(Ruling):
    """`winner` is a side's name, or `draw`."""

    winner: str


ENTRIES: dict[str, type[Entry]] = {
    kind.__name__.lower(): kind for kind in (*Reply.__subclasses__(), *Ruling.__subclasses__())
}


def in_common(first: Iterable[object], second: Iterable[object]) -> int:
    """For how many entries, or events, two fights go alike."""
    pairs = zip(first, second, strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] is pair[1] or pair[0] == pair[1], pairs))
