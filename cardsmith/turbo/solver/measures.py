"""Two measures of a design: whether each box earns its place, and how much of play is a guess."""

from collections.abc import Iterable

import numpy as np

from cardsmith.solving.matrix_games import optimal_rows, swapped
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.solver.matchup import Matchup, Roll
from cardsmith.turbo.solver.routes import routes_of


def contested(matchup: Matchup) -> list[Roll]:
    """The rolls on which both sides mark."""
    return [roll for roll in matchup.rolls() if all(map(roll.situation.successes, Side))]


def mixed_share(matchup: Matchup) -> float:
    """Of the exchanges in which both sides mark, the share that need mixed play, by chance."""
    rolls = contested(matchup)
    chance = sum(roll.chance for roll in rolls)
    return sum(roll.chance for roll in rolls if roll.solved.mixed) / chance if chance else 0.0


def playable_boxes(
    matchup: Matchup, side: Side, rolls: Iterable[Roll] | None = None
) -> frozenset[str]:
    """The boxes of one side that some optimal mix marks, on any of the rolls.

    Every optimal mix counts, not only the one that the solver reports.
    """
    fighter = matchup.attacker if side == Side.OFFENSE else matchup.defender
    routes, played = routes_of(fighter.track(side)), 0
    for roll in matchup.rolls() if rolls is None else rolls:
        if played != routes.everywhere:
            played = _play_more(matchup, roll, side, played)
    return frozenset(routes.named(played))


def useless_boxes(matchups: Iterable[Matchup], side: Side) -> tuple[str, ...]:
    """The boxes that no optimal play marks in any of one fighter's matchups, in reading order.

    The fighter is each matchup's attacker for the offense track, and its defender for the defense.
    Boxes beyond the pool's reach are among them.
    """
    useless: dict[str, None] | None = None
    for matchup in matchups:
        if useless is None:
            fighter = matchup.attacker if side == Side.OFFENSE else matchup.defender
            useless = dict.fromkeys(fighter.track(side).symbols)
        if useless:
            played = playable_boxes(matchup, side)
            useless = {box: None for box in useless if box not in played}
    return tuple(useless or ())


def _play_more(matchup: Matchup, roll: Roll, side: Side, played: int) -> int:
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
