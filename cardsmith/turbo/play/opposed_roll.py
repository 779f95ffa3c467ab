"""An opposed roll: one side's pool against the other's, outside a fight."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from cardsmith.dice import Dice, Die, Roll
from cardsmith.documents.arguments import one_of
from cardsmith.documents.house_rules import HouseRules, rules_json
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.play.dice_test import dice_in
from cardsmith.turbo.rules.corner import Conditions, Corner
from cardsmith.turbo.rules.opposed import OpposedOdds, opposed_odds, prevails
from cardsmith.turbo.rules.pools import Term
from cardsmith.turbo.rules.taunts import contest, inexperience


class Hand(NamedTuple):
    """What one side rolls. It is `certain` if that is the trait of the entity in control."""

    fighter: Fighter | None
    name: str
    terms: tuple[Term, ...]
    certain: bool = False
    possessed: str | None = None

    @property
    def pool(self) -> int:
        return dice_in(self.terms)


class Settled(NamedTuple):
    works: bool
    why: str


@dataclass(frozen=True)
class OpposedRoll:
    """The first of each pair tries something, and the second resists.

    If the rules have `settled` it without dice, there are no `rolls`.
    """

    hands: tuple[Hand, Hand]
    die: Die
    rolls: tuple[Roll, ...]
    seed: int
    taunt: bool = False
    settled: Settled | None = None
    house_rules: HouseRules | None = None

    @property
    def successes(self) -> tuple[int, ...]:
        return tuple(roll.successes for roll in self.rolls)

    @property
    def passed(self) -> bool:
        return self.settled.works if self.settled else prevails(*self.rolls)

    @property
    def outcome(self) -> str:
        """`win`, `tie` or `loss`. A tie fails."""
        return "win" if self.passed else "tie" if len(set(self.successes)) == 1 else "loss"

    @property
    def odds(self) -> OpposedOdds:
        if self.settled:
            return OpposedOdds(Fraction(self.passed), Fraction(), Fraction(not self.passed))
        return opposed_odds(self.hands[0].pool, self.hands[1].pool, self.die)

    @property
    def chance(self) -> Fraction:
        """The exact chance of passing."""
        return self.odds.win

    def as_json(self, *, rolled: bool = True) -> dict[str, Any]:
        odds = self.odds._asdict()
        report = {
            "names": [hand.fighter and hand.name for hand in self.hands],
            "pools": [hand.pool for hand in self.hands],
            "terms": [[term._asdict() for term in hand.terms] for hand in self.hands],
            "taunt": self.taunt,
            "settled": self.settled and self.settled.why,
            "chance": float(self.chance),
            "fraction": str(self.chance),
            "odds": {outcome: float(chance) for outcome, chance in odds.items()},
            "fractions": {outcome: str(chance) for outcome, chance in odds.items()},
            **rules_json(self.house_rules),
        }
        luck = {
            "faces": [list(roll.faces) for roll in self.rolls],
            "successes": list(self.successes),
            "outcome": self.outcome,
            "passed": self.passed,
            "seed": self.seed,
        }
        return report | luck if rolled else report


def oppose(
    own: Hand, theirs: Hand, die: Die, seed: int, house_rules: HouseRules | None, *, taunt: bool
) -> OpposedRoll:
    """With `taunt`, a trait that two fighters both roll goes by the rules of taunts."""
    rolled, settled = own.terms[0].source, None
    taunt = taunt and rolled == theirs.terms[0].source and rolled in list(Trait)
    if taunt and own.fighter and theirs.fighter:
        corners = _corner(own.fighter, own), _corner(theirs.fighter, theirs)
        pools, works, why = contest(*corners, Trait(rolled))
        settled = None if pools else Settled(works, why)
        if penalty := inexperience(own.fighter, Trait(rolled)):
            own = own._replace(terms=(*own.terms, Term("inexperienced", penalty)))
    elif certain := next((hand for hand in (theirs, own) if hand.certain), None):
        settled = Settled(certain is own, f"what possesses {certain.name} passes every such test")
    dice = Dice(seed)
    rolls = () if settled else (dice.roll(own.pool, die), dice.roll(theirs.pool, die))
    return OpposedRoll((own, theirs), die, rolls, seed, taunt, settled, house_rules)


def _corner(fighter: Fighter, hand: Hand) -> Corner:
    corner = Corner.fresh(fighter, hand.name)
    if hand.possessed:
        corner.conditions = Conditions(possessed=one_of(hand.possessed, list(Trait), "trait"))
    return corner
