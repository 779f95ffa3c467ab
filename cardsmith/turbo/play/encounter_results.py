"""What many fights of an encounter add up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardsmith.solving.intervals import rate_interval
from cardsmith.turbo.model.encounter import SIDES, Encounter
from cardsmith.turbo.play.caveats import Caveats
from cardsmith.turbo.play.difficulty import difficulty_of
from cardsmith.turbo.play.statistics import rounds_json


class Ending(NamedTuple):
    """`winner` is a team, or None for a draw. `fallen` counts the party's knock-outs."""

    winner: int | None
    rounds: int
    fallen: int
    finished: bool


@dataclass(frozen=True)
class EncounterTally:
    """Whole numbers only, so that tallies add up the same in any order. Fighters go by place."""

    endings: Counter[Ending] = field(default_factory=Counter)
    knock_outs: Counter[int] = field(default_factory=Counter)
    life: Counter[int] = field(default_factory=Counter)

    def count(self, winner: int | None, rounds: int, *teams: Sequence[int]) -> None:
        """One fight, with the life that each of the party and of the foes ends it with."""
        self.endings[Ending(winner, rounds, teams[0].count(0), not all(map(any, teams)))] += 1
        for place, life in enumerate(life for team in teams for life in team):
            self.life[place] += life
            self.knock_outs[place] += not life

    def add(self, other: "EncounterTally") -> None:
        self.endings.update(other.endings)
        self.knock_outs.update(other.knock_outs)
        self.life.update(other.life)

    def by(self, what: str) -> Counter[Any]:
        """The fights, by one field of their `Ending`."""
        fights: Counter[Any] = Counter()
        for ending, count in self.endings.items():
            fights[getattr(ending, what)] += count
        return fights


class Fate(NamedTuple):
    """A fighter's chance of being knocked out, and the life that it ends with on average."""

    name: str
    side: str
    knocked_out: float
    life: float


@dataclass(frozen=True)
class EncounterSimulation:
    """Pairs are the party's and the foes'. A draw is no win."""

    encounter: Encounter = field(repr=False)
    play: tuple[str, str]
    seed: int
    _tally: EncounterTally = field(repr=False)
    caveats: Caveats = field(default_factory=Caveats, repr=False)

    @property
    def fights(self) -> int:
        return self._tally.endings.total()

    @property
    def wins(self) -> tuple[int, int]:
        winners = self._tally.by("winner")
        return winners[0], winners[1]

    @property
    def draws(self) -> int:
        return self.fights - sum(self.wins)

    @property
    def chance(self) -> float:
        """The party's chance of winning."""
        return self.wins[0] / self.fights

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of `chance`."""
        return rate_interval(self.wins[0], self.fights)

    @property
    def difficulty(self) -> str:
        return difficulty_of(self.chance, self.encounter.ruleset)

    @property
    def rounds(self) -> float:
        """The mean length of a fight."""
        return sum(rounds * n for rounds, n in self._tally.by("rounds").items()) / self.fights

    @property
    def fighters(self) -> tuple[Fate, ...]:
        outs, life, fights = self._tally.knock_outs, self._tally.life, self.fights
        return tuple(
            Fate(member.name, SIDES[member.team], outs[place] / fights, life[place] / fights)
            for place, member in enumerate(self.encounter.members)
        )

    @property
    def fallen(self) -> tuple[float, ...]:
        """The chance that none of the party is knocked out, that one is, and so on up to all."""
        fights, size = self._tally.by("fallen"), sum(group.count for group in self.encounter.party)
        return tuple(fights[count] / self.fights for count in range(size + 1))

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.encounter.name,
            "play": list(self.play),
            "seed": self.seed,
            **self.caveats.as_json(),
            "fights": self.fights,
            "wins": list(self.wins),
            "draws": self.draws,
            "chance": self.chance,
            "interval": list(self.interval),
            "difficulty": self.difficulty,
            "rounds": rounds_json(dict(sorted(self._tally.by("rounds").items()))),
            "fallen": list(self.fallen),
            "fighters": [fate._asdict() for fate in self.fighters],
        }
