"""What the computer takes each effect to be worth, in light injuries. These are rules of thumb."""

from collections.abc import Sequence

from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.effects import Effects
from cardsmith.talos.model.rules import TalosRules
from cardsmith.talos.model.terms import ACTION_STATS, Stat
from cardsmith.talos.play.odds import RankRoll, chance_of_success
from cardsmith.talos.play.state import Combatant, Condition

TURN = 3
HEAVY = 3  # being rid of a heavy injury, which gives no stamina back
MAJOR = 12
RETIREMENT = 1000
ROUNDS_AHEAD = 4
_ROLLS_A_ROUND = 2
_LOST_ROLL = 6
_STRAIN = 1.5  # its heavy injuries fall on what the user rolls with


def success_worth(dealt: int, taken: int) -> float:
    """Momentum and a free contest, which count for more where hits are hard."""
    return max(1, (max(0, dealt) + max(0, taken)) / 4)


def hit_worth(rules: TalosRules, injuries: int, *, exposed: bool) -> int:
    """An `exposed` target has a heavy injury to aim at, and no major one yet."""
    return max(0, injuries) + (MAJOR if exposed and injuries >= rules.harm.major_blow else 0)


def healing_worth(rules: TalosRules, heals: int, side: Combatant) -> int:
    """Each lasting injury that it mends, the worst first, and then the light ones."""
    size = rules.harm.light_per_heavy
    majors = sum(injury.major for injury in side.injuries)
    mended = min(heals // size, len(side.injuries) + majors)
    worst = min(mended, majors)
    return worst * MAJOR + (mended - worst) * HEAVY + min(side.light, heals - mended * size)


def strain_cost(rules: TalosRules, strain: int, side: Combatant) -> float:
    harm = rules.harm
    pending = sum([ability.effects.strain for ability, _ in side.strain_owed])
    heavies = (side.light + pending + strain) // harm.light_per_heavy
    owed = side.stamina_owed + harm.action_stamina * side.has_major if heavies else 0
    if heavies and heavies * harm.heavy_stamina + owed >= side.stamina:
        return RETIREMENT
    # A first heavy injury gives the opponent something to aim at.
    return _STRAIN * strain + (HEAVY if heavies and not side.injuries else 0)


def condition_worth(
    rules: TalosRules, effects: Effects, target: Contestant, held: Sequence[Condition] = ()
) -> float:
    """The harm of what these effects inflict, beyond that of the same condition `held` already."""
    if not effects.inflicts or not (known := effects.inflicts.known(rules)):
        return 0
    new = Condition(*known, effects.inflicts.value, effects.inflicts.rounds)
    if old := next((each for each in held if each.name == new.name), None):
        rounds = max(_rounds_left(old), _rounds_left(new))
        both = Condition(*known, max(old.value, new.value), rounds)
        return _harm(rules, both, target) - _harm(rules, old, target)
    return _harm(rules, new, target)


def chance_under(
    rules: TalosRules,
    conditions: Sequence[Condition],
    contestant: Contestant,
    momentum: int,
    stat: Stat,
    roll: RankRoll,
) -> float:
    """That an action succeeds, given the rolls that these conditions demand before it."""
    if not conditions:
        return chance_of_success(rules, roll)
    effect, rest = conditions[0].effect, conditions[1:]
    passed = chance_under(rules, rest, contestant, momentum, stat, roll)
    if not effect.check or not effect.touches(stat):
        return passed
    passes = chance_of_success(rules, RankRoll(contestant.stats[effect.check], momentum))
    if effect.loses_action:
        return passes * passed
    worse = RankRoll(roll.rank, roll.bonus - effect.penalty)
    failed = chance_under(rules, rest, contestant, momentum, stat, worse)
    return passes * passed + (1 - passes) * failed


def _rounds_left(condition: Condition) -> int:
    return min(condition.rounds or ROUNDS_AHEAD, ROUNDS_AHEAD)


def _harm(rules: TalosRules, condition: Condition, target: Contestant) -> float:
    effect, stats = condition.effect, target.stats
    each_round: float = effect.injuries * condition.value
    if effect.check or effect.modifier:
        before = after = 0.0
        for stat in ACTION_STATS:
            roll = RankRoll(stats[stat], effect.modifier * condition.value * effect.touches(stat))
            before = max(before, chance_of_success(rules, RankRoll(stats[stat])))
            after = max(after, chance_under(rules, (condition,), target, 0, stat, roll))
        each_round += (before - after) * _ROLLS_A_ROUND * _LOST_ROLL
    return each_round * _rounds_left(condition)
