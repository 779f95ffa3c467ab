"""The computer as a player of a logged fight."""

from collections.abc import Iterator, Mapping

from cardsmith.dice import thresholds
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play import decisions
from cardsmith.turbo.play.events import Event
from cardsmith.turbo.play.fight import Fight
from cardsmith.turbo.play.ways import Mix, Way, greedy_attacks


class Computer:
    """It always attacks: the opponent with the least life or, with `split`, all of them."""

    def __init__(self, way: Way, *, split: bool = False) -> None:
        self.way, self.split = way, split

    def decide(self, fight: Fight) -> object:
        """Its answer to the fight's decision. A marking takes one draw from the fight's dice."""
        match asked := fight.decision:
            case decisions.ChooseMarking():
                mix = self.mix(fight, asked)
                return mix[fight.dice.pick(thresholds([weight for _, weight in mix]))][0]
            case decisions.ChooseIntellect():
                return asked.multiplied > asked.plain
            case decisions.ChooseTargets():
                weakest = min(asked.opponents, key=lambda name: fight.corners[name].life)
                return asked.opponents if self.split else (weakest,)
            case decisions.ChooseSplit():
                share, spare = divmod(asked.successes, len(asked.targets))
                return [share + (place < spare) for place in range(len(asked.targets))]
        return decisions.Action.ATTACK

    def mix(self, fight: Fight, asked: decisions.ChooseMarking) -> Mix:
        """The markings it would choose among, which also serve a person as a hint."""
        own, other = fight.corners[asked.fighter].fighter, fight.corners[asked.opponent].fighter
        attacker, defender = (own, other) if asked.side == Side.OFFENSE else (other, own)
        mix = self.way.mix(attacker, defender, asked.side, asked.situation)
        if not asked.allowance.taken:
            return mix
        # A way to play knows nothing of the boxes that went to another opponent.
        legal = [row for row in mix if asked.allowance.allows(row[0])]
        spirit = asked.situation.attacker_spirit
        return legal or greedy_attacks(attacker, defender, asked.allowance, spirit)


def play_on(fight: Fight, computers: Mapping[str, Computer]) -> Iterator[Event]:
    """Let computers play their fighters, by name, until the end or a decision for someone else."""
    while fight.decision and fight.decision.fighter in computers:
        yield from fight.answer(computers[fight.decision.fighter].decide(fight))
