"""The rules of an exchange around its beats: which boxes meet, and what counters and ice leave."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side, Symbol
from cardsmith.turbo.model.track import Track
from cardsmith.turbo.rules.allowance import Allowance
from cardsmith.turbo.rules.beat import BeatState, Played, Step, payments, play_beat
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.play_rules import play_rules

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# One fight's number or, on the fast path, an array of them.
Count = TypeVar("Count", int, "NDArray[np.int64]")


class Situation(NamedTuple):
    """What both players know as they mark, life aside.

    `frozen` says that the defender cannot dodge; `times` is insanity's multiplier on the damage.
    """

    attack_successes: int
    defense_successes: int
    attacker_spirit: int
    defender_spirit: int
    delay: int = 0
    frozen: bool = False
    times: int = 1

    def successes(self, side: Side) -> int:
        return self.attack_successes if side == Side.OFFENSE else self.defense_successes


def group_steps(group: tuple[Symbol, ...]) -> list[Step]:
    """The steps of a lone box or a combo."""
    return [Step(symbol, len(group) > 1, group[place:]) for place, symbol in enumerate(group, 1)]


def steps_of(track: Track, marking: Marking) -> list[Step]:
    return [step for group in marking.groups for step in group_steps(track.symbols_at(group))]


def after_markings(
    allowance: Allowance, situation: Situation, made: Sequence[Marking]
) -> tuple[Allowance, Situation]:
    """An attacker's markings share one card, one combo limit and one store of spirit."""
    taken = [box for marking in made for box in marking.boxes]
    combos = allowance.combos - sum(len(marking.combos) for marking in made)
    spirit = situation.attacker_spirit
    spirit -= sum(box.cost for box in payments(allowance.track.symbols_at(taken), spirit))
    left = replace(allowance, taken=frozenset(taken), combos=combos)
    return left, situation._replace(attacker_spirit=spirit)


def play_pair(
    attacker: Fighter,
    defender: Fighter,
    state: BeatState,
    blows: Sequence[Step],
    parries: Sequence[Step],
    delay: int = 0,
) -> Iterator[Played]:
    """Each beat of two markings, until both run out, or a counter or a knock-out ends them."""
    late = [*[None] * delay, *parries] if parries else []
    for blow, parry in zip_longest(blows, late):
        played = play_beat(attacker, defender, state, blow, parry)
        yield played
        if played.countered or played.knock_out:
            return
        state = played.state


def after_counter(
    attack: Count, defense: Count, delay: Count, beat: Count, wait: Count
) -> tuple[Count, Count, Count]:
    """The next pair's attack successes, defense successes and delay. The roles have swapped.

    The counter fired on `beat`, counting from 1, and the attack was to land `wait` beats later.
    """
    return defense - (beat - delay), attack - (beat + wait), wait


def freezes(wielder: Fighter, landed: Count, foiled: Count) -> Count:
    """Whether an exchange in which so many of its parts landed and were foiled ends in ice."""
    most = play_rules(wielder.ruleset).ice if "ice" in wielder.effects else 0
    return landed * (foiled < most)
