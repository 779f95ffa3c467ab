"""What a GM can enter in a fight. Contestants are named as in `Fight.named`."""

from dataclasses import dataclass

from cardsmith.documents.records import FrozenRecord
from cardsmith.talos.model.contestant import Growth
from cardsmith.talos.model.rules import Effect
from cardsmith.talos.model.terms import Distance, Stat


@dataclass(frozen=True)
class Action:
    """One rolled action, with the GM's calls on it."""

    stat: Stat
    roll: int | None = None  # the die kept, at a table that rolls its own
    modifier: int = 0
    technique: str = ""
    satisfies: tuple[str, ...] = ()
    resists: tuple[str, ...] = ()
    uses: str = ""  # the place on the body that it mainly uses
    shake_off: int = 0
    aim: tuple[str, ...] = ()  # a place for each heavy injury that it causes
    checks: tuple[int, ...] = ()  # the table's dice for the rolls that conditions demand
    ability: str = ""  # a technique brings its own
    move_to: Distance | None = None  # where its ability takes its user; else as close as it can
    mend: tuple[str, ...] = ()  # the heavy injuries that its ability heals first


class Call(FrozenRecord):
    """One entry by the GM. A saved fight names it by its class."""

    _enforced = False  # The computer makes very many.


class Contest(Call):
    who: str
    action: Action
    counter: Action
    predict: Stat | None = None
    venture: bool = False
    clash: bool = False
    harmless: bool = False  # a grab, a race or a trick: landing it deals no injuries
    counterattack: bool = False

    @property
    def is_venture(self) -> bool:
        return self.venture or self.clash


class Act(Call):
    """An action that nobody opposes. Without `action` it needs no roll."""

    who: str
    action: Action | None = None
    venture: bool = False
    # As in `Action`, for one that needs no roll.
    ability: str = ""
    move_to: Distance | None = None
    mend: tuple[str, ...] = ()


class Search(Call):
    who: str
    action: Action


class Feint(Call):
    who: str
    action: Action
    counter: Action | None = None  # the opponent's new action; without one its roll stands


class Accept(Call):
    """Nobody feints, so the rolls stand."""


class Clash(Call):
    """The next rolls of a clash. The table's dice are the venturer's, then the other's."""

    roll: int | None = None
    counter_roll: int | None = None


class Break(Call):
    who: str
    action: Action


class Move(Call):
    who: str
    away: bool = False


class Pass(Call):
    who: str


class Order(Call):
    """Speed rolls to settle a tie in Momentum, in the order that the fight lists its sides."""

    first: Action = Action(Stat.SPEED)
    second: Action = Action(Stat.SPEED)


class Stir(Call):
    """`who` has an impulse or goal activated, by the story or by the opponent's gambit."""

    who: str
    trait: str
    satisfied: bool = False
    gambit: bool = False


class Guess(Call):
    """The opponent's gambit aims at an impulse or goal that `who` does not have."""

    who: str
    guess: str = ""  # in the player's words


class Grow(Call):
    who: str
    growth: Growth


class Afflict(Call):
    """Give a condition, or a new value for it. `effect` defines one that the rules lack."""

    who: str
    condition: str
    value: int = 1
    rounds: int | None = None
    effect: Effect | None = None


class Cure(Call):
    who: str
    condition: str


class Hurt(Call):
    """Light injuries from the story, such as a fall. Durability does not block them."""

    who: str
    injuries: int
    aim: tuple[str, ...] = ()


class Heal(Call):
    who: str
    light: int = 0
    places: tuple[str, ...] = ()
    stamina: int = 0


class Adjust(Call):
    """The GM's word, for whatever an ability does that the rules do not cover."""

    who: str
    momentum: int | None = None
    stamina: int | None = None
    distance: Distance | None = None


class Concede(Call):
    who: str


class Stop(Call):
    """End the fight on stamina."""
