"""Whole fights by the computer, and their statistics."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from cardsmith.documents.house_rules import HouseRules, rules_json
from cardsmith.solving.intervals import rate_interval
from cardsmith.talos.balance.computer import Computer
from cardsmith.talos.model.contestant import Contestant, Pair
from cardsmith.talos.model.injuries import Wounds
from cardsmith.talos.model.terms import Distance
from cardsmith.talos.play import events
from cardsmith.talos.play.dice import SeededDice
from cardsmith.talos.play.engine import apply
from cardsmith.talos.play.saved_fight import SavedFight
from cardsmith.talos.play.state import Fight, new_fight, side_names

TACTICS = {
    events.ContestBegan: "contests",
    events.Hit: "hits",
    events.Predicted: "predictions",
    events.Feinted: "feints",
    events.Ventured: "ventures",
    events.ClashBegan: "clashes",
}


@dataclass
class TalosSimulation:
    """What many Law of Talos fights came to. Pairs are in the order of `names`."""

    names: tuple[str, str]
    seed: int
    distance: Distance
    wins: tuple[int, int] = (0, 0)
    draws: int = 0
    on_stamina: int = 0  # fights that reached the round limit
    lengths: Counter[int] = field(default_factory=Counter)  # fights by their rounds
    tactics: Counter[tuple[str, str]] = field(default_factory=Counter)  # by name and tactic
    house_rules: HouseRules | None = None
    uses: Counter[tuple[str, str]] = field(default_factory=Counter)  # by name and ability
    with_effects: tuple[tuple[str, ...], ...] = ((), ())  # each side's abilities
    without_effects: tuple[tuple[str, ...], ...] = ((), ())

    @property
    def fights(self) -> int:
        return sum(self.wins) + self.draws

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * fights for rounds, fights in self.lengths.items()) / self.fights

    @property
    def intervals(self) -> list[tuple[float, float]]:
        """The 95% interval of each side's win rate."""
        return [rate_interval(wins, self.fights) for wins in self.wins]

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the first contestant's win rate."""
        return self.intervals[0]

    def as_json(self) -> dict[str, Any]:
        return {
            "names": list(self.names),
            "fights": self.fights,
            "wins": list(self.wins),
            "draws": self.draws,
            "seed": self.seed,
            "distance": str(self.distance),
            "on_stamina": self.on_stamina,
            "mean_rounds": self.mean_rounds,
            "interval": list(self.interval),
            "rounds": {str(rounds): fights for rounds, fights in sorted(self.lengths.items())},
            "tactics": {t: [self.tactics[n, t] for n in self.names] for t in TACTICS.values()},
            "abilities": [
                [{"name": ability, "uses": self.uses[name, ability]} for ability in abilities]
                for name, abilities in zip(self.names, self.with_effects, strict=True)
            ],
            "without_effects": [list(abilities) for abilities in self.without_effects],
            **rules_json(self.house_rules),
        }

    def add(self, other: "TalosSimulation") -> None:
        self.wins = self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]
        self.draws += other.draws
        self.on_stamina += other.on_stamina
        self.lengths += other.lengths
        self.tactics += other.tactics
        self.uses += other.uses


_COUNTED = {*TACTICS, events.AbilityUsed}


def play_fight(
    contestants: Pair,
    luck: str,
    *,
    distance: Distance | None = None,
    wounds: tuple[Wounds | None, Wounds | None] = (None, None),
) -> Fight:
    dice = SeededDice(luck)
    fight = new_fight(contestants, dice, distance=distance, wounds=wounds)
    for call in Computer(dice).play(fight):
        apply(fight, call)
    return fight


def play_on(saved: SavedFight, *, calls: int | None = None, seed: int | None = None) -> SavedFight:
    """Let the computer make so many calls of a saved fight, or else finish it."""
    computer = Computer(SeededDice(f"{saved.seed if seed is None else seed} lots"))
    return saved.continued(lambda fight: computer.play(fight, calls), seed=seed)


def tally_fights(
    contestants: Pair, seed: int, distance: Distance, numbers: range
) -> TalosSimulation:
    tally = TalosSimulation(side_names(*contestants), seed, distance)
    tally.with_effects = tuple(tuple(a.name for a in c.abilities if a.effects) for c in contestants)
    tally.without_effects = tuple(map(idle_abilities, contestants))
    for number in numbers:
        fight = play_fight(contestants, f"{seed} fight {number}", distance=distance)
        first, second = (side is fight.winner for side in fight.sides)
        tally.wins = tally.wins[0] + first, tally.wins[1] + second
        tally.draws += fight.winner is None
        limit = fight.rules.computer.round_limit
        tally.on_stamina += fight.round > limit
        tally.lengths[min(fight.round, limit)] += 1
        for event in [event for event in fight.events if type(event) in _COUNTED]:
            if tactic := TACTICS.get(type(event)):
                tally.tactics[getattr(event, "who"), tactic] += 1  # noqa: B009 (not every event has one)
            elif type(event) is events.AbilityUsed:
                tally.uses[event.who, event.ability] += 1
    return tally


def idle_abilities(contestant: Contestant) -> tuple[str, ...]:
    """Those with no effects, which the computer cannot use."""
    return tuple(ability.name for ability in contestant.abilities if not ability.effects)
