"""Measures of a design: how much each box is marked, and how much of play is a guess."""

from collections.abc import Iterable, Sequence

import numpy as np

from cardsmith.progress import Progress, no_progress
from cardsmith.solving.matrix_games import optimal_rows, swapped
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.solver.matchup import Matchup, RollPair
from cardsmith.turbo.solver.routes import routes_of


def contested(matchup: Matchup) -> list[RollPair]:
    """The rolls on which both sides mark."""
    return [roll for roll in matchup.rolls() if all(map(roll.situation.successes, Side))]


def mixed_share(matchup: Matchup) -> float:
    """Of the exchanges in which both sides mark, the share that need mixed play, by chance."""
    rolls = contested(matchup)
    chance = sum(roll.chance for roll in rolls)
    return sum(roll.chance for roll in rolls if roll.solved.mixed) / chance if chance else 0.0


def playable_boxes(matchup: Matchup, side: Side, rolls: Iterable[RollPair]) -> frozenset[str]:
    """The boxes of one side that some optimal mix marks, on any of the rolls.

    Every optimal mix counts, not only the one that the solver reports.
    """
    routes, played = routes_of(matchup.track(side)), 0
    for roll in rolls:
        if played != routes.everywhere:
            played = _play_more(matchup, roll, side, played)
    return frozenset(routes.named(played))


def _play_more(matchup: Matchup, roll: RollPair, side: Side, played: int) -> int:
    payoffs, plans, defenses = matchup.matrix(roll.situation)
    solution = roll.solved.solution
    if side == Side.DEFENSE:
        payoffs, plans, solution = -payoffs.T, defenses, swapped(solution)
    found = list(solution.rows.moves)
    while found:
        for plan in found:
            played |= plans.boxes[plan]
        wanted = np.array([bool(boxes & ~played) for boxes in plans.boxes])
        found = optimal_rows(payoffs, solution, wanted).tolist() if wanted.any() else []
    return played


def box_use(
    matchups: Sequence[Matchup], progress: Progress = no_progress
) -> dict[Side, dict[str, float]]:
    """For the attacker of all the matchups, the chance that an exchange opens with each box marked.

    It is the mean over the opponents: of attacks for the offense track, and of defenses for the
    defense track.
    """
    use = {side: dict.fromkeys(matchups[0].attacker.track(side).symbols, 0.0) for side in Side}
    games = [(side, matchup.facing(side)) for matchup in matchups for side in Side]
    for done, (side, matchup) in enumerate(games, 1):
        for roll in matchup.rolls():
            for marking, chance in roll.solved.mix(side):
                for box in marking.boxes:
                    use[side][box] += roll.chance * chance / len(matchups)
        progress(done, len(games))
    return use
