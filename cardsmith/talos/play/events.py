"""What happens in a fight, as data. `who` and `target` are contestants' names."""

from dataclasses import dataclass

from cardsmith.talos.model.terms import ContestOutcome, Distance, Rank, RollBand, Stat

Modifier = tuple[str, int]  # its cause and its size


@dataclass(slots=True)
class RoundBegan:
    number: int


@dataclass(slots=True)
class OrderDecided:
    first: str | None  # None when they act at the same moment


@dataclass(slots=True)
class ContestBegan:
    who: str
    target: str
    stat: Stat
    counter_stat: Stat
    free: bool


@dataclass(slots=True)
class Acted:
    who: str
    stat: Stat | None


@dataclass(slots=True)
class Searched:
    who: str


@dataclass(slots=True)
class Passed:
    who: str


@dataclass(slots=True)
class Moved:
    who: str
    distance: Distance


@dataclass(slots=True)
class Rolled:
    who: str
    stat: Stat
    rank: Rank
    dice: tuple[int, ...]  # empty if the table rolled
    kept: int
    modifiers: tuple[Modifier, ...]
    total: int
    band: RollBand | None  # None where the roll is only compared with another
    check: str = ""  # the condition that demanded it
    secret: bool = False


@dataclass(slots=True)
class ActionLost:
    who: str
    condition: str


@dataclass(slots=True)
class Predicted:
    who: str
    stat: Stat
    right: bool


@dataclass(slots=True)
class Ventured:
    who: str


@dataclass(slots=True)
class VentureSucceeded:
    """Nobody opposed the venture, and no condition stopped it."""

    who: str


@dataclass(slots=True)
class Overpowered:
    """A venture beat this contestant's roll, which therefore counts as a failure."""

    who: str


@dataclass(slots=True)
class Feinted:
    who: str
    stat: Stat


@dataclass(slots=True)
class FeintFailed:
    who: str


@dataclass(slots=True)
class ContestEnded:
    who: str
    target: str
    outcome: ContestOutcome


@dataclass(slots=True)
class ClashBegan:
    who: str  # who answered the venture


@dataclass(slots=True)
class BreakTried:
    who: str
    stat: Stat
    to_beat: int


@dataclass(slots=True)
class ClashEnded:
    losers: tuple[str, ...]  # none, if somebody broke away


@dataclass(slots=True)
class TraitStirred:
    who: str
    trait: str
    satisfied: bool
    modifier: int
    gambit_by: str | None


@dataclass(slots=True)
class MomentumChanged:
    who: str
    before: int
    after: int
    cause: str


@dataclass(slots=True)
class StaminaChanged:
    who: str
    before: int
    after: int
    cause: str


@dataclass(slots=True)
class Hit:
    who: str
    target: str
    dealt: int
    blocked: int
    injuries: int


@dataclass(slots=True)
class Harmed:
    """Light injuries from something other than a hit."""

    who: str
    injuries: int
    cause: str


@dataclass(slots=True)
class Injured:
    who: str
    place: str
    major: bool


@dataclass(slots=True)
class ShookOff:
    who: str
    injuries: int


@dataclass(slots=True)
class Healed:
    who: str
    light: int
    places: tuple[str, ...]


@dataclass(slots=True)
class ConditionGained:
    who: str
    condition: str
    value: int
    rounds: int | None
    effect: str  # in words


@dataclass(slots=True)
class ConditionEnded:
    who: str
    condition: str


@dataclass(slots=True)
class Grew:
    who: str
    gain: str
    potential: Rank


@dataclass(slots=True)
class Retired:
    who: str


@dataclass(slots=True)
class Conceded:
    who: str


@dataclass(slots=True)
class FightEnded:
    winner: str | None
    on_stamina: bool


Event = (
    RoundBegan | OrderDecided | ContestBegan | Acted | Searched | Passed | Moved | Rolled
    | ActionLost | Predicted | Ventured | Overpowered | Feinted | FeintFailed | ContestEnded
    | ClashBegan | BreakTried | ClashEnded | TraitStirred | MomentumChanged | StaminaChanged
    | Hit | Harmed | Injured | ShookOff | Healed | ConditionGained | ConditionEnded | Grew
    | VentureSucceeded | Retired | Conceded | FightEnded
)  # fmt: skip
