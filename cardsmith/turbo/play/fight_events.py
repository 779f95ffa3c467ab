"""What happens in a fight, around its exchanges."""

from cardsmith.dice import Roll
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.events import Event
from cardsmith.turbo.rules.pools import Term
from cardsmith.words import counted, listed


def dice_words(roll: Roll) -> str:
    """`3 dice (6 1 4)`."""
    faces = f" ({' '.join(map(str, roll.faces))})" if roll.faces else ""
    return counted(roll.pool, "die", "dice") + faces


def term_words(terms: tuple[Term, ...]) -> str:
    """`offense 5, weapon +1, mass -2`."""
    return ", ".join(
        f"{source} {amount:{'+' if place else ''}}" for place, (source, amount) in enumerate(terms)
    )


def _outcome(roll: Roll) -> str:
    return f"{counted(roll.successes, 'success')} on {dice_words(roll)}"


class InitiativeRolled(Event):
    fighters: tuple[str, ...]
    rolls: tuple[Roll, ...]
    tie_break: bool

    @property
    def text(self) -> str:
        results = zip(self.fighters, self.rolls, strict=True)
        if len(self.fighters) > 2 and not self.tie_break:
            return f"initiative: {', '.join(f'{name} gets {r.successes}' for name, r in results)}"
        rolled = "; ".join(f"{name} gets {_outcome(roll)}" for name, roll in results)
        return f"{'tie-break' if self.tie_break else 'initiative'}: {rolled}"


class TiesBroken(Event):
    """All the tie-breaks of a team fight's initiative, among the `fighters` who tied."""

    fighters: tuple[str, ...]
    rolls: tuple[InitiativeRolled, ...]

    @property
    def text(self) -> str:
        breaks = counted(len(self.rolls), "tie-break")
        return f"the {len(self.fighters)} who tied roll again, in {breaks}"


class OrderSet(Event):
    fighters: tuple[str, ...]

    @property
    def text(self) -> str:
        return f"turn order: {', then '.join(self.fighters)}"


class RoundBegan(Event):
    round: int

    @property
    def text(self) -> str:
        return f"round {self.round}"


class TurnBegan(Event):
    fighter: str
    life: int
    spirit: int

    @property
    def text(self) -> str:
        return f"{self.fighter}'s turn (life {self.life}, spirit {self.spirit})"


class VenomBit(Event):
    fighter: str
    damage: int

    @property
    def text(self) -> str:
        return f"{self.fighter} loses {self.damage} life to venom"


class Rolled(Event):
    """`terms` make up the pool, and `changes` turn the roll's successes into `successes`."""

    fighter: str
    side: Side
    opponents: tuple[str, ...]
    terms: tuple[Term, ...]
    times: int
    roll: Roll
    changes: tuple[Term, ...]
    successes: int

    @property
    def text(self) -> str:
        deed = f"attacks {listed(self.opponents)}" if self.side == Side.OFFENSE else "defends"
        pool = term_words(self.terms) or f"{self.side} 0"
        pool += f", intellect ×{self.times}" * (self.times > 1)
        changes = "".join(f", {source} {amount:+}" for source, amount in self.changes)
        total = f", making {self.successes}" if changes else ""
        return f"{self.fighter} {deed} [{pool}]: {_outcome(self.roll)}{changes}{total}"


class Gambled(Event):
    """The die of `taunter`'s insanity. `times` is 0 when the attack is void."""

    fighter: str
    taunter: str
    roll: Roll
    times: int

    @property
    def text(self) -> str:
        result = f"does ×{self.times} damage" if self.times else "is void"
        face = self.roll.faces[0] if self.roll.faces else "failure" if self.times else "success"
        return f"{self.taunter}'s insanity: a {face}, so the attack {result}"


class Recharged(Event):
    fighter: str
    roll: Roll
    spirit: int

    @property
    def text(self) -> str:
        return f"{self.fighter} recharges: {_outcome(self.roll)}, and gains {self.spirit} spirit"


class Recovered(Event):
    fighter: str
    roll: Roll
    life: int

    @property
    def text(self) -> str:
        return f"{self.fighter} recovers: {_outcome(self.roll)}, and gains {self.life} life"


class Ran(Event):
    fighter: str
    chaser: str
    rolls: tuple[Roll, Roll]
    escaped: bool
    damage: int

    @property
    def text(self) -> str:
        result = "escapes" if self.escaped else f"is dragged back and takes {self.damage}"
        chase = f"{self.chaser} gives chase with {_outcome(self.rolls[1])}"
        return f"{self.fighter} runs: {_outcome(self.rolls[0])}; {chase}; {self.fighter} {result}"


class FootingTested(Event):
    fighter: str
    roll: Roll
    need: int
    stays: bool

    @property
    def text(self) -> str:
        result = "stays in" if self.stays else "falls out of"
        test = f"{self.fighter} needs {self.need} and gets {_outcome(self.roll)}"
        return f"ring-out test: {test}, so {result} the ring"


class Thawed(Event):
    fighter: str

    @property
    def text(self) -> str:
        return f"{self.fighter} is no longer frozen"


class Ruled(Event):
    """The GM's word in a saved fight. `ruling` is the name of its entry in the file."""

    ruling: str
    fighters: tuple[str, ...]
    words: str

    @property
    def text(self) -> str:
        return f"GM: {self.words}"


class Ended(Event):
    """`winner` is 0 or 1 for a side, or None for a draw. `life` is what each side has standing.

    `reason` is `knock-out`, `escape`, `ring-out`, `round limit`, or `ruling` for the GM's.
    """

    winner: int | None
    winners: tuple[str, ...]
    reason: str
    rounds: int
    life: tuple[int, int]

    @property
    def text(self) -> str:
        side = "the foes win" if self.winner else "the party wins"
        wins = f"{self.winners[0]} wins" if len(self.winners) == 1 else side
        verdict = "a draw" if self.winner is None else wins
        if self.reason == "round limit":
            score = f"{max(self.life)} life to {min(self.life)}"
            return f"{verdict} at the limit of {counted(self.rounds, 'round')}, {score}"
        if self.reason == "ruling":
            return f"{verdict} in round {max(1, self.rounds)}, by the GM's ruling"
        if self.reason == "knock-out" and self.winner is None:
            return f"a draw in round {self.rounds}, as both sides are knocked out"
        how = "as the other side has fled" if self.reason == "escape" else f"by {self.reason}"
        return f"{verdict} {how} in round {self.rounds}"
