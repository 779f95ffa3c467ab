"""Turns that nobody opposes: actions, searches, moves and growth."""

from cardsmith.talos.model.contestant import Ability, Technique
from cardsmith.talos.model.growth import grown
from cardsmith.talos.model.ledger import growth_text
from cardsmith.talos.model.terms import DISTANCES, Stat, signed
from cardsmith.talos.play.abilities import checked_ability
from cardsmith.talos.play.ability_effects import succeed, take_up
from cardsmith.talos.play.calls import Act, Grow, Move, Pass, Search
from cardsmith.talos.play.contests import declare_venture
from cardsmith.talos.play.events import Acted, Grew, Moved, Passed, Searched, VentureSucceeded
from cardsmith.talos.play.rolling import (
    attempt,
    attempt_alone,
    check_unrolled,
    commit,
    may_go_ahead,
)
from cardsmith.talos.play.state import Combatant, Fight, IllegalCall, OpenAction
from cardsmith.talos.play.turns import may_venture, require_turn, take_turn


def act(fight: Fight, call: Act) -> None:
    side, action = fight.named(call.who), call.action
    if action and (call.ability or call.move_to or call.mend):
        raise IllegalCall("an action that is rolled names its ability beside its stat")
    take_turn(fight, side)
    fight.events.append(Acted(side.name, action.stat if action else None))
    if call.venture:
        _venture_alone(fight, side, call)
    elif action is None:
        _succeed_unrolled(fight, side, call)
    elif fight.failed(attempt_alone(fight, side, action)):
        fight.open = OpenAction(side, action.stat)


def _venture_alone(fight: Fight, side: Combatant, call: Act) -> None:
    declare_venture(fight, side)
    if action := call.action:
        check_unrolled(fight, side, action, venture=True)
    else:
        checked_ability(fight, side, call, venture=True)
    if may_go_ahead(fight, side, action):
        _succeed_unrolled(fight, side, call)


def _succeed_unrolled(fight: Fight, side: Combatant, call: Act) -> None:
    choices = call.action or call
    ability = take_up(fight, side, choices, call.venture)
    if call.venture:
        fight.events.append(VentureSucceeded(side.name))
    commit(fight, side, call.action)
    succeed(fight, side, ability, choices)


def search(fight: Fight, call: Search) -> None:
    side = fight.named(call.who)
    if call.action.stat is not Stat.PRECISION:
        raise IllegalCall("a search is a precision roll")
    if call.action.move_to or call.action.mend:
        raise IllegalCall("a search neither moves nor heals, which would give its result away")
    take_turn(fight, side)
    fight.events.append(Searched(side.name))
    attempt(fight, side, call.action, secret=True)


def move(fight: Fight, call: Move) -> None:
    side = fight.named(call.who)
    take_turn(fight, side)
    step = DISTANCES.index(fight.distance) + (1 if call.away else -1)
    if not 0 <= step < len(DISTANCES):
        way = "further" if call.away else "closer"
        raise IllegalCall(f"the distance is {fight.distance}, and {side.name} can get no {way}")
    fight.distance = DISTANCES[step]
    fight.events.append(Moved(side.name, fight.distance))


def pass_turn(fight: Fight, call: Pass) -> None:
    side = fight.named(call.who)
    take_turn(fight, side)
    fight.events.append(Passed(side.name))


def grow(fight: Fight, call: Grow) -> None:
    side, lowest = fight.named(call.who), -fight.rules.momentum.limit
    if side.momentum != lowest:
        raise IllegalCall(
            f"growth comes with a venture made at {lowest} Momentum, "
            f"and {side.name} has {signed(side.momentum)}"
        )
    if not may_venture(fight, side):
        require_turn(fight, side)
    side.contestant = grown(side.contestant, call.growth)
    side.must_venture = True
    if isinstance(call.growth, Technique):
        side.new_technique = call.growth.name
    elif isinstance(call.growth, Ability):
        side.new_ability = call.growth
    potential = side.contestant.stats[Stat.POTENTIAL]
    fight.events.append(Grew(side.name, growth_text(call.growth), potential))
