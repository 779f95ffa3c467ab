"""A turn spent attacking one opponent or several: the rolls, the markings and the exchanges."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from cardsmith.dice import Dice
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.decisions import (
    ChooseIntellect,
    ChooseMarking,
    ChooseSplit,
    ChooseTargets,
)
from cardsmith.turbo.play.events import Message
from cardsmith.turbo.play.exchange import Exchange, opposite
from cardsmith.turbo.play.fight_events import Gambled, Rolled
from cardsmith.turbo.rules.beats import plan
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.turbo.rules.pools import gamble, pool_of, spend_taunts

T = TypeVar("T")
# Play yields events, and decisions whose answers are sent back in.
Flow = Generator[Message, Any, T]


def attack(attacker: Corner, standing: Sequence[Corner], dice: Dice) -> Flow[None]:
    opponents = {corner.name: corner for corner in standing if corner.team != attacker.team}
    names = tuple(opponents)
    if len(names) > 1:
        names = yield ChooseTargets(attacker.name, names)
    targets = [opponents[name] for name in names]
    stakes = {target: gamble(attacker, target) for target in targets}
    successes = yield from _roll(attacker, Side.OFFENSE, targets, standing, dice)
    defenses, times = {}, {}
    for target in targets:
        defense = yield from _roll(target, Side.DEFENSE, [attacker], standing, dice)
        times[target] = yield from _gamble(attacker, target, stakes[target], dice)
        if times[target]:
            defenses[target] = defense
    shares: Sequence[int] = [successes] * len(defenses)
    if len(defenses) > 1:
        names = tuple(target.name for target in defenses)
        shares = yield ChooseSplit(attacker.name, successes, names, tuple(defenses.values()))
    exchanges = [
        Exchange(attacker, target, (share, defenses[target]), dice, times=times[target])
        for target, share in zip(defenses, shares, strict=True)
    ]
    pairs = yield from _first_markings(exchanges)
    for exchange, pair in zip(exchanges, pairs, strict=True):
        if attacker.standing:
            yield from _play_out(exchange, *pair)


def _roll(
    corner: Corner, side: Side, opponents: Sequence[Corner], standing: Sequence[Corner], dice: Dice
) -> Flow[int]:
    allies = sum(other.team == corner.team for other in standing) - 1
    pool = pool_of(corner, side, opponents, allies)
    if pool.offer > 1 and (
        yield ChooseIntellect(corner.name, side, pool.dice, pool.multiplied().dice)
    ):
        pool = pool.multiplied()
    spend_taunts(corner, side, opponents)
    roll = dice.roll(pool.dice, play_rules(corner.fighter.ruleset).die)
    successes, changes = pool.settle(roll.successes)
    names = tuple(opponent.name for opponent in opponents)
    yield Rolled(corner.name, side, names, pool.terms, pool.times, roll, changes, successes)
    return successes


def _gamble(attacker: Corner, target: Corner, stake: int, dice: Dice) -> Flow[int]:
    """The multiplier on the attack's damage: 0 voids it."""
    if not stake:
        return 1
    roll = dice.roll(1, play_rules(attacker.fighter.ruleset).die)
    times = 0 if roll.successes else stake
    yield Gambled(attacker.name, target.name, roll, times)
    return times


def _first_markings(exchanges: Sequence[Exchange]) -> Flow[list[tuple[Marking, Marking]]]:
    """The attacker's markings share one card, one combo limit and one store of spirit."""
    attacks: list[Marking] = []
    for exchange in exchanges:
        asked = _ask(exchange, Side.OFFENSE)
        for earlier in attacks:
            asked = _after(asked, earlier, exchange.attacker)
        attacks.append((yield asked))
    pairs = []
    for exchange, marking in zip(exchanges, attacks, strict=True):
        pairs.append((marking, (yield _ask(exchange, Side.DEFENSE))))
    return pairs


def _after(asked: ChooseMarking, earlier: Marking, attacker: Corner) -> ChooseMarking:
    allowance, spirit = asked.allowance, asked.situation.attacker_spirit
    spirit -= sum(step.cost for step in plan(attacker.fighter, Side.OFFENSE, earlier, spirit))
    taken, combos = allowance.taken | set(earlier.boxes), allowance.combos - len(earlier.combos)
    return replace(
        asked,
        allowance=replace(allowance, taken=taken, combos=combos),
        situation=asked.situation._replace(attacker_spirit=spirit),
    )


def _play_out(exchange: Exchange, attack: Marking, defense: Marking) -> Flow[None]:
    yield from exchange.play(attack, defense)
    while exchange.due:
        attack = yield _ask(exchange, Side.OFFENSE)
        defense = yield _ask(exchange, Side.DEFENSE)
        yield from exchange.play(attack, defense)


def _ask(exchange: Exchange, side: Side) -> ChooseMarking:
    name, opponent = exchange.corner(side).name, exchange.corner(opposite(side)).name
    return ChooseMarking(name, opponent, side, exchange.allowance(side), exchange.situation)
