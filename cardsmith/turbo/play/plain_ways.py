"""The two ways to play that need no solver."""

import random
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice

from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.play.ways import Kind, Lives, Mix, Setting, Strategy, Tactics, Turn
from cardsmith.turbo.rules.allowance import Allowance
from cardsmith.turbo.rules.beat import Played
from cardsmith.turbo.rules.beat_table import Cue, beat_table
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.pools import Pool

# A roll with more legal markings than this is played from a fixed sample of them.
MAX_CANDIDATES = 2000


class PlainWay(ABC):
    """It always attacks, uses intellect for more dice, and taunts with the highest trait.

    Of several opponents, it attacks the one with the least life.
    """

    @abstractmethod
    def mix(
        self, attacker: Fighter, defender: Fighter, side: Side, situation: Situation
    ) -> Mix: ...

    def strategy(self, attacker: Corner, defender: Corner) -> Strategy:
        return _PlainStrategy(self, attacker.fighter, defender.fighter)

    def tactics(self, corners: Collection[Corner]) -> Tactics:
        return _PlainTactics(self)


@dataclass(frozen=True, eq=False)
class _PlainTactics:
    way: PlainWay

    def turn(self, own: Corner, corners: Collection[Corner]) -> tuple[Action, Sequence[Corner]]:
        opponents = (c for c in corners if c.team != own.team and c.standing)
        return Action.ATTACK, (min(opponents, key=lambda corner: corner.life),)

    def shares(
        self,
        own: Corner,
        corners: Collection[Corner],
        successes: int,
        defenses: Sequence[tuple[Corner, int]],
    ) -> Sequence[int]:
        return even_shares(successes, len(defenses))

    def mix(self, attacker: Corner, defender: Corner, side: Side, setting: Setting) -> Mix:
        return self.way.mix(attacker.fighter, defender.fighter, side, setting.situation)


@dataclass(frozen=True, eq=False)
class _PlainStrategy:
    way: PlainWay
    attacker: Fighter
    defender: Fighter
    rough: bool = False
    turn_lives: Lives = ((), ())

    def action(self, turn: Turn) -> Action:
        return Action.ATTACK

    def uses_intellect(self, side: Side, pool: Pool) -> bool:
        return pool.largest().times > 1

    def kinds(self, settings: Sequence[Setting]) -> list[Kind]:
        return [Kind(setting.situation, ((), ())) for setting in settings]

    def mixes(
        self, sides: Sequence[Side], settings: Sequence[Setting], lives: Iterable[Sequence[int]]
    ) -> list[list[Mix]]:
        fighters = self.attacker, self.defender
        return [
            [self.way.mix(*fighters, side, one.situation) for one in settings] for side in sides
        ]


class RandomPlay(PlainWay):
    """Every legal marking is as likely as any other."""

    def mix(self, attacker: Fighter, defender: Fighter, side: Side, situation: Situation) -> Mix:
        fighter = attacker if side == Side.OFFENSE else defender
        return candidates(Allowance.of(fighter, side, situation.successes(side)))


class GreedyPlay(PlainWay):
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


def even_shares(successes: int, targets: int) -> list[int]:
    share, spare = divmod(successes, targets)
    return [share + (place < spare) for place in range(targets)]


def still_open(
    mix: Mix, attacker: Fighter, defender: Fighter, allowance: Allowance, situation: Situation
) -> Mix:
    """A mix knows nothing of the boxes that went to another opponent."""
    legal = [row for row in mix if allowance.allows(row[0])]
    return legal or greedy_attacks(attacker, defender, allowance, situation.attacker_spirit)


@lru_cache(maxsize=512)
def greedy_attacks(attacker: Fighter, defender: Fighter, allowance: Allowance, spirit: int) -> Mix:
    table = beat_table(attacker, defender)

    def gain(marking: Marking) -> int:
        return sum(_gain(played) for _, played in table.marked(allowance.track, marking, spirit))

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
    table, boxes = beat_table(attacker, defender), attacker.track(Side.OFFENSE).symbols.values()
    threats = [Cue.paid(symbol) for symbol in boxes if symbol.attacks]

    @cache
    def saves(parry: Cue | None) -> int:
        return -sum(_gain(table.play(threat, parry, False, frozen)) for threat in threats)

    def gain(marking: Marking) -> int:
        # Whole numbers, so that ties are exact: everything is scaled by the number of threats.
        beats = list(table.marked(allowance.track, marking, spirit))
        saved = sum(saves(cue) - saves(None) for cue, _ in beats[:threatened])
        return saved + max(1, len(threats)) * sum(played.parry.regained for _, played in beats)

    return _best({marking: gain(marking) for marking, _ in candidates(allowance)})


def _gain(played: Played) -> int:
    """The attacker's, in life, the defender's regain aside."""
    hit = played.strike
    return played.blow.regained + (hit.to_defender - hit.to_attacker if hit else 0)


def _best(gains: dict[Marking, int]) -> Mix:
    most = max(gains.values())
    return tuple((marking, 1.0) for marking, gain in gains.items() if gain == most)
