"""What each beat of a marking holds, and what one hit does. Pure: nobody's state changes here.

The logged engine, the fast path and the solver all take the rules of a beat from this file.
"""

from typing import NamedTuple

from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import ATTACKS, BLOCKS, Side, Symbol
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.play_rules import play_rules

SPIRITED = frozenset({Symbol.ENERGY, Symbol.ENERGY_DEFENSE})


class Step(NamedTuple):
    """One marked box, once its spirit is paid.

    `parts` are the boxes of the attack or combo that this box belongs to, less any blank ones.
    They land `wait` beats later, so a step with parts and no wait is a hit.
    """

    box: str
    symbol: Symbol
    cost: int = 0
    blank: bool = False
    trait: Trait | None = None
    combo: bool = False
    parts: tuple[str, ...] = ()
    wait: int = 0
    counterable: bool = False


class Strike(NamedTuple):
    """What a hit does to each side. `absorbed` is what armor took off the damage."""

    landed: bool
    to_defender: int = 0
    to_attacker: int = 0
    grabs: bool = False
    venom: int = 0
    absorbed: int = 0


def plan(fighter: Fighter, side: Side, marking: Marking, spirit: int) -> tuple[Step, ...]:
    """A marking's steps, for a fighter who starts it with so much spirit."""
    rules, symbols = play_rules(fighter.ruleset), fighter.track(side).symbols
    traits, steps = dict(marking.traits), []
    for group in marking.groups:
        costs, blanks = [], []
        for box in group:
            cost = rules.spirit_cost if symbols[box] in SPIRITED else 0
            blanks.append(cost > spirit)
            costs.append(0 if blanks[-1] else cost)
            spirit -= costs[-1]
        combo = len(group) > 1
        live = (box for box, blank in zip(group, blanks, strict=True) if not blank)
        parts = tuple(box for box in live if symbols[box] in ATTACKS)
        counterable = combo or (bool(parts) and symbols[parts[0]] in rules.counter)
        for place, box in enumerate(group):
            symbol, wait = symbols[box], len(group) - 1 - place
            trait = traits.get(box, fighter.best_trait) if symbol == Symbol.TAUNT else None
            paid = (costs[place], blanks[place])
            steps.append(Step(box, symbol, *paid, trait, combo, parts, wait, counterable))
    return tuple(steps)


def guard(step: Step | None, *, grabbed: bool = False, frozen: bool = False) -> Symbol | None:
    """The defense that a step really puts up, if any."""
    if step is None or step.blank:
        return None
    idle = (grabbed and step.symbol in BLOCKS) or (frozen and step.symbol == Symbol.DODGE)
    return None if idle else step.symbol


def part_damage(attacker: Fighter, part: Symbol) -> int:
    """What a part adds to a hit that lands, fire included, before armor."""
    rules = play_rules(attacker.ruleset)
    fire = rules.fire * attacker.light if "fire" in attacker.effects else 0
    return attacker.damage(part) + fire


def strike(
    attacker: Fighter,
    defender: Fighter,
    parts: tuple[Symbol, ...],
    defense: Symbol | None,
    times: int = 1,
) -> Strike:
    """One hit against the `guard` on its landing beat. `times` multiplies what gets through."""
    rules, effects = play_rules(attacker.ruleset), attacker.effects
    if defense and rules.stops.get(defense, frozenset()).issuperset(parts):
        if defense == Symbol.REVERSAL:
            returned = sum(attacker.damage(part) for part in parts)
            absorbed = min(returned, attacker.stats.armor)
            return Strike(False, to_attacker=returned - absorbed, absorbed=absorbed)
        shocks = "electric" in effects and defense in BLOCKS
        return Strike(False, to_defender=rules.electric * len(parts) if shocks else 0)
    damage = sum(part_damage(attacker, part) for part in parts)
    absorbed = 0 if "magical" in effects else min(damage, defender.stats.armor)
    return Strike(
        True,
        to_defender=(damage - absorbed) * times,
        grabs=Symbol.GRAB in parts,
        venom=rules.venom * len(parts) if "venomous" in effects else 0,
        absorbed=absorbed,
    )
