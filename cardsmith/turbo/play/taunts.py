"""A taunt, rolled and put into words."""

from collections.abc import Iterator
from typing import NamedTuple

from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.play.events import Taunted
from cardsmith.turbo.play.ring import Ring
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.play_rules import TauntRule, play_rules
from cardsmith.turbo.rules.taunts import contest, hexes
from cardsmith.words import counted


class Felt(NamedTuple):
    """What a waiting taunt does to one fighter, who may be the `taunter`."""

    trait: Trait
    taunter: str
    effect: str


def taunt(taunter: Corner, opponent: Corner, trait: Trait | None, ring: Ring) -> Taunted:
    """Make a taunt and, if it works, leave its effects waiting on both fighters."""
    if trait is None:
        return Taunted(taunter.name, opponent.name, None, False, (), "", "")
    rules = play_rules(taunter.fighter.ruleset)
    pools, works, why = contest(taunter, opponent, trait)
    rollers = zip((taunter, opponent), pools or (), strict=False)
    detail = f"{taunter.name} taunts {opponent.name}"
    rolls = tuple(ring.roll(corner, pool, trait, detail) for corner, pool in rollers)
    if rolls:
        works = rolls[0].successes > rolls[1].successes
        why = f"{counted(rolls[0].successes, 'success')} against {rolls[1].successes}"
    effect = ""
    if works:
        taunter.boosts.add(trait)
        hexed = hexes(taunter.fighter, opponent.fighter, trait)
        if hexed:
            opponent.hexes.add((taunter.name, trait))
        effect = describe(rules.taunts[trait], taunter.name, opponent.name if hexed else "")
    return Taunted(taunter.name, opponent.name, trait, works, rolls, why, effect)


def describe(rule: TauntRule, taunter: str, opponent: str) -> str:
    """A taunt's effect in words. With no `opponent`, the taunter's part alone."""
    own = _own_changes(rule)
    clauses = [f"{taunter}'s next roll gets {' and '.join(own)}"] if own else []
    if rule.pool_times > 1:
        clauses.append(f"{taunter} may roll the next pool ×{rule.pool_times}, without its bonuses")
    if opponent and (theirs := _changes(rule.opponent_dice, rule.opponent_successes)):
        clauses.append(f"{opponent}'s next roll gets {' and '.join(theirs)}")
    if opponent and rule.gamble:
        clauses.append(f"a die will void {opponent}'s next attack or make it ×{rule.gamble}")
    return ", and ".join(clauses) or "it changes nothing against this opponent"


def felt_by(corner: Corner) -> Iterator[Felt]:
    """The taunts that will change this fighter's next roll. The rest wait on the other side."""
    rules = play_rules(corner.fighter.ruleset).taunts
    for trait in sorted(corner.boosts):
        rule = rules[trait]
        changes = _own_changes(rule)
        changes += [f"may take ×{rule.pool_times} dice, without bonuses"] * (rule.pool_times > 1)
        if changes:
            yield Felt(trait, corner.name, f"next roll {' and '.join(changes)}")
    for taunter, trait in sorted(corner.hexes):
        rule = rules[trait]
        changes = _changes(rule.opponent_dice, rule.opponent_successes)
        changes += [f"void or ×{rule.gamble} damage, on a die"] * bool(rule.gamble)
        if changes:
            roll = "attack" if rule.gamble else "roll"
            yield Felt(trait, taunter, f"next {roll} {' and '.join(changes)}")


def _own_changes(rule: TauntRule) -> list[str]:
    own = _changes(rule.dice, rule.successes)
    if rule.rescue:
        own.append(f"+{counted(rule.rescue, 'success')} if it has {rule.rescue_up_to} or fewer")
    return own


def _changes(dice: int, successes: int) -> list[str]:
    amounts = ((dice, "die", "dice"), (successes, "success", "successes"))
    return [f"{n:+} {one if abs(n) == 1 else many}" for n, one, many in amounts if n]
