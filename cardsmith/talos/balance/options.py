"""The actions that the computer could roll, the best first."""

from enum import Enum, auto
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from cardsmith.talos.balance import worth
from cardsmith.talos.balance.ranges import Arsenal, best_move
from cardsmith.talos.model.contestant import Ability
from cardsmith.talos.model.rules import TalosRules
from cardsmith.talos.model.terms import ACTION_STATS, Distance, Stat
from cardsmith.talos.play.abilities import ability_of, reaches
from cardsmith.talos.play.calls import Action
from cardsmith.talos.play.odds import RankRoll, chance_of_success
from cardsmith.talos.play.rolling import standing_modifiers
from cardsmith.talos.play.state import Combatant, Fight


class Role(Enum):
    ATTACK = auto()
    COUNTER = auto()
    ALONE = auto()  # unopposed, for an ability's healing or move


class Means(NamedTuple):
    """What an action is made with. It is worth `stake` if it succeeds, less `cost` either way."""

    ability: Ability | None = None
    technique: str = ""
    move_to: Distance | None = None
    stake: float = 1
    cost: float = 0


class Option(NamedTuple):
    worth: float
    stat: Stat
    roll: RankRoll
    means: Means

    def action(self, rules: TalosRules, shake_off: int = 0, aim: tuple[str, ...] = ()) -> Action:
        ability, technique, move_to, _, _ = self.means
        if not (ability or technique or shake_off or aim):
            return plain_actions(rules)[self.stat]
        return Action(
            self.stat,
            technique=technique,
            uses=rules.computer.uses[self.stat],
            shake_off=shake_off,
            aim=aim,
            ability=ability.name if ability else "",
            move_to=move_to,
        )


class Options:
    """Weighs the actions of one fight."""

    def __init__(self) -> None:
        self._arsenals: dict[Combatant, Arsenal] = {}

    def arsenal(self, fight: Fight, side: Combatant) -> Arsenal:
        known, opponent = self._arsenals.get(side), fight.other(side).contestant
        # Growth makes a new contestant.
        if not known or known.contestant is not side.contestant or known.opponent is not opponent:
            known = self._arsenals[side] = Arsenal(side.contestant, opponent)
        return known

    def of(
        self,
        fight: Fight,
        side: Combatant,
        role: Role,
        *,
        venture: bool = False,
        technique: bool = False,
    ) -> list[Option]:
        """The best way to roll each stat, or nothing if it has no way to play this role.

        With `technique` it may use one: on any attack, and otherwise only with an ability that it
        would use anyway.
        """
        rules, contestant = fight.rules, side.contestant
        mine, theirs = self.arsenal(fight, side), self.arsenal(fight, fight.other(side))
        every = _means(fight, side, role, mine, theirs, technique=technique, venture=venture)
        bonuses = _bonuses(fight, side, venture)
        # Only a GM gives conditions where no ability does, and then their rolls are not weighed.
        checks = [c for c in side.conditions if c.effect.check] if theirs.abilities else ()
        best: dict[Stat, Option] = {}
        for means in every:
            stats = contestant.using(means.ability).stats
            extra = rules.rolls.technique_bonus if means.technique else 0
            for stat, bonus in bonuses:
                roll = RankRoll(stats[stat], bonus + extra)
                chance = worth.chance_under(rules, checks, contestant, side.momentum, stat, roll)
                value = chance * means.stake - means.cost
                if stat not in best or value > best[stat].worth + _NEGLIGIBLE:
                    best[stat] = Option(value, stat, roll, means)
        options = sorted(best.values(), key=_WORTH, reverse=True)
        if technique and role is not Role.ATTACK and options and options[0].means.ability:
            options[0] = _with_technique(fight, side, options[0])
        return options


_WORTH = attrgetter("worth")
_NEGLIGIBLE = 1e-9


