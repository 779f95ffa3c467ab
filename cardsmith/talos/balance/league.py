"""A round robin of contestants."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.house_rules import HouseRules, rules_json
from cardsmith.documents.limits import MAX_TALOS_FIGHTS
from cardsmith.progress import Progress
from cardsmith.solving.league_table import LeagueTable
from cardsmith.solving.rates import Band, Rate
from cardsmith.talos.balance.scores import Series, play_series
from cardsmith.talos.balance.simulation import idle_abilities
from cardsmith.talos.model.contestant import Contestant, shared_rules
from cardsmith.talos.model.rule_flaws import house_rules
from cardsmith.talos.model.terms import Distance
from cardsmith.words import counted, told_apart

LEAGUE_FIGHTS = 500
# Wider than Turbo's band, since one rank of one stat can move a pairing by more than ten points.
EVEN = Band(0.35, 0.65)


@dataclass(frozen=True)
class TalosLeague(LeagueTable):
    """A round robin of contestants. `win_rates[row][column]` counts a draw as half a win."""

    distance: Distance
    without_effects: tuple[tuple[str, ...], ...]  # each one's abilities that played no part
    stopped: int  # fights that reached the round limit
    house_rules: HouseRules | None

    def as_json(self) -> dict[str, Any]:
        return {
            **super().as_json(),
            "distance": str(self.distance),
            "without_effects": self.without_effects,
            "on_stamina": self.stopped,
            **rules_json(self.house_rules),
        }


def play_league(
    entrants: Sequence[Contestant],
    opponents: Sequence[Contestant],
    *,
    fights: int,
    seed: int,
    distance: Distance | None,
    workers: int | None,
    progress: Progress | None,
) -> TalosLeague:
    """Everyone fights everyone else. A pairing's fights do not depend on who else is there."""
    everyone = (*entrants, *opponents)
    rules = shared_rules(everyone)
    distance = distance or rules.start_distance
    by_name = sorted(range(len(everyone)), key=lambda place: everyone[place].name)
    pairings = list(combinations(by_name, 2))
    if fights * len(pairings) > MAX_TALOS_FIGHTS:
        raise InputError(
            f"{counted(len(pairings), 'pairing')} of {fights:,} fights is over the limit of"
            f" {MAX_TALOS_FIGHTS:,} fights; give a smaller -n, or fewer contestants"
        )
    series = [
        Series(everyone[row], (everyone[column],), fights, f"{seed} fight", distance)
        for row, column in pairings
    ]
    scores = play_series(series, workers, progress)
    table = [[0.5] * len(everyone) for _ in everyone]
    for (row, column), score in zip(pairings, scores, strict=True):
        rate = Rate(score.wins / fights, fights)
        table[row][column], table[column][row] = rate.rate, rate.opposite.rate
    return TalosLeague(
        tuple(told_apart([each.name for each in everyone])),
        tuple(map(tuple, table)),
        fights,
        seed,
        len(entrants),
        distance,
        tuple(map(idle_abilities, everyone)),
        sum(score.stopped for score in scores),
        house_rules(everyone[0].ruleset),
    )
