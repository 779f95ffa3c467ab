"""What each box of a track is for, in solved exchanges."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from cardsmith.progress import Progress, no_progress
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.template import tier_of
from cardsmith.turbo.solver.matchup import Matchup, RollPair
from cardsmith.turbo.solver.measures import playable_boxes


class BoxRole(StrEnum):
    """`spare` is as good as the markings shown, and `reserve` best only once spirit has run out.

    `idle` is in no best mix at all. `unproven` seems idle, but not every marking was searched.
    """

    USED = "used"
    SPARE = "spare"
    RESERVE = "reserve"
    IDLE = "idle"
    UNPROVEN = "unproven"
    OUT_OF_REACH = "out-of-reach"

    @property
    def useless(self) -> bool:
        """Whether it is certain that no best mix of an exchange marks such a box."""
        return self in (BoxRole.IDLE, BoxRole.OUT_OF_REACH)


def box_roles(
    matchups: Sequence[Matchup],
    side: Side,
    use: Mapping[str, float],
    progress: Progress = no_progress,
) -> dict[str, BoxRole]:
    """The roles of the boxes of all the matchups' attacker, given their `box_use`.

    `progress` never reaches its total, as the search ends once every box has a role.
    """
    track, games = matchups[0].attacker.track(side), [m.facing(side) for m in matchups]
    dice = max(game.pools[side == Side.DEFENSE] for game in games)
    # Links lead one tier down, and a recycle only back up, so tier n takes n successes.
    roles = {box: BoxRole.OUT_OF_REACH for box in track.symbols if tier_of(box) > dice}
    roles |= {box: BoxRole.USED for box, chance in use.items() if chance > 0}
    trials = list(_trials(games))
    exact, done, total = True, 0, sum(len(game.rolls()) for _, game, _ in trials)
    for role, game, rolls in trials:
        if len(roles) == len(use):
            break
        tried = []
        for roll in rolls:
            progress(done, total)
            tried.append(roll)
            done += 1
        exact &= not any(any(roll.solved.narrowed) for roll in tried)
        roles = dict.fromkeys(playable_boxes(game, side, tried), role) | roles
    return {box: roles.get(box, BoxRole.IDLE if exact else BoxRole.UNPROVEN) for box in use}


def _trials(games: Sequence[Matchup]) -> Iterator[tuple[BoxRole, Matchup, Iterator[RollPair]]]:
    for game in games:
        yield BoxRole.SPARE, game, iter(game.rolls())
    for game in games:
        attacker, defender = game.attacker.stats.spirit, game.defender.stats.spirit
        for spirits in ((0, 0), (0, defender), (attacker, 0)):
            yield BoxRole.RESERVE, game, _rolls_at(game, *spirits)


def _rolls_at(game: Matchup, attacker_spirit: int, defender_spirit: int) -> Iterator[RollPair]:
    for roll in game.rolls():
        situation = roll.situation._replace(
            attacker_spirit=attacker_spirit, defender_spirit=defender_spirit
        )
        yield RollPair(situation, roll.chance, game.solve(situation))
