"""Values in a ruleset's `turbo` section that cannot work together."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, pairwise
from typing import Any

from cardsmith.dice import MAX_DICE
from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.documents.document import Document
from cardsmith.documents.house_rules import HouseRules
from cardsmith.documents.rule_flaws import Flaw, flaw_faults
from cardsmith.documents.rulesets import Ruleset
from cardsmith.documents.source import KeyPath
from cardsmith.turbo.model.cast import STANDARD_BUILD
from cardsmith.turbo.model.fighter_rules import FighterRules, fighter_rules
from cardsmith.turbo.model.fighter_rules_check import fighter_rules_faults
from cardsmith.turbo.model.symbol_check import shared_symbol_faults
from cardsmith.turbo.model.template import Template, template_of
from cardsmith.turbo.model.weapons import WeaponDice, make_weapon
from cardsmith.words import counted, keyword, match, quoted

_PLAY = ("turbo", "play")
_FIGHTERS = ("turbo", "fighters")


def rules_faults(document: Document, ruleset: Ruleset) -> Iterator[Diagnostic]:
    """`ruleset` is the file `document` laid over its base."""
    yield from fighter_rules_faults(document, ruleset)
    yield from shared_symbol_faults(document, ruleset)
    yield from flaw_faults(document, flaws(ruleset))


def house_rules(ruleset: Ruleset) -> HouseRules | None:
    return HouseRules.of(ruleset, "turbo", flaws(ruleset))


def flaws(ruleset: Ruleset) -> Iterator[Flaw]:
    yield from _play(ruleset.turbo["play"])
    yield from _template(template_of(ruleset))
    rules = fighter_rules(ruleset)
    yield from chain(_creation(rules), _descriptions(rules, ruleset), _scores(rules))
    yield from chain(_named_ranks(rules, ruleset), _builds(rules))


def _play(play: Mapping[str, Any]) -> Iterator[Flaw]:
    sides, success = play["dice"]["sides"], play["dice"]["success"]
    if success > sides:
        yield Flaw(
            [(*_PLAY, "dice", key) for key in ("success", "sides")],
            f"no die can succeed, since it has {sides} sides and a success is {success} or more",
            f"set 'success' to {sides} or less; {sides // 2 + 1} is nearest to the book's chance",
        )
    if not any(rule["times"] for rule in play["damage"].values()):
        yield Flaw([(*_PLAY, "damage")], "no attack deals damage", "raise one's 'times' above 0")
    for easier, harder in pairwise(("easy", "fair", "hard")):
        high, low = play["difficulty"][easier], play["difficulty"][harder]
        if high <= low:
            yield Flaw(
                [(*_PLAY, "difficulty", key) for key in (easier, harder)],
                f"nothing can be {harder}, since that starts at {low}% and {easier} at {high}%",
                f"make '{easier}' higher than '{harder}'",
            )


def _template(template: Template) -> Iterator[Flaw]:
    linked = {below for box in template.boxes for below in template.under(box)}
    if lost := [box for tier in template.tiers[1:] for box in tier if box not in linked]:
        # Tiers are centred, so the outermost box of a wider one is the hardest to reach.
        steps = (below - above for above, below in pairwise(template.widths))
        reach = max(step / 2 if step > 0 else step % 2 / 2 for step in steps)
        others = f" or {counted(len(lost) - 1, 'other')}" if lost[1:] else ""
        yield Flaw(
            [("turbo", "template", key) for key in ("reach", "widths")],
            f"with a reach of {template.reach:g}, no link can lead to box {lost[0]}{others}",
            f"set 'reach' to {reach:g} or more",
        )


def _creation(rules: FighterRules) -> Iterator[Flaw]:
    if rules.mass.base > rules.mass.max:
        yield Flaw(
            [(*_FIGHTERS, "mass", key) for key in ("base", "max")],
            f"the usual mass, {rules.mass.base}, is more than the most allowed, {rules.mass.max}",
            f"set 'max' to {rules.mass.base} or more, or lower 'base'",
        )
    for stat, rule in rules.stats.items():
        if rule.cap is not None and rule.start > rule.cap:
            yield Flaw(
                [(*_FIGHTERS, "stats", stat, key) for key in ("start", "cap")],
                f"{stat} starts at {rule.start}, which is past its cap of {rule.cap}",
                f"set 'cap' to {rule.start} or more, or lower 'start'",
            )
    if 0 < rules.budget.traits < rules.traits.fate:
        yield Flaw(
            [(*_FIGHTERS, "traits", "fate"), (*_FIGHTERS, "budget", "traits")],
            f"no trait can be bought, since a point costs {rules.traits.fate} fate and traits have"
            f" {rules.budget.traits}",
            f"set the traits' 'fate' to {rules.budget.traits} or less, or raise their budget",
        )


def _descriptions(rules: FighterRules, ruleset: Ruleset) -> Iterator[Flaw]:
    for word, part in rules.descriptions.items():
        at, most = (*_FIGHTERS, "descriptions", word), rules.limits.weapons
        # A name that is not a weapon's is an error of its own.
        known = all(match(name, rules.weapons) for name in part.only)
        if known and not any(map(part.fits, rules.weapons)):
            message = f"the description {quoted(word)} fits no weapon"
            yield Flaw([(*at, "except"), (*at, "only")], message, "take a weapon out of 'except'")
        if match(word, part.excludes):
            message = f"the description {quoted(word)} excludes itself"
            yield Flaw([(*at, "excludes")], message, "take it out of its own 'excludes'")
        # Allowing one weapon is a fair way to ban the book's dual ones.
        if ruleset.changes(*at, "copies") and 0 < most < (part.copies or 1):
            yield Flaw(
                [(*at, "copies")],
                f"{quoted(word)} counts as {part.copies} weapons, and a fighter may carry {most}",
                f"set 'copies' to {most} or less, or raise 'weapons' under 'limits'",
            )


def _scores(rules: FighterRules) -> Iterator[Flaw]:
    scores = rules.ranks.scores
    for index, (below, score) in enumerate(pairwise(scores), 1):
        if score <= below:
            rank = len(scores) - index
            yield Flaw(
                [(*_FIGHTERS, "ranks", "scores", index)],
                f"rank {rank} needs a score of {score}, which is no more than the {below} of rank"
                f" {rank + 1}",
                "list the scores from the lowest rank up, each higher than the last, with no commas"
                " inside a number",
            )
            return


def _named_ranks(rules: FighterRules, ruleset: Ruleset) -> Iterator[Flaw]:
    """The book's ranks do no harm on a shorter ladder, so only the user's own are judged."""
    at, lowest = (*_FIGHTERS, "ranks"), len(rules.ranks.scores)
    named: list[tuple[KeyPath, int]] = []
    if ruleset.changes(*at, "milestones"):
        named += [((*at, "milestones", n), rank) for n, rank in enumerate(rules.ranks.milestones)]
    if ruleset.changes(*at, "spend_from"):
        named.append(((*at, "spend_from"), rules.ranks.spend_from))
    for keys, rank in named:
        if rank > lowest:
            message = f"there is no rank {rank}, since 'scores' lists {lowest}"
            yield Flaw([keys], message, f"name a rank from 1 to {lowest}")


def _builds(rules: FighterRules) -> Iterator[Flaw]:
    yield from _pools((*_FIGHTERS, "standard"), f"the {STANDARD_BUILD}", rules.standard, rules)
    names = Counter([keyword(STANDARD_BUILD)])
    for index, build in enumerate(rules.panel):
        at, name = (*_FIGHTERS, "panel", index), quoted(build["name"])
        if names[keyword(build["name"])]:
            message = f"two of the panel's builds are called {name}"
            yield Flaw([(*at, "name")], message, "give each a name of its own")
        names[keyword(build["name"])] += 1
        yield from _pools(at, f"the panel's {name}", build, rules)


def _pools(at: KeyPath, who: str, build: Mapping[str, Any], rules: FighterRules) -> Iterator[Flaw]:
    stats = rules.starting_stats(rules.age.base, npc=False) | build.get("stats", {})
    weapons = build.get("weapons")
    armed = make_weapon(weapons[0], rules).dice if weapons else WeaponDice()
    for side in ("offense", "defense"):
        if (dice := stats[side] + getattr(armed, side)) > MAX_DICE:
            yield Flaw(
                [(*at, "stats", side), (*at, "weapons"), (*_FIGHTERS, "weapons"), _FIGHTERS],
                f"{who} has {dice} {side} dice, and the limit of a pool is {MAX_DICE}",
                f"take {dice - MAX_DICE} from its {side} or its weapon's",
            )
