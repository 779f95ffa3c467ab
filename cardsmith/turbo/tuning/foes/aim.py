"""The chances that the party is to have."""

from typing import NamedTuple

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.rulesets import Ruleset
from cardsmith.solving.rates import Band
from cardsmith.turbo.play.difficulty import DIFFICULTIES, bands
from cardsmith.turbo.tuning.task import checked_band
from cardsmith.words import match, quoted, suggest

_HAIR = 1e-9


class Aim(NamedTuple):
    """A band, with the label of difficulty that it stands for, if it does."""

    band: Band
    label: str | None = None

    @property
    def inside(self) -> Band:
        """The top of a label's band belongs to the next easier label."""
        low, high = self.band
        return Band(low, high - _HAIR) if self.label and high < 1 else self.band

    @property
    def text(self) -> str:
        return f"{self.band.text} ({self.label})" if self.label else self.band.text


def aim_of(band: str | tuple[float, float], ruleset: Ruleset) -> Aim:
    if not isinstance(band, str):
        return Aim(checked_band(band, alone=True))
    if (label := match(band, DIFFICULTIES)) is None:
        raise InputError(f"{quoted(band)} is not a difficulty; {suggest(band, DIFFICULTIES)}")
    low, high = bands(ruleset)[label]
    if low >= high:
        raise InputError(f"no chance is {label} under these rules; give a band like 0.4,0.6")
    return Aim(Band(low, high), label)
