"""One contest on its own, between unhurt contestants: its exact odds, or its result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from cardsmith.documents.house_rules import HouseRules, rules_json
from cardsmith.talos.model.contestant import Contestant, Pair
from cardsmith.talos.model.rule_flaws import house_rules
from cardsmith.talos.model.terms import ContestOutcome, Distance, RollBand
from cardsmith.talos.play import events
from cardsmith.talos.play.calls import Accept, Action, Clash, Contest
from cardsmith.talos.play.contests import check_answer, require_limit
from cardsmith.talos.play.dice import SeededDice
from cardsmith.talos.play.engine import apply
from cardsmith.talos.play.feints import feinters
from cardsmith.talos.play.harm import injuries_dealt
from cardsmith.talos.play.odds import RankRoll, action_odds, clash_odds, contest_odds
from cardsmith.talos.play.rolling import prepare
from cardsmith.talos.play.state import Combatant, Fight, IllegalCall, OpenClash, new_fight
from cardsmith.talos.play.verdict import clash_outcome


@dataclass(frozen=True)
class ActionChances:
    roll: RankRoll
    bands: Mapping[RollBand, Fraction]
    success: Fraction


@dataclass(frozen=True)
class TalosOdds:
    """Exact chances, before any feint. In a clash, `lands` means that the initiator wins it."""

    names: tuple[str, str]
    rolls: tuple[RankRoll, RankRoll]
    outcomes: Mapping[ContestOutcome, Fraction]
    injuries: int  # dealt if the action lands
    higher: Fraction | None = None  # that the initiator wins Momentum; None for a clash
    lower: Fraction | None = None
    venture: bool = False
    house_rules: HouseRules | None = None

    def as_json(self) -> dict[str, Any]:
        chances = {str(outcome): chance for outcome, chance in self.outcomes.items()}
        if self.higher is not None and self.lower is not None:
            chances |= {"gains_momentum": self.higher, "loses_momentum": self.lower}
            if self.venture:
                chances["loses_stamina"] = 1 - self.higher
        return {
            **{key: float(chance) for key, chance in chances.items()},
            "injuries": self.injuries,
            "exact": {key: str(chance) for key, chance in chances.items()},
            **rules_json(self.house_rules),
        }


@dataclass(frozen=True)
class ContestResult:
    """How one contest ended. `fight.sides` are the initiator and the target afterwards."""

    outcome: ContestOutcome
    fight: Fight
    events: tuple[events.Event, ...]
    could_feint: tuple[str, ...]
    seed: int


def chances_of_action(
    contestant: Contestant, action: Action, *, momentum: int = 0, venture: bool = False
) -> ActionChances:
    fight = _facing((contestant, contestant), (momentum, 0), seed=0)
    side = fight.sides[0]
    side.name = contestant.name
    if venture:
        require_limit(fight, side)
        return ActionChances(_roll(fight, side, action, 0), {}, Fraction(1))
    roll = _roll(fight, side, action, momentum)
    bands = action_odds(fight.rules, roll)
    return ActionChances(roll, bands, sum((p for b, p in bands.items() if b.success), Fraction()))


def chances_of_contest(pair: Pair, call: Contest, momentum: tuple[int, int]) -> TalosOdds:
    fight = _facing(pair, momentum, seed=0)
    rules, (initiator, target) = fight.rules, fight.sides
    venture = call.is_venture
    if venture:
        require_limit(fight, initiator)
    check_answer(fight, call, target)
    paid = rules.momentum.predict_cost if call.predict else 0
    mine = _roll(fight, initiator, call.action, 0 if venture else initiator.momentum)
    theirs = _roll(fight, target, call.counter, 0 if call.clash else target.momentum - paid)
    names, injuries = (initiator.name, target.name), injuries_dealt(*pair)
    house = house_rules(pair[0].ruleset)
    if call.clash:
        outcomes = clash_odds(rules, mine, theirs)
        return TalosOdds(names, (mine, theirs), outcomes, injuries, house_rules=house)
    predicted = call.predict is call.action.stat
    odds = contest_odds(rules, mine, theirs, venture=venture, predicted=predicted)
    return TalosOdds(
        names, (mine, theirs), odds.outcomes, injuries, odds.higher, odds.lower, venture, house
    )


def resolve_contest(
    pair: Pair,
    call: Contest,
    momentum: tuple[int, int],
    *,
    seed: int,
    clash_rolls: Sequence[Clash] = (),
) -> ContestResult:
    """Nobody feints or breaks away. `clash_rolls` are the table's dice after a clash's first."""
    fight = _facing(pair, momentum, seed=seed)
    initiator, target = fight.sides
    apply(fight, replace(call, who=initiator.name))
    unused = list(clash_rolls)
    while isinstance(fight.open, OpenClash):
        apply(fight, unused.pop(0) if unused else Clash())
    if unused:
        raise IllegalCall(f"it was over with {len(unused)} of the pairs of rolls still unused")
    could_feint = tuple(side.name for side in feinters(fight))
    if fight.open:
        apply(fight, Accept())
    outcome = ContestOutcome.BOTH_FAIL
    for event in fight.events:
        if isinstance(event, events.ContestEnded):
            outcome = event.outcome
        elif isinstance(event, events.ClashEnded):
            outcome = clash_outcome(initiator.name in event.losers, target.name in event.losers)
    happened = tuple(event for event in fight.events if not isinstance(event, events.RoundBegan))
    return ContestResult(outcome, fight, happened, could_feint, seed)


def _facing(pair: Pair, momentum: tuple[int, int], seed: int) -> Fight:
    """A fight in which the first contestant is in range, and has the turn."""
    fight = new_fight(pair, SeededDice(seed), distance=Distance.TOUCH)
    limit = fight.rules.momentum.limit
    for side, value in zip(fight.sides, momentum, strict=True):
        if abs(value) > limit:
            raise IllegalCall(f"Momentum stays within -{limit} and +{limit}, so not {value:+}")
        side.momentum = value
    fight.sides[1].acted = fight.lone = True
    return fight


def _roll(fight: Fight, side: Combatant, action: Action, momentum: int) -> RankRoll:
    return prepare(fight, side, action).ranked(momentum + sum(size for _, size in side.held))
