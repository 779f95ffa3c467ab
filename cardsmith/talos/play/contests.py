"""Contests, with predictions and ventures."""

from cardsmith.talos.model.terms import ContestOutcome, Stat, signed
from cardsmith.talos.play.abilities import require_range
from cardsmith.talos.play.ability_effects import land, succeed, take_up
from cardsmith.talos.play.calls import Action, Contest
from cardsmith.talos.play.clashes import begin_clash
from cardsmith.talos.play.events import ContestBegan, ContestEnded, Overpowered, Predicted, Ventured
from cardsmith.talos.play.harm import place_named
from cardsmith.talos.play.rolling import (
    check_unrolled,
    commit,
    prepare,
    require_action_stat,
    roll_effort,
)
from cardsmith.talos.play.state import Combatant, Effort, Fight, IllegalCall, OpenContest
from cardsmith.talos.play.turns import may_retaliate, take_turn
from cardsmith.talos.play.verdict import INITIATOR_SUCCEEDS, TARGET_SUCCEEDS, Verdict, judge


def begin_contest(fight: Fight, call: Contest) -> None:
    """Roll a contest, and leave it open: `settle_contest` applies it once nobody will feint."""
    initiator = fight.named(call.who)
    target = fight.other(initiator)
    if free := may_retaliate(fight, initiator):
        initiator.free_contest = False
    else:
        take_turn(fight, initiator)
    _check_contest(fight, call, initiator, target)
    stats = call.action.stat, call.counter.stat
    predicted = call.predict is not None and _predict(fight, target, call.predict, stats[0])
    fight.events.append(ContestBegan(initiator.name, target.name, *stats, free))
    if call.is_venture:
        declare_venture(fight, initiator)
    action = prepare(fight, initiator, call.action, venture=call.is_venture)
    if action.lost or predicted:
        check_unrolled(fight, target, call.counter, venture=call.clash)
    if action.lost:
        return
    if predicted:
        counter = Effort(target, call.counter, ability=take_up(fight, target, call.counter))
        commit(fight, target, call.counter)
    else:
        counter = prepare(fight, target, call.counter, venture=call.clash)
    if call.clash and not counter.lost:
        begin_clash(fight, call, action, counter)
        return
    roll_effort(fight, action, call.action.roll)
    if not predicted and not counter.lost:
        roll_effort(fight, counter, call.counter.roll)
    fight.open = OpenContest(call, action, counter, predicted)


def declare_venture(fight: Fight, side: Combatant) -> None:
    require_limit(fight, side)
    fight.events.append(Ventured(side.name))
    fight.set_momentum(side, 0, "venture")


def require_limit(fight: Fight, side: Combatant, what: str = "a venture") -> None:
    if not fight.at_limit(side):
        limit = fight.rules.momentum.limit
        raise IllegalCall(
            f"{what} needs Momentum of -{limit} or +{limit}, "
            f"and {side.name} has {signed(side.momentum)}"
        )


def may_predict(fight: Fight, side: Combatant) -> bool:
    return side.momentum > 0 and side.momentum >= fight.rules.momentum.predict_cost


def check_answer(fight: Fight, call: Contest, target: Combatant) -> None:
    """Refuse a prediction or a clash that the target is in no position to make."""
    if call.clash:
        require_limit(fight, target, "a clash")
    if call.predict is None:
        return
    require_action_stat(call.predict)
    if call.is_venture:
        raise IllegalCall(f"{target.name} cannot predict a venture; counter it, or clash")
    if not may_predict(fight, target):
        needed = max(1, fight.rules.momentum.predict_cost)
        raise IllegalCall(
            f"{target.name} cannot predict: that needs Momentum of +{needed} or more, "
            f"and {target.name} has {signed(target.momentum)}"
        )


def verdict_of(fight: Fight, contest: OpenContest) -> Verdict:
    return judge(
        contest.initiator.total,
        contest.target.total,
        fight.rules.success,
        venture=contest.call.is_venture,
        predicted=contest.predicted,
    )


def settle_contest(fight: Fight, contest: OpenContest) -> None:
    initiator, target = contest.initiator.side, contest.target.side
    outcome, lead = verdict_of(fight, contest)
    venture, momentum = contest.call.is_venture, fight.rules.momentum
    fight.open = None
    if venture and lead > 0:
        fight.events.append(Overpowered(target.name))
    fight.events.append(ContestEnded(initiator.name, target.name, outcome))
    fight.add_momentum(initiator, lead * momentum.swing, "contest")
    if venture and lead > 0:
        fight.set_momentum(target, 0, "venture")
    else:
        fight.add_momentum(target, -lead * momentum.swing, "contest")
    for side, succeeded in contest.feints:
        fight.add_momentum(side, momentum.feint_gain * succeeded, "feint")
    if venture and lead <= 0:
        fight.drain(initiator, fight.rules.harm.venture_stamina, "failed venture")
    for result in (*contest.carried, (outcome, contest.initiator, contest.target)):
        _apply(fight, contest.call, *result)


def _apply(
    fight: Fight, call: Contest, outcome: ContestOutcome, action: Effort, counter: Effort
) -> None:
    if outcome is ContestOutcome.LANDS:
        land(fight, action, counter, action.action.aim or call.action.aim, harmless=call.harmless)
    elif outcome is ContestOutcome.RETALIATES:
        counter.side.free_contest = True
        if call.counterattack:
            land(fight, counter, action, counter.action.aim or call.counter.aim)
    if action.ability and outcome in INITIATOR_SUCCEEDS:
        succeed(fight, action.side, action.ability, action.action)
    if counter.ability and outcome in TARGET_SUCCEEDS:
        succeed(fight, counter.side, counter.ability, counter.action)


def _predict(fight: Fight, target: Combatant, named: Stat, used: Stat) -> bool:
    fight.events.append(Predicted(target.name, named, named is used))
    fight.add_momentum(target, -fight.rules.momentum.predict_cost, "prediction")
    return named is used


def _check_contest(fight: Fight, call: Contest, initiator: Combatant, target: Combatant) -> None:
    require_action_stat(call.counter.stat)
    check_range(fight, call, initiator)
    check_answer(fight, call, target)
    check_aim(fight, initiator, call.action, call.counter)


def check_range(fight: Fight, call: Contest, initiator: Combatant) -> None:
    require_range(fight, initiator, call.action, venture=call.is_venture, harmless=call.harmless)
    if call.counterattack:
        require_range(fight, fight.other(initiator), call.counter, venture=call.clash)


def check_aim(fight: Fight, side: Combatant, action: Action, counter: Action | None) -> None:
    """Refuse a slip in a place now rather than when the blow lands, which may be a later call."""
    for place in action.aim:
        place_named(fight, fight.other(side), place)
    for place in counter.aim if counter else ():
        place_named(fight, side, place)
