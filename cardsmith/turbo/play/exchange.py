"""One exchange, beat by beat: a pair of markings, and the pairs that counters lead to."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from cardsmith.dice import Dice
from cardsmith.turbo.model.symbols import Side, Symbol
from cardsmith.turbo.play import events as ev
from cardsmith.turbo.play.taunts import taunt
from cardsmith.turbo.rules.allowance import Allowance
from cardsmith.turbo.rules.beats import Step, guard, plan, strike
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.play_rules import play_rules


def opposite(side: Side) -> Side:
    return Side.DEFENSE if side == Side.OFFENSE else Side.OFFENSE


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


class Exchange:
    """While `due`, `play` the next pair. After a counter, `attacker` and `defender` swap."""

    def __init__(
        self,
        attacker: Corner,
        defender: Corner,
        successes: tuple[int, int],
        dice: Dice,
        *,
        delay: int = 0,
        times: int = 1,
    ) -> None:
        self.attacker, self.defender = attacker, defender
        self.successes, self.delay, self.times = successes, delay, times
        self.due = True
        self._dice = dice
        self._grabbed = False
        # Parts by their owner's name, over all the pairs, for ice.
        self._landed: Counter[str] = Counter()
        self._foiled: Counter[str] = Counter()

    @property
    def situation(self) -> Situation:
        spirits = (self.attacker.spirit, self.defender.spirit)
        return Situation(*self.successes, *spirits, self.delay, self.defender.frozen, self.times)

    def corner(self, side: Side) -> Corner:
        return self.attacker if side == Side.OFFENSE else self.defender

    def allowance(self, side: Side) -> Allowance:
        return Allowance.of(self.corner(side).fighter, side, self.situation.successes(side))

    def play(self, attack: Marking, defense: Marking) -> Iterator[ev.Event]:
        """Reveal two legal markings. The corners change as the events are taken."""
        attacker, defender = self.attacker, self.defender
        blows = plan(attacker.fighter, Side.OFFENSE, attack, attacker.spirit)
        parries = plan(defender.fighter, Side.DEFENSE, defense, defender.spirit)
        late = (None,) * self.delay + parries if parries else ()
        self.due = self._grabbed = False
        yield ev.Revealed(attacker.name, defender.name, attack, defense, self.delay)
        for number, (blow, parry) in enumerate(zip_longest(blows, late), 1):
            beat = self._beat(number, blow, parry)
            yield beat
            if not attacker.life or not defender.life:
                return
            if beat.events and isinstance(last := beat.events[-1], ev.Countered):
                self._swap(last)
                break
        if not self.due:
            yield from self._freeze(attacker, defender)
            yield from self._freeze(defender, attacker)

    def _beat(self, number: int, blow: Step | None, parry: Step | None) -> ev.Beat:
        attacker, defender = self.attacker, self.defender
        events = tuple(self._happenings(number, blow, parry))
        lands = blow.parts if blow and blow.combo and not blow.wait else ()
        return ev.Beat(
            number,
            attacker.name,
            defender.name,
            attack_box=blow.box if blow else None,
            attack=blow.symbol if blow else None,
            defense_box=parry.box if parry else None,
            defense=parry.symbol if parry else None,
            in_combo=bool(blow and blow.combo),
            combo=self._symbols(lands),
            events=events,
            life=(attacker.life, defender.life),
            spirit=(attacker.spirit, defender.spirit),
        )

    def _happenings(self, number: int, blow: Step | None, parry: Step | None) -> Iterator[ev.Event]:
        sides = ((blow, self.attacker, self.defender), (parry, self.defender, self.attacker))
        for step, owner, _ in sides:
            if step and step.blank:
                yield ev.Blanked(owner.name, step.symbol, "out of spirit")
            elif step and step.cost:
                owner.spirit -= step.cost
                yield ev.SpiritSpent(owner.name, step.cost)
        if blow and blow.counterable and guard(parry) == Symbol.COUNTER:
            yield self._counter(number, blow)
            return
        if blow and blow.parts and not blow.wait:
            yield from self._hit(blow.parts, parry)
        for _, owner, _ in sides:
            if not owner.life:
                yield ev.KnockedOut(owner.name)
                return
        for step, owner, opponent in sides:
            if step and step.symbol == Symbol.REGAIN:
                yield ev.Regained(owner.name, owner.heal(owner.fighter.stats.regain))
            elif step and step.symbol == Symbol.TAUNT:
                yield taunt(owner, opponent, step.trait, self._dice)

    def _counter(self, number: int, blow: Step) -> ev.Countered:
        self._foiled[self.attacker.name] += len(blow.parts)
        attack, defense = self.successes
        return ev.Countered(
            self.defender.name,
            self.attacker.name,
            combo_breaker=blow.combo,
            attack_successes=defense - (number - self.delay),
            defense_successes=attack - (number + blow.wait),
            delay=blow.wait,
        )

    def _swap(self, counter: ev.Countered) -> None:
        self.attacker, self.defender = self.defender, self.attacker
        self.successes = (counter.attack_successes, counter.defense_successes)
        self.delay, self.times = counter.delay, 1
        self.due = any(self.successes)

    def _hit(self, boxes: tuple[str, ...], parry: Step | None) -> Iterator[ev.Event]:
        attacker, defender = self.attacker, self.defender
        defense = guard(parry, grabbed=self._grabbed, frozen=defender.frozen)
        if parry and not parry.blank and defense is None:
            reason = "frozen" if parry.symbol == Symbol.DODGE else "grabbed"
            yield ev.Blanked(defender.name, parry.symbol, reason)
        hit = strike(attacker.fighter, defender.fighter, self._symbols(boxes), defense, self.times)
        defender.hurt(hit.to_defender)
        (self._landed if hit.landed else self._foiled)[attacker.name] += len(boxes)
        if hit.landed:
            self._grabbed |= hit.grabs
            defender.venom += hit.venom
            fire = "fire" in attacker.fighter.effects
            effects = (hit.absorbed, fire, hit.grabs, hit.venom)
            yield ev.Hit(defender.name, boxes, hit.to_defender, *effects)
        elif defense == Symbol.REVERSAL:
            attacker.hurt(hit.to_attacker)
            yield ev.Reversed(attacker.name, hit.to_attacker, hit.absorbed)
        else:
            yield ev.Stopped(defender.name, boxes, hit.to_defender)

    def _freeze(self, wielder: Corner, victim: Corner) -> Iterator[ev.Event]:
        if "ice" not in wielder.fighter.effects or not self._landed[wielder.name]:
            return
        if self._foiled[wielder.name] < play_rules(wielder.fighter.ruleset).ice:
            victim.ice[wielder.name] = wielder.turns + 1
            yield ev.Frozen(victim.name, wielder.name)

    def _symbols(self, boxes: tuple[str, ...]) -> tuple[Symbol, ...]:
        symbols = self.attacker.fighter.track(Side.OFFENSE).symbols
        return tuple(symbols[box] for box in boxes)
