"""Ranked rolls, and all that adjusts them."""

from collections.abc import Iterable

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.injuries import injuries_text
from cardsmith.talos.model.names import pick, plain
from cardsmith.talos.model.terms import ACTION_STATS, Rank, Stat
from cardsmith.talos.play.abilities import checked_ability, technique_named
from cardsmith.talos.play.ability_effects import succeed, take_up
from cardsmith.talos.play.calls import Action, Stir
from cardsmith.talos.play.events import ActionLost, Modifier, Rolled, ShookOff, TraitStirred
from cardsmith.talos.play.harm import place_named
from cardsmith.talos.play.state import Combatant, Condition, Effort, Fight, IllegalCall
from cardsmith.words import counted, listed, quoted


def roll(
    fight: Fight,
    side: Combatant,
    stat: Stat,
    kept: int | None,
    modifiers: Iterable[Modifier] = (),
    *,
    rank: Rank | None = None,
    banded: bool = True,
    check: str = "",
    secret: bool = False,
) -> int:
    """An adjusted roll. `kept` is the table's die, if it rolled its own."""
    rules, rank = fight.rules, rank or side.contestant.stats[stat]
    dice: tuple[int, ...] = ()
    if kept is None:
        row = rules.ranks[rank]
        dice = fight.dice.throw(row.dice, rules.rolls.die, side.name, check)
        kept = max(dice) if row.keep == "best" else min(dice)
    else:
        _require_face(fight, kept)
    applied = tuple([m for m in (("Momentum", side.momentum), *modifiers) if m[1]])
    total = kept + sum([size for _, size in applied])
    band = rules.band(total) if banded else None
    fight.events.append(
        Rolled(side.name, stat, rank, dice, kept, applied, total, band, check, secret)
    )
    return total


def roll_effort(
    fight: Fight, effort: Effort, kept: int | None, *, banded: bool = True, secret: bool = False
) -> int:
    """Roll for an action, which uses up the traits held for it."""
    side = effort.side
    modifiers = (*effort.modifiers, *side.held)
    side.held = []
    side.gambits_owed += side.gambit_taken
    side.gambit_held = side.gambit_taken = False
    stat = effort.action.stat
    rank = effort.contestant.stats[stat] if effort.ability else None
    effort.total = roll(fight, side, stat, kept, modifiers, rank=rank, banded=banded, secret=secret)
    return effort.total


def attempt(fight: Fight, side: Combatant, action: Action, *, secret: bool = False) -> Effort:
    """Prepare an action and, unless a condition stops it, roll for it."""
    effort = prepare(fight, side, action)
    if not effort.lost:
        roll_effort(fight, effort, action.roll, secret=secret)
    return effort


def attempt_alone(fight: Fight, side: Combatant, action: Action) -> Effort:
    """An action that nobody opposes, whose success stands at once."""
    effort = attempt(fight, side, action)
    if fight.succeeded(effort):
        succeed(fight, side, effort.ability, action)
    return effort


def prepare(fight: Fight, side: Combatant, action: Action, *, venture: bool = False) -> Effort:
    """Make the rolls that conditions demand, then gather the action's modifiers."""
    require_action_stat(action.stat)
    effort = Effort(side, action)
    if side.conditions or action.checks:
        due = [c for c in side.conditions if c.effect.touches(action.stat)]
        effort.lost = not _make_checks(fight, side, due, action.checks, effort.modifiers)
        if effort.lost:
            check_unrolled(fight, side, action, venture=venture)
            return effort
    if venture or action.technique or action.ability or action.move_to or action.mend:
        effort.ability = take_up(fight, side, action, venture)
    commit(fight, side, action)
    if technique := action.technique or (side.new_technique if venture else ""):
        technique = technique_named(side, technique).name
        side.techniques_used[technique] = fight.round
        effort.modifiers.append((technique, fight.rules.rolls.technique_bonus))
    if action.shake_off:
        effort.modifiers.append(_shake_off(fight, side, action.shake_off, venture))
    effort.modifiers += standing_modifiers(fight, side, action, ignore_injuries=venture)
    return effort


def check_unrolled(fight: Fight, side: Combatant, action: Action, *, venture: bool = False) -> None:
    """Refuse the slips in an action that is not rolled, as rolling it would have."""
    require_action_stat(action.stat)
    for face in (action.roll, *action.checks):
        if face is not None:
            _require_face(fight, face)
    checked_ability(fight, side, action, venture)
    for trait in (*action.satisfies, *action.resists):
        _trait_named(side, trait)
    if action.shake_off:
        _require_shakable(side, action.shake_off, venture)


def may_go_ahead(fight: Fight, side: Combatant, action: Action | None) -> bool:
    """For an action that has no roll to penalize, make the rolls that could lose it outright."""
    due = [
        condition
        for condition in side.conditions
        if condition.effect.loses_action
        and (condition.effect.touches(action.stat) if action else not condition.effect.stats)
    ]
    return _make_checks(fight, side, due, action.checks if action else (), [])


