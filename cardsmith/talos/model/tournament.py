"""A tournament as it stands: its rounds, and who holds what."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from cardsmith.documents.rulesets import Ruleset
from cardsmith.talos.model.contestant import Contestant, Growth, Machine
from cardsmith.talos.model.injuries import Wounds
from cardsmith.words import counted, listed

How = Literal["recorded", "simulated", "forfeit", "absent"]  # absent: both were, and nobody won
# "left" is what older files have for "absent". Of two who had left, the second won their match.
Happening = Literal[
    "won", "absent", "left", "healed", "joined", "updated", "hidden", "found", "built", "scrapped"
]


@dataclass(frozen=True)
class Match:
    first: str
    second: str
    winner: str | None = None
    how: How | None = None

    @property
    def names(self) -> tuple[str, str]:
        return self.first, self.second

    @property
    def open(self) -> bool:
        return self.how is None

    @property
    def fought(self) -> bool:
        return self.how in ("recorded", "simulated")

    @property
    def loser(self) -> str | None:
        return self.winner and self.opponent(self.winner)

    def opponent(self, name: str) -> str:
        return self.second if name == self.first else self.first


@dataclass(frozen=True)
class Round:
    number: int
    matches: tuple[Match, ...]
    bye: str | None = None

    @property
    def names(self) -> tuple[str, ...]:
        paired = tuple(name for match in self.matches for name in match.names)
        return (*paired, self.bye) if self.bye else paired

    @property
    def final(self) -> bool:
        return len(self.names) == 2

    def match_of(self, name: str) -> Match | None:
        return next((match for match in self.matches if name in match.names), None)


@dataclass(frozen=True)
class Standing:
    contestant: Contestant  # with the growth and machines gained in the tournament
    boilers: int
    gas_tanks: int
    wins: int = 0
    byes: int = 0
    out_in_round: int | None = None
    left_in_round: int | None = None
    wounds: Wounds | None = None
    joined_in_round: int | None = None  # a latecomer's

    @property
    def name(self) -> str:
        return self.contestant.name

    @property
    def left_city(self) -> bool:
        return self.left_in_round is not None

    @property
    def spare(self) -> tuple[int, int]:
        """The boilers and gas tanks that are in no machine."""
        built = self.contestant
        return self.boilers - built.boilers_used, self.gas_tanks - built.gas_tanks_used


@dataclass(frozen=True)
class Stash:
    """Parts that lie in the city. Only the GM knows of it."""

    place: str
    boilers: int
    gas_tanks: int


@dataclass(frozen=True)
class Find:
    """A stash that was found, as everyone may hear of it."""

    who: str
    round: int
    boilers: int
    gas_tanks: int


@dataclass(frozen=True)
class TournamentEntry:
    """One thing that the GM entered. Undoing removes one."""

    what: Happening
    who: str = ""  # for hidden parts, whose they were
    over: str = ""  # the loser
    simulated: bool = False
    growth: tuple[Growth, ...] = ()  # what a winner gained in the fight
    wounds: Wounds | None = None
    also: tuple[str, ...] = ()  # others who were absent
    keep_win: bool = False  # the absence began after a win by forfeit, which stands
    place: str = ""
    boilers: int = 0
    gas_tanks: int = 0
    machine: Machine | None = None
    contestant: Contestant | None = None  # a latecomer, or a new copy of an entry

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.who, self.over, *self.also)))


@dataclass(frozen=True)
class Tournament:
    """All but the first five fields follow from those: see `play.tournament`."""

    name: str
    seed: int
    healing: bool
    contestants: tuple[Contestant, ...]  # as they entered, with latecomers last
    entries: tuple[TournamentEntry, ...]
    rounds: tuple[Round, ...]  # those drawn so far
    standings: tuple[Standing, ...]  # in the order of `contestants`
    draws: tuple[Round, ...] = ()  # each round as it was drawn, before anybody came or went
    stashes: tuple[Stash, ...] = ()  # those not yet found
    finds: tuple[Find, ...] = ()
    secrets_hidden: bool = False
    path: Path | None = field(default=None, compare=False)

    @property
    def ruleset(self) -> Ruleset:
        return self.contestants[0].ruleset

    @property
    def starters(self) -> tuple[Contestant, ...]:
        return self.contestants[: sum(not each.joined_in_round for each in self.standings)]

    @property
    def remaining(self) -> tuple[Standing, ...]:
        return tuple(s for s in self.standings if s.out_in_round is None)

    @property
    def over(self) -> bool:
        """It may be over with no champion, if the last ones left the city."""
        return len(self.remaining) < 2

    @property
    def champion(self) -> str | None:
        return self.remaining[0].name if len(self.remaining) == 1 else None

    @property
    def round_sizes(self) -> tuple[int, ...]:
        """How many are in each round, if nobody else comes or goes: 5 give (5, 3, 2)."""
        sizes, last = [len(drawn.names) for drawn in self.rounds], self.rounds[-1]
        going_on = len(self.remaining) - sum(match.open for match in last.matches)
        while going_on > 1:
            sizes.append(going_on)
            going_on = (going_on + 1) // 2
        return tuple(sizes)

    def standing(self, name: str) -> Standing:
        return next(standing for standing in self.standings if standing.name == name)

    def with_standings(self, *changed: Standing) -> "Tournament":
        by_name = {standing.name: standing for standing in changed}
        return replace(self, standings=tuple(by_name.get(s.name, s) for s in self.standings))

    def with_round(self, changed: Round) -> "Tournament":
        rounds = (changed if drawn.number == changed.number else drawn for drawn in self.rounds)
        return replace(self, rounds=tuple(rounds))

    def public(self) -> "Tournament":
        """Without what lies hidden in the city. It is for showing, and cannot be played on."""
        return replace(self, entries=(), stashes=(), secrets_hidden=True)


def parts_text(boilers: int, gas_tanks: int) -> str:
    """`2 boilers and 1 gas tank`, or `1 boiler`."""
    parts = ((boilers, "boiler"), (gas_tanks, "gas tank"))
    return listed(counted(*part) for part in parts if part[0]) or "no boiler or gas tank"
