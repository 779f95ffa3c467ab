"""The dice of an offense or defense roll, and what taunts do to its successes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from cardsmith.dice import MAX_DICE
from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.model.entries import Entry
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.play_rules import PlayRules, play_rules
from cardsmith.words import listed, match, quoted


class Term(NamedTuple):
    """A number of dice or successes, and where it comes from."""

    source: str
    amount: int


class Pool(NamedTuple):
    """`base` is the stat and the weapon. `rescues` pairs a term with the most successes it helps.

    `offer` is what intellect would multiply the pool by, and `times` is what it has been.
    """

    base: tuple[Term, ...]
    modifiers: tuple[Term, ...] = ()
    bonuses: tuple[Term, ...] = ()
    rescues: tuple[tuple[Term, int], ...] = ()
    offer: int = 1
    times: int = 1

    @property
    def terms(self) -> tuple[Term, ...]:
        return tuple(term for term in self.base + self.modifiers if term.amount)

    @property
    def dice(self) -> int:
        return max(0, sum(term.amount for term in self.base + self.modifiers)) * self.times

    def multiplied(self) -> "Pool":
        """The pool once intellect is used: whatever is positive, but for the base, is given up."""
        modifiers = tuple(term for term in self.modifiers if term.amount < 0)
        bonuses = tuple(term for term in self.bonuses if term.amount < 0)
        return Pool(self.base, modifiers, bonuses, times=self.offer)

    def largest(self) -> "Pool":
        """The pool with intellect used if that gives more dice."""
        return max(self, self.multiplied(), key=lambda pool: pool.dice) if self.offer > 1 else self

    def settle(self, rolled: int) -> tuple[int, tuple[Term, ...]]:
        """The successes that count, and the taunts that changed them."""
        successes = max(0, rolled + sum(term.amount for term in self.bonuses))
        rescues = tuple(term for term, most in self.rescues if successes <= most)
        return successes + sum(term.amount for term in rescues), self.bonuses + rescues


class Waiting(NamedTuple):
    """What waits for a fighter's next roll against one opponent: both's taunts, and a stagger."""

    boosts: frozenset[Trait] = frozenset()
    hexes: frozenset[Trait] = frozenset()
    stagger: int = 0

    @classmethod
    def of(cls, corner: Corner, opponent: Corner) -> "Waiting":
        hexes = frozenset(trait for name, trait in corner.hexes if name == opponent.name)
        return cls(frozenset(corner.boosts), hexes, corner.stagger)

    def pool(self, corner: Corner, side: Side, opponent: Corner) -> Pool:
        """The corner's roll if this were what waited."""
        hexes = {(opponent.name, trait) for trait in self.hexes}
        waited = replace(corner, boosts=set(self.boosts), hexes=hexes, stagger=self.stagger)
        return pool_of(waited, side, [opponent])

    def maddening(self, rules: PlayRules) -> frozenset[Trait]:
        """The hexes that stake an attack on a die."""
        return frozenset(trait for trait in self.hexes if rules.taunts[trait].gamble)

    def stake(self, rules: PlayRules) -> int:
        """What insanity would multiply an attack's damage by, or 0 if no such die is due."""
        return max((rules.taunts[trait].gamble for trait in self.hexes), default=0)


NO_TAUNTS = Waiting()


def pool_of(corner: Corner, side: Side, opponents: Sequence[Corner], allies: int = 0) -> Pool:
    """A fighter's next roll against these opponents. Nothing is used up: see `spend_waiting`."""
    fighter, rules = corner.fighter, play_rules(corner.fighter.ruleset)
    heaviest = max(opponents, key=lambda opponent: opponent.fighter.mass).fighter
    weapon = "weapon" if fighter.weapon else "augmented arm"
    base = (
        Term(side, getattr(fighter.stats, side)),
        Term(weapon, getattr(fighter.weapon_dice(heaviest), side)),
    )
    mass = (fighter.mass - heaviest.mass) * rules.mass_dice if side == Side.OFFENSE else 0
    modifiers = [
        Term("mass", mass),
        Term("allies", allies * rules.ally_dice),
        Term("GM", corner.conditions.modifier),
        Term("stagger", -corner.stagger),
        *(Term(skill.name, skill.dice) for skill in skills(fighter, corner.conditions.skills)),
    ]
    bonuses, rescues, offer = [], [], 1
    for trait in sorted(corner.boosts):
        rule = rules.taunts[trait]
        modifiers.append(Term(trait, rule.dice))
        bonuses += [Term(trait, rule.successes)] if rule.successes else []
        rescues += [(Term(trait, rule.rescue), rule.rescue_up_to)] if rule.rescue else []
        offer = max(offer, rule.pool_times)
    for trait in sorted({trait for _, trait in _hexes(corner, side, opponents)}):
        rule = rules.taunts[trait]
        modifiers.append(Term(trait, rule.opponent_dice))
        bonuses += [Term(trait, rule.opponent_successes)] if rule.opponent_successes else []
    return Pool(base, tuple(modifiers), tuple(bonuses), tuple(rescues), offer)


def engaged_allies(corners: Iterable[Corner], corner: Corner, opponents: Sequence[Corner]) -> int:
    """How many allies give a fighter dice, in a roll against these opponents."""
    anyone = play_rules(corner.fighter.ruleset).engaged == "standing"
    names = {opponent.name for opponent in opponents}
    allies = [c for c in corners if c.team == corner.team and c.name != corner.name and c.standing]
    return len([ally for ally in allies if anyone or not names.isdisjoint(ally.targets)])


def spend_waiting(corner: Corner, side: Side, opponents: Sequence[Corner]) -> None:
    """The roll is made, so the taunts and the stagger that waited for it are gone."""
    corner.stagger = 0
    corner.boosts.clear()
    corner.hexes -= _hexes(corner, side, opponents)


def skills(fighter: Fighter, names: Sequence[str]) -> list[Entry]:
    """The fighter's skills of these names, each once."""
    known = {skill.name: skill for skill in fighter.skills}
    found = {}
    for name in names:
        key = match(name, known)
        if key is None:
            fix = f"choose {listed(known, 'or')}" if known else "its file lists no skills"
            raise InputError(f"{fighter.name} has no skill {quoted(name)}; {fix}")
        found[key] = known[key]
    return list(found.values())


def require_rollable(corners: Sequence[Corner]) -> None:
    for corner in corners:
        if excess := unrollable(corner, corners):
            raise InputError(f"{excess}; lower its stat, mass or modifiers")


def unrollable(corner: Corner, corners: Sequence[Corner]) -> str:
    """Which of its pools may pass the limit in this fight, in words, if any may."""
    allies = sum(other.team == corner.team for other in corners) - 1
    for opponent, side in product((c for c in corners if c.team != corner.team), Side):
        if (dice := pool_of(corner, side, [opponent], allies).dice) > MAX_DICE:
            return (
                f"{corner.name}'s {side} pool against {opponent.name} is {dice} dice, and the limit"
                f" is {MAX_DICE}"
            )
    return ""


def _hexes(corner: Corner, side: Side, opponents: Sequence[Corner]) -> set[tuple[str, Trait]]:
    """Others' taunts that touch this roll. A gamble waits for an attack."""
    return {
        (name, trait)
        for name, trait in corner.hexes
        if any(opponent.name == name for opponent in opponents)
        if side == Side.OFFENSE or not play_rules(corner.fighter.ruleset).taunts[trait].gamble
    }
