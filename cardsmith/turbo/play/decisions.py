"""What a fight asks of its players. An answer may be a plain JSON value."""

from enum import StrEnum
from itertools import islice
from typing import Any

from cardsmith.dice import CountedRoll, Roll
from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.events import Message
from cardsmith.turbo.rules.allowance import Allowance
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.rules.marking import Marking, parse_marking
from cardsmith.words import counted, listed, match, quoted, suggest


class Action(StrEnum):
    ATTACK = "attack"
    RECHARGE = "recharge"
    RECOVER = "recover"
    RUN = "run"


class Decision(Message):
    """A question for whoever plays `fighter`."""

    fighter: str

    def accept(self, answer: object) -> Any:
        """The answer as the engine uses it, or an `InputError` that says what would do."""
        raise NotImplementedError

    def worded(self, answer: object) -> str:
        """An answer in words, for a hint: what it does, or a marking's symbols."""
        return str(self.accept(answer))


class RollDice(Decision):
    """In a saved fight: answer with the number of successes, or with a list of the dice's faces.

    A die has `sides`, and succeeds on `success` or more. Taunts are applied afterwards.
    """

    purpose: str
    dice: int
    sides: int
    success: int
    detail: str = ""

    @property
    def text(self) -> str:
        detail = f" ({self.detail})" if self.detail else ""
        return f"{self.fighter}: roll {self._dice} for {self.purpose}{detail}"

    def accept(self, answer: object) -> Roll:
        if type(answer) is int:
            if not 0 <= answer <= self.dice:
                raise InputError(f"{self._dice} can give 0 to {counted(self.dice, 'success')}")
            return CountedRoll((), answer, self.dice)
        if not isinstance(answer, list | tuple) or any(type(face) is not int for face in answer):
            raise InputError(f"give the number of successes, or the faces of {self._dice}")
        if len(answer) != self.dice:
            raise InputError(f"that is {counted(len(answer), 'face')}, for {self._dice}")
        for face in answer:
            if not 1 <= face <= self.sides:
                raise InputError(f"a d{self.sides} cannot show {face}")
        return Roll(tuple(answer), sum(face >= self.success for face in answer))

    def worded(self, answer: object) -> str:
        return counted(self.accept(answer).successes, "success")

    @property
    def _dice(self) -> str:
        return counted(self.dice, "die", "dice")


class ChooseAction(Decision):
    """Answer with one of `actions`."""

    actions: tuple[Action, ...]

    @property
    def text(self) -> str:
        return f"{self.fighter}: {listed(self.actions, 'or')}?"

    def accept(self, answer: object) -> Action:
        typed = str(answer)
        action = match(typed, Action)
        if action is None:
            raise InputError(f"{quoted(typed)} is not an action; {suggest(typed, self.actions)}")
        if action not in self.actions:
            others = listed(self.actions, "or")
            raise InputError(f"{self.fighter} is frozen and cannot {action}; choose {others}")
        return Action(action)


class ChooseTargets(Decision):
    """Answer with a list of one or more of `opponents`."""

    opponents: tuple[str, ...]

    @property
    def text(self) -> str:
        return f"{self.fighter}: attack which of {listed(self.opponents)}?"

    def accept(self, answer: object) -> tuple[str, ...]:
        names = list(answer) if isinstance(answer, list | tuple) else [answer]
        found = [
            name if name in self.opponents else match(str(name), self.opponents) for name in names
        ]
        if not found or None in found:
            raise InputError(f"choose one or more of {listed(self.opponents)}")
        return tuple(dict.fromkeys(map(str, found)))

    def worded(self, answer: object) -> str:
        return f"attack {listed(self.accept(answer))}"


class ChooseIntellect(Decision):
    """Answer True to roll `multiplied` dice with no bonuses, or False to roll `plain` dice."""

    side: Side
    plain: int
    multiplied: int

    @property
    def text(self) -> str:
        choice = (
            f"{counted(self.multiplied, 'die', 'dice')} with no bonuses, instead of {self.plain}"
        )
        return f"{self.fighter}: use intellect on {self.side}, for {choice}?"

    def accept(self, answer: object) -> bool:
        if not isinstance(answer, bool):
            raise InputError("answer yes or no")
        return answer

    def worded(self, answer: object) -> str:
        return "use intellect" if self.accept(answer) else "not use intellect"


class ChooseSplit(Decision):
    """Answer with a number of successes for each of `targets`, who have rolled `defenses`."""

    successes: int
    targets: tuple[str, ...]
    defenses: tuple[int, ...]

    @property
    def text(self) -> str:
        successes = counted(self.successes, "success")
        return f"{self.fighter}: split {successes} among {listed(self.targets)}"

    def accept(self, answer: object) -> tuple[int, ...]:
        shares = tuple(answer) if isinstance(answer, list | tuple) else ()
        whole = all(type(share) is int and share >= 0 for share in shares)
        if not whole or len(shares) != len(self.targets) or sum(shares) != self.successes:
            raise InputError(f"give {len(self.targets)} numbers that add up to {self.successes}")
        return shares

    def worded(self, answer: object) -> str:
        shares = zip(self.accept(answer), self.targets, strict=True)
        return f"mark {listed(f'{share} against {name}' for share, name in shares)}"


class ChooseMarking(Decision):
    """Answer with a `Marking` or its notation. It stays secret until both sides have marked."""

    opponent: str
    side: Side
    allowance: Allowance
    situation: Situation

    @property
    def text(self) -> str:
        own = counted(self.allowance.successes, "success")
        delay = self.situation.delay if self.situation.defense_successes else 0
        late = f" (the defense starts {counted(delay, 'beat')} late)" if delay else ""
        theirs = f"{self.opponent}'s {self.situation.successes(self.side.opposite)}"
        return f"{self.fighter}: mark {own} on {self.side}, against {theirs}{late}"

    @property
    def only(self) -> Marking | None:
        """The marking, where there is nothing to choose: no other path, loop or taunt."""
        first, *others = islice(self.allowance.markings(), 2)
        taunts = any(self.allowance.track.symbols[box].taunts for box in first.boxes)
        return None if others or taunts else first

    def accept(self, answer: object) -> Marking:
        marking = parse_marking(answer) if isinstance(answer, str) else answer
        if not isinstance(marking, Marking):
            raise InputError("give a marking, such as '1a 2b+3b'")
        self.allowance.check(marking)
        return marking

    def worded(self, answer: object) -> str:
        return self.accept(answer).spelled(self.allowance.track.symbols) or "nothing"
