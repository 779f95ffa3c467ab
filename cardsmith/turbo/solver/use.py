"""How often perfect play marks each box, and which boxes a pool can reach at all."""

from collections.abc import Sequence

from cardsmith.progress import Progress, no_progress
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.template import tier_of
from cardsmith.turbo.model.track import Track
from cardsmith.turbo.solver.matchup import Matchup


def owner(matchup: Matchup, side: Side) -> Fighter:
    """Whoever marks that side's track."""
    return matchup.attacker if side == Side.OFFENSE else matchup.defender


def facing(matchup: Matchup, side: Side) -> Matchup:
    """The matchup in which this one's attacker marks that side."""
    return matchup if side == Side.OFFENSE else matchup.reverse


def box_use(
    matchups: Sequence[Matchup], progress: Progress = no_progress
) -> dict[Side, dict[str, float]]:
    """For the attacker of all the matchups, the chance that an exchange opens with each box marked.

    It is the mean over the opponents: of attacks for the offense track, and of defenses for the
    defense track.
    """
    use = {side: dict.fromkeys(matchups[0].attacker.track(side).symbols, 0.0) for side in Side}
    games = [(side, facing(matchup, side)) for matchup in matchups for side in Side]
    for done, (side, matchup) in enumerate(games, 1):
        for roll in matchup.rolls():
            for marking, chance in roll.solved.mix(side):
                for box in marking.boxes:
                    use[side][box] += roll.chance * chance / len(matchups)
        progress(done, len(games))
    return use


def out_of_reach(track: Track, dice: int) -> tuple[str, ...]:
    """Links lead one tier down, and a recycle only back up, so tier n takes n successes."""
    return tuple(box for box in track.symbols if tier_of(box) > dice)
