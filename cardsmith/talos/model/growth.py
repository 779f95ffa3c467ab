"""Trading ranks of potential for good."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.contestant import Ability, Contestant, Growth, Technique
from cardsmith.talos.model.ledger import growth_text
from cardsmith.talos.model.names import find
from cardsmith.talos.model.rule_flaws import missing_check
from cardsmith.talos.model.rules import TalosRules
from cardsmith.talos.model.terms import Rank, Stat
from cardsmith.words import counted, quoted, suggest


class Fault(NamedTuple):
    code: str
    message: str
    fix: str


def technique_fault(technique: Technique, abilities: Sequence[Ability]) -> Fault | None:
    names = [ability.name for ability in abilities]
    start = f"the technique {quoted(technique.name)}"
    if not names:
        message = f"{start} needs an ability to build on, and there is none"
        return Fault("technique-ability", message, "add an ability first")
    if technique.ability and not find(technique.ability, names):
        message = f"{start} builds on {quoted(technique.ability)}, which is not an ability here"
        return Fault("technique-ability", message, suggest(technique.ability, names))
    return None


def condition_fault(ability: Ability, rules: TalosRules) -> Fault | None:
    inflicts = ability.effects.inflicts
    if inflicts is None:
        return None
    if inflicts.effect and inflicts.effect.lacks_check:
        return Fault("bad-value", *missing_check(inflicts.condition))
    if inflicts.known(rules):
        return None
    message = (
        f"{quoted(ability.name)} inflicts {quoted(inflicts.condition)}, "
        "which is not a condition in these rules"
    )
    if numbered := find(inflicts.condition.strip().partition(" ")[0], rules.conditions):
        fix = f"give it as '{numbered}', '{numbered} 2' or '{numbered} 2 for 3 rounds'"
        return Fault("unknown-condition", message, f"{fix}, with a value from 1 to 100")
    own = "a condition of your own needs an 'effect' in the contestant's file"
    nearest = suggest(inflicts.condition, rules.conditions) if rules.conditions else ""
    return Fault("unknown-condition", message, f"{nearest} ({own})" if nearest else own)


def growth_fault(contestant: Contestant, growth: Growth) -> Fault | None:
    """Why the contestant, as it is today, cannot grow this way."""
    if growth is Stat.POTENTIAL:
        return Fault("bad-growth", "potential cannot be traded for itself", "choose another stat")
    if isinstance(growth, Stat):
        if contestant.stats[growth] is Rank.A:
            return Fault("bad-growth", f"{growth} is already A, the top", "choose another stat")
    else:
        held = contestant.abilities if isinstance(growth, Ability) else contestant.techniques
        if find(growth.name, (other.name for other in held)):
            message = f"{contestant.name} already has {growth_text(growth)}"
            return Fault("bad-growth", message, "give the new one a name of its own")
    if isinstance(growth, Technique) and (fault := technique_fault(growth, contestant.abilities)):
        return fault
    if isinstance(growth, Ability) and (fault := condition_fault(growth, contestant.rules)):
        return fault
    potential, price = contestant.stats[Stat.POTENTIAL], contestant.price(growth)
    if price > potential.height:
        message = (
            f"{growth_text(growth)} takes {counted(price, 'rank')} of potential, and "
            f"{contestant.name} has {potential.height or 'none'} to trade at rank {potential}"
        )
        return Fault("no-potential", message, "potential cannot go below E")
    return None


def grown(contestant: Contestant, growth: Growth) -> Contestant:
    if fault := growth_fault(contestant, growth):
        raise InputError(f"{fault.message}; {fault.fix}")
    return replace(contestant, growth=(*contestant.growth, growth))


def new_growth(before: Contestant, after: Contestant) -> tuple[Growth, ...]:
    """What `after` has gained that `before` does not have on record."""
    gains = list(after.growth)
    for growth in before.growth:
        same = [gain for gain in gains if growth_text(gain) == growth_text(growth)]
        if same:
            gains.remove(same[0])
    return tuple(gains)
