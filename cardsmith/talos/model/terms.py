"""The game's words: stats, ranks, distances and results."""

from enum import StrEnum


class Stat(StrEnum):
    POWER = "power"
    SPEED = "speed"
    DURABILITY = "durability"
    PRECISION = "precision"
    RANGE = "range"
    POTENTIAL = "potential"


ACTION_STATS = (Stat.POWER, Stat.SPEED, Stat.DURABILITY, Stat.PRECISION)


class Rank(StrEnum):
    A = "A"
    B = "B"
    C = "C"
    D = "D"
    E = "E"

    @property
    def height(self) -> int:
        """How many ranks above E this is."""
        return "EDCBA".index(self)

    def raised(self, ranks: int) -> "Rank":
        """This many ranks higher (or lower), stopping at A and E."""
        return Rank("EDCBA"[max(0, min(4, self.height + ranks))])


class Distance(StrEnum):
    """How far apart two contestants stand, or how far a rank of range reaches."""

    TOUCH = "touch"
    CLOSE = "close"
    MID = "mid"
    LONG = "long"
    UNLIMITED = "unlimited"

    def covers(self, distance: "Distance") -> bool:
        return _NEAR_TO_FAR.index(self) >= _NEAR_TO_FAR.index(distance)


_NEAR_TO_FAR = tuple(Distance)
DISTANCES = _NEAR_TO_FAR[:-1]  # Nobody stands an unlimited way off.


class RollBand(StrEnum):
    """The six results of a roll, from worst to best."""

    CRITICAL_FAILURE = "critical_failure"
    DEFINITE_FAILURE = "definite_failure"
    MODERATE_FAILURE = "moderate_failure"
    MODERATE_SUCCESS = "moderate_success"
    DEFINITE_SUCCESS = "definite_success"
    CRITICAL_SUCCESS = "critical_success"

    @property
    def label(self) -> str:
        return self.replace("_", " ")

    @property
    def success(self) -> bool:
        return self.endswith("success")


class ContestOutcome(StrEnum):
    """How a contest ends, as the initiator sees it."""

    LANDS = "lands"
    RETALIATES = "retaliates"
    BOTH_FAIL = "both_fail"
    CANCELS = "cancels"


def signed(number: int) -> str:
    """Momentum as it is written: `-2`, `0`, `+3`."""
    return f"{number:+}" if number else "0"
