"""A tournament as it stands: its rounds, and who holds what."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from cardsmith.documents.rulesets import Ruleset
from cardsmith.talos.model.contestant import Contestant, Growth
from cardsmith.talos.model.injuries import Wounds

How = Literal["recorded", "simulated", "forfeit"]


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
    def loser(self) -> str | None:
        return self.winner and self.opponent(self.winner)

    def opponent(self, name: str) -> str:
        return self.second if name == self.first else self.first


@dataclass(frozen=True)
class Round:
    number: int
    matches: tuple[Match, ...]
    bye: str | None = None


@dataclass(frozen=True)
class Standing:
    contestant: Contestant  # with any growth won in the tournament
    boilers: int
    gas_tanks: int
    wins: int = 0
    byes: int = 0
    out_in_round: int | None = None
    left_city: bool = False
    wounds: Wounds | None = None

    @property
    def name(self) -> str:
        return self.contestant.name


@dataclass(frozen=True)
class TournamentEntry:
    """One thing that the GM entered about a contestant. Undoing removes one."""

    what: Literal["won", "left", "healed"]
    who: str
    over: str = ""  # the loser
    simulated: bool = False
    growth: tuple[Growth, ...] = ()  # what a winner gained in the fight
    wounds: Wounds | None = None


@dataclass(frozen=True)
class Tournament:
    """`rounds` and `standings` follow from the entries: see `play.tournament`."""

    name: str
    seed: int
    healing: bool
    contestants: tuple[Contestant, ...]  # as they entered
    entries: tuple[TournamentEntry, ...]
    rounds: tuple[Round, ...]  # those drawn so far
    standings: tuple[Standing, ...]  # in the order of `contestants`
    path: Path | None = field(default=None, compare=False)

    @property
    def ruleset(self) -> Ruleset:
        return self.contestants[0].ruleset

    @property
    def remaining(self) -> tuple[Standing, ...]:
        return tuple(s for s in self.standings if s.out_in_round is None)

    @property
    def champion(self) -> str | None:
        return self.remaining[0].name if len(self.remaining) == 1 else None

    @property
    def round_sizes(self) -> tuple[int, ...]:
        """How many contestants start each round, drawn or not: 5 give (5, 3, 2)."""
        sizes = [len(self.contestants)]
        while sizes[-1] > 2:
            sizes.append((sizes[-1] + 1) // 2)
        return tuple(sizes)

    def standing(self, name: str) -> Standing:
        return next(standing for standing in self.standings if standing.name == name)
