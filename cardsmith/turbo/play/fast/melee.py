"""Many team fights, one at a time and with no log.

Turns, pools and beats are the engine's own. Only the course of an attack is told again here, in the
same order and with the same draws, so that fight number n is the logged fight number n.
"""

from collections.abc import Sequence
from copy import copy

from cardsmith.dice import Dice, success_thresholds, thresholds
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play import turns
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.play.fast.pairs import Marked, Pairs
from cardsmith.turbo.play.fast.rolls import Rolls
from cardsmith.turbo.play.ring import Ring
from cardsmith.turbo.play.ways import Mix, Setting, Tactics, still_open
from cardsmith.turbo.rules.allowance import Allowance
from cardsmith.turbo.rules.beat import Vitals
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.exchange import (
    Situation,
    after_counter,
    after_markings,
    freezes,
    steps_of,
)
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.turbo.rules.pools import Waiting, engaged_allies, spend_waiting
from cardsmith.turbo.rules.taunts import contest, hexes, trait_at

_KEPT_MIXES = 50_000


class Melee:
    """`tactics` are each team's. What is worked out for one fight is kept for the next."""

    def __init__(self, corners: Sequence[Corner], tactics: Sequence[Tactics], rounds: int) -> None:
        self._corners, self._tactics, self._rounds = corners, tactics, rounds
        self._rules, self._rolls = play_rules(corners[0].fighter.ruleset), Rolls()
        # By identity, as hashing a mix costs more than using it. Each entry holds on to its mix.
        self._mixes: dict[tuple[int, int], tuple[Mix, tuple[int, ...], dict[int, Marked]]] = {}
        self._marked: dict[tuple[int, Side, Marking], Marked] = {}
        self._pairs = Pairs()
        self._taunts: dict[tuple[str, str, Trait], tuple[list[tuple[int, ...]], bool, bool]] = {}

    def play(self, seed: int, number: int) -> turns.FightState:
        """The fight as it ends."""
        state = turns.FightState({c.name: copy(c) for c in self._corners}, self._rounds)
        self._dice, self._all = Dice(seed, number), list(state.corners.values())
        ring = Ring(state.corners, self._rules, self._dice, lambda event: None)
        turns.advance(ring, state)
        while state.decision:
            own = state.corners[state.decision.fighter]
            action, targets = self._tactics[own.team].turn(own, self._all)
            if action == Action.ATTACK:
                self._attack(own, targets)
            turns.advance(ring, state, None if action == Action.ATTACK else action)
        return state

    def _attack(self, own: Corner, targets: Sequence[Corner]) -> None:
        self._mover, own.targets = own.name, tuple([target.name for target in targets])
        stakes = [Waiting.of(own, t).stake(self._rules) if own.hexes else 0 for t in targets]
        successes, met, doubled = self._roll(own, Side.OFFENSE, targets), [], []
        for target, stake in zip(targets, stakes, strict=True):
            defense = self._roll(target, Side.DEFENSE, (own,))
            if not stake or not self._dice.pick(success_thresholds(1, self._rules.die)):
                met.append((target, defense))
                doubled.append(stake or 1)
        shares: Sequence[int] = [successes] * len(met)
        if len(met) > 1:
            shares = self._tactics[own.team].shares(own, self._all, successes, met)
        due = [
            (target, Situation(share, defense, own.spirit, target.spirit, 0, target.frozen, times))
            for (target, defense), share, times in zip(met, shares, doubled, strict=True)
        ]
        attacks: list[Marked] = []
        for target, situation in due:
            attacks.append(self._mark(own, target, Side.OFFENSE, situation, attacks))
        defenses = [self._mark(own, target, Side.DEFENSE, situation) for target, situation in due]
        for (target, situation), *markings in zip(due, attacks, defenses, strict=True):
            if own.standing:
                self._exchange(own, target, situation, *markings)

    def _roll(self, corner: Corner, side: Side, opponents: Sequence[Corner]) -> int:
        allies = engaged_allies(self._all, corner, opponents)
        roll = self._rolls.of(corner, side, opponents, allies)
        if corner.boosts or corner.hexes or corner.stagger:
            spend_waiting(corner, side, opponents)
        return roll.settled[self._dice.pick(roll.ends)]

    def _mark(
        self,
        attacker: Corner,
        defender: Corner,
        side: Side,
        situation: Situation,
        earlier: Sequence[Marked] = (),
    ) -> Marked:
        own = attacker if side == Side.OFFENSE else defender
        if earlier:
            allowance = Allowance.of(own.fighter, side, situation.attack_successes)
            allowance, situation = after_markings(
                allowance, situation, [one.marking for one in earlier]
            )
        setting = Setting.of(attacker, defender, situation, self._mover)
        mix = self._tactics[own.team].mix(attacker, defender, side, setting)
        if earlier and allowance.taken:
            mix = still_open(mix, attacker.fighter, defender.fighter, allowance, situation)
        key = id(mix), id(own.fighter)
        if (known := self._mixes.get(key)) is None:
            if len(self._mixes) > _KEPT_MIXES:
                self._mixes, self._marked = {}, {}
            known = self._mixes[key] = mix, thresholds([weight for _, weight in mix]), {}
        _, ends, marked = known
        if (place := self._dice.pick(ends)) not in marked:
            marking = mix[place][0]
            if (same := (key[1], side, marking)) not in self._marked:
                self._marked[same] = Marked(marking, steps_of(own.fighter.track(side), marking))
            marked[place] = self._marked[same]
        return marked[place]

    def _exchange(
        self, attacker: Corner, defender: Corner, now: Situation, attack: Marked, defense: Marked
    ) -> None:
        """The pair of markings, and any that counters make due."""
        # The parts of the attacker's and of the defender's that have landed, and been foiled.
        parts = (0, 0), (0, 0)
        while True:
            course = self._pairs.course(attacker, defender, now, attack, defense)
            for beat, defends in course.taunts:
                if defends:
                    self._taunt(defender, attacker, defense.marking, beat - now.delay)
                else:
                    self._taunt(attacker, defender, attack.marking, beat)
            _change(attacker, course.attacker, defender)
            _change(defender, course.defender, attacker)
            if not (attacker.life and defender.life):
                return
            (landed, foiled), theirs = parts
            parts = (landed + course.attacker.landed, foiled + course.attacker.foiled), theirs
            if not course.countered:
                break
            attacks, defenses, delay = after_counter(*now[:2], now.delay, course.beats, course.wait)
            if not (attacks or defenses):
                break
            attacker, defender, parts = defender, attacker, (parts[1], parts[0])
            spirits = attacker.spirit, defender.spirit
            now = Situation(attacks, defenses, *spirits, delay, defender.frozen)
            attack = self._mark(attacker, defender, Side.OFFENSE, now)
            defense = self._mark(attacker, defender, Side.DEFENSE, now)
        for wielder, victim, own in (
            (attacker, defender, parts[0]),
            (defender, attacker, parts[1]),
        ):
            if own[0] and freezes(wielder.fighter, *own):
                victim.ice[wielder.name] = wielder.turns + 1

    def _taunt(self, taunter: Corner, opponent: Corner, marking: Marking, place: int) -> None:
        trait = trait_at(taunter.fighter, marking, marking.boxes[place])
        if trait is None:
            return
        if (key := (taunter.name, opponent.name, trait)) not in self._taunts:
            pools, works, _ = contest(taunter, opponent, trait)
            rolls = [success_thresholds(pool, self._rules.die) for pool in pools or ()]
            self._taunts[key] = rolls, works, hexes(taunter.fighter, opponent.fighter, trait)
        rolls, works, hexed = self._taunts[key]
        if self._dice.pick(rolls[0]) > self._dice.pick(rolls[1]) if rolls else works:
            taunter.boosts.add(trait)
            if hexed:
                opponent.hexes.add((taunter.name, trait))


def _change(corner: Corner, by: Vitals, opponent: Corner) -> None:
    life, venom = corner.life + by.life, corner.venom + by.venom
    stagger = max(corner.stagger, by.stagger)
    corner.keep(Vitals(life, by.spirit, venom, stagger=stagger), opponent.name)
