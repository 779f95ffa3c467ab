"""A turn spent attacking one opponent or several: the rolls, the markings and the exchanges."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.decisions import (
    ChooseIntellect,
    ChooseMarking,
    ChooseSplit,
    ChooseTargets,
    Decision,
)
from cardsmith.turbo.play.exchange import Exchange, reveal
from cardsmith.turbo.play.fight_events import Gambled, Rolled
from cardsmith.turbo.play.ring import Ring
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.exchange import after_markings
from cardsmith.turbo.rules.pools import Pool, Waiting, engaged_allies, pool_of, spend_waiting


class Attack(NamedTuple):
    """An attack under way. Its fields are filled in order.

    `to_roll` holds the targets who have yet to roll, each with the stake of its insanity.
    `exchanges` are those not yet played out.
    """

    attacker: str
    to_roll: tuple[tuple[str, int], ...] | None = None
    successes: int | None = None
    exchanges: tuple[Exchange, ...] = ()
    shared_out: bool = False


def attack_step(ring: Ring, attack: Attack, answer: Any) -> Attack | Decision | None:
    """None at the end. A step that lacks its answer changes nothing, and gives the question."""
    attacker = ring.corners[attack.attacker]
    if attack.to_roll is None:
        names = answer or tuple(opponent.name for opponent in ring.opponents(attacker))
        if answer is None and len(names) > 1:
            return ChooseTargets(attacker.name, names)
        attacker.targets = names
        stakes = (Waiting.of(attacker, ring.corners[name]).stake(ring.rules) for name in names)
        return attack._replace(to_roll=tuple(zip(names, stakes, strict=True)))
    if attack.successes is None:
        targets = [ring.corners[name] for name, _ in attack.to_roll]
        rolled = _roll(ring, attacker, Side.OFFENSE, targets, answer)
        return rolled if isinstance(rolled, Decision) else attack._replace(successes=rolled)
    if attack.to_roll:
        name, stake = attack.to_roll[0]
        rolled = _roll(ring, ring.corners[name], Side.DEFENSE, [attacker], answer)
        if isinstance(rolled, Decision):
            return rolled
        times = _gamble(ring, attacker.name, name, stake)
        exchange = Exchange(attacker.name, name, (attack.successes, rolled), times=times)
        exchanges = (*attack.exchanges, exchange) if times else attack.exchanges
        return attack._replace(to_roll=attack.to_roll[1:], exchanges=exchanges)
    if len(attack.exchanges) > 1 and not attack.shared_out:
        return _split(attack, attack.successes, answer)
    return _mark_or_reveal(ring, attack, answer) if attack.exchanges and attacker.standing else None


def among_standing(attack: Attack, corners: Mapping[str, Corner]) -> Attack | None:
    """What is left of an attack once the GM has put fighters out."""
    if not corners[attack.attacker].standing:
        return None
    if attack.to_roll is None:
        return attack
    to_roll = tuple(target for target in attack.to_roll if corners[target[0]].standing)
    exchanges = tuple(
        e for e in attack.exchanges if corners[e.attacker].standing and corners[e.defender].standing
    )
    return attack._replace(to_roll=to_roll, exchanges=exchanges) if to_roll or exchanges else None


def next_pool(
    corners: Mapping[str, Corner], corner: Corner, side: Side, opponents: Sequence[Corner]
) -> Pool:
    return pool_of(corner, side, opponents, engaged_allies(corners.values(), corner, opponents))


def _roll(
    ring: Ring, corner: Corner, side: Side, opponents: Sequence[Corner], intellect: bool | None
) -> int | Decision:
    pool = next_pool(ring.corners, corner, side, opponents)
    if pool.offer > 1 and intellect is None:
        return ChooseIntellect(corner.name, side, pool.dice, pool.multiplied().dice)
    if intellect:
        pool = pool.multiplied()
    spend_waiting(corner, side, opponents)
    roll = ring.roll(corner, pool.dice, side, pool)
    successes, changes = pool.settle(roll.successes)
    names = tuple(opponent.name for opponent in opponents)
    ring.tell(Rolled(corner.name, side, names, pool.terms, pool.times, roll, changes, successes))
    return successes


def _gamble(ring: Ring, attacker: str, target: str, stake: int) -> int:
    """The multiplier on the attack's damage: 0 voids it."""
    if not stake:
        return 1
    roll = ring.roll(ring.corners[attacker], 1, "insanity", f"{target}'s taunt")
    times = 0 if roll.successes else stake
    ring.tell(Gambled(attacker, target, roll, times))
    return times


def _split(attack: Attack, successes: int, shares: Sequence[int] | None) -> Attack | Decision:
    if shares is None:
        names, defenses = zip(
            *((e.defender, e.successes[1]) for e in attack.exchanges), strict=True
        )
        return ChooseSplit(attack.attacker, successes, names, defenses)
    exchanges = tuple(
        exchange._replace(successes=(share, exchange.successes[1]))
        for exchange, share in zip(attack.exchanges, shares, strict=True)
    )
    return attack._replace(exchanges=exchanges, shared_out=True)


def _mark_or_reveal(ring: Ring, attack: Attack, marking: Any) -> Attack | Decision:
    """Every attack is marked, then every defense, and only then is the first pair revealed."""
    exchanges = attack.exchanges
    for side, field in zip(Side, ("attack", "defense"), strict=True):
        for place, exchange in enumerate(exchanges):
            if getattr(exchange, field) is None:
                if marking is None:
                    return _ask(ring, exchange, side, exchanges[:place])
                marked = exchange._replace(**{field: marking})
                return attack._replace(
                    exchanges=(*exchanges[:place], marked, *exchanges[place + 1 :])
                )
    first, *later = exchanges
    assert first.attack is not None and first.defense is not None
    due = reveal(ring, first, first.attack, first.defense)
    return attack._replace(exchanges=(due, *later) if due else tuple(later))


def _ask(ring: Ring, exchange: Exchange, side: Side, earlier: Sequence[Exchange]) -> ChooseMarking:
    allowance, situation = exchange.allowance(ring.corners, side), exchange.situation(ring.corners)
    made = [other.attack for other in earlier if other.attack is not None]
    if side == Side.OFFENSE and made:
        allowance, situation = after_markings(allowance, situation, made)
    return ChooseMarking(
        exchange.name(side), exchange.name(side.opposite), side, allowance, situation
    )