def standing_modifiers(
    fight: Fight, side: Combatant, action: Action, *, ignore_injuries: bool = False
) -> list[Modifier]:
    """What conditions, injuries and the GM add to this action. Asking changes nothing."""
    modifiers = [
        (condition.name, condition.effect.modifier * condition.value)
        for condition in side.conditions
        if condition.effect.touches(action.stat)
    ]
    if action.uses and side.injuries and not ignore_injuries:
        place = place_named(fight, side, action.uses)
        if any(plain(injury.place) == plain(place) for injury in side.injuries):
            modifiers.append((f"hurt {place}", -fight.rules.harm.heavy_penalty))
    if action.modifier:
        modifiers.append(("modifier", action.modifier))
    return modifiers


def require_action_stat(stat: Stat) -> None:
    if stat not in ACTION_STATS:
        raise IllegalCall(f"{stat} is never rolled; use {listed(ACTION_STATS, 'or')}")


def commit(fight: Fight, side: Combatant, action: Action | None) -> None:
    """What going ahead brings, rolled or not: a major injury's cost, and the action's traits."""
    if side.injuries and side.has_major:
        side.stamina_owed += fight.rules.harm.action_stamina
    if action:
        for trait in action.satisfies:
            stir(fight, Stir(side.name, trait, satisfied=True))
        for trait in action.resists:
            stir(fight, Stir(side.name, trait, satisfied=False))


def stir(fight: Fight, call: Stir) -> None:
    """Activate an impulse or goal, whose bonus or penalty is held for the next roll."""
    side, satisfied = fight.named(call.who), call.satisfied
    trait = (_trait_guessed if call.gambit else _trait_named)(side, call.trait)
    if any(cause == trait for cause, _ in side.held):
        raise IllegalCall(f"{side.name}'s {trait} is already active, and counts once a roll")
    if call.gambit:
        if side.gambit_held:
            raise IllegalCall(f"{side.name} has yet to roll under the last gambit; one at a time")
        side.gambit_held, side.gambit_taken = True, satisfied
    rolls = fight.rules.rolls
    size = rolls.trait_bonus if satisfied else -rolls.trait_penalty
    side.held.append((trait, size))
    maker = fight.other(side).name if call.gambit else None
    fight.events.append(TraitStirred(side.name, trait, satisfied, size, maker))


def _trait_named(side: Combatant, typed: str) -> str:
    names = (known.name for known in side.contestant.traits)
    return pick(typed, names, f"one of {side.name}'s impulses and goals")


def _trait_guessed(side: Combatant, typed: str) -> str:
    """The error offers no trait, since a GM may pass it on to the player who guessed."""
    try:
        return _trait_named(side, typed)
    except InputError:
        raise IllegalCall(
            f"{quoted(typed)} does not name one of {side.name}'s impulses and goals; "
            "check the spelling against the entry, or enter a wrong guess with --wrong"
        ) from None


def _require_face(fight: Fight, face: int) -> None:
    die = fight.rules.rolls.die
    if not 1 <= face <= die:
        raise IllegalCall(
            f"a d{die} cannot show {face}; give the die as it fell, without modifiers"
        )


def _make_checks(
    fight: Fight,
    side: Combatant,
    conditions: list[Condition],
    faces: tuple[int, ...],
    penalties: list[Modifier],
) -> bool:
    """Whether the action goes ahead. What failed checks cost it is added to `penalties`."""
    due = [(c, c.effect.check) for c in conditions if c.effect.check]
    if len(faces) > len(due):
        raise IllegalCall(
            f"{side.name}'s conditions call for {counted(len(due), 'roll')} before this action, "
            f"not {len(faces)}"
        )
    tables_dice = iter(faces)
    for condition, stat in due:
        total = roll(fight, side, stat, next(tables_dice, None), check=condition.name)
        if total >= fight.rules.success:
            continue
        if condition.effect.loses_action:
            fight.events.append(ActionLost(side.name, condition.name))
            return False
        penalties.append((condition.name, -condition.effect.penalty))
    return True


def _require_shakable(side: Combatant, injuries: int, venture: bool) -> None:
    if venture:
        raise IllegalCall(
            "a venture takes no penalty from injuries, so it cannot pay to shake one off"
        )
    if not 0 < injuries <= side.light:
        held = injuries_text(side.light)
        raise IllegalCall(f"{side.name} has {held}, and cannot shake off {injuries}")


def _shake_off(fight: Fight, side: Combatant, injuries: int, venture: bool) -> Modifier:
    _require_shakable(side, injuries, venture)
    side.light -= injuries
    fight.events.append(ShookOff(side.name, injuries))
    return "shaking off", -injuries * fight.rules.harm.shake_off_penalty
