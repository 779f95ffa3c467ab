"""A fight that can be put down and taken up again: how it began, and every entry since."""

import hashlib
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cardsmith.documents.arguments import one_of, within
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.kept import BrokenEntry
from cardsmith.documents.rulesets import Ruleset
from cardsmith.turbo.fight import Fight, computers, unbegun
from cardsmith.turbo.model.encounter import MAX_TEAM, SIDES
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.play.computer import Computer
from cardsmith.turbo.play.decisions import ChooseMarking, Decision, RollDice
from cardsmith.turbo.play.effects import stagger_words
from cardsmith.turbo.play.fight_events import Ended
from cardsmith.turbo.play.taunts import felt_by
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.saved import entries
from cardsmith.turbo.saved.asking import LOTS, thrown
from cardsmith.turbo.saved.copies import rules_data, same_player, with_copy
from cardsmith.turbo.saved.entries import Arrival, By, Entry, Modifier, Reply, Ruling, Seat
from cardsmith.turbo.saved.naming import everyone_called, late_names, one_called
from cardsmith.turbo.saved.rulings import rule
from cardsmith.turbo.saved.sitting import Sitting, answer_in, corner_for
from cardsmith.turbo.sources import Entrant, load_fighter
from cardsmith.words import counted

PLAYERS, ROLLERS = ("table", "computer"), ("table", "cardsmith")


class KnockOut(NamedTuple):
    """`by` is None if the GM put the fighter at 0 life, and named nobody."""

    name: str
    team: int
    score: int
    by: str | None


class BrokenMember(BrokenEntry):
    """One of those who began the fight could not have done so."""


class _Replayed(NamedTuple):
    sitting: Sitting
    last_entry: str | None


