"""The exact chances of a call, in a fight as it stands.

The engine itself plays the call, on a copy, once for each way that the rolls demanded by conditions
can go. What it rolled each time gives the dice and the bonuses to count over.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from fractions import Fraction

from cardsmith.talos.model.terms import ContestOutcome, RollBand
from cardsmith.talos.play import calls
from cardsmith.talos.play.abilities import ability_of
from cardsmith.talos.play.calls import Call
from cardsmith.talos.play.dice import DiceSource
from cardsmith.talos.play.engine import apply, make_way
from cardsmith.talos.play.events import ActionLost, BreakTried, ClashBegan, Rolled
from cardsmith.talos.play.harm import injuries_dealt
from cardsmith.talos.play.odds import RankRoll, clash_odds, totals
from cardsmith.talos.play.state import Combatant, Fight, OpenClash, OpenContest, Opposed
from cardsmith.talos.play.verdict import clash_outcome, judge

Spread = Mapping[int | None, Fraction]  # the chance of each adjusted roll; None is no roll
_ORDER = {1: ContestOutcome.LANDS, -1: ContestOutcome.RETALIATES, 0: ContestOutcome.CANCELS}


@dataclass(frozen=True)
class Forecast:
    """Before any further feint or break. In `Order` and `Clash`, the caller is the first side."""

    success: Fraction  # of the caller's own action
    outcomes: Mapping[ContestOutcome, Fraction]  # for the initiator; none if nobody opposes it
    injuries: int = 0  # if it lands
    bands: Mapping[RollBand, Fraction] = field(default_factory=dict)  # of an unopposed roll


def forecast(fight: Fight, call: Call) -> Forecast | None:
    """None for a call that leaves nothing to chance. An illegal call is refused as ever."""
    met = copy_of(fight, fight.dice)
    make_way(met, call)
    met.events = []
    branches = list(_branches(met, call))
    tally = _Tally(met, call)
    if not any(isinstance(event, Rolled) for _, played in branches for event in played.events):
        return Forecast(Fraction(1), {}) if isinstance(call, calls.Act) and call.venture else None
    for chance, played in branches:
        tally.add(chance, played)
    return tally.result()


def copy_of(fight: Fight, dice: DiceSource) -> Fight:
    """One to try calls on, with no events yet."""
    shared = (fight.rules, dice, *(side.contestant for side in fight.sides))
    return deepcopy(replace(fight, dice=dice, events=[]), {id(each): each for each in shared})


class _Checks:
    """Dice that pass or fail each roll for a condition, as told; beyond that, they pass."""

    def __init__(self, passes: tuple[bool, ...]) -> None:
        self._passes = iter(passes)

    def throw(self, count: int, sides: int, who: str, check: str) -> tuple[int, ...]:
        return (sides if not check or next(self._passes, True) else 1,) * count


def _branches(
    fight: Fight, call: Call, passes: tuple[bool, ...] = ()
) -> Iterator[tuple[Fraction, Fight]]:
    """Each way that the checks can go on from `passes`: its chance, and the fight afterwards."""
    played = copy_of(fight, _Checks(passes))
    apply(played, call)
    checks = [e for e in played.events if isinstance(e, Rolled) and e.check and e.dice]
    went = (*passes, *[True] * (len(checks) - len(passes)))
    chance = Fraction(1)
    for index, (check, passed) in enumerate(zip(checks, went, strict=True)):
        if index >= len(passes):
            yield from _branches(fight, call, (*went[:index], False))
        success = _at_least(_spread(fight, check), fight.rules.success)
        chance *= success if passed else 1 - success
    yield chance, played


def _spread(fight: Fight, roll: Rolled) -> Spread:
    if not roll.dice:
        return {roll.total: Fraction(1)}
    ways = totals(fight.rules, RankRoll(roll.rank, roll.total - roll.kept))
    throws = sum(ways.values())
    return {total: Fraction(count, throws) for total, count in ways.items()}


def _at_least(spread: Spread, lowest: int) -> Fraction:
    return sum((p for t, p in spread.items() if t is not None and t >= lowest), Fraction())


class _Tally:
    """Adds up the branches of one call, which meets `fight`."""

    def __init__(self, fight: Fight, call: Call) -> None:
        self._fight, self._call = fight, call
        self._success = Fraction()
        self._outcomes: dict[ContestOutcome, Fraction] = defaultdict(Fraction)
        self._bands: dict[RollBand, Fraction] = defaultdict(Fraction)
        under_way = fight.open if isinstance(fight.open, Opposed) else None
        self._contest = under_way.call if under_way else call
        self._initiator = fight.named(getattr(self._contest, "who", fight.sides[0].name))
        self._caller = fight.named(getattr(call, "who", self._initiator.name))

    def add(self, chance: Fraction, played: Fight) -> None:
        call, rules = self._call, self._fight.rules
        mine = self._rolled(played, self._caller)
        if isinstance(call, calls.Break):
            tried = next(event for event in played.events if isinstance(event, BreakTried))
            self._success += chance * _at_least(mine, tried.to_beat + 1)
        elif isinstance(self._contest, calls.Contest | calls.Order):
            self._add_opposed(chance, played)
        elif isinstance(call, calls.Act) and call.venture:
            self._success += chance * (not any(isinstance(e, ActionLost) for e in played.events))
        else:
            self._success += chance * _at_least(mine, rules.success)
            for total, p in mine.items():
                if total is not None:
                    self._bands[rules.band(total)] += chance * p

    def result(self) -> Forecast:
        outcomes = {end: self._outcomes[end] for end in ContestOutcome} if self._outcomes else {}
        bands = {band: self._bands[band] for band in RollBand} if self._bands else {}
        return Forecast(self._success, outcomes, self._injuries() if outcomes else 0, bands)

    def _add_opposed(self, chance: Fraction, played: Fight) -> None:
        call, fight = self._call, self._fight
        first = self._rolled(played, self._initiator)
        second = self._rolled(played, fight.other(self._initiator))
        clashing = isinstance(call, calls.Clash) or any(
            isinstance(event, ClashBegan) for event in played.events
        )
        venture = isinstance(call, calls.Contest) and call.is_venture
        predicted = isinstance(call, calls.Contest) and call.predict is call.action.stat
        if isinstance(call, calls.Contest) and None in first:
            self._outcomes[ContestOutcome.BOTH_FAIL] += chance  # The action is lost: no contest.
            return
        verdicts: dict[tuple[ContestOutcome, int], Fraction] = defaultdict(Fraction)
        for mine, p in first.items():
            for theirs, q in second.items():
                verdict = judge(
                    mine, theirs, fight.rules.success, venture=venture, predicted=predicted
                )
                verdicts[verdict] += chance * p * q
        for (outcome, lead), p in verdicts.items():
            ends = {_ORDER[lead] if isinstance(call, calls.Order) else outcome: Fraction(1)}
            for end, q in (self._clash_ends(played, lead) if clashing else ends).items():
                self._outcomes[end] += p * q
                if clashing or isinstance(call, calls.Order):
                    self._success += p * q * (end is ContestOutcome.LANDS)
        if not clashing and not isinstance(call, calls.Order):
            own = first if self._caller is self._initiator else second
            self._success += chance * _at_least(own, fight.rules.success)

    def _clash_ends(self, played: Fight, lead: int) -> Mapping[ContestOutcome, Fraction]:
        """After this call's rolls, which alone have the traits held and the table's dice."""
        fight, momentum = self._fight, self._fight.rules.momentum
        clash = fight.open if isinstance(fight.open, OpenClash) else None
        mine = theirs = momentum.limit
        if clash:
            mine, theirs = clash.initiator.side.momentum, clash.target.side.momentum
        mine -= momentum.clash_loss * (lead <= 0)
        theirs -= momentum.clash_loss * (lead >= 0)
        if mine <= 0 or theirs <= 0:
            return {clash_outcome(mine <= 0, theirs <= 0): Fraction(1)}
        efforts = clash or played.open
        assert isinstance(efforts, OpenClash)  # From the top, no one roll ends it if this did not.
        rolls = efforts.initiator.ranked(), efforts.target.ranked()
        return clash_odds(fight.rules, *rolls, (mine, theirs))

    def _rolled(self, played: Fight, side: Combatant) -> Spread:
        for event in played.events:
            if isinstance(event, Rolled) and event.who == side.name and not event.check:
                return _spread(played, event)
            if isinstance(event, ActionLost) and event.who == side.name:
                return {None: Fraction(1)}
        waiting = self._fight.open
        kept = waiting.effort_of(side).total if isinstance(waiting, OpenContest) else None
        return {kept: Fraction(1)}

    def _injuries(self) -> int:
        fight, call, contest = self._fight, self._call, self._contest
        if not isinstance(contest, calls.Contest) or contest.harmless:
            return 0
        sides = self._initiator, fight.other(self._initiator)
        if isinstance(fight.open, Opposed):
            abilities = {side: fight.open.effort_of(side).ability for side in sides}
        else:
            abilities = {
                sides[0]: ability_of(sides[0], contest.action, contest.is_venture),
                sides[1]: ability_of(sides[1], contest.counter, contest.clash),
            }
        if isinstance(call, calls.Feint):
            abilities[self._caller] = ability_of(self._caller, call.action)
            if call.counter:
                other = fight.other(self._caller)
                abilities[other] = ability_of(other, call.counter)
        return injuries_dealt(*(side.contestant.using(abilities[side]) for side in sides))
