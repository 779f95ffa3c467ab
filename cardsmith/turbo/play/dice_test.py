"""A test: a pool of dice against a number of successes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from cardsmith.dice import MAX_DICE, Die, Roll, success_odds
from cardsmith.documents.arguments import one_of
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.house_rules import HouseRules, rules_json
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.rules import pools
from cardsmith.turbo.rules.play_rules import PlayRules
from cardsmith.turbo.rules.pools import Term
from cardsmith.words import quoted

_ROLLED_STATS = ("move", "offense", "defense", "energy", "regain")


@dataclass(frozen=True)
class DiceTest:
    """`terms` add up to the `pool`. A `certain` test is passed by a possessing entity."""

    terms: tuple[Term, ...]
    pool: int
    die: Die
    need: int | None
    roll: Roll
    seed: int
    certain: bool = False
    house_rules: HouseRules | None = None

    @property
    def successes(self) -> int:
        return self.roll.successes

    @property
    def passed(self) -> bool | None:
        return None if self.need is None else self.certain or self.successes >= self.need

    @property
    def odds(self) -> tuple[Fraction, ...]:
        """The exact chance of each number of successes, from 0."""
        return success_odds(self.pool, self.die)

    @property
    def chance(self) -> Fraction | None:
        """The exact chance of passing."""
        if self.need is None:
            return None
        return Fraction(1) if self.certain else sum(self.odds[self.need :], Fraction())

    def as_json(self, *, rolled: bool = True) -> dict[str, Any]:
        report = {
            "pool": self.pool,
            "need": self.need,
            "chance": None if self.chance is None else float(self.chance),
            "fraction": None if self.chance is None else str(self.chance),
            "odds": [float(chance) for chance in self.odds],
            **rules_json(self.house_rules),
        }
        luck = {"faces": list(self.roll.faces), "successes": self.successes, "passed": self.passed}
        return {**report, **luck, "seed": self.seed} if rolled else report


def pool_terms(
    pool: str,
    who: Fighter | None,
    play: PlayRules,
    skills: Sequence[str],
    addiction: bool,
    possessed: str | None,
    modifier: int,
) -> tuple[tuple[Term, ...], bool]:
    """The dice of a test, and whether a possessing entity is certain to pass it."""
    terms = [_base(pool, who, play.die)]
    if who is None and (skills or addiction or possessed):
        raise InputError("skills and disadvantages belong to a fighter; name one with --fighter")
    entity = one_of(possessed, list(Trait), "trait") if possessed else None
    if who:
        terms += [Term(skill.name, skill.dice) for skill in pools.skills(who, skills)]
        for key, used in (("addicted", addiction), ("possessed", entity)):
            if used and not who.disadvantage(key):
                raise InputError(f"{who.name} does not have the disadvantage '{key}'")
    certain = terms[0].source == entity
    if addiction:
        terms.append(Term("addicted", play.addicted))
    if entity and not certain and terms[0].source in list(Trait):
        terms.append(Term("possessed", play.possessed))
    if modifier:
        terms.append(Term("GM", modifier))
    if (dice := dice_in(terms)) > MAX_DICE:
        raise InputError(f"a pool holds at most {MAX_DICE} dice, not {dice}")
    return tuple(terms), certain


def dice_in(terms: Sequence[Term]) -> int:
    return max(0, sum(term.amount for term in terms))


def is_number_of_dice(pool: object) -> bool:
    """Whether it is written as one: `6`, or `6d6`."""
    return isinstance(pool, int | str) and bool(re.fullmatch(r"\d+(d\d*)?", str(pool).lower()))


def _base(pool: str, fighter: Fighter | None, die: Die) -> Term:
    if found := re.fullmatch(rf"(\d{{1,100}})(?:d(?:{die.sides})?)?", pool.strip().lower()):
        return Term("pool", int(found[1]))
    if fighter is None:
        fix = "give a number, or a stat or trait together with --fighter"
        raise InputError(f"{quoted(pool)} is not a number of dice; {fix}")
    name = one_of(pool, [*_ROLLED_STATS, *Trait], "stat or trait")
    if name in _ROLLED_STATS:
        armed = {"offense": fighter.offense_pool, "defense": fighter.defense_pool}
        return Term(name, armed.get(name, getattr(fighter.stats, name)))
    return Term(name, fighter.trait(name))
