"""Feints: a failed roll turned into a trick."""

from dataclasses import replace

from cardsmith.talos.model.terms import ContestOutcome, Stat, signed
from cardsmith.talos.play.abilities import ability_of, require_range
from cardsmith.talos.play.calls import Action, Feint
from cardsmith.talos.play.contests import check_aim, verdict_of
from cardsmith.talos.play.events import Feinted, FeintFailed
from cardsmith.talos.play.rolling import attempt, attempt_alone
from cardsmith.talos.play.state import Combatant, Fight, IllegalCall, OpenAction, OpenContest


def feint_bar(fight: Fight, side: Combatant) -> str:
    """Why this contestant cannot feint now, or nothing if it can."""
    contest = fight.open
    if side.feinted:
        return "once a round is the limit, and this would be the second"
    if isinstance(contest, OpenContest) and contest.call.is_venture:
        return "nobody feints in a venture"
    if side.momentum >= 0:
        return f"that needs Momentum below 0, and {side.name} has {signed(side.momentum)}"
    if failed_stat(fight, side) is None:
        return "a feint follows at once on a roll that failed while Momentum was below 0"
    return ""


def feinters(fight: Fight) -> list[Combatant]:
    return [side for side in fight.sides if side.momentum < 0 and not feint_bar(fight, side)]


def failed_stat(fight: Fight, side: Combatant) -> Stat | None:
    """The stat of the roll that this contestant has just failed."""
    if isinstance(fight.open, OpenAction):
        return fight.open.stat if fight.open.side is side else None
    if not isinstance(fight.open, OpenContest):
        return None
    effort = fight.open.effort_of(side)
    return effort.action.stat if fight.failed(effort) else None


def feint(fight: Fight, call: Feint) -> None:
    side = fight.named(call.who)
    if bar := feint_bar(fight, side):
        raise IllegalCall(f"{side.name} cannot feint: {bar}")
    if call.action.stat is failed_stat(fight, side):
        raise IllegalCall(f"a feint needs a different stat from the failed {call.action.stat} roll")
    side.feinted = True
    fight.events.append(Feinted(side.name, call.action.stat))
    if isinstance(fight.open, OpenContest):
        _feint_in_contest(fight, fight.open, side, call)
        return
    if call.counter:
        raise IllegalCall("nobody opposed that action, so the feint has one stat and one roll")
    fight.open = None
    if fight.succeeded(attempt_alone(fight, side, call.action)):
        fight.add_momentum(side, fight.rules.momentum.feint_gain, "feint")
    else:
        fight.events.append(FeintFailed(side.name))


def _feint_in_contest(fight: Fight, contest: OpenContest, side: Combatant, call: Feint) -> None:
    other = fight.other(side)
    check_aim(fight, side, call.action, call.counter)
    _check_range(fight, contest, side, call.action)
    if call.counter:
        _check_range(fight, contest, other, call.counter)
    before = verdict_of(fight, contest).outcome, contest.initiator, contest.target
    counter = call.counter
    if contest.predicted and not counter:
        # A predictor has no roll to keep, so it rolls the counter-action that it had declared,
        # whose traits it already holds.
        counter = replace(contest.target.action, satisfies=(), resists=())
        other.strain_owed = []  # It is still one use.
    mine = attempt(fight, side, call.action)
    theirs = attempt(fight, other, counter) if counter else contest.effort_of(other)
    initiating = side is contest.initiator.side
    contest.initiator, contest.target = (mine, theirs) if initiating else (theirs, mine)
    contest.predicted = False
    succeeded = fight.succeeded(mine)
    contest.feints.append((side, succeeded))
    if not succeeded:
        fight.events.append(FeintFailed(side.name))
        # A roll that was kept is still in the contest, and must not count twice.
        if counter and before[0] is (
            ContestOutcome.RETALIATES if initiating else ContestOutcome.LANDS
        ):
            contest.carried.append(before)


def _check_range(fight: Fight, contest: OpenContest, side: Combatant, action: Action) -> None:
    """A new action takes the old one's part in the contest, but may not have its reach."""
    if side is contest.target.side:
        if contest.call.counterattack:
            require_range(fight, side, action)
    elif not contest.call.harmless or ((ability := ability_of(side, action)) and ability.effects):
        require_range(fight, side, action, harmless=contest.call.harmless)
