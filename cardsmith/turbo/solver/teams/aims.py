"""How good a target each opponent is."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from math import fsum
from typing import NamedTuple

from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.fast.rolls import Roll, Rolls, waiting_for
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.turbo.solver.teams.playbooks import Playbook
from cardsmith.turbo.solver.teams.prospects import Prospect, Prospects, Spirits

# Even an opponent who can hurt nobody must be beaten, so it counts as dealing this much a turn.
_LEAST_THREAT = 0.25
_KEPT_OPENINGS = 100_000


class Opening(NamedTuple):
    """One fighter's attack on another as things stand, life aside."""

    prospects: Prospects
    spirits: Spirits
    attack: Roll
    defense: Roll
    prospect: Prospect


class Aim(NamedTuple):
    """A point of the `life` that the target has to lose counts for `weight`."""

    score: float
    target: Corner
    life: int
    weight: float
    opening: Opening


class Aims:
    """An attack ends as large a share of its target's threat as it takes of its life.

    A fighter's threat is the damage that it deals in a turn, with what its die adds to its allies'.
    """

    def __init__(
        self, corners: Sequence[Corner], books: Mapping[tuple[str, str], Playbook]
    ) -> None:
        self.rules, self.rolls = play_rules(corners[0].fighter.ruleset), Rolls()
        shared = {book: Prospects(book) for book in books.values()}
        self._prospects = {names: shared[book] for names, book in books.items()}
        self._openings: dict[tuple[object, ...], Opening] = {}
        fresh = [
            replace(Corner.fresh(c.fighter, c.name, c.team), conditions=c.conditions)
            for c in corners
        ]
        self._damage = {own.name: self._mean_damage(own, fresh, 0) for own in fresh}
        self._die = {
            own.name: max(0, self._mean_damage(own, fresh, 1) - self._damage[own.name])
            for own in fresh
        }

    def of(self, own: Corner, corners: Collection[Corner]) -> list[Aim]:
        """At each opponent who stands."""
        fought: list[str] = []
        opponents, allies, on_own, dice = [], 0, 0, 0.0
        anyone = self.rules.engaged == "standing"
        # `engaged_allies` for every pair at once, or it would take most of a large fight's time.
        for corner in corners:
            if corner is own or not corner.standing:
                continue
            if corner.team == own.team:
                allies += 1
                fought += corner.targets
            else:
                opponents.append(corner)
                on_own += anyone or own.name in corner.targets
                dice += self._die[corner.name]
        aims = []
        for target in opponents:
            name = target.name
            helpers = allies if anyone else fought.count(name)
            opening = self._opening(
                own, target, helpers, on_own - (anyone or own.name in target.targets)
            )
            life = target.life - target.venom
            threat = _LEAST_THREAT + self._damage[name] + dice - self._die[name]
            # Venom will fell one with no life to spare before it acts again.
            life, weight = (life, threat / life) if life > 0 else (1, 0.0)
            gain = opening.prospect.gain(life)
            # Of attacks that all lose, the least bad is best, whoever it is on.
            aims.append(Aim(gain * weight if gain > 0 else gain, target, life, weight, opening))
        return aims

    def _opening(self, own: Corner, target: Corner, allies: int, its_allies: int) -> Opening:
        names = own.name, target.name
        waiting = waiting_for(own, (target.name,)), waiting_for(target, (own.name,))
        key = (names, allies, its_allies, own.spirit, target.spirit, waiting)
        if (opening := self._openings.get(key)) is None:
            if len(self._openings) > _KEPT_OPENINGS:
                self._openings.clear()
            prospects = self._prospects[names]
            spirits = prospects.book.spirits(own.spirit, target.spirit)
            attack = self.rolls.of(own, Side.OFFENSE, (target,), allies)
            defense = self.rolls.of(target, Side.DEFENSE, (own,), its_allies)
            prospect = prospects.of_rolls(attack, defense, spirits)
            opening = self._openings[key] = Opening(prospects, spirits, attack, defense, prospect)
        return opening

    def _mean_damage(self, own: Corner, corners: Sequence[Corner], allies: int) -> float:
        opponents = [corner for corner in corners if corner.team != own.team]
        each = [self._opening(own, other, allies, 0).prospect.damage for other in opponents]
        return max(0, fsum(each) / len(each))
