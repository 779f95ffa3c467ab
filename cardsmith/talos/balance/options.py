"""The actions that the computer could roll, the best first."""

from collections.abc import Sequence
from functools import lru_cache, partial
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from cardsmith.talos.balance import worth
from cardsmith.talos.balance.arsenal import Arsenal, arsenals_of
from cardsmith.talos.balance.ranges import best_move
from cardsmith.talos.model.contestant import Ability, Pair
from cardsmith.talos.model.rules import TalosRules
from cardsmith.talos.model.terms import ACTION_STATS, Distance, Stat
from cardsmith.talos.play.abilities import ability_of
from cardsmith.talos.play.calls import Action
from cardsmith.talos.play.odds import RankRoll
from cardsmith.talos.play.rolling import standing_modifiers
from cardsmith.talos.play.state import Combatant, Condition, Fight

# Alone is unopposed, for an ability's healing or move.
Role = Literal["attack", "counter", "alone"]

_NEGLIGIBLE = 1e-9
_Arsenals = tuple[Arsenal, Arsenal]


class Option(NamedTuple):
    worth: float
    stat: Stat
    roll: RankRoll
    ability: Ability | None
    technique: str
    move_to: Distance | None

    def action(self, rules: TalosRules, shake_off: int = 0, aim: tuple[str, ...] = ()) -> Action:
        ability = self.ability.name if self.ability else ""
        return _action(rules, self.stat, self.technique, ability, self.move_to, shake_off, aim)


class _Moment(NamedTuple):
    """All of a fight's state that a choice of action depends on."""

    role: Role
    distance: Distance
    bonuses: tuple[int, ...]  # to each stat's roll
    rested: tuple[str, ...]  # the techniques that it may use
    exposed: bool  # whether a hard hit would give whoever is attacked a major injury
    terms: tuple[tuple[float, int, float], ...]  # each ability's condition, healing and strain
    checks: tuple[Condition, ...]  # those that demand a roll first
    check_bonus: int
    bound_to: str | None  # the ability of a venture that growth has brought, or "" for none


class Options:
    """Weighs the actions of one fight."""

    def __init__(self) -> None:
        self._known: tuple[Pair, _Arsenals, _Arsenals] | None = None

    def arsenals(self, fight: Fight, side: Combatant) -> tuple[Arsenal, Arsenal]:
        """Its own, and its opponent's."""
        first, second = fight.sides
        known = self._known
        # Growth makes a new contestant.
        if not known or known[0][0] is not first.contestant or known[0][1] is not second.contestant:
            pair = first.contestant, second.contestant
            arsenals = arsenals_of(*pair)
            known = self._known = pair, arsenals, arsenals[::-1]
        return known[1] if side is first else known[2]

    def of(
        self,
        fight: Fight,
        side: Combatant,
        role: Role,
        *,
        venture: bool = False,
        technique: bool = False,
    ) -> Sequence[Option]:
        """The best way to roll each stat, or nothing if it has no way to play this role.

        With `technique` it may use one: on any attack, and otherwise only with an ability that it
        would use anyway.
        """
        mine, theirs = self.arsenals(fight, side)
        other = fight.other(side)
        victim = other if role == "attack" else side
        # Where no ability gives conditions the GM has, and then their rolls are not weighed.
        checks = side.conditions and theirs.abilities and _checks(side)
        # A plain tuple is quicker to make than a `_Moment`, and most have been seen before.
        moment = (
            role,
            fight.distance,
            _bonuses(fight, side, mine, venture),
            _rested(fight, side) if technique else (),
            bool(mine.abilities and victim.injuries) and not victim.has_major,
            tuple([_terms(fight, side, role, mine, ability) for ability in mine.abilities]),
            checks or (),
            side.momentum if checks else 0,
            _bound_to(side) if venture and side.must_venture and mine.abilities else None,
        )
        options: Sequence[Option] | None = mine.answers.get(moment)
        if options is None:
            options = _ranked(mine, theirs, _Moment(*moment))
            mine.remember(moment, options)
        return options


@lru_cache(maxsize=32)
def plain_actions(rules: TalosRules) -> dict[Stat, Action]:
    return {stat: Action(stat, uses=rules.computer.uses[stat]) for stat in ACTION_STATS}


@lru_cache(maxsize=1024)
def _action(
    rules: TalosRules,
    stat: Stat,
    technique: str,
    ability: str,
    move_to: Distance | None,
    shake_off: int,
    aim: tuple[str, ...],
) -> Action:
    uses = rules.computer.uses[stat]
    return Action(
        stat,
        technique=technique,
        uses=uses,
        shake_off=shake_off,
        aim=aim,
        ability=ability,
        move_to=move_to,
    )


def _bonuses(fight: Fight, side: Combatant, mine: Arsenal, venture: bool) -> tuple[int, ...]:
    momentum = 0 if venture else side.momentum
    if not side.conditions and (venture or not side.injuries):
        return (momentum,) * len(ACTION_STATS)
    hurt = frozenset([injury.place for injury in side.injuries if not venture])
    hindered = tuple([(c.effect, c.value) for c in side.conditions if c.effect.modifier])
    bonuses: tuple[int, ...] | None = mine.answers.get(key := (momentum, hurt, hindered))
    if bonuses is None:
        each = (
            standing_modifiers(fight, side, action, ignore_injuries=venture)
            for action in plain_actions(fight.rules).values()
        )
        bonuses = tuple(momentum + sum(size for _, size in modifiers) for modifiers in each)
        mine.remember(key, bonuses)
    return bonuses


