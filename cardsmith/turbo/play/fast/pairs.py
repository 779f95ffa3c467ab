"""Pairs of markings, each played out once and then replayed at any life that cannot matter."""

from typing import NamedTuple

from cardsmith.turbo.play.fast.draws import Marked
from cardsmith.turbo.rules.beat import BeatState, Played, Vitals
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.exchange import Situation, play_pair

_KEPT_PAIRS = 30_000
# The fields of a `Situation`, which takes several times as long to make.
Numbers = tuple[int, int, int, int, int, bool, int]


class Course(NamedTuple):
    """What a pair of markings came to, as changes to the attacker's and the defender's `Vitals`.

    `lives` has, for each, the least and the most life from which it goes the same way. `taunts` are
    the beats on which each taunts, counting from 0, with whether it is the defender.
    """

    attacker: Vitals
    defender: Vitals
    lives: tuple[int, int, int, int]
    taunts: tuple[tuple[int, bool], ...]
    beats: int
    countered: bool
    wait: int


class Pairs:
    def __init__(self) -> None:
        self._known: dict[tuple[object, ...], Course] = {}

    def course(
        self, attacker: Corner, defender: Corner, now: Numbers, attack: Marked, defense: Marked
    ) -> Course:
        key = (attack, defense, attacker.spirit, defender.spirit, now[4:])
        if course := self._known.get(key):
            low, high, their_low, their_high = course.lives
            if low <= attacker.life <= high and their_low <= defender.life <= their_high:
                return course
        elif len(self._known) > _KEPT_PAIRS:
            self._known.clear()
        played = _course(attacker, defender, Situation._make(now), attack, defense)
        if played.lives[0] < played.lives[1] and played.lives[2] < played.lives[3]:
            self._known[key] = played
        return played


def _course(
    attacker: Corner, defender: Corner, now: Situation, attack: Marked, defense: Marked
) -> Course:
    own = Vitals(attacker.life, attacker.spirit)
    theirs = Vitals(defender.life, defender.spirit, frozen=now.frozen)
    state, fighters = BeatState(own, theirs, now.times), (attacker.fighter, defender.fighter)
    beats = list(play_pair(*fighters, state, attack.steps, defense.steps, now.delay))
    taunts = tuple(
        (beat, defends)
        for beat, played in enumerate(beats)
        for defends in (False, True)
        if (played.parry if defends else played.blow).taunts
    )
    lives = (*_lives(attacker, beats, 0), *_lives(defender, beats, 1))
    end, countered, wait = (
        (beats[-1].state, beats[-1].countered, beats[-1].wait) if beats else (state, False, 0)
    )
    own = Vitals(end.attacker.life - own.life, *end.attacker[1:])
    theirs = Vitals(end.defender.life - theirs.life, *end.defender[1:])
    return Course(own, theirs, lives, taunts, len(beats), countered, wait)


def _lives(corner: Corner, beats: list[Played], place: int) -> tuple[int, int]:
    """Only its own life, if it fell or was healed to the full: either may have been cut short."""
    full, start = corner.fighter.stats.life, corner.life
    lowest, highest = start, 0
    for played in beats:
        vitals, did = played.state[:2][place], played.parry if place else played.blow
        life = vitals.life
        lowest = min(lowest, life - did.regained)
        if (did.symbol and did.symbol.regains) or (played.strike and played.strike.drain):
            highest = max(highest, life)
    if not lowest or highest >= full:
        return start, start
    return start - lowest + 1, start + full - highest
