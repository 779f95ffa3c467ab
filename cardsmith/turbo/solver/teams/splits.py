"""When to attack several opponents at once, and how to share out the successes."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import fsum

from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.fast.rolls import Roll, Rolls
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.pools import engaged_allies
from cardsmith.turbo.solver.teams.aims import Aim
from cardsmith.turbo.solver.teams.prospects import Prospects, Spirits

# A split is weighed only if more than this share of the damage to one opponent would be wasted.
_WASTE = 1 / 3
# A later target gets the boxes that the first has left, which are worth about this share.
_LATER = 0.8
_NEVER = float("-inf")


def targets_of(
    own: Corner, corners: Collection[Corner], aims: list[Aim], rolls: Rolls
) -> list[Aim]:
    """The best of these aims, which come in order, and more while that pays.

    It must pay to give each a success whatever their defenses roll. To name a target and mark
    nothing against it would often pay too, but it is a trick.
    """
    chosen, worth, alone = aims[:1], aims[0].score, aims[0].opening.prospect
    if worth <= 0 or alone.gain(aims[0].life) >= (1 - _WASTE) * alone.worth:
        return chosen
    for aim in aims[1 : len(own.fighter.track(Side.OFFENSE).starts)]:
        more = [*chosen, aim]
        targets = [one.target for one in more]
        chances = rolls.of(
            own, Side.OFFENSE, targets, engaged_allies(corners, own, targets)
        ).chances
        gains = [
            _by_share(*one.opening[:2], one.opening.defense, one.life, chances[-1][0])
            for one in more
        ]
        best = _best_shares(more, gains, least=1)[0]
        # Too few successes for them all go to the first.
        best[: len(more)] = (more[0].weight * gain for gain in gains[0][: len(more)])
        if (split := fsum(chance * best[count] for count, chance in chances)) <= worth:
            break
        chosen, worth = more, split
    return chosen


def shares_of(successes: int, aims: Sequence[Aim], defenses: Sequence[int]) -> list[int]:
    """For each of these aims, once its defense is rolled."""
    gains = [
        [prospects.of_counts(n, defense, spirits).gain(life) for n in range(successes + 1)]
        for (_, _, life, _, (prospects, spirits, *_)), defense in zip(aims, defenses, strict=True)
    ]
    shares: list[int] = []
    for choices in reversed(_best_shares(aims, gains, least=0)[1]):
        shares.insert(0, choices[successes - sum(shares)])
    return [successes - sum(shares), *shares]


@lru_cache(maxsize=8192)
def _by_share(
    prospects: Prospects, spirits: Spirits, defense: Roll, life: int, most: int
) -> tuple[float, ...]:
    return tuple(prospects.of_successes(n, defense, spirits).gain(life) for n in range(most + 1))


def _best_shares(
    aims: Sequence[Aim], gains: Sequence[Sequence[float]], least: int
) -> tuple[list[float], list[list[int]]]:
    """By successes, the most that they can gain, and each later target's share of those it sees."""
    best = [aims[0].weight * gain if n >= least else _NEVER for n, gain in enumerate(gains[0])]
    choices = []
    for aim, own in zip(aims[1:], gains[1:], strict=True):
        later = [aim.weight * gain * (_LATER if gain > 0 else 1) for gain in own]
        before, best, shares = best, [], []
        for count in range(len(later)):
            most, share = _NEVER, 0
            for n in range(least, count + 1):
                if (gain := before[count - n] + later[n]) > most:
                    most, share = gain, n
            best.append(most)
            shares.append(share)
        choices.append(shares)
    return best, choices