def _rested(fight: Fight, side: Combatant) -> tuple[str, ...]:
    every, used = fight.rules.computer.technique_every, side.techniques_used
    techniques = side.contestant.techniques
    return tuple([t.name for t in techniques if fight.round - used.get(t.name, -every) >= every])


def _checks(side: Combatant) -> tuple[Condition, ...]:
    return tuple([Condition("", each.effect) for each in side.conditions if each.effect.check])


def _terms(
    fight: Fight, side: Combatant, role: Role, mine: Arsenal, ability: Ability
) -> tuple[float, int, float]:
    rules, effects, inflicted = fight.rules, ability.effects, 0.0
    if effects.inflicts and role == "attack":
        inflicted = mine.condition_worth(ability, fight.other(side).conditions)
    return (
        inflicted,
        effects.heals and worth.healing_worth(rules, effects.heals, side),
        effects.strain and worth.strain_cost(rules, effects.strain, side),
    )


def _bound_to(side: Combatant) -> str | None:
    grown = ability_of(side, Action(Stat.SPEED), venture=True)
    if grown and grown.effects:
        return grown.name
    return "" if side.new_technique else None


def _ranked(mine: Arsenal, theirs: Arsenal, moment: _Moment) -> list[Option]:
    """An action with no ability comes first, so that an ability is used only if it adds to it."""
    role, rules, known = moment.role, mine.contestant.rules, mine.parts
    best: list[tuple[Any, ...]] = []
    for ability, terms in zip((None, *mine.abilities), ((0, 0, 0), *moment.terms), strict=True):
        name = ability.name if ability else ""
        if moment.bound_to not in (None, name) or (role == "alone" and not ability):
            continue
        # A new moment is nearly always made of parts that have been met before.
        key = (name, role, moment.distance, moment.exposed, terms)
        if key not in known:
            known[key] = _stakes(mine, theirs, moment, ability, terms)
        if not known[key]:
            continue
        stake, cost, move_to = known[key]
        technique = _technique(mine, moment, ability) if role == "attack" else ""
        rolled = (name, not technique, moment.bonuses, moment.checks, moment.check_bonus)
        if rolled not in known:
            known[rolled] = _rolls(mine, moment, ability, bool(technique))
        for place, (stat, roll, chance) in enumerate(known[rolled]):
            value = chance * stake - cost
            if place == len(best) or value > best[place][0] + _NEGLIGIBLE:
                best[place : place + 1] = [(value, stat, roll, ability, technique, move_to)]
    options = [*map(Option._make, sorted(best, key=itemgetter(0), reverse=True))]
    first = options[0] if options and role != "attack" else None
    if first and first.ability and (technique := _technique(mine, moment, first.ability)):
        roll = RankRoll(first.roll.rank, first.roll.bonus + rules.rolls.technique_bonus)
        options[0] = first._replace(roll=roll, technique=technique)
    return options


def _rolls(
    mine: Arsenal, moment: _Moment, ability: Ability | None, technique: bool
) -> list[tuple[Stat, RankRoll, float]]:
    """Each stat's, with its chance of success."""
    contestant, rules = mine.contestant, mine.contestant.rules
    stats, extra = contestant.using(ability).stats, rules.rolls.technique_bonus * technique
    chance = partial(worth.chance_under, rules, moment.checks, contestant, moment.check_bonus)
    rolls = (
        (stat, RankRoll(stats[stat], bonus + extra))
        for stat, bonus in zip(ACTION_STATS, moment.bonuses, strict=True)
    )
    return [(stat, roll, chance(stat, roll)) for stat, roll in rolls]


def _stakes(
    mine: Arsenal,
    theirs: Arsenal,
    moment: _Moment,
    ability: Ability | None,
    terms: tuple[float, int, float],
) -> tuple[float, float, Distance | None] | None:
    """What a success brings, what the action costs either way, and where it would move to."""
    form, (inflicted, healed, strain) = mine.contestant.using(ability), terms
    if moment.role == "attack" and not form.reach.covers(moment.distance):
        return None
    stake, cost, move_to = float(healed), float(strain), None
    success = worth.success_worth(mine.deals - theirs.blocks, theirs.deals - mine.blocks)
    if moment.role == "attack":
        hit = worth.hit_worth(form.rules, form.deals - theirs.blocks, exposed=moment.exposed)
        stake += success + (1 - theirs.chance) * max(hit + inflicted, -success)
    elif moment.role == "counter":
        hit = worth.hit_worth(form.rules, theirs.deals - form.blocks, exposed=moment.exposed)
        stake, cost = stake + success + theirs.chance * hit, cost + theirs.chance * hit
    if ability and ability.effects.moves:
        move_to, gain = best_move(mine, theirs, moment.distance, ability.effects.moves)
        stake += gain
    return stake, cost, move_to


def _technique(mine: Arsenal, moment: _Moment, ability: Ability | None) -> str:
    """The first that is rested, among those of this ability, or those that bring no effects."""
    for technique in mine.contestant.techniques:
        basis = mine.contestant.ability_of(technique)
        if technique.name in moment.rested and ability is (
            basis if basis and basis.effects else None
        ):
            return technique.name
    return ""
