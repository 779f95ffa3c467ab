"""The computer as a player of a logged fight."""

from collections.abc import Sequence
from typing import Any

from cardsmith.dice import Dice, thresholds
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play import decisions
from cardsmith.turbo.play.attack import next_pool
from cardsmith.turbo.play.plain_ways import even_shares, still_open
from cardsmith.turbo.play.turns import FightState
from cardsmith.turbo.play.ways import Mix, Setting, Turn, Way
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.pools import Pool, Waiting


class Computer:
    """It plays a duel by its way's strategy, and a team fight by its tactics.

    With `split`, it attacks all its opponents at once, and shares its successes out evenly.
    """

    def __init__(self, way: Way, *, split: bool = False) -> None:
        self.way, self.split = way, split

    def decide(self, state: FightState, dice: Dice) -> object:
        """Its answer to the state's decision. A marking takes one draw from the fight's dice."""
        options = self.options(state)
        if not isinstance(state.decision, decisions.ChooseMarking):
            return options[0][0]
        return options[dice.pick(thresholds([weight for _, weight in options]))][0]

    def options(self, state: FightState) -> Sequence[tuple[Any, float]]:
        """The answers that it chooses among, with their weights."""
        if state.decision is None:
            return []
        if isinstance(state.decision, decisions.ChooseMarking):
            return self._markings(state, state.decision)
        answer = self._in_a_duel if is_duel(state) else self._in_a_team
        return [(answer(state, state.decision), 1.0)]

    def _in_a_duel(self, state: FightState, asked: decisions.Decision) -> object:
        own, other = duellists(state)
        if isinstance(asked, decisions.ChooseIntellect):
            fighters = (own, other) if asked.side == Side.OFFENSE else (other, own)
            return self.way.strategy(*fighters).uses_intellect(asked.side, _pool(state, asked))
        waiting = Waiting.of(own, other), Waiting.of(other, own)
        turn = Turn(*waiting, (own.spirit, other.spirit), _life(own, other))
        return self.way.strategy(own, other).action(turn)

    def _in_a_team(self, state: FightState, asked: decisions.Decision) -> object:
        corners, own = state.corners, state.corners[asked.fighter]
        tactics = self.way.tactics(corners.values())
        match asked:
            case decisions.ChooseIntellect():
                return asked.multiplied > asked.plain
            case decisions.ChooseTargets() if self.split:
                return list(asked.opponents)
            case decisions.ChooseTargets():
                return [target.name for target in tactics.turn(own, corners.values())[1]]
            case decisions.ChooseSplit() if self.split:
                return even_shares(asked.successes, len(asked.targets))
            case decisions.ChooseSplit():
                met = [*zip(map(corners.__getitem__, asked.targets), asked.defenses, strict=True)]
                return list(tactics.shares(own, corners.values(), asked.successes, met))
        return tactics.turn(own, corners.values())[0]

    def _markings(self, state: FightState, asked: decisions.ChooseMarking) -> Mix:
        assert state.attack
        own, other = state.corners[asked.fighter], state.corners[asked.opponent]
        attacker, defender = (own, other) if asked.side == Side.OFFENSE else (other, own)
        setting = Setting.of(attacker, defender, asked.situation, state.attack.attacker)
        if is_duel(state):
            strategy = self.way.strategy(attacker, defender)
            return strategy.mixes([asked.side], [setting], [_life(attacker, defender)])[0][0]
        tactics = self.way.tactics(state.corners.values())
        mix = tactics.mix(attacker, defender, asked.side, setting)
        if not asked.allowance.taken:
            return mix
        return still_open(mix, attacker.fighter, defender.fighter, asked.allowance, asked.situation)


def is_duel(state: FightState) -> bool:
    """A team fight stays one to its end, however few still stand."""
    return len(state.corners) == 2


def duellists(state: FightState) -> tuple[Corner, Corner]:
    """Who has the decision, and the other."""
    assert state.decision
    first, second = state.corners.values()
    return (first, second) if first.name == state.decision.fighter else (second, first)


def _pool(state: FightState, asked: decisions.ChooseIntellect) -> Pool:
    assert state.attack and state.attack.to_roll
    targets = [name for name, _ in state.attack.to_roll]
    names = targets if asked.side == Side.OFFENSE else [state.attack.attacker]
    opponents = [state.corners[name] for name in names]
    return next_pool(state.corners, state.corners[asked.fighter], asked.side, opponents)


def _life(own: Corner, other: Corner) -> tuple[int, int]:
    """Venom bites before a fighter can act again, so it is as good as lost."""
    return max(1, own.life - own.venom), max(1, other.life - other.venom)
