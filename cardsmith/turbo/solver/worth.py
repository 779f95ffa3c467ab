"""What spirit and taunts count for, in life."""

from typing import NamedTuple

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.rulesets import Ruleset

MAX_WORTH = 1000


class Worth(NamedTuple):
    """A point of spirit spent counts against its spender, a taunt box reached for its owner."""

    spirit: float
    taunt: float


def worth_of(ruleset: Ruleset, spirit: float | None = None, taunt: float | None = None) -> Worth:
    """The ruleset's values, unless others are given."""
    rules = ruleset.turbo["balance"]
    worth = Worth(
        float(rules["spirit-value"] if spirit is None else spirit),
        float(rules["taunt-value"] if taunt is None else taunt),
    )
    for name, value in zip(Worth._fields, worth, strict=True):
        if not 0 <= value <= MAX_WORTH:
            raise InputError(f"the {name} value is {value:g}; give a number from 0 to {MAX_WORTH}")
    return worth
