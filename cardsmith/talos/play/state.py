"""A fight between two calls."""

from dataclasses import dataclass, field

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.contestant import Ability, Contestant, Pair, shared_rules
from cardsmith.talos.model.injuries import Injury, Wounds
from cardsmith.talos.model.names import pick, plain
from cardsmith.talos.model.rules import Effect, TalosRules
from cardsmith.talos.model.terms import ContestOutcome, Distance, Stat
from cardsmith.talos.play.calls import Action, Contest
from cardsmith.talos.play.dice import DiceSource
from cardsmith.talos.play.events import Event, Modifier, MomentumChanged, StaminaChanged
from cardsmith.talos.play.odds import RankRoll


class IllegalCall(InputError):
    """The rules do not allow this now. The message says why, and what they do allow."""


@dataclass(frozen=True)
class Condition:
    name: str
    effect: Effect
    value: int = 1
    rounds: int | None = None  # how many more round ends it lasts
    waits: bool = False  # the end of this round is not one of them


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
    strain_owed: list[tuple[Ability, str]] = field(default_factory=list)  # and the place used
    acted: bool = False
    feinted: bool = False
    free_contest: bool = False
    must_venture: bool = False  # it has grown, and the venture that allowed it comes next
    new_technique: str = ""
    new_ability: Ability | None = None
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
    ability: Ability | None = None

    @property
    def contestant(self) -> Contestant:
        """With the ranks that it has for this action."""
        return self.side.contestant.using(self.ability)

    def ranked(self, bonus: int = 0) -> RankRoll:
        """Its roll as the odds see it, with a further bonus."""
        rank = self.contestant.stats[self.action.stat]
        return RankRoll(rank, bonus + sum(size for _, size in self.modifiers))


@dataclass(slots=True)
class Opposed:
    """Two actions under way against each other."""

    call: Contest
    initiator: Effort
    target: Effort

    def effort_of(self, side: Combatant) -> Effort:
        return self.initiator if side is self.initiator.side else self.target


@dataclass(slots=True)
class OpenContest(Opposed):
    """A contest that has been rolled, and waits to hear whether anybody feints."""

    predicted: bool = False
    feints: list[tuple[Combatant, bool]] = field(default_factory=list)  # and whether each succeeded
    # What the first rolls would have done to someone whose feint then failed too.
    carried: list[tuple[ContestOutcome, Effort, Effort]] = field(default_factory=list)


@dataclass(slots=True)
class OpenAction:
    """A failed action that nobody opposed, and that may yet become a feint."""

    side: Combatant
    stat: Stat


class OpenClash(Opposed):
    """A clash that neither side has lost or broken yet."""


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
    lone: bool = False  # one contest on its own, which ends no round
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

    def in_range(self, side: Combatant) -> bool:
        return side.contestant.reach.covers(self.distance)

    def succeeded(self, effort: Effort) -> bool:
        return effort.total is not None and effort.total >= self.rules.success

    def failed(self, effort: Effort) -> bool:
        """An action that was not rolled has neither succeeded nor failed."""
        return effort.total is not None and not self.succeeded(effort)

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
    contestants: Pair,
    dice: DiceSource,
    *,
    distance: Distance | None = None,
    wounds: tuple[Wounds | None, Wounds | None] = (None, None),
) -> Fight:
    rules = shared_rules(contestants)
    momentum = rules.momentum.clamped(rules.momentum.start)
    names = side_names(*contestants)
    harm = (each or Wounds(rules.harm.stamina) for each in wounds)
    first, second = (
        Combatant(contestant, name, momentum, hurt.stamina, list(hurt.injuries))
        for contestant, name, hurt in zip(contestants, names, harm, strict=True)
    )
    return Fight((first, second), rules, distance or rules.start_distance, dice)