@lru_cache(maxsize=32)
def plain_actions(rules: TalosRules) -> dict[Stat, Action]:
    return {stat: Action(stat, uses=rules.computer.uses[stat]) for stat in ACTION_STATS}


def _bonuses(fight: Fight, side: Combatant, venture: bool) -> list[tuple[Stat, int]]:
    momentum = 0 if venture else side.momentum
    if not side.conditions and (venture or not side.injuries):
        return [(stat, momentum) for stat in ACTION_STATS]
    bonuses = []
    for stat, action in plain_actions(fight.rules).items():
        modifiers = standing_modifiers(fight, side, action, ignore_injuries=venture)
        bonuses.append((stat, momentum + sum([size for _, size in modifiers])))
    return bonuses


def _means(
    fight: Fight,
    side: Combatant,
    role: Role,
    mine: Arsenal,
    theirs: Arsenal,
    *,
    technique: bool,
    venture: bool,
) -> list[Means]:
    """With no ability first, so that an ability is used only if it adds something."""
    attack = role is Role.ATTACK
    abilities: list[Ability | None] = [*mine.abilities]
    if role is not Role.ALONE:
        abilities.insert(0, None)
    if venture and side.must_venture and mine.abilities:
        grown = ability_of(side, Action(Stat.SPEED), venture=True)
        if grown and grown.effects:
            abilities = [grown]
        elif side.new_technique:
            abilities = [None]
    if attack:
        abilities = [a for a in abilities if reaches(fight, side, a)]
    every = []
    for ability in abilities:
        name = _ready_technique(fight, side, ability) if technique and attack else ""
        if mine.abilities:
            every.append(_weighed(fight, side, role, mine, theirs, ability, name))
        else:
            every.append(Means(None, name))
    return every


def _weighed(
    fight: Fight,
    side: Combatant,
    role: Role,
    mine: Arsenal,
    theirs: Arsenal,
    ability: Ability | None,
    technique: str,
) -> Means:
    rules, other, form = fight.rules, fight.other(side), side.contestant.using(ability)
    stake = cost = 0.0
    if role is not Role.ALONE:
        opposed = chance_of_success(
            rules, RankRoll(theirs.ranks[theirs.best_first[0]], other.momentum)
        )
        if role is Role.ATTACK:
            harm: float = worth.hit_worth(rules, max(0, form.deals - theirs.blocks), other)
            if ability and ability.effects.inflicts:
                harm += worth.condition_worth(
                    rules, ability.effects, other.contestant, other.conditions
                )
            stake = worth.SUCCESS + (1 - opposed) * harm
        else:
            cost = opposed * worth.hit_worth(rules, max(0, theirs.deals - form.blocks), side)
            stake = worth.SUCCESS + cost
    if not ability:
        return Means(None, technique, None, stake, cost)
    effects, move_to = ability.effects, None
    if effects.heals:
        stake += worth.healing_worth(rules, effects.heals, side)
    if effects.moves:
        move_to, gain = best_move(mine, theirs, fight.distance, effects.moves)
        stake += gain
    if effects.strain:
        cost += worth.strain_cost(rules, effects.strain, side)
    return Means(ability, technique, move_to, stake, cost)


def _with_technique(fight: Fight, side: Combatant, option: Option) -> Option:
    if not (name := _ready_technique(fight, side, option.means.ability)):
        return option
    rank, bonus = option.roll
    roll = RankRoll(rank, bonus + fight.rules.rolls.technique_bonus)
    return Option(option.worth, option.stat, roll, option.means._replace(technique=name))


def _ready_technique(fight: Fight, side: Combatant, ability: Ability | None) -> str:
    """The first that is rested, among those of this ability, or those that bring no effects."""
    every = fight.rules.computer.technique_every
    for technique in side.contestant.techniques:
        if fight.round - side.techniques_used.get(technique.name, -every) >= every:
            basis = side.contestant.ability_of(technique)
            if basis is ability or (ability is None and basis and not basis.effects):
                return technique.name
    return ""
