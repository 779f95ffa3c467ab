"""What a search finds: four results in place of an action's six."""

from enum import StrEnum

from cardsmith.talos.model.terms import RollBand
from cardsmith.talos.play.events import Rolled


class Finding(StrEnum):
    TROUBLE = "trouble"
    RULED_OUT = "ruled_out"
    HINT = "hint"
    FOUND = "found"


FINDINGS = {
    RollBand.CRITICAL_FAILURE: Finding.TROUBLE,
    RollBand.DEFINITE_FAILURE: Finding.TROUBLE,
    RollBand.MODERATE_FAILURE: Finding.RULED_OUT,
    RollBand.MODERATE_SUCCESS: Finding.HINT,
    RollBand.DEFINITE_SUCCESS: Finding.FOUND,
    RollBand.CRITICAL_SUCCESS: Finding.FOUND,
}


def finding_of(roll: Rolled) -> Finding:
    """The game gives a search no critical results, so each counts as the definite one beside it."""
    assert roll.band is not None
    return FINDINGS[roll.band]