@dataclass(frozen=True)
class SavedFight:
    """It never changes: each entry gives a new one, played on to the table's next question.

    `fighters` are the copies, by key. `play` and `split` say how the computer plays from here on.
    """

    id: str
    name: str
    seed: int
    members: tuple[Arrival, ...]
    fighters: Mapping[str, Fighter] = field(repr=False)
    rounds: int
    ring_out: int = 0
    number: int = 1
    play: tuple[str, str] = ("solved", "solved")
    split: bool = False
    entries: tuple[Entry, ...] = field(default=(), repr=False)
    path: Path | None = field(default=None, compare=False)
    waits: bool = field(default=False, compare=False)

    @property
    def fight(self) -> Fight:
        """The fight as it stands, only to be read."""
        return self._replayed.sitting.fight

    @property
    def ruleset(self) -> Ruleset:
        return next(iter(self.fighters.values())).ruleset

    @property
    def version(self) -> str:
        """It differs whenever the entries do."""
        return hashlib.sha256(repr((self.id, self.entries)).encode()).hexdigest()[:16]

    @property
    def question(self) -> Decision | None:
        return self._replayed.sitting.question

    @property
    def result(self) -> Ended | None:
        return self.fight.result

    @property
    def order(self) -> tuple[str, ...]:
        """This round's."""
        return self.fight.state.order

    @property
    def turn(self) -> str | None:
        return self.order[self.fight.state.turn] if self.order and not self.result else None

    @property
    def seats(self) -> Mapping[str, Seat]:
        return self._replayed.sitting.seats

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return self._replayed.sitting.modifiers

    @property
    def last_entry(self) -> str | None:
        """What `undone` would take back, in words that give no marking away."""
        return self._replayed.last_entry

    @property
    def knock_outs(self) -> tuple[KnockOut, ...]:
        return tuple(
            KnockOut(corner.name, corner.team, corner.fighter.score, corner.felled_by or None)
            for corner in self.fight.corners.values()
            if not corner.life
        )

    def effects(self, name: str) -> list[str]:
        """All that bears on a fighter who stands, beside its life and spirit."""
        corner = self.fight.corners[name]
        if not corner.standing or self.result:
            return []
        # Another's taunt touches only a roll against that fighter.
        taunts = (felt for felt in felt_by(corner) if self.fight.corners[felt.taunter].standing)
        return [
            *[f"venom {corner.venom}"] * bool(corner.venom),
            *["frozen"] * corner.frozen,
            *[f"staggered ({stagger_words(corner.stagger)})"] * bool(corner.stagger),
            *(f"{felt.taunter}'s {felt.trait}: {felt.effect}" for felt in taunts),
            *(modifier.words for modifier in self.modifiers if modifier.who == name),
        ]

    def as_json(self) -> dict[str, Any]:
        """A fight's log, and how the fight stands. Markings that are still secret are not in it."""
        log = self.fight.as_json()
        for fighter in (fighter for side in log["sides"] for fighter in side):
            name = fighter["name"]
            modifiers = [m._asdict() for m in self.modifiers if m.who == name]
            fighter.update(self.seats[name]._asdict(), effects=self.effects(name))
            fighter.update(modifiers=modifiers)
        return {
            "id": self.id,
            "name": self.name,
            "version": self.version,
            "finished": self.result is not None,
            "order": list(self.order),
            "turn": self.turn,
            "question": self.question and self.question.as_json(),
            "last_entry": self.last_entry,
            "knock_outs": [knock_out._asdict() for knock_out in self.knock_outs],
            **log,
        }

    def answer(self, answer: object) -> "SavedFight":
        """The table's answer to the question."""
        return self._after(self._replayed.sitting.reply(answer, "table"))

    def leave_to_cardsmith(self) -> "SavedFight":
        """It rolls or chooses, for this one question."""
        return self._after(self._own_reply(self._replayed.sitting, "request"))

    def played_on(self) -> "SavedFight":
        """With whatever is cardsmith's to do before the table's next question."""
        return self._with(self._replayed, waits=False)._after()

    def paused(self) -> "SavedFight":
        """Cardsmith does nothing until `played_on`, so that several rulings can come first."""
        return self._with(self._replayed, waits=True)

    def kept_at(self, path: Path) -> "SavedFight":
        """As it opens from that file."""
        return self._with(self._replayed, path=path, waits=False)

    def seated(
        self, who: str | int, plays: str | None = None, rolls: str | None = None
    ) -> "SavedFight":
        """`who` is a name, `party`, `foes`, `all` or a side's number.

        In a fight that is paused at its start this is how it begins, and so it is no entry.
        """
        if isinstance(who, int):
            names = tuple(name for name, team in self._teams.items() if team == who)
        else:
            names = everyone_called(who, self._teams)
        seat = {"plays": one_of(plays, PLAYERS, "player")} if plays else {}
        seat |= {"rolls": one_of(rolls, ROLLERS, "roller")} if rolls else {}
        if self.entries or not self.waits:
            return self._after(entries.Seats(names, **seat))
        members = (replace(m, **seat) if m.name in names else m for m in self.members)
        return replace(self, members=tuple(members))

    def with_order(self, names: Sequence[str]) -> "SavedFight":
        """Those who are not named follow. It can stand in for the dice of initiative."""
        if not names:
            raise InputError("name the fighters in the order of their turns")
        called = (name for who in names for name in everyone_called(who, self._teams))
        return self._after(entries.Order(tuple(called)))

    def with_life(self, who: str, life: int, by: str | None = None) -> "SavedFight":
        """0 knocks a fighter out, and `by` gets its score. More brings back one who is out."""
        return self._after(entries.Life(self.named(who), life, self.named(by) if by else ""))

    def with_spirit(self, who: str, spirit: int) -> "SavedFight":
        return self._after(entries.Spirit(self.named(who), spirit))

    def with_modifier(self, who: str, dice: int, why: str = "", once: bool = False) -> "SavedFight":
        """Dice for offense, defense, running and ring-out rolls; with `once`, for the next.

        `who` may be a side, or words that several share: then it is for those who stand.
        """
        names = everyone_called(who, self._teams)
        first, *also = [name for name in names if self.fight.corners[name].standing] or names
        return self._after(entries.Modify(first, dice, " ".join(why.split()), once, tuple(also)))

    def without_modifier(self, who: str, why: str | None = None) -> "SavedFight":
        names, why = everyone_called(who, self._teams), why and " ".join(why.split())
        holders = {modifier.who for modifier in self.modifiers if modifier.is_for(why)}
        first, *also = [name for name in names if name in holders] or names[:1]
        return self._after(entries.Unmodify(first, why, tuple(also)))

    def taken_out(self, who: str) -> "SavedFight":
        """It leaves the fight, and nobody gets its score."""
        return self._after(entries.Out(self.named(who)))

    def ended(self, winner: int | None) -> "SavedFight":
        side = "draw" if winner is None else _side(winner)
        return self._after(entries.End(side))

    def joined(
        self,
        source: Entrant,
        team: int,
        count: int = 1,
        life: int | None = None,
        spirit: int | None = None,
        seat: Seat | None = None,
    ) -> "SavedFight":
        """Latecomers go last in the turn order, and are seated as the first of their side is."""
        fighter = load_fighter(source, rules=self.ruleset)
        if rules_data(fighter.ruleset) != rules_data(self.ruleset):
            raise InputError(f"{fighter.name} is under other rules than this fight")
        # A file that gives two fighters earns nothing, so a double would cost the first its award.
        there = [name for name, c in self.fight.corners.items() if same_player(c.fighter, fighter)]
        if len(there) == 1:
            raise InputError(
                f"{there[0]} is in this fight already, from that file; life above 0 brings one "
                "back, and a double needs a file of its own"
            )
        side = _side(team)
        within(count, 1, MAX_TEAM, "the number of latecomers")
        if (room := MAX_TEAM - list(self._teams.values()).count(team)) < count:
            raise InputError(
                f"there is {f'room for only {room} more' if room else 'no room'} among the {side}:"
                f" a side holds at most {MAX_TEAM} fighters, counting those who are out"
                + "; to use one of those again, give it life"
                * self._has_lost(team)
            )
        fighters, key = with_copy(self.fighters, fighter)
        seat = seat or next(self.seats[name] for name, its in self._teams.items() if its == team)
        life = fighter.stats.life if life is None else life
        spirit = fighter.stats.spirit if spirit is None else spirit
        members = (
            Arrival(name, key, side, life, spirit, *checked_seat(seat))
            for name in late_names(fighter.name, count, self._teams)
        )
        return self._after(entries.Join(tuple(members)), fighters)

    def undone(self, count: int = 1) -> "SavedFight":
        """Without the last things that the GM entered, and all that cardsmith did after them."""
        entered = [place for place, entry in enumerate(self.entries) if entry.entered]
        if not 0 < count <= len(entered):
            held = f"only {counted(len(entered), 'entry', 'entries')}" if entered else "nothing"
            raise InputError(f"the GM has entered {held} in this fight to undo")
        return replace(self, entries=self.entries[: entered[-count]]).played_on()

    def named(self, who: str) -> str:
        """A fighter's name, from as much of it as tells it apart."""
        return one_called(who, self._teams)

    @property
    def _teams(self) -> dict[str, int]:
        return {name: corner.team for name, corner in self.fight.corners.items()}

    def _has_lost(self, team: int) -> bool:
        return any(c.team == team and not c.standing for c in self.fight.corners.values())

    def _after(
        self, entry: Entry | None = None, fighters: Mapping[str, Fighter] | None = None
    ) -> "SavedFight":
        sitting, last = copy(self._replayed.sitting), self.last_entry
        fighters, made = fighters or self.fighters, [*self.entries]
        while entry := entry or (None if self.waits else self._unasked(sitting)):
            last = _enter(sitting, entry, fighters) or last
            made.append(entry)
            entry = None
        return self._with(_Replayed(sitting, last), entries=tuple(made), fighters=fighters)

    def _with(self, replayed: _Replayed, **changes: Any) -> "SavedFight":
        """A changed fight that need not be replayed."""
        changed = replace(self, **changes)
        vars(changed)["_replayed"] = replayed
        return changed

    def _unasked(self, sitting: Sitting) -> Reply | None:
        """The next entry, unless it is for the table to give."""
        if (asked := sitting.question) is None:
            return None
        plays, rolls = sitting.seats[asked.fighter]
        if isinstance(asked, RollDice):
            ours = rolls == "cardsmith" or not asked.dice or asked.purpose == LOTS
            return self._own_reply(sitting, "cardsmith") if ours else None
        if plays == "computer":
            return self._own_reply(sitting, "cardsmith")
        only = asked.only if isinstance(asked, ChooseMarking) else None
        return None if only is None else sitting.reply(only, "rules")

    def _own_reply(self, sitting: Sitting, by: By) -> Reply:
        """It looks at the luck to come, which taking the entry then uses up."""
        asked, fight = sitting.waiting(), sitting.fight
        if isinstance(asked, RollDice):
            return sitting.reply(thrown(copy(fight.dice), asked), by)
        computer = self._computers[fight.corners[asked.fighter].team]
        return sitting.reply(computer.decide(fight.state, copy(fight.dice)), by)

    @cached_property
    def _computers(self) -> dict[int, Computer]:
        players = computers(self.fight, self.play, split=self.split)
        return {team: players[name] for name, team in self._teams.items()}

    @cached_property
    def _replayed(self) -> _Replayed:
        corners: list[Corner] = []
        try:
            for member in self.members:
                corners.append(corner_for(member, self.fighters, corners))
        except InputError as error:
            raise BrokenMember(len(corners), error.message) from None
        if len({corner.team for corner in corners}) < len(SIDES):
            raise InputError("each side needs a fighter")
        fight = unbegun(corners, self.seed, self.number, self.rounds, self.ring_out)
        sitting, last = Sitting(fight, self.members), None
        sitting.go_on()
        for index, entry in enumerate(self.entries):
            try:
                last = _enter(sitting, entry, self.fighters) or last
            except InputError as error:
                raise BrokenEntry(index, error.message) from None
        return _Replayed(sitting, last)


def checked_seat(seat: Seat) -> Seat:
    return Seat(one_of(seat[0], PLAYERS, "player"), one_of(seat[1], ROLLERS, "roller"))


def _side(team: int) -> str:
    return SIDES[within(team, 0, len(SIDES) - 1, "a side's number")]


def _enter(sitting: Sitting, entry: Entry, fighters: Mapping[str, Fighter]) -> str | None:
    """Take an entry, and put it in words if it is the GM's."""
    if isinstance(entry, Ruling):
        return f"the ruling that {rule(sitting, entry, fighters).words}"
    assert isinstance(entry, Reply)
    asked = sitting.waiting()
    sitting.take(entry)
    if not entry.entered:
        return None
    if isinstance(asked, RollDice):
        return f"{asked.fighter}'s roll for {asked.purpose}"
    if isinstance(asked, ChooseMarking):
        return f"{asked.fighter}'s marking against {asked.opponent}"
    return f"{asked.fighter}'s choice to {asked.worded(answer_in(entry, asked))}"
