"""The one way in: apply a call to a fight."""

from collections.abc import Callable
from typing import Any

from cardsmith.talos.play import actions, calls, clashes, contests, feints, rolling, rulings, turns
from cardsmith.talos.play.calls import Call
from cardsmith.talos.play.guesses import guess_wrong
from cardsmith.talos.play.state import Fight, IllegalCall, OpenClash, OpenContest


def apply(fight: Fight, call: Call) -> None:
    """Change the fight by one call, adding what happened to `fight.events`.

    A call that is refused may leave `fight` half changed. `SavedFight` never keeps such a one.
    """
    make_way(fight, call)
    if fight.over:
        raise IllegalCall(_why_over(fight, call))
    _require_owed_venture(fight, call)
    _HANDLERS[type(call)](fight, call)
    if isinstance(call, calls.Contest | calls.Act):
        for side in fight.sides:
            side.must_venture, side.new_technique, side.new_ability = False, "", None
    if isinstance(fight.open, OpenClash):
        if isinstance(call, calls.Hurt | calls.Adjust) and fight.named(call.who).stamina == 0:
            turns.retire(fight)
    elif fight.open and not feints.feinters(fight):
        _let_stand(fight)
    if not fight.open and not fight.over:
        turns.wrap_up(fight)


def make_way(fight: Fight, call: Call) -> None:
    """Moving on is how the table says that nobody feints, so waiting rolls stand first."""
    if not fight.open:
        return
    if type(call) in _TURNS:
        _refuse_during_clash(fight)
    if not lets_rolls_stand(fight, call):
        return
    _let_stand(fight)
    turns.wrap_up(fight)
    if fight.over:
        raise IllegalCall("the last rolls end the fight if they stand: accept them, or feint")


def lets_rolls_stand(fight: Fight, call: Call) -> bool:
    waiting = fight.open is not None and not isinstance(fight.open, OpenClash)
    return waiting and (type(call) in _TURNS or type(call) in _RULINGS)


def _accept(fight: Fight, call: calls.Accept) -> None:
    _refuse_during_clash(fight)
    if not fight.open:
        raise IllegalCall("there are no rolls waiting on a feint")
    _let_stand(fight)


def _let_stand(fight: Fight) -> None:
    if isinstance(fight.open, OpenContest):
        contests.settle_contest(fight, fight.open)
    fight.open = None


def _refuse_during_clash(fight: Fight) -> None:
    if isinstance(fight.open, OpenClash):
        raise IllegalCall("a clash is under way: roll the clash again, or try a clash break")


def _require_owed_venture(fight: Fight, call: Call) -> None:
    for side in fight.sides:
        if not turns.owes_venture(fight, side) or type(call) not in _TURNS:
            continue
        # A clash is a venture by both, and either may grow first.
        if isinstance(call, calls.Stop | calls.Grow) or getattr(call, "clash", False):
            continue
        own = fight.named(getattr(call, "who", side.name)) is side
        if not (own and getattr(call, "venture", False)):
            how = "" if turns.may_initiate(fight, side) else ", as the answer in a clash"
            raise IllegalCall(
                f"{side.name} has traded potential, and must now make that venture{how}"
            )


def _why_over(fight: Fight, call: Call) -> str:
    result = f"{fight.winner.name} won" if fight.winner else "it was a draw"
    who = getattr(call, "who", None)
    if who is not None and (side := fight.named(who)).stamina == 0:
        return f"{side.name} is retired, and can neither act nor counter: {result}"
    return f"the fight is over: {result}"


_TURNS: dict[type, Callable[[Fight, Any], None]] = {
    calls.Contest: contests.begin_contest,
    calls.Act: actions.act,
    calls.Search: actions.search,
    calls.Move: actions.move,
    calls.Pass: actions.pass_turn,
    calls.Grow: actions.grow,
    calls.Order: turns.roll_order,
    calls.Stop: rulings.stop,
}
_RULINGS: dict[type, Callable[[Fight, Any], None]] = {
    calls.Afflict: rulings.afflict,
    calls.Cure: rulings.cure,
    calls.Hurt: rulings.hurt,
    calls.Heal: rulings.heal,
    calls.Adjust: rulings.adjust,
}
_HANDLERS: dict[type, Callable[[Fight, Any], None]] = {
    **_TURNS,
    **_RULINGS,
    calls.Feint: feints.feint,
    calls.Accept: _accept,
    calls.Clash: clashes.roll_clash,
    calls.Break: clashes.break_clash,
    calls.Stir: rolling.stir,
    calls.Guess: guess_wrong,
    calls.Concede: rulings.concede,
}
