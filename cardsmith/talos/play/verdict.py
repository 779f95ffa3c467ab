"""What two adjusted rolls mean. The engine and the exact odds both ask here."""

from typing import NamedTuple

from cardsmith.talos.model.terms import ContestOutcome

_OUTCOMES = {
    (True, False): ContestOutcome.LANDS,
    (False, True): ContestOutcome.RETALIATES,
    (False, False): ContestOutcome.BOTH_FAIL,
    (True, True): ContestOutcome.CANCELS,
}
INITIATOR_SUCCEEDS = (ContestOutcome.LANDS, ContestOutcome.CANCELS)
TARGET_SUCCEEDS = (ContestOutcome.RETALIATES, ContestOutcome.CANCELS)


class Verdict(NamedTuple):
    outcome: ContestOutcome
    lead: int  # 1 if the initiator rolled higher, -1 if the target did, 0 for a tie


def judge(
    initiator: int | None,
    target: int | None,
    success: int,
    *,
    venture: bool = False,
    predicted: bool = False,
) -> Verdict:
    """A roll of None is an action lost to a condition: a failure, and lower than any roll."""
    succeeds = initiator is not None and initiator >= success
    if predicted:
        return Verdict(_OUTCOMES[succeeds, True], -1)
    if initiator is None or target is None:
        lead = (initiator is not None) - (target is not None)
    else:
        lead = (initiator > target) - (initiator < target)
    counters = target is not None and target >= success and not (venture and lead > 0)
    return Verdict(_OUTCOMES[succeeds, counters], lead)


def clash_outcome(initiator_lost: bool, target_lost: bool) -> ContestOutcome:
    """A clash in a contest's words: `lands` if the venturer wins, `retaliates` if it loses."""
    return _OUTCOMES[not initiator_lost, not target_lost]
