"""How hard an encounter is, by the party's chance of winning it."""

from cardsmith.documents.rulesets import Ruleset

DIFFICULTIES = ("easy", "fair", "hard", "deadly")


def bands(ruleset: Ruleset) -> dict[str, tuple[float, float]]:
    """Each label's chances, the easiest first. A chance on a border has the easier label."""
    given = ruleset.turbo["play"]["difficulty"]
    floors = [given[label] / 100 for label in DIFFICULTIES[:-1]]
    return dict(zip(DIFFICULTIES, zip([*floors, 0.0], [1.0, *floors], strict=True), strict=True))


def difficulty_of(chance: float, ruleset: Ruleset) -> str:
    return next(label for label, (low, _) in bands(ruleset).items() if chance >= low)


def chance_figure(chance: float, ruleset: Ruleset) -> str:
    """`72%`, with more decimals where rounding would change its label, or make it a certainty."""

    def told(share: float) -> tuple[str, bool]:
        return difficulty_of(share, ruleset), share in (0, 1)

    figures = [f"{100 * chance:.{places}f}" for places in range(7)]
    return next((f for f in figures if told(float(f) / 100) == told(chance)), figures[-1]) + "%"
