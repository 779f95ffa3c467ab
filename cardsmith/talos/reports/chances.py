"""The ways that a call can go, in words."""

from collections import defaultdict
from fractions import Fraction

from cardsmith.talos.model.injuries import injuries_text
from cardsmith.talos.model.terms import ContestOutcome
from cardsmith.talos.play import calls
from cardsmith.talos.play.forecast import forecast
from cardsmith.talos.play.searches import FINDINGS, Finding
from cardsmith.talos.play.state import Combatant, Fight, Opposed

_FINDINGS = {
    Finding.FOUND: "finds it",
    Finding.HINT: "finds a hint",
    Finding.RULED_OUT: "rules a place out",
    Finding.TROUBLE: "finds something useless, or trouble",
}


def ending_words(
    names: tuple[str, str], injuries: int | None, *, clash: bool
) -> dict[ContestOutcome, str]:
    """The initiator's name comes first. `injuries` is None if the action is harmless."""
    first, second = names
    if clash:
        return {
            ContestOutcome.LANDS: f"{first} wins the clash",
            ContestOutcome.RETALIATES: f"{second} wins the clash",
            ContestOutcome.BOTH_FAIL: "both lose it",
        }
    harm = "" if injuries is None else f", for {injuries_text(injuries)}"
    if injuries == 0:
        harm = ", for no injuries"
    return {
        ContestOutcome.LANDS: f"it lands{harm}",
        ContestOutcome.RETALIATES: f"{second} earns a free contest",
        ContestOutcome.BOTH_FAIL: "both fail",
        ContestOutcome.CANCELS: "both succeed, and cancel out",
    }


def call_chances(fight: Fight, call: calls.Call) -> list[tuple[str, Fraction]]:
    """Each way that a legal call can go, with its exact chance; none if it rolls nothing."""
    if (ahead := forecast(fight, call)) is None:
        return []
    if isinstance(call, calls.Break):
        return [("breaks away", ahead.success), ("loses the clash", 1 - ahead.success)]
    if ahead.outcomes:
        endings = _endings(fight, call, ahead.injuries)
        chances = [(words, ahead.outcomes[end]) for end, words in endings.items()]
    else:
        results: dict[str, Fraction] = defaultdict(Fraction)
        for band, chance in reversed(list(ahead.bands.items())):
            searching = isinstance(call, calls.Search)
            results[_FINDINGS[FINDINGS[band]] if searching else band.label] += chance
        chances = list(results.items()) or [("succeeds", ahead.success)]
    lost = 1 - sum(chance for _, chance in chances)
    return chances + [("a condition stops the action", Fraction(lost))] * bool(lost)


def _endings(fight: Fight, call: calls.Call, injuries: int) -> dict[ContestOutcome, str]:
    contest = fight.open.call if isinstance(fight.open, Opposed) else call
    if not isinstance(contest, calls.Contest):
        first, second = (f"{side.name} acts first" for side in fight.sides)
        return {
            ContestOutcome.LANDS: first,
            ContestOutcome.RETALIATES: second,
            ContestOutcome.CANCELS: "both act at the same moment",
        }
    initiator = fight.named(contest.who)
    names = initiator.name, fight.other(initiator).name
    words = ending_words(names, None if contest.harmless else injuries, clash=contest.clash)
    if isinstance(call, calls.Contest) and _may_be_lost(initiator):
        words[ContestOutcome.BOTH_FAIL] += ", or a condition stops the action"
    return words


def _may_be_lost(side: Combatant) -> bool:
    return any(condition.effect.loses_action for condition in side.conditions)
