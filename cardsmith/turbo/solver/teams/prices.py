"""What things count for in a team fight, by rules of thumb.

A duel's prices come from following it to its end, which is too slow for every pair of a crowd, and
would be wrong for it too: either fighter may fall to a third.
"""

from cardsmith.dice import Die, success_odds
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.rules.pools import NO_TAUNTS, Pool, Waiting
from cardsmith.turbo.solver.outcomes import TAUNT_COUNTS, Prices
from cardsmith.turbo.solver.solved.front import Front
from cardsmith.turbo.solver.solved.games import Weights, rounded
from cardsmith.turbo.solver.worth import SetWorth

# In medium attacks, as duels between the bundled fighters price them.
_SPIRIT, _SUCCESS, _ICE = 1 / 3, 2 / 3, 1 / 4
# The turns on which venom is likely to bite.
_BITES = 3


def team_prices(front: Front, given: SetWorth) -> Prices:
    """For the front's attacker."""
    effects, medium = front.fighter.effects, front.medium
    die = _SUCCESS * medium * float(front.rules.die.chance)
    return Prices(
        spirit=rounded(_SPIRIT * medium) if given.spirit is None else given.spirit,
        taunt=given.taunt or 0.0,
        part=front.rules.venom * _BITES * ("venomous" in effects),
        ice=rounded(_ICE * medium) * ("ice" in effects and front.tables.can_freeze),
        stagger=rounded(die) * (len(front.tables.staggers) > 1),
    )


def taunt_worths(front: Front) -> dict[Trait, float]:
    """What a taunt of the attacker's is worth with each trait that may work, the best first."""
    worths = {
        trait: rounded(chance * _edge(front, trait) * _SUCCESS * front.medium)
        for trait, chance in front.taunt_chances.items()
    }
    return dict(sorted(worths.items(), key=lambda item: -item[1]))


def taunt_weights(front: Front, given: SetWorth) -> Weights:
    """What each taunting is worth to the attacker. A second taunt takes the second-best trait."""
    own, theirs = (
        [sum(worths[:count]) * (given.taunt is None) for count in range(TAUNT_COUNTS)]
        for worths in ([*taunt_worths(one).values()] for one in (front, front.reverse))
    )
    return tuple(a - b for a in own for b in theirs)


def _edge(front: Front, trait: Trait) -> float:
    """The successes that the attacker's taunt gains it and costs the other, in either role."""
    ((own, theirs),) = front.waitings(((frozenset([trait]), frozenset()),))

    def gained(attacking: Front, defending: Front, waiting: Waiting) -> float:
        rolls = (attacking, Side.OFFENSE), (defending, Side.DEFENSE)
        return sum(
            _mean(one.pool(side, waiting), one.rules.die)
            - _mean(one.pool(side, NO_TAUNTS), one.rules.die)
            for one, side in rolls
        )

    return (gained(front, front.reverse, own) - gained(front.reverse, front, theirs)) / 2


def _mean(pool: Pool, die: Die) -> float:
    pool = pool.largest()
    odds = success_odds(pool.dice, die)
    return float(sum(chance * pool.settle(rolled)[0] for rolled, chance in enumerate(odds)))
