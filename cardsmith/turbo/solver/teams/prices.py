"""What things count for between two fighters in a team fight: what they would in a duel."""

from typing import NamedTuple

from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.play.ways import Setting
from cardsmith.turbo.solver.outcomes import TAUNT_COUNTS, Prices
from cardsmith.turbo.solver.solved.appraisal import Appraisal
from cardsmith.turbo.solver.solved.front import Front, Traits
from cardsmith.turbo.solver.solved.games import Weights, taunts_after
from cardsmith.turbo.solver.solved.taunts import Choice


class PriceList(NamedTuple):
    """The little that is kept of an appraisal, for one fighter's turn against the other.

    `choices` are its own traits for taunt boxes in turn, and the other's.
    """

    prices: Prices
    taunts: Weights
    choices: tuple[Choice, ...]


def price_list(front: Front, appraisal: Appraisal) -> PriceList:
    """For the fight as a whole, since in a team nobody knows how much of it is left.

    For the same reason, both fighters' life counts alike.
    """
    spirits = front.some_spirit, front.reverse.some_spirit
    choices = [appraisal.taunting(front).choice(place, TAUNT_COUNTS, *spirits) for place in (0, 1)]
    prices = appraisal.usual[front]._replace(life=1.0)
    return PriceList(prices, appraisal.taunt_worths(front), tuple(choices))


def taunts_in(setting: Setting, lists: tuple[PriceList, PriceList]) -> tuple[Weights, list[Choice]]:
    """What further taunts are worth to the attacker, and each side's traits for them.

    `lists` are the attacker's and the defender's.
    """
    turn, order = (lists[1], -1) if setting.countering else (lists[0], 1)
    own, theirs = (min(len(traits), TAUNT_COUNTS - 1) for traits in setting.held[::order])
    to_other = taunts_after(turn.taunts, own * TAUNT_COUNTS + theirs)
    choices = [
        Choice(_unheld(choice.alone, held), _unheld(choice.met, held), choice.doubt)
        for choice, held in zip(turn.choices[::order], setting.held, strict=True)
    ]
    return to_other if setting.countering else taunts_after(to_other, 0), choices


def _unheld(traits: tuple[Trait, ...], held: Traits) -> tuple[Trait, ...]:
    """A trait that has worked already would add nothing."""
    return tuple(trait for trait in traits if trait not in held) or traits
