"""Values in a ruleset's `talos` section that cannot work together."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain, pairwise

from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.documents.document import Document
from cardsmith.documents.house_rules import HouseRules
from cardsmith.documents.rule_flaws import Flaw, flaw_faults
from cardsmith.documents.rulesets import Ruleset
from cardsmith.talos.model.rules import RankRules, TalosRules, rules_of
from cardsmith.talos.model.terms import Distance, Rank, RollBand, Stat
from cardsmith.words import keyword, quoted

# What a higher rank should have no less of: its keys, how to say that it has, and the amount.
_BENEFITS: Mapping[tuple[str, ...], tuple[str, Callable[[RankRules], int]]] = {
    ("cost",): ("costs less", lambda row: row.cost),
    ("dice", "keep"): ("rolls worse", lambda row: (row.dice - 1) * (-1) ** (row.keep == "worst")),
    ("deals",): ("deals less", lambda row: row.deals),
    ("blocks",): ("blocks less", lambda row: row.blocks),
    ("range",): ("reaches less far", lambda row: list(Distance).index(row.range)),
}


def rules_faults(ruleset: Ruleset, document: Callable[[], Document]) -> Iterator[Diagnostic]:
    if ruleset.changes("talos"):
        yield from flaw_faults(document(), flaws(ruleset))


def house_rules(ruleset: Ruleset) -> HouseRules | None:
    return HouseRules.of(ruleset, "talos", flaws(ruleset))


def flaws(ruleset: Ruleset) -> Iterator[Flaw]:
    rules = rules_of(ruleset)
    yield from chain(_rolls(rules), _ranks(rules), _momentum(rules), _build(rules), _harm(rules))


def _rolls(rules: TalosRules) -> Iterator[Flaw]:
    for lower, higher in pairwise(list(RollBand)[1:]):
        # Two that start together are a fair way to do without the lower.
        if (low := rules.bands[lower]) > (high := rules.bands[higher]):
            yield Flaw(
                [("talos", "bands", str(band)) for band in (lower, higher)],
                f"the bands are out of order: {lower} starts at {low}, and {higher} at {high}",
                f"set '{lower}' below {high}, or '{higher}' above {low}",
            )
    if rules.success > rules.rolls.die:
        yield Flaw(
            [("talos", "rolls", "die"), ("talos", "bands", "moderate_success")],
            f"no roll succeeds without a bonus, since the die has {rules.rolls.die} sides and a"
            f" success is {rules.success} or more",
            f"set the bands to suit the die, with 'moderate_success' at {rules.rolls.die} or less",
        )


def _ranks(rules: TalosRules) -> Iterator[Flaw]:
    for higher, lower in pairwise(Rank):
        for keys, (fails, amount) in _BENEFITS.items():
            if amount(rules.ranks[higher]) < amount(rules.ranks[lower]):
                yield Flaw(
                    [
                        ("talos", "ranks", str(rank), key)
                        for rank in (higher, lower)
                        for key in keys
                    ],
                    f"the ranks are out of order: {higher} {fails} than {lower}",
                    f"give {higher} at least as much as {lower}, since growth leads from one to it",
                )
    for near, far in pairwise(distance for distance in Distance if distance in rules.meters):
        if (low := rules.meters[near]) >= (high := rules.meters[far]):
            yield Flaw(
                [("talos", "meters", str(distance)) for distance in (near, far)],
                f"the distances are out of order: {near} is {low} m, and {far} is {high} m",
                f"set '{near}' below {high}, or '{far}' above {low}",
            )


def _momentum(rules: TalosRules) -> Iterator[Flaw]:
    momentum, limit = rules.momentum, rules.momentum.limit
    past = {
        "start": (momentum.start, "Momentum cannot start at"),
        "predict_cost": (momentum.predict_cost, "nobody can predict at a cost of"),
        "break_cost": (momentum.break_cost, "nobody can break a clash at a cost of"),
    }
    for key, (value, cannot) in past.items():
        if abs(value) > limit:
            yield Flaw(
                [("talos", "momentum", key), ("talos", "momentum", "limit")],
                f"{cannot} {value}, since the track runs from -{limit} to +{limit}",
                f"set '{key}' to {momentum.clamped(value)}, or raise 'limit'",
            )


def _build(rules: TalosRules) -> Iterator[Flaw]:
    build = rules.build
    if (least := build.min_ability_cost) > (most := build.max_ability_cost):
        yield Flaw(
            [("talos", "build", key) for key in ("min_ability_cost", "max_ability_cost")],
            f"no ability can cost at least {least} and at most {most}",
            f"set 'max_ability_cost' to {least} or more, or lower 'min_ability_cost'",
        )
    if (cheapest := len(Stat) * min(row.cost for row in rules.ranks.values())) > build.points:
        yield Flaw(
            [("talos", "build", "points"), ("talos", "ranks")],
            f"no contestant is legal, since the cheapest stats cost {cheapest} points and there are"
            f" {build.points}",
            f"set 'points' to {cheapest} or more, or lower the ranks' costs",
        )


def _harm(rules: TalosRules) -> Iterator[Flaw]:
    rows = rules.ranks.values()
    if max(row.deals for row in rows) <= min(row.blocks for row in rows):
        message = "no hit can injure, since every rank blocks all that any deals"
        yield Flaw([("talos", "ranks")], message, "raise 'deals', or lower 'blocks'")
    places = [keyword(place) for place in rules.harm.places]
    for index, place in enumerate(rules.harm.places):
        if places[index] in places[:index]:
            message = f"the place {quoted(place)} is listed twice"
            yield Flaw([("talos", "harm", "places", index)], message, "remove one")
    for name, effect in rules.conditions.items():
        if effect.lacks_check:
            yield Flaw(
                [("talos", "conditions", name, key) for key in ("penalty", "loses_action")],
                *missing_check(name),
            )


def missing_check(condition: str) -> tuple[str, str]:
    """The message and the fix."""
    return (
        f"{quoted(condition)} has a price for a failed check, but no check to fail",
        "name the stat to roll, as in 'check: power', or use 'modifier' for every roll",
    )
