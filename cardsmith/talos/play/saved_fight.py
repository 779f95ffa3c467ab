"""A fight that lasts days: how it began, and every call since, with its dice."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.kept import BrokenEntry
from cardsmith.documents.rulesets import Ruleset
from cardsmith.talos.model.contestant import Pair
from cardsmith.talos.model.injuries import Wounds
from cardsmith.talos.model.terms import Distance
from cardsmith.talos.play.calls import Act, Break, Call, Clash, Contest, Feint, Order, Search
from cardsmith.talos.play.dice import CallDice, RecordedDice
from cardsmith.talos.play.engine import apply, make_way
from cardsmith.talos.play.events import Event
from cardsmith.talos.play.state import Fight, new_fight


@dataclass(frozen=True)
class SavedCall:
    call: Call
    dice: tuple[int, ...] = ()
    note: str = ""


@dataclass(frozen=True)
class MatchOf:
    """The tournament that a fight was begun for, by which its bracket finds the fight again."""

    tournament: str
    seed: int
    round: int


class Played(NamedTuple):
    """A step and what came of it. `stood` is the result of earlier rolls that it let stand."""

    step: SavedCall
    stood: list[Event]
    own: list[Event]


@dataclass(frozen=True)
class SavedFight:
    """A Law of Talos fight, which never changes: each call gives a new one."""

    contestants: Pair
    seed: int
    distance: Distance
    wounds: tuple[Wounds | None, Wounds | None] = (None, None)
    steps: tuple[SavedCall, ...] = ()
    path: Path | None = field(default=None, compare=False)
    match: MatchOf | None = None

    @property
    def name(self) -> str:
        return " against ".join(side.name for side in self.fight.sides)

    @property
    def ruleset(self) -> Ruleset:
        return self.contestants[0].ruleset

    @property
    def fight(self) -> Fight:
        """The state after the last call."""
        return self._replayed[0]

    @property
    def history(self) -> list[Played]:
        return self._replayed[1]

    def events(self, since: int | None = None) -> list[Event]:
        """All that happened after the first `since` calls."""
        return [event for _, stood, own in self.history[since:] for event in (*stood, *own)]

    def met_by(self, call: Call) -> Fight:
        """The state in which `call` would be made, after any rolls that it lets stand."""
        fight = self._replay()[0]
        make_way(fight, call)
        return fight

    def after(self, call: Call, *, note: str = "", seed: int | None = None) -> "SavedFight":
        return self.continued(lambda _: [call], note=note, seed=seed)

    def continued(
        self, calls: Callable[[Fight], Iterable[Call]], *, note: str = "", seed: int | None = None
    ) -> "SavedFight":
        """With each call that `calls` gives for the fight, which changes as they are taken."""
        fight, steps = self._replay()[0], list(self.steps)
        made = Counter(_series(step.call) for step in steps)
        for call in calls(fight):
            # Numbered within its series, so that neither undoing a call nor slipping in one that
            # rolls nothing can fish for luck.
            series = _series(call)
            dice = CallDice(f"{self.seed if seed is None else seed} {series} {made[series]}")
            made[series] += 1
            fight.dice = dice
            apply(fight, call)
            steps.append(SavedCall(_with_whole_name(fight, call), tuple(dice.thrown), note))
            note = ""
        return replace(self, steps=tuple(steps))

    def undone(self, count: int = 1) -> "SavedFight":
        if count > len(self.steps):
            held = f"only {len(self.steps)}" if self.steps else "no calls"
            raise InputError(f"this fight has {held} to undo")
        return replace(self, steps=self.steps[: len(self.steps) - count])

    @cached_property
    def _replayed(self) -> tuple[Fight, list[Played]]:
        return self._replay()

    def _replay(self) -> tuple[Fight, list[Played]]:
        dice = RecordedDice(())
        fight = new_fight(self.contestants, dice, distance=self.distance, wounds=self.wounds)
        history = []
        for index, step in enumerate(self.steps):
            dice.left, fight.events = list(step.dice), []
            try:
                make_way(fight, step.call)
                stood, fight.events = fight.events, []
                apply(fight, step.call)
            except InputError as error:
                raise BrokenEntry(index, error.message) from None
            if dice.left:
                raise BrokenEntry(index, "it lists more dice than it throws")
            history.append(Played(step, stood, fight.events))
        fight.events = []
        return fight, history


def _series(call: Call) -> str:
    if isinstance(call, Order):
        return "order"
    rolls = isinstance(call, Contest | Search | Feint | Clash | Break)
    return "roll" if rolls or (isinstance(call, Act) and (call.action or call.venture)) else ""


def _with_whole_name(fight: Fight, call: Any) -> Any:
    return replace(call, who=fight.named(call.who).name) if hasattr(call, "who") else call
