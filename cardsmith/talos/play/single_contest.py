"""One contest on its own, between unhurt contestants: its exact odds, or its result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from cardsmith.documents.house_rules import HouseRules, rules_json
from cardsmith.talos.model.contestant import Ability, Contestant, Pair
from cardsmith.talos.model.effects import effects_text
from cardsmith.talos.model.rule_flaws import house_rules
from cardsmith.talos.model.terms import ContestOutcome, Distance, RollBand
from cardsmith.talos.play import events
from cardsmith.talos.play.abilities import ability_of, reaches
from cardsmith.talos.play.calls import Accept, Action, Clash, Contest
from cardsmith.talos.play.contests import check_answer, check_range, require_limit
from cardsmith.talos.play.dice import SeededDice
from cardsmith.talos.play.engine import apply
from cardsmith.talos.play.feints import feinters
from cardsmith.talos.play.forecast import forecast
from cardsmith.talos.play.harm import injuries_dealt
from cardsmith.talos.play.odds import RankRoll, action_odds, contest_odds
from cardsmith.talos.play.rolling import prepare
from cardsmith.talos.play.state import Combatant, Fight, IllegalCall, OpenClash, new_fight
from cardsmith.talos.play.verdict import INITIATOR_SUCCEEDS, TARGET_SUCCEEDS, clash_outcome


@dataclass(frozen=True)
class AbilityChances:
    """What an ability that is used is likely to do."""

    who: str
    ability: Ability
    effects: str  # in words
    chances: Mapping[str, Fraction]  # of those among `inflicts`, `heals` and `moves` that it has

    def as_json(self) -> dict[str, Any]:
        return {
            "who": self.who,
            "name": self.ability.name,
            "effects": self.effects,
            **{key: float(chance) for key, chance in self.chances.items()},
            "strain": self.ability.effects.strain,
            "exact": {key: str(chance) for key, chance in self.chances.items()},
        }


@dataclass(frozen=True)
class ActionChances:
    roll: RankRoll
    bands: Mapping[RollBand, Fraction]
    success: Fraction
    abilities: tuple[AbilityChances, ...] = ()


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
    abilities: tuple[AbilityChances, ...] = ()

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
            **abilities_json(self.abilities),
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


def abilities_json(abilities: Sequence[AbilityChances]) -> dict[str, Any]:
    return {"abilities": [each.as_json() for each in abilities]} if abilities else {}


def chances_of_action(
    contestant: Contestant, action: Action, *, momentum: int = 0, venture: bool = False
) -> ActionChances:
    fight = _facing((contestant, contestant), (momentum, 0), seed=0)
    side = fight.sides[0]
    side.name = contestant.name
    if venture:
        require_limit(fight, side)
    roll = _roll(fight, side, action, 0 if venture else momentum)
    bands = {} if venture else action_odds(fight.rules, roll)
    success = sum((p for band, p in bands.items() if band.success), Fraction(venture))
    return ActionChances(roll, bands, success, _ability(side, action, Fraction(), success))


def chances_of_contest(
    pair: Pair, call: Contest, momentum: tuple[int, int], distance: Distance | None = None
) -> TalosOdds:
    fight = _facing(pair, momentum, seed=0)
    rules, (initiator, target) = fight.rules, fight.sides
    venture = call.is_venture
    _place(fight, call, distance)
    check_range(fight, call, initiator)
    if venture:
        require_limit(fight, initiator)
    check_answer(fight, call, target)
    # Traits count in a clash's first roll alone, which the forecast knows.
    clash = forecast(fight, replace(call, who=initiator.name)) if call.clash else None
    paid = rules.momentum.predict_cost if call.predict else 0
    mine = _roll(fight, initiator, call.action, 0 if venture else initiator.momentum)
    theirs = _roll(fight, target, call.counter, 0 if call.clash else target.momentum - paid)
    predicted = call.predict is call.action.stat
    odds = contest_odds(rules, mine, theirs, venture=venture, predicted=predicted)
    outcomes = clash.outcomes if clash else odds.outcomes
    blow, met = ability_of(initiator, call.action), ability_of(target, call.counter)
    return TalosOdds(
        (initiator.name, target.name),
        (mine, theirs),
        outcomes,
        injuries_dealt(pair[0].using(blow), pair[1].using(met)),
        higher=None if clash else odds.higher,
        lower=None if clash else odds.lower,
        venture=venture and not clash,
        house_rules=house_rules(pair[0].ruleset),
        abilities=_abilities(fight, call, outcomes),
    )


def resolve_contest(
    pair: Pair,
    call: Contest,
    momentum: tuple[int, int],
    *,
    seed: int,
    clash_rolls: Sequence[Clash] = (),
    distance: Distance | None = None,
) -> ContestResult:
    """Nobody feints or breaks away. `clash_rolls` are the table's dice after a clash's first."""
    fight = _facing(pair, momentum, seed=seed)
    initiator, target = fight.sides
    _place(fight, call, distance)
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


def _place(fight: Fight, call: Contest, distance: Distance | None) -> None:
    """Unless told, they stand as a fight starts if both actions reach that far, and else touch."""
    fight.distance = distance or fight.rules.start_distance
    actions = zip(fight.sides, (call.action, call.counter), strict=True)
    if not distance and not all(reaches(fight, s, ability_of(s, a)) for s, a in actions):
        fight.distance = Distance.TOUCH


def _abilities(
    fight: Fight, call: Contest, outcomes: Mapping[ContestOutcome, Fraction]
) -> tuple[AbilityChances, ...]:
    initiator, target = fight.sides
    both_lose = outcomes[ContestOutcome.BOTH_FAIL] * call.clash  # and each takes the other's action
    answers = (call.clash or call.counterattack) and reaches(
        fight, target, ability_of(target, call.counter)
    )
    lands = outcomes[ContestOutcome.LANDS] + both_lose
    hits_back = (outcomes[ContestOutcome.RETALIATES] + both_lose) * answers
    mine, theirs = (
        sum((outcomes[end] for end in ends), Fraction())
        for ends in (INITIATOR_SUCCEEDS, TARGET_SUCCEEDS)
    )
    return (
        *_ability(initiator, call.action, lands, mine),
        *_ability(target, call.counter, hits_back, theirs),
    )


def _ability(
    side: Combatant, action: Action, lands: Fraction, succeeds: Fraction
) -> tuple[AbilityChances, ...]:
    ability = ability_of(side, action)
    if not ability or not (action.ability or ability.effects):
        return ()
    effects = ability.effects
    chances = {"inflicts": lands, "heals": succeeds, "moves": succeeds}
    own = {key: chance for key, chance in chances.items() if getattr(effects, key)}
    return (AbilityChances(side.name, ability, effects_text(effects, side.contestant.rules), own),)


def _roll(fight: Fight, side: Combatant, action: Action, momentum: int) -> RankRoll:
    return prepare(fight, side, action).ranked(momentum + sum(size for _, size in side.held))
