"""A whole fight, driven step by step: it asks for a decision, and goes on once it is answered."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any

from cardsmith.dice import Dice
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.house_rules import rules_json
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.rule_flaws import house_rules
from cardsmith.turbo.play import turns
from cardsmith.turbo.play.computer import Computer
from cardsmith.turbo.play.decisions import Action, ChooseMarking, Decision
from cardsmith.turbo.play.events import Event
from cardsmith.turbo.play.fight_events import Ended
from cardsmith.turbo.play.ring import Ring
from cardsmith.turbo.rules.corner import Conditions, Corner, make_corners
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.moves import moves_in
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.turbo.rules.pools import require_rollable
from cardsmith.turbo.rules.taunts import trait_at
from cardsmith.turbo.solver.named_ways import ways_named
from cardsmith.words import listed


class Fight:
    """While `decision` is not None, `answer` it. `events` is the log, and `result` its last.

    `conditions` go with the fighters in order, the first side's first. With `ring_out`, everyone
    tests move against that many successes after each round. `number` picks one of a seed's fights.
    """

    def __init__(
        self,
        first: Sequence[Fighter],
        second: Sequence[Fighter],
        *,
        seed: int,
        number: int = 1,
        rounds: int | None = None,
        ring_out: int = 0,
        conditions: Sequence[Conditions] = (),
    ) -> None:
        self._set_up(make_corners(first, second, conditions), seed, number, rounds, ring_out)
        turns.advance(self._ring(), self.state)

    def _set_up(
        self, corners: Sequence[Corner], seed: int, number: int, rounds: int | None, ring_out: int
    ) -> None:
        require_rollable(corners)
        self.rules = play_rules(corners[0].fighter.ruleset)
        self.house_rules = house_rules(corners[0].fighter.ruleset)
        self.seed, self.number, self.dice = seed, number, Dice(seed, number)
        named = {corner.name: corner for corner in corners}
        self.state = turns.FightState(named, rounds or self.rules.rounds, ring_out)
        self.events: list[Event] = []

    def __copy__(self) -> "Fight":
        """A fight that goes on from here by itself, with the same dice to come."""
        twin = object.__new__(Fight)
        own = {"state": copy(self.state), "dice": copy(self.dice), "events": [*self.events]}
        vars(twin).update(vars(self), **own)
        return twin

    @property
    def corners(self) -> dict[str, Corner]:
        return self.state.corners

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def decision(self) -> Decision | None:
        return self.state.decision

    @property
    def result(self) -> Ended | None:
        return self.state.result

    def answer(self, answer: object) -> list[Event]:
        """Go on to the next decision, and return what happened. A bad answer changes nothing."""
        if self.decision is None:
            raise InputError("the fight is over")
        accepted, told = self.decision.accept(answer), len(self.events)
        turns.advance(self._ring(), self.state, accepted)
        return self.events[told:]

    def advice(self) -> list[tuple[Any, float]]:
        """What solved play would answer to the decision, each answer with its chance.

        The likeliest comes first. It rolls no dice, sees no secret marking, and changes nothing.
        """
        if self.decision is None:
            raise InputError("the fight is over")
        options = sorted(self._adviser.options(self.state), key=lambda option: -option[1])
        total = sum(weight for _, weight in options)
        return [(self._plain(answer), weight / total) for answer, weight in options]

    def as_json(self) -> dict[str, Any]:
        """The log so far. Markings that are still secret are not in it."""
        corners = self.corners.values()
        return {
            "format": 1,
            "seed": self.seed,
            "number": self.number,
            "round_limit": self.state.limit,
            **rules_json(self.house_rules),
            "sides": [[c.as_json() for c in corners if c.team == team] for team in (0, 1)],
            "rounds": self.round,
            "winner": self.result.winner if self.result else None,
            "reason": self.result.reason if self.result else None,
            "events": [event.as_json() for event in self.events],
        }

    @cached_property
    def _adviser(self) -> Computer:
        return Computer(ways_named("solved")[0])

    def _plain(self, answer: object) -> object:
        """An answer as JSON has it. A marking names even the traits that go without saying."""
        if isinstance(answer, Marking) and isinstance(self.decision, ChooseMarking):
            fighter, symbols = (
                self.corners[self.decision.fighter].fighter,
                self.decision.allowance.track.symbols,
            )
            traits = ((b, trait_at(fighter, answer, b)) for b in answer.boxes if symbols[b].taunts)
            return str(
                replace(answer, traits=tuple((box, trait) for box, trait in traits if trait))
            )
        return str(answer) if isinstance(answer, Action) else answer

    def _ring(self) -> Ring:
        return Ring(self.corners, self.rules, self.dice, self.events.append)


def fight_between(
    corners: Sequence[Corner],
    *,
    seed: int,
    number: int = 1,
    rounds: int | None = None,
    ring_out: int = 0,
) -> Fight:
    """A fight of these corners as they stand, such as an encounter's. It changes them."""
    fight = unbegun(corners, seed, number, rounds, ring_out)
    turns.advance(fight._ring(), fight.state)
    return fight


def unbegun(
    corners: Sequence[Corner], seed: int, number: int, rounds: int | None, ring_out: int
) -> Fight:
    """A fight before its initiative, for whoever takes it through `turns.step`."""
    fight = object.__new__(Fight)
    fight._set_up(corners, seed, number, rounds, ring_out)
    return fight


def worded(fight: Fight, answer: object) -> str:
    """An answer to the waiting decision in words, with the moves that a marking makes."""
    asked = fight.decision
    assert asked is not None
    words = asked.worded(answer)
    if not isinstance(asked, ChooseMarking):
        return words
    style = fight.corners[asked.fighter].fighter.style(asked.side)
    moves = moves_in(style, asked.side, asked.accept(answer))
    return f"{words} ({listed(move.name for move in moves)})" if moves else words


def advice_caveats(fight: Fight) -> list[str]:
    """What to know before trusting the advice on the decision. The fight has told its rules."""
    from cardsmith.turbo.solver.solved_play import caveats_of  # numpy is slow to load

    return caveats_of(*fight.corners.values())._replace(rules=None).sentences


def computers(
    started: Fight, play: str | tuple[str, str] = "solved", *, split: bool = False
) -> dict[str, Computer]:
    """A computer player for each fighter, by name."""
    sides = [Computer(way, split=split) for way in ways_named(play)]
    return {name: sides[corner.team] for name, corner in started.corners.items()}


def play_on(fight: Fight, players: Mapping[str, Computer]) -> Iterator[Event]:
    """Let computers play their fighters, by name, until the end or a decision for someone else."""
    while fight.decision and fight.decision.fighter in players:
        yield from fight.answer(players[fight.decision.fighter].decide(fight.state, fight.dice))
