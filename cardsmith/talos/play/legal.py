"""What may be called now. Each call is tried on a copy, so that the engine alone decides."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.contestant import Ability, Contestant, Growth, Technique
from cardsmith.talos.model.names import find
from cardsmith.talos.model.rules import Effect
from cardsmith.talos.model.terms import ACTION_STATS, Stat
from cardsmith.talos.play import calls
from cardsmith.talos.play.calls import Action, Call
from cardsmith.talos.play.engine import apply, lets_rolls_stand
from cardsmith.talos.play.events import Event
from cardsmith.talos.play.forecast import copy_of
from cardsmith.talos.play.state import Combatant, Fight
from cardsmith.talos.play.turns import may_retaliate
from cardsmith.words import numbered


class Offer(NamedTuple):
    """The plainest legal call of one sort. `who` is empty if it is nobody's in particular."""

    sort: str
    who: str
    call: Call


class _TopFaces:
    """Passes every check that can be passed, so that the whole of a call is tried."""

    def throw(self, count: int, sides: int, who: str, check: str) -> tuple[int, ...]:
        return (sides,) * count


def trial(fight: Fight, call: Call) -> list[Event]:
    """What the call leads to with the best of dice. Raises as the engine does."""
    copy = copy_of(fight, _TopFaces())
    apply(copy, call)
    return copy.events


def refusal(fight: Fight, call: Call) -> str:
    """Why the engine would not take the call, or nothing if it would."""
    try:
        trial(fight, call)
    except InputError as error:
        return error.message
    return ""


def offers(fight: Fight) -> list[Offer]:
    """Every sort of call that either side may make.

    While rolls wait on a feint, calls that would pass over that choice are left out.
    """
    sides = sorted(fight.sides, key=lambda side: not may_retaliate(fight, side))
    drafts = [("", sort, [call]) for sort, call in _NOBODYS.items()]
    drafts += [(side.name, *each) for side in sides for each in _drafts(fight, side).items()]
    found = []
    for who, sort, candidates in drafts:
        direct = (call for call in candidates if not lets_rolls_stand(fight, call))
        if call := next((call for call in direct if not refusal(fight, call)), None):
            found.append(Offer(sort, who, call))
    return found


def gains(contestant: Contestant) -> dict[str, Growth]:
    """Each kind of growth, whether or not it can be paid for. New things have stand-in names."""

    def unused(held: Iterable[Ability | Technique]) -> str:
        names = [each.name for each in held]
        return next(name for name in numbered("New") if not find(name, names))

    basis = next((ability.name for ability in contestant.abilities), "")
    return {
        **{str(stat): stat for stat in Stat},
        "technique": Technique(unused(contestant.techniques), basis),
        "ability": Ability(unused(contestant.abilities), 1),
    }


def known_conditions(fight: Fight) -> dict[str, Effect]:
    held = {each.name: each.effect for side in fight.sides for each in side.conditions}
    return {**fight.rules.conditions, **held}


_NOBODYS: dict[str, Call] = {
    "order": calls.Order(),
    "accept": calls.Accept(),
    "clash": calls.Clash(),
    "stop": calls.Stop(),
}


def _drafts(fight: Fight, side: Combatant) -> dict[str, list[Call]]:
    """For each sort, calls among which one is legal if any of that sort is."""
    who, traits = side.name, [trait.name for trait in side.contestant.traits]
    hurt = side.light or side.injuries or side.stamina < fight.rules.harm.stamina
    known = [calls.Afflict(who, name) for name in known_conditions(fight)]
    return {
        "contest": list(_contests(side)),
        "act": [calls.Act(who, Action(Stat.POWER), venture) for venture in (False, True)],
        "search": [calls.Search(who, Action(Stat.PRECISION))],
        "move": [calls.Move(who, away) for away in (False, True)],
        "pass": [calls.Pass(who)],
        "grow": [calls.Grow(who, gain) for gain in gains(side.contestant).values()],
        "feint": [calls.Feint(who, action) for action in _actions(side, ACTION_STATS)],
        "break": [calls.Break(who, Action(Stat.SPEED))],
        # The wrong guess is first, so that no slip reveals a trait.
        "gambit": [calls.Guess(who), *(calls.Stir(who, trait, True, True) for trait in traits)],
        "trait": [calls.Stir(who, trait, True) for trait in traits],
        "condition": [*known, own_condition(who)],
        "cure": [calls.Cure(who, condition.name) for condition in side.conditions],
        "hurt": [calls.Hurt(who, 1)],
        "heal": [calls.Heal(who)] if hurt else [],
        "set": [calls.Adjust(who)],
        "concede": [calls.Concede(who)],
    }


def own_condition(who: str) -> calls.Afflict:
    return calls.Afflict(who, "new", effect=Effect())


def _actions(side: Combatant, stats: Iterable[Stat]) -> list[Action]:
    """An ability may reach where its user cannot."""
    abilities = ("", *(ability.name for ability in side.contestant.abilities))
    return [Action(stat, ability=ability) for ability, stat in product(abilities, stats)]


def _contests(side: Combatant) -> Iterator[Call]:
    stakes = ((False, False), (True, False), (True, True))
    actions, counter = _actions(side, [Stat.POWER]), Action(Stat.DURABILITY)
    for (venture, clash), harmless, action in product(stakes, (False, True), actions):
        yield calls.Contest(side.name, action, counter, None, venture, clash, harmless)
