"""A fight between two calls."""

from dataclasses import dataclass, field

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.contestant import Contestant, shared_rules
from cardsmith.talos.model.injuries import Injury, Wounds
from cardsmith.talos.model.names import pick, plain
from cardsmith.talos.model.rules import Effect, TalosRules
from cardsmith.talos.model.terms import ContestOutcome, Distance, Stat
from cardsmith.talos.play.calls import Action, Contest
from cardsmith.talos.play.dice import DiceSource
from cardsmith.talos.play.events import Event, Modifier, MomentumChanged, StaminaChanged


class IllegalCall(InputError):
    """The rules do not allow this now. The message says why, and what they do allow."""


@dataclass(frozen=True)
class Condition:
    name: str
    effect: Effect
    value: int = 1
    rounds: int | None = None  # how many more round ends it lasts


@dataclass(eq=False, slots=True)
class Combatant:
    """One contestant's state."""

    contestant: Contestant
    name: str
    momentum: int
    stamina: int
    injuries: list[Injury]
    light: int = 0
    conditions: list[Condition] = field(default_factory=list)
    held: list[Modifier] = field(default_factory=list)  # traits waiting for the next roll
    gambit_held: bool = False
    gambit_taken: bool = False  # whether the held gambit is being satisfied
    gambits_owed: int = 0  # satisfied and rolled for, but not yet paid in Momentum
    stamina_owed: int = 0  # for acting on a major injury, paid once the action is over
    acted: bool = False
    feinted: bool = False
    free_contest: bool = False
    must_venture: bool = False  # it has grown, and the venture that allowed it comes next
    new_technique: str = ""
    techniques_used: dict[str, int] = field(default_factory=dict)  # the last round of each

    @property
    def has_major(self) -> bool:
        return any(injury.major for injury in self.injuries)


@dataclass(slots=True)
class Effort:
    """An action under way: its standing modifiers, and its latest adjusted roll."""

    side: Combatant
    action: Action
    modifiers: list[Modifier] = field(default_factory=list)
    total: int | None = None  # None if it was not rolled: lost, or a right prediction
    lost: bool = False


@dataclass(slots=True)
class OpenContest:
    """A contest that has been rolled, and waits to hear whether anybody feints."""

    call: Contest
    initiator: Effort
    target: Effort
    predicted: bool = False
    feints: list[tuple[Combatant, bool]] = field(default_factory=list)  # and whether each succeeded
    # What the first rolls would have done to someone whose feint then failed too.
    carried: list[tuple[ContestOutcome, Effort, Effort]] = field(default_factory=list)


@dataclass(slots=True)
class OpenAction:
    """A failed action that nobody opposed, and that may yet become a feint."""

    side: Combatant
    stat: Stat


@dataclass(slots=True)
class OpenClash:
    call: Contest
    initiator: Effort
    target: Effort


@dataclass(eq=False, slots=True)
class Fight:
    sides: tuple[Combatant, Combatant]
    rules: TalosRules
    distance: Distance
    dice: DiceSource
    round: int = 1
    order_rolled: bool = False
    faster: Combatant | None = None  # by this round's speed rolls; None if they tied
    simultaneous: bool = False  # the first of two simultaneous actions has begun
    open: OpenContest | OpenAction | OpenClash | None = None
    over: bool = False
    winner: Combatant | None = None
    events: list[Event] = field(default_factory=list)

    def other(self, side: Combatant) -> Combatant:
        return self.sides[side is self.sides[0]]

    def named(self, name: str) -> Combatant:
        first, second = self.sides
        if name != first.name and name != second.name:
            name = pick(name, (first.name, second.name), "in this fight")
        return first if name == first.name else second

    def at_limit(self, side: Combatant) -> bool:
        return abs(side.momentum) == self.rules.momentum.limit

    def set_momentum(self, side: Combatant, momentum: int, cause: str) -> None:
        momentum = self.rules.momentum.clamped(momentum)
        if momentum != side.momentum:
            self.events.append(MomentumChanged(side.name, side.momentum, momentum, cause))
            side.momentum = momentum

    def set_stamina(self, side: Combatant, stamina: int, cause: str) -> None:
        stamina = max(0, min(self.rules.harm.stamina, stamina))
        if stamina != side.stamina:
            self.events.append(StaminaChanged(side.name, side.stamina, stamina, cause))
            side.stamina = stamina

    def add_momentum(self, side: Combatant, change: int, cause: str) -> None:
        self.set_momentum(side, side.momentum + change, cause)

    def drain(self, side: Combatant, stamina: int, cause: str) -> None:
        self.set_stamina(side, side.stamina - stamina, cause)


def side_names(first: Contestant, second: Contestant) -> tuple[str, str]:
    """Their names, numbered if a build meets itself."""
    if plain(first.name) == plain(second.name):
        return f"{first.name} 1", f"{second.name} 2"
    return first.name, second.name


def new_fight(
    contestants: tuple[Contestant, Contestant],
    dice: DiceSource,
    *,
    distance: Distance | None = None,
    wounds: tuple[Wounds | None, Wounds | None] = (None, None),
) -> Fight:
    rules = shared_rules(contestants)
    momentum = rules.momentum.clamped(rules.momentum.start)
    unhurt = Wounds(rules.harm.stamina)
    first, second = (
        Combatant(
            contestant, name, momentum, (hurt or unhurt).stamina, list((hurt or unhurt).injuries)
        )
        for contestant, name, hurt in zip(
            contestants, side_names(*contestants), wounds, strict=True
        )
    )
    return Fight((first, second), rules, distance or rules.start_distance, dice)
