"""Which trait a taunt uses, what is rolled for it, and whom it touches."""

from fractions import Fraction
from typing import NamedTuple

from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.opposed import opposed_odds
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.words import keyword


class TauntContest(NamedTuple):
    """The two pools of a taunt or, if it needs no roll, whether it works and why."""

    pools: tuple[int, int] | None = None
    works: bool = False
    why: str = ""


def trait_at(fighter: Fighter, marking: Marking, box: str) -> Trait | None:
    """The trait of a taunt box: the one that the marking names, or else the highest."""
    return dict(marking.traits).get(box) or fighter.best_trait


def contest(taunter: Corner, opponent: Corner, trait: Trait) -> TauntContest:
    if opponent.conditions.possessed == trait:
        return TauntContest(why=f"what possesses {opponent.name} resists")
    if taunter.conditions.possessed == trait:
        return TauntContest(works=True, why="possessed, so no roll is needed")
    if not taunter.fighter.trait(trait):
        return TauntContest(why="a trait at 0 cannot taunt")
    if not opponent.fighter.trait(trait):
        return TauntContest(works=True, why=f"{opponent.name} has none")
    return TauntContest((taunt_pool(taunter, trait), max(0, _trait_pool(opponent, trait))))


def taunt_pool(taunter: Corner, trait: Trait) -> int:
    """The taunter's dice, if it comes to a roll."""
    return max(0, _trait_pool(taunter, trait) + inexperience(taunter.fighter, trait))


def inexperience(taunter: Fighter, trait: Trait) -> int:
    """What that disadvantage adds to a taunt's dice."""
    rules = play_rules(taunter.ruleset)
    applies = taunter.disadvantage("inexperienced") and trait not in rules.inexperienced_except
    return rules.inexperienced if applies else 0


def taunt_chance(taunter: Corner, opponent: Corner, trait: Trait) -> Fraction:
    pools, works, _ = contest(taunter, opponent, trait)
    if pools is None:
        return Fraction(works)
    return opposed_odds(*pools, play_rules(taunter.fighter.ruleset).die).win


def _trait_pool(corner: Corner, trait: Trait) -> int:
    """A trait's dice, less the penalty while an entity of another trait is in control."""
    penalty = play_rules(corner.fighter.ruleset).possessed if corner.conditions.possessed else 0
    return corner.fighter.trait(trait) + penalty


def hexes(taunter: Fighter, opponent: Fighter, trait: Trait) -> bool:
    """Whether a taunt that works touches this opponent's roll."""
    if not play_rules(taunter.ruleset).taunts[trait].opposite_sex:
        return True
    genders = {keyword(taunter.gender), keyword(opponent.gender)}
    return len(genders) == 2 and "" not in genders
