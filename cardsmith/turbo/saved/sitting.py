"""A saved fight as it stands after its entries: the fight itself, and what the GM has set."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from cardsmith import dice
from cardsmith.documents.arguments import within
from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.fight import Fight
from cardsmith.turbo.model.encounter import MAX_TEAM, SIDES
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.play import decisions, turns
from cardsmith.turbo.play import fight_events as ev
from cardsmith.turbo.play.decisions import Decision, RollDice
from cardsmith.turbo.play.events import Event
from cardsmith.turbo.play.ring import Ring
from cardsmith.turbo.rules.corner import Conditions, Corner, set_conditions
from cardsmith.turbo.rules.pools import skills
from cardsmith.turbo.saved.asking import LOTS, AskingRing, DiceWanted, thrown
from cardsmith.turbo.saved.entries import Answer, Arrival, By, Modifier, Reply, Roll, Seat
from cardsmith.words import quoted, suggest

# The field of an `Answer` that each decision fills.
_FIELDS: dict[type[Decision], str] = {
    decisions.ChooseAction: "action",
    decisions.ChooseTargets: "targets",
    decisions.ChooseIntellect: "intellect",
    decisions.ChooseSplit: "split",
    decisions.ChooseMarking: "marking",
}


class Sitting:
    """It takes the fight on by whole steps. One that lacks a roll is tried again once it has it.

    So a ruling always falls between two steps, on the fight as the GM sees it. `held` is the
    answer that the waiting step has had, with who gave it, and `given` are its rolls so far.
    """

    def __init__(self, fight: Fight, members: Sequence[Arrival]) -> None:
        self.fight = fight
        self.seats: dict[str, Seat] = {}
        self.modifiers: tuple[Modifier, ...] = ()
        self.wanted: RollDice | None = None
        self.held: tuple[str, Any] | None = None
        self.given: tuple[tuple[RollDice, dice.Roll], ...] = ()
        for member in members:
            self.seat(member)

    def __copy__(self) -> "Sitting":
        twin = object.__new__(Sitting)
        vars(twin).update(vars(self), fight=copy(self.fight), seats={**self.seats})
        return twin

    @property
    def question(self) -> Decision | None:
        return self.wanted or self.fight.decision

    @property
    def ring(self) -> Ring:
        """For what rolls no dice."""
        fight = self.fight
        return Ring(fight.corners, fight.rules, fight.dice, fight.events.append)

    def seat(self, member: Arrival) -> None:
        self.seats[member.name] = Seat(member.plays, member.rolls)
        if member.modifier:
            self.modifiers += (Modifier(member.name, member.modifier),)

    def corner(self, name: str) -> Corner:
        corners = self.fight.corners
        if name not in corners:
            raise InputError(f"nobody here is called {quoted(name)}; {suggest(name, corners)}")
        return corners[name]

    def set_modifiers(self, modifiers: Sequence[Modifier]) -> None:
        self.modifiers = tuple(modifiers)
        for name, corner in self.fight.corners.items():
            total = sum(modifier.dice for modifier in modifiers if modifier.who == name)
            corner.conditions = replace(corner.conditions, modifier=total)

    def reply(self, answer: object, by: By) -> Reply:
        """An answer to the question as an entry, or an `InputError` that says what would do."""
        asked = self.waiting()
        accepted = asked.accept(answer)
        if not isinstance(asked, RollDice):
            plain = accepted if isinstance(accepted, bool | tuple) else str(accepted)
            fields: dict[str, Any] = {_FIELDS[type(asked)]: plain}
            return Answer(asked.fighter, **fields, by=by)
        if isinstance(accepted, dice.CountedRoll):
            return Roll(asked.fighter, asked.purpose, successes=accepted.successes, by=by)
        return Roll(asked.fighter, asked.purpose, accepted.faces, by=by)

    def take(self, entry: Reply) -> None:
        """Luck is drawn just as an unsaved fight draws it, so that the two go on alike."""
        asked, luck = self.waiting(), self.fight.dice
        accepted = asked.accept(answer_in(entry, asked))
        if isinstance(asked, RollDice):
            thrown(luck, asked)
            self.given += ((asked, accepted),)
        else:
            if isinstance(asked, decisions.ChooseMarking) and entry.by in ("cardsmith", "request"):
                luck.pick(())
            self.held, self.fight.state.decision = (asked.fighter, accepted), None
        self.go_on()

    def waiting(self) -> Decision:
        if self.question is None:
            raise InputError("the fight is over; undo its last entry to go on with it")
        return self.question

    def go_on(self) -> None:
        """To the next question, or to the end."""
        fight, self.wanted = self.fight, None
        while not (fight.decision or fight.result):
            state, told = copy(fight.state), list[Event]()
            ring = AskingRing(state.corners, fight.rules, fight.dice, told.append, [*self.given])
            try:
                turns.step(ring, state, self.held[1] if self.held else None)
            except DiceWanted as wanted:
                self.wanted = wanted.question
                return
            fight.state, self.held, self.given = state, None, ()
            fight.events += told
            self._spend_modifiers(told)

    def _spend_modifiers(self, told: Sequence[Event]) -> None:
        rollers: list[str] = []
        for event in told:
            if isinstance(event, ev.Rolled | ev.FootingTested):
                rollers += [event.fighter]
            elif isinstance(event, ev.Ran):
                rollers += [event.fighter, event.chaser]
        kept = [m for m in self.modifiers if not (m.once and m.who in rollers)]
        if len(kept) < len(self.modifiers):
            self.set_modifiers(kept)


def corner_for(
    member: Arrival, fighters: Mapping[str, Fighter], others: Sequence[Corner]
) -> Corner:
    """A member as it comes in, beside those who are there already."""
    name, team = member.name, SIDES.index(member.side)
    if member.fighter not in fighters:
        fix = suggest(member.fighter, fighters)
        raise InputError(f"the file has no copy of the fighter {quoted(member.fighter)}; {fix}")
    if any(other.name == name for other in others):
        raise InputError(f"two fighters are called {quoted(name)}")
    if sum(other.team == team for other in others) >= MAX_TEAM:
        raise InputError(
            f"there is no room for {name}: a side holds at most {MAX_TEAM} fighters, counting those"
            " who are out"
        )
    fighter = fighters[member.fighter]
    life = within(member.life, 1, fighter.stats.life, f"{name}'s life")
    spirit = within(member.spirit, 0, fighter.stats.spirit, f"{name}'s spirit")
    skills(fighter, member.skills)
    corner = Corner(fighter, name, life, spirit, team)
    set_conditions(corner, Conditions(member.modifier, member.skills, member.possessed))
    return corner


def answer_in(entry: Reply, asked: Decision) -> object:
    """What an entry answers, if it is to this question."""
    if isinstance(asked, RollDice):
        fits = isinstance(entry, Roll) and entry.purpose == asked.purpose
        wanted = ["faces"] if asked.purpose == LOTS else ["faces", "successes"]
    else:
        fits, wanted = isinstance(entry, Answer), [_FIELDS[type(asked)]]
    keys = [key for key in (*_FIELDS.values(), "faces", "successes") if _has(entry, key)]
    if not fits or entry.who != asked.fighter or len(keys) != 1 or keys[0] not in wanted:
        raise InputError(f"it does not answer the question at that point ({asked.text})")
    return getattr(entry, keys[0])


def _has(entry: Reply, key: str) -> bool:
    return getattr(entry, key, None) is not None
