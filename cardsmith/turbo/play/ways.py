"""Ways to play: the interface, and the two that need no solver."""

import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import Protocol

from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import ATTACKS, Side, Symbol
from cardsmith.turbo.play.exchange import Situation
from cardsmith.turbo.rules.allowance import Allowance
from cardsmith.turbo.rules.beats import guard, plan, strike
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.play_rules import play_rules

Mix = Sequence[tuple[Marking, float]]

# A roll with more legal markings than this is played from a fixed sample of them.
MAX_CANDIDATES = 2000


class Way(Protocol):
    """How the computer marks. It must pickle, and give the same answer in every process."""

    def mix(self, attacker: Fighter, defender: Fighter, side: Side, situation: Situation) -> Mix:
        """Legal markings for the fighter on `side`, each with a weight above 0."""
        ...


class RandomPlay:
    """Every legal marking is as likely as any other."""

    def mix(self, attacker: Fighter, defender: Fighter, side: Side, situation: Situation) -> Mix:
        fighter = attacker if side == Side.OFFENSE else defender
        return candidates(Allowance.of(fighter, side, situation.successes(side)))


class GreedyPlay:
    """The most damage if nothing is stopped, and the boxes that save the most life on average."""

    def mix(self, attacker: Fighter, defender: Fighter, side: Side, situation: Situation) -> Mix:
        if side == Side.OFFENSE:
            allowance = Allowance.of(attacker, side, situation.attack_successes)
            return greedy_attacks(attacker, defender, allowance, situation.attacker_spirit)
        allowance = Allowance.of(defender, side, situation.defense_successes)
        threatened = max(0, min(situation.attack_successes - situation.delay, allowance.successes))
        state = (situation.defender_spirit, threatened, situation.frozen)
        return _greedy_defenses(attacker, defender, allowance, *state)


@lru_cache(maxsize=128)
def candidates(allowance: Allowance) -> Mix:
    """The legal markings, evenly weighted."""
    markings = list(islice(allowance.markings(), MAX_CANDIDATES + 1))
    if len(markings) > MAX_CANDIDATES:
        luck = random.Random(allowance.successes)
        markings = list(dict.fromkeys(_wander(allowance, luck) for _ in range(MAX_CANDIDATES)))
    return tuple((marking, 1.0) for marking in markings)


def _wander(allowance: Allowance, luck: random.Random) -> Marking:
    path: tuple[str, ...] = ()
    while ahead := allowance.next_boxes(path):
        path += (ahead[int(luck.random() * len(ahead))],)
    groups, combos = [], allowance.combos
    while path:
        length = 1 + int(luck.random() * allowance.longest_combo(path)) if combos else 1
        groups.append(path[:length])
        path, combos = path[length:], combos - (length > 1)
    return Marking(tuple(groups))


@lru_cache(maxsize=512)
def greedy_attacks(attacker: Fighter, defender: Fighter, allowance: Allowance, spirit: int) -> Mix:
    symbols = allowance.track.symbols

    def gain(marking: Marking) -> int:
        life = 0
        for step in plan(attacker, Side.OFFENSE, marking, spirit):
            if step.parts and not step.wait:
                parts = tuple(symbols[box] for box in step.parts)
                life += strike(attacker, defender, parts, None).to_defender
            life += attacker.stats.regain * (step.symbol == Symbol.REGAIN)
        return life

    return _best({marking: gain(marking) for marking, _ in candidates(allowance)})


@lru_cache(maxsize=2048)
def _greedy_defenses(
    attacker: Fighter,
    defender: Fighter,
    allowance: Allowance,
    spirit: int,
    threatened: int,
    frozen: bool,
) -> Mix:
    """Only the first `threatened` boxes meet an attack."""
    threats = [s for s in attacker.track(Side.OFFENSE).symbols.values() if s in ATTACKS]
    saves = {
        defense: sum(_saved(attacker, defender, threat, defense) for threat in threats)
        for defense in {None, *allowance.track.symbols.values()}
    }
    # Whole numbers, so that ties are exact: everything is scaled by the number of threats.
    regain = defender.stats.regain * max(1, len(threats))

    def gain(marking: Marking) -> int:
        steps = plan(defender, Side.DEFENSE, marking, spirit)
        saved = sum(saves[guard(step, frozen=frozen)] for step in steps[:threatened])
        return saved + regain * sum(step.symbol == Symbol.REGAIN for step in steps)

    return _best({marking: gain(marking) for marking, _ in candidates(allowance)})


def _saved(attacker: Fighter, defender: Fighter, threat: Symbol, defense: Symbol | None) -> int:
    undefended = strike(attacker, defender, (threat,), None).to_defender
    if defense == Symbol.COUNTER and threat in play_rules(attacker.ruleset).counter:
        return undefended
    hit = strike(attacker, defender, (threat,), defense)
    return undefended - hit.to_defender + hit.to_attacker


def _best(gains: dict[Marking, int]) -> Mix:
    most = max(gains.values())
    return tuple((marking, 1.0) for marking, gain in gains.items() if gain == most)
