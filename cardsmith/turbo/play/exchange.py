"""An exchange, narrated: each beat as events, with the dice of its taunts."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play import events as ev
from cardsmith.turbo.play.effects import hit_effects, late_effects
from cardsmith.turbo.play.reasons import Meeting, ice_reasons, reasons_for
from cardsmith.turbo.play.ring import Ring
from cardsmith.turbo.play.taunts import taunt
from cardsmith.turbo.rules.allowance import Allowance
from cardsmith.turbo.rules.beat import BeatState, Played
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.exchange import Situation, after_counter, freezes, play_pair, steps_of
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.moves import moves_in
from cardsmith.turbo.rules.taunts import trait_at


class Exchange(NamedTuple):
    """The pair of markings that is due, with those already made in secret.

    `landed` and `foiled` count the attacker's and the defender's parts in earlier pairs, for ice.
    """

    attacker: str
    defender: str
    successes: tuple[int, int]
    delay: int = 0
    times: int = 1
    landed: tuple[int, int] = (0, 0)
    foiled: tuple[int, int] = (0, 0)
    attack: Marking | None = None
    defense: Marking | None = None

    def name(self, side: Side) -> str:
        return self.attacker if side == Side.OFFENSE else self.defender

    def situation(self, corners: Mapping[str, Corner]) -> Situation:
        attacker, defender = corners[self.attacker], corners[self.defender]
        spirits = (attacker.spirit, defender.spirit)
        return Situation(*self.successes, *spirits, self.delay, defender.frozen, self.times)

    def allowance(self, corners: Mapping[str, Corner], side: Side) -> Allowance:
        successes = self.successes[side == Side.DEFENSE]
        return Allowance.of(corners[self.name(side)].fighter, side, successes)


def reveal(ring: Ring, exchange: Exchange, attack: Marking, defense: Marking) -> Exchange | None:
    """Play two legal markings. If a counter makes another pair due, return that."""
    attacker, defender = corners = ring.corners[exchange.attacker], ring.corners[exchange.defender]
    own, theirs = (
        corner.vitals._replace(landed=landed, foiled=foiled)
        for corner, landed, foiled in zip(corners, exchange.landed, exchange.foiled, strict=True)
    )
    state = BeatState(own, theirs, exchange.times)
    blows = steps_of(attacker.fighter.track(Side.OFFENSE), attack)
    parries = steps_of(defender.fighter.track(Side.DEFENSE), defense)
    fighters = attacker.fighter, defender.fighter
    beats = list(play_pair(*fighters, state, blows, parries, exchange.delay))
    ring.tell(ev.Revealed(attacker.name, defender.name, attack, defense, exchange.delay))
    for corner, side, marking in zip(corners, Side, (attack, defense), strict=True):
        for move in moves_in(corner.fighter.style(side), side, marking):
            ring.tell(ev.MoveMade(corner.name, side, move.name, Marking(move.groups)))
    narrator = _Narrator(ring, exchange, attack, defense)
    for number, played in enumerate(beats, 1):
        own, theirs = played.state.attacker, played.state.defender
        attacker.keep(own, defender.name)
        defender.keep(theirs, attacker.name)
        ring.tell(narrator.beat(number, state, played, last=number == len(beats)))
        state = played.state
        if played.knock_out:
            return None
        if played.countered:
            attacks, defenses, delay = narrator.next_pair(number, played)
            if attacks or defenses:
                parts = (theirs.landed, own.landed), (theirs.foiled, own.foiled)
                return Exchange(defender.name, attacker.name, (attacks, defenses), delay, 1, *parts)
    for wielder, victim, vitals in ((attacker, defender, own), (defender, attacker, theirs)):
        if freezes(wielder.fighter, vitals.landed, vitals.foiled):
            victim.ice[wielder.name] = wielder.turns + 1
            ring.tell(ev.Frozen(victim.name, wielder.name))
    return None


class _Narrator:
    """Puts the names of fighters and boxes to the beats of one pair, which it is given in turn."""

    def __init__(self, ring: Ring, exchange: Exchange, attack: Marking, defense: Marking) -> None:
        self._ring, self._exchange, self._markings = ring, exchange, (attack, defense)
        self._corners = ring.corners[exchange.attacker], ring.corners[exchange.defender]
        self._paid_for: list[str] = []

    def beat(self, number: int, before: BeatState, played: Played, *, last: bool) -> ev.Beat:
        (attacker, defender), (attack, defense) = self._corners, self._markings
        blow_box = played.blow.symbol and attack.boxes[number - 1]
        parry_box = played.parry.symbol and defense.boxes[number - 1 - self._exchange.delay]
        if blow_box and not played.blow.blank:
            self._paid_for.append(blow_box)
        return ev.Beat(
            number,
            attacker.name,
            defender.name,
            attack_box=blow_box,
            attack=played.blow.symbol,
            defense_box=parry_box,
            defense=played.parry.symbol,
            in_combo=played.combo,
            combo=played.parts if played.combo and not played.wait else (),
            events=tuple(self._events(number, before, played, (blow_box or "", parry_box or ""))),
            life=(attacker.life, defender.life),
            spirit=(attacker.spirit, defender.spirit),
            reasons=tuple(self._reasons(number, before, played, last)),
        )

    def next_pair(self, number: int, played: Played) -> tuple[int, int, int]:
        return after_counter(*self._exchange.successes, self._exchange.delay, number, played.wait)

    def _reasons(
        self, number: int, before: BeatState, played: Played, last: bool
    ) -> Iterator[ev.Reason]:
        pair = self._exchange.successes, self._exchange.delay
        yield from reasons_for(Meeting(*self._corners, *pair, number, before, played))
        goes_on = played.countered and any(self.next_pair(number, played)[:2])
        if last and not goes_on and not played.knock_out:
            yield from ice_reasons(self._corners[0], played.state.attacker)
            yield from ice_reasons(self._corners[1], played.state.defender)

    def _events(
        self, number: int, before: BeatState, played: Played, boxes: tuple[str, str]
    ) -> Iterator[ev.Event]:
        attacker, defender = self._corners
        sides = ((played.blow, attacker, defender), (played.parry, defender, attacker))
        for (did, owner, _), had in zip(sides, (before.attacker, before.defender), strict=True):
            if did.symbol and did.blank:
                lack = "short of spirit" if had.spirit else "out of spirit"
                yield ev.Blanked(owner.name, did.symbol, lack)
            elif did.cost:
                yield ev.SpiritSpent(owner.name, did.cost)
        if played.countered:
            pair = self.next_pair(number, played)
            yield ev.Countered(defender.name, attacker.name, played.combo, *pair)
        yield from self._hit(played)
        yield from (event for event, _ in hit_effects(attacker, defender, before, played))
        if played.knock_out:
            yield from (ev.KnockedOut(corner.name) for corner in self._corners if not corner.life)
            return
        yield from (event for event, _ in late_effects(attacker, played) if event)
        for (did, owner, opponent), marking, box in zip(sides, self._markings, boxes, strict=True):
            if did.symbol and did.symbol.regains:
                yield ev.Regained(owner.name, did.regained)
            elif did.taunts:
                trait = trait_at(owner.fighter, marking, box)
                yield taunt(owner, opponent, trait, self._ring)

    def _hit(self, played: Played) -> Iterator[ev.Event]:
        if (hit := played.strike) is None:
            return
        (attacker, defender), parry = self._corners, played.parry
        if parry.symbol and not parry.blank and not played.guard:
            yield ev.Blanked(
                defender.name, parry.symbol, "frozen" if parry.symbol.evades else "grabbed"
            )
        boxes = tuple(self._paid_for[-len(played.parts) :])
        if hit.landed:
            effects = (hit.armor, "fire" in attacker.fighter.effects, hit.grabs, hit.venom)
            yield ev.Hit(defender.name, boxes, hit.to_defender, *effects)
        elif hit.returned:
            yield ev.Reversed(attacker.name, hit.to_attacker - hit.thorns, hit.armor)
        else:
            yield ev.Stopped(defender.name, boxes, hit.to_defender)
