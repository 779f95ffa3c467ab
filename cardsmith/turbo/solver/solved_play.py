"""The computer's default way to play: mark by the solver's mixes, at the spirit then left."""

from typing import Any

from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.ways import Mix
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.solver.matchup import Matchup
from cardsmith.turbo.solver.worth import Worth

_MAX_MATCHUPS = 256


class SolvedPlay:
    """Solves each exchange when it first comes up. `worth` is the ruleset's unless given."""

    def __init__(self, worth: Worth | None = None) -> None:
        self.worth = worth
        # By identity, as hashing a fighter costs more than looking up a mix. A matchup holds its
        # fighters, so their ids are not used again while it is here.
        self._matchups: dict[tuple[int, int], Matchup] = {}

    def mix(self, attacker: Fighter, defender: Fighter, side: Side, situation: Situation) -> Mix:
        matchup = self._matchups.get((id(attacker), id(defender)))
        if matchup is None:
            if len(self._matchups) >= _MAX_MATCHUPS:
                self._matchups.clear()
            matchup = Matchup(attacker, defender, self.worth)
            self._matchups[id(attacker), id(defender)] = matchup
            self._matchups[id(defender), id(attacker)] = matchup.reverse
        return matchup.solve(situation).mix(side)

    def __reduce__(self) -> tuple[Any, ...]:
        return SolvedPlay, (self.worth,)
