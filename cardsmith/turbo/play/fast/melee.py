"""Many team fights, one at a time and with no log.

Turns, pools and beats are the engine's own. Only the course of an attack is told again here, in the
same order and with the same draws, so that fight number n is the logged fight number n.
"""

from collections.abc import Sequence
from copy import copy
from itertools import product

from cardsmith.dice import Dice, success_thresholds
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play import turns
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.play.fast.draws import Draw, Draws, Marked
from cardsmith.turbo.play.fast.pairs import Numbers, Pairs
from cardsmith.turbo.play.fast.rolls import Rolls
from cardsmith.turbo.play.plain_ways import still_open
from cardsmith.turbo.play.ring import Ring
from cardsmith.turbo.play.ways import Mix, Setting, Tactics
from cardsmith.turbo.rules.allowance import Allowance
from cardsmith.turbo.rules.beat import Vitals
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.exchange import (
    Situation,
    after_counter,
    after_markings,
    freezes,
)
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.turbo.rules.pools import Waiting, engaged_allies, spend_waiting
from cardsmith.turbo.rules.taunts import contest, hexes, trait_at

_KEPT = 100_000
_OFFENSE, _DEFENSE = Side


class Melee:
    """`tactics` are each team's. What is worked out for one fight is kept for the next."""

    def __init__(self, corners: Sequence[Corner], tactics: Sequence[Tactics], rounds: int) -> None:
        self._corners, self._tactics, self._rounds = corners, tactics, rounds
        self._rules, self._rolls = play_rules(corners[0].fighter.ruleset), Rolls()
        self._draws, self._pairs = Draws(), Pairs()
        self._known: dict[tuple[object, ...], list[Draw]] = {}
        self._maddening = any(
            self._rules.taunts[trait].gamble and (c.fighter.trait(trait) or c.conditions.possessed)
            for c, trait in product(corners, Trait)
        )
        self._taunts: dict[tuple[str, str, Trait], tuple[list[tuple[int, ...]], bool, bool]] = {}

    def play(self, seed: int, number: int) -> turns.FightState:
        """The fight as it ends."""
        state = turns.FightState({c.name: copy(c) for c in self._corners}, self._rounds)
        self._dice, self._all = Dice(seed, number), list(state.corners.values())
        self._teams = [[corner for corner in self._all if corner.team == team] for team in (0, 1)]
        ring = Ring(state.corners, self._rules, self._dice, lambda event: None)
        turns.advance(ring, state)
        attack = Action.ATTACK
        while state.decision:
            own = state.corners[state.decision.fighter]
            action, targets = self._tactics[own.team].turn(own, self._all)
            if attacks := action is attack:
                self._attack(own, targets)
            turns.advance(ring, state, None if attacks else action)
        return state

    def _attack(self, own: Corner, targets: Sequence[Corner]) -> None:
        self._mover, own.targets = own.name, tuple([target.name for target in targets])
        stakes = self._stakes(own, targets) if own.hexes and self._maddening else {}
        successes, due = self._roll(own, _OFFENSE, targets), []
        for target in targets:
            defense, stake = self._roll(target, _DEFENSE, (own,)), stakes.get(target.name)
            if not stake or not self._dice.pick(success_thresholds(1, self._rules.die)):
                now = (successes, defense, own.spirit, target.spirit, 0, target.frozen, stake or 1)
                due.append((target, now))
        if len(due) > 1:
            self._split(own, [(target, Situation(*now)) for target, now in due])
        elif due:
            self._exchange(own, *due[0], *self._marks(own, *due[0]))

    def _stakes(self, own: Corner, targets: Sequence[Corner]) -> dict[str, int]:
        return {target.name: Waiting.of(own, target).stake(self._rules) for target in targets}

    def _roll(self, corner: Corner, side: Side, opponents: Sequence[Corner]) -> int:
        allies = engaged_allies(self._teams[corner.team], corner, opponents)
        roll = self._rolls.of(corner, side, opponents, allies)
        if corner.boosts or corner.hexes or corner.stagger:
            spend_waiting(corner, side, opponents)
        return roll.settled[self._dice.pick(roll.ends)]

    def _split(self, own: Corner, due: list[tuple[Corner, Situation]]) -> None:
        """Every attack is marked, then every defense, and only then is the first pair played."""
        met = [(target, now.defense_successes) for target, now in due]
        shares = self._tactics[own.team].shares(own, self._all, due[0][1].attack_successes, met)
        due = [
            (t, now._replace(attack_successes=n)) for (t, now), n in zip(due, shares, strict=True)
        ]
        attacks: list[Marked] = []
        for target, now in due:
            whole, made = Allowance.of(own.fighter, _OFFENSE, now[0]), [a.marking for a in attacks]
            left, now = after_markings(whole, now, made)
            mix = self._mix(own, target, _OFFENSE, now)
            if left.taken:
                mix = still_open(mix, own.fighter, target.fighter, left, now)
            attacks.append(self._draws.of(own.fighter, _OFFENSE, mix).draw(self._dice))
        defenses = [
            self._draws.of(t.fighter, _DEFENSE, self._mix(own, t, _DEFENSE, now)).draw(self._dice)
            for t, now in due
        ]
        for (target, now), *markings in zip(due, attacks, defenses, strict=True):
            if own.standing:
                self._exchange(own, target, now, *markings)

    def _marks(self, attacker: Corner, defender: Corner, now: Numbers) -> tuple[Marked, Marked]:
        key: tuple[object, ...] = (attacker.name, defender.name, now, attacker.name == self._mover)
        if attacker.boosts or defender.boosts:
            key += frozenset(attacker.boosts), frozenset(defender.boosts)
        if (draws := self._known.get(key)) is None:
            if len(self._known) > _KEPT:
                self._known, self._draws = {}, Draws()
            draws = self._known[key] = [
                self._draws.of(own.fighter, side, self._mix(attacker, defender, side, now))
                for own, side in ((attacker, _OFFENSE), (defender, _DEFENSE))
            ]
        return draws[0].draw(self._dice), draws[1].draw(self._dice)

    def _mix(self, attacker: Corner, defender: Corner, side: Side, now: Numbers) -> Mix:
        setting = Setting.of(attacker, defender, Situation._make(now), self._mover)
        tactics = self._tactics[(attacker if side is _OFFENSE else defender).team]
        return tactics.mix(attacker, defender, side, setting)

    def _exchange(
        self, attacker: Corner, defender: Corner, now: Numbers, attack: Marked, defense: Marked
    ) -> None:
        """The pair of markings, and any that counters make due."""
        # The parts of the attacker's and of the defender's that have landed, and been foiled.
        parts = (0, 0), (0, 0)
        while True:
            course = self._pairs.course(attacker, defender, now, attack, defense)
            for beat, defends in course.taunts:
                if defends:
                    self._taunt(defender, attacker, defense.marking, beat - now[4])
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
            attacks, defenses, delay = after_counter(*now[:2], now[4], course.beats, course.wait)
            if not (attacks or defenses):
                break
            attacker, defender, parts = defender, attacker, (parts[1], parts[0])
            now = (attacks, defenses, attacker.spirit, defender.spirit, delay, defender.frozen, 1)
            attack, defense = self._marks(attacker, defender, now)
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
    life = corner.life + by.life
    if life and not (by.venom or by.stagger):
        corner.life, corner.spirit = life, by.spirit
    else:
        venom, stagger = corner.venom + by.venom, max(corner.stagger, by.stagger)
        corner.keep(Vitals(life, by.spirit, venom, stagger=stagger), opponent.name)
