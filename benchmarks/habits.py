"""Can one habit beat solved play? A player follows its advice but for that habit, in mirror fights.

    python benchmarks/habits.py [FIGHTS]

The fighters are the standard one with each of the five styles, the panel's other builds with a
style each, and the example player fighters. Each habit gets 10,000 fights with each of them, and a
draw counts half. The exit status is 1 if a habit wins more than 53% with any fighter.
"""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from cardsmith.turbo.model.cast import Cast
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.play.simulation import simulate_fights
from cardsmith.turbo.play.ways import Mix, Setting, Strategy, Turn
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.pools import Pool
from cardsmith.turbo.solver.solved_play import SolvedPlay
from cardsmith.turbo.sources import load_fighter

STYLES = ("ryuketsu", "bloody-claw", "burning-mosquito", "cruel-dragon", "frozen-fang")
EXAMPLES = ("kaede", "pip", "sigrun", "vesper")
FIGHTS, SEED, LIMIT = 10_000, 1, 0.53
NEARLY_OUT = 10


@dataclass(frozen=True)
class Habit:
    """A way to play. `act` gets the turn, the advised action and the fighter."""

    act: Callable[[Turn, Action, Fighter], Action] = lambda turn, advised, fighter: advised
    mark: Callable[[Mix], Mix] = lambda mix: mix
    intellect: bool | None = None

    def strategy(self, attacker: Corner, defender: Corner) -> Any:
        return Habitual(self, SolvedPlay().strategy(attacker, defender), attacker.fighter)


class Habitual:
    """A `Strategy` that is the advised one, except where the habit says otherwise."""

    def __init__(self, habit: Habit, advised: Strategy, fighter: Fighter) -> None:
        self._habit, self._advised, self._fighter = habit, advised, fighter
        # The fast path asks once for lives that play alike, so it must know where habits change.
        own, theirs = advised.turn_lives
        full = fighter.stats.life
        self.turn_lives = sorted({*own, full // 4, full - 1}), sorted({*theirs, NEARLY_OUT})
        self._marked: dict[int, tuple[Mix, Mix]] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._advised, name)

    def action(self, turn: Turn) -> Action:
        return self._habit.act(turn, self._advised.action(turn), self._fighter)

    def uses_intellect(self, side: Side, pool: Pool) -> bool:
        always = self._habit.intellect
        return self._advised.uses_intellect(side, pool) if always is None else always

    def mixes(
        self, sides: Sequence[Side], settings: Sequence[Setting], lives: Iterable[Sequence[int]]
    ) -> list[list[Mix]]:
        return [list(map(self._mark, some)) for some in self._advised.mixes(sides, settings, lives)]

    def _mark(self, mix: Mix) -> Mix:
        if id(mix) not in self._marked:
            self._marked[id(mix)] = mix, self._habit.mark(mix)
        return self._marked[id(mix)][1]


def taunting_with(trait: Trait) -> Habit:
    def mark(mix: Mix) -> Mix:
        return [(replace(m, traits=tuple((box, trait) for box, _ in m.traits)), p) for m, p in mix]

    return Habit(mark=mark)


def doing(action: Action, when: Callable[[Turn, Fighter], object]) -> Habit:
    return Habit(lambda turn, advised, fighter: action if when(turn, fighter) else advised)


def never(action: Action) -> Habit:
    return Habit(lambda turn, advised, fighter: Action.ATTACK if advised == action else advised)


def habits(fighter: Fighter) -> Iterator[tuple[str, Habit]]:
    for trait, _ in fighter.traits:
        yield f"always taunts with {trait}", taunting_with(trait)
    yield "always the likeliest marking", Habit(mark=lambda mix: [max(mix, key=lambda m: m[1])])
    yield "each advised marking as often", Habit(mark=lambda mix: [(m, 1.0) for m, _ in mix])
    if fighter.trait(Trait.INTELLECT):
        yield "always uses intellect", Habit(intellect=True)
        yield "never uses intellect", Habit(intellect=False)
    yield "never recharges", never(Action.RECHARGE)
    yield "never recovers", never(Action.RECOVER)
    yield "recharges at no spirit", doing(Action.RECHARGE, lambda t, _: not t.spirit[0])
    yield (
        "recharges when taunted and short of spirit",
        doing(Action.RECHARGE, lambda t, f: t.own.hexes and t.spirit[0] < f.stats.spirit),
    )
    yield (
        "recovers when taunted and hurt",
        doing(Action.RECOVER, lambda t, f: t.own.hexes and t.life[0] < f.stats.life),
    )
    yield (
        "recovers at a quarter of its life or less",
        doing(Action.RECOVER, lambda t, f: t.life[0] <= f.stats.life // 4),
    )
    yield (
        f"always attacks a foe at {NEARLY_OUT} life or less",
        doing(Action.ATTACK, lambda t, _: t.life[1] <= NEARLY_OUT),
    )


def fighters() -> Iterator[tuple[str, Fighter]]:
    panel, standard = Cast(panel=True), [load_fighter(style) for style in STYLES]
    yield from ((fighter.name, fighter) for fighter in standard)
    for place, build in enumerate(panel.builds(standard)[1:]):
        style = standard[place % len(standard)]
        yield f"{style.name} on the {build}", panel.playing(style)[place + 1]
    yield from ((fighter.name, fighter) for fighter in map(load_fighter, EXAMPLES))


def win_rates(fighter: Fighter, fights: int) -> dict[str, float]:
    return {
        name: simulate_fights(
            fighter, fighter, (habit, SolvedPlay()), fights=fights, seed=SEED, detail=False
        ).score
        for name, habit in habits(fighter)
    }


def main() -> None:
    fights = int(sys.argv[1]) if sys.argv[1:] else FIGHTS
    rates: dict[str, dict[str, float]] = {}
    for name, fighter in fighters():
        for habit, rate in win_rates(fighter, fights).items():
            rates.setdefault(habit, {})[name] = rate
    print("| habit | fighters | mean | most | with |\n|---|---|---|---|---|")
    for habit, by_fighter in sorted(rates.items()):
        best = max(by_fighter, key=by_fighter.__getitem__)
        figures = f"{fmean(by_fighter.values()):.1%} | {by_fighter[best]:.1%}"
        print(f"| {habit} | {len(by_fighter)} | {figures} | {best} |")
    most = max(max(by_fighter.values()) for by_fighter in rates.values())
    print(f"\n{fights:,} fights each, so a rate is good to ±{98 / fights**0.5:.1f} points (95%).")
    print(f"The most that a habit wins is {most:.1%}, and the limit is {LIMIT:.0%}.")
    sys.exit(most > LIMIT)


if __name__ == "__main__":
    main()
