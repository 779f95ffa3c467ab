"""What happens in a fight, as data. `who` and `target` are contestants' names."""

from cardsmith.documents.records import FrozenRecord
from cardsmith.talos.model.terms import ContestOutcome, Distance, Rank, RollBand, Stat

Modifier = tuple[str, int]  # its cause and its size


class Event(FrozenRecord):
    _enforced = False  # It would slow a fight by a seventh.


class RoundBegan(Event):
    number: int


class OrderDecided(Event):
    first: str | None  # None when they act at the same moment


class ContestBegan(Event):
    who: str
    target: str
    stat: Stat
    counter_stat: Stat
    free: bool


class Acted(Event):
    who: str
    stat: Stat | None


class Searched(Event):
    who: str


class Passed(Event):
    who: str


class Moved(Event):
    who: str
    distance: Distance


class Stayed(Event):
    """An ability could have moved its user, and did not."""

    who: str
    distance: Distance


class AbilityUsed(Event):
    who: str
    ability: str
    effects: str  # in words


class Rolled(Event):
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


class ActionLost(Event):
    who: str
    condition: str


class Predicted(Event):
    who: str
    stat: Stat
    right: bool


class Ventured(Event):
    who: str


class VentureSucceeded(Event):
    """Nobody opposed the venture, and no condition stopped it."""

    who: str


class Overpowered(Event):
    """A venture beat this contestant's roll, which therefore counts as a failure."""

    who: str


class Feinted(Event):
    who: str
    stat: Stat


class FeintFailed(Event):
    who: str


class ContestEnded(Event):
    who: str
    target: str
    outcome: ContestOutcome


class ClashBegan(Event):
    who: str  # who answered the venture


class BreakTried(Event):
    who: str
    stat: Stat
    to_beat: int


class ClashEnded(Event):
    losers: tuple[str, ...]  # none, if somebody broke away


class TraitStirred(Event):
    who: str
    trait: str
    satisfied: bool
    modifier: int
    gambit_by: str | None


class GuessedWrong(Event):
    who: str
    guess: str
    gambit_by: str


class MomentumChanged(Event):
    who: str
    before: int
    after: int
    cause: str


class StaminaChanged(Event):
    who: str
    before: int
    after: int
    cause: str


class Hit(Event):
    who: str
    target: str
    dealt: int
    blocked: int
    injuries: int


class Harmed(Event):
    """Light injuries from something other than a hit."""

    who: str
    injuries: int
    cause: str


class Injured(Event):
    who: str
    place: str
    major: bool


class ShookOff(Event):
    who: str
    injuries: int


class Healed(Event):
    who: str
    light: int
    places: tuple[str, ...]


class Eased(Event):
    """A major injury is healed as far as a heavy one."""

    who: str
    place: str


class ConditionGained(Event):
    who: str
    condition: str
    value: int
    rounds: int | None
    effect: str  # in words


class ConditionEnded(Event):
    who: str
    condition: str


class Grew(Event):
    who: str
    gain: str
    potential: Rank


class Retired(Event):
    who: str


class Conceded(Event):
    who: str


class FightEnded(Event):
    winner: str | None
    on_stamina: bool
