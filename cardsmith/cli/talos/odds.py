"""`cardsmith talos odds`."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

import click

from cardsmith.cli.options import rules_option
from cardsmith.cli.talos import options as o
from cardsmith.cli.talos.output import post_format_option, print_report
from cardsmith.documents.house_rules import rules_json
from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.rule_flaws import house_rules
from cardsmith.talos.model.terms import Stat
from cardsmith.talos.play.calls import Contest
from cardsmith.talos.play.odds import RankRoll
from cardsmith.talos.play.single_contest import (
    AbilityChances,
    abilities_json,
    chances_of_action,
    chances_of_contest,
)
from cardsmith.talos.reports.chances import ending_words
from cardsmith.talos.reports.posts import PostLine, rules_lines
from cardsmith.talos.sources import load_contestant, load_pair
from cardsmith.words import percent

Report = tuple[dict[str, Any], list[PostLine]]
_EFFECTS = {"inflicts": "it inflicts the condition", "heals": "it heals", "moves": "it can move"}


@click.command("odds")
@click.argument("first", metavar="A")
@click.argument("second", metavar="[B]", required=False)
@o.action_options(2, *o.BONUSES)
@o.momentum_option
@o.distance_option
@o.answer_options
@post_format_option
@rules_option
def command(
    first: str, second: str | None, output_format: str, rules: Path | None, **options: Any
) -> None:
    """Get the exact chances when A starts a contest against B.

    Without --stats it is power against durability. With no B, it is an action that nobody
    opposes, and each option takes one value.
    """
    if second is None:
        report, lines = _action(load_contestant(first, rules=rules), options)
    else:
        call = o.read_contest("", options, usual_stats=True)
        report, lines = _contest(load_pair(first, second, rules), call, options)
    print_report(report, lines, output_format)


def _action(contestant: Contestant, options: o.Options) -> Report:
    momentum, targets = o.read_momentum(options)
    given = (options[name] for name in ("predict", "clash", "distance"))
    if any(given) or targets or o.read_action(options, 1):
        raise click.UsageError("those options describe a contest, so name the target too")
    action = o.read_action(options, 0, Stat.POWER)
    assert action
    odds = chances_of_action(contestant, action, momentum=momentum, venture=options["venture"])
    title = f"{contestant.name}: {_roll_text(contestant, action.stat, odds.roll)}"
    if options["venture"]:
        title = f"{contestant.name}: a venture that nobody opposes needs no roll"
    lines = [
        PostLine("action", title),
        *(_chance(chance, band.label) for band, chance in reversed(list(odds.bands.items()))),
        PostLine("text", f"It succeeds {percent(odds.success)} of the time."),
        *_ability_lines(odds.abilities),
    ]
    chances = [("success", odds.success), *odds.bands.items()]
    report = {
        "success": float(odds.success),
        "bands": {band: float(chance) for band, chance in odds.bands.items()},
        "exact": {str(key): str(chance) for key, chance in chances},
    }
    house = house_rules(contestant.ruleset)
    return report | abilities_json(odds.abilities) | rules_json(house), [
        *lines,
        *rules_lines(house),
    ]


def _contest(pair: tuple[Contestant, Contestant], call: Contest, options: o.Options) -> Report:
    odds = chances_of_contest(pair, call, o.read_momentum(options), options["distance"])
    stats = call.action.stat, call.counter.stat
    mine, theirs = map(_roll_text, pair, stats, odds.rolls)
    if call.predict is call.action.stat:
        theirs = "a right prediction"
    endings = ending_words(odds.names, odds.injuries, clash=call.clash)
    kind = "Clash" if call.clash else "Venture" if call.venture else "Contest"
    lines = [
        PostLine("action", f"{kind}: {odds.names[0]}, {mine}, against {odds.names[1]}, {theirs}")
    ]
    lines += (_chance(odds.outcomes[end], text) for end, text in endings.items())
    if odds.higher is not None and odds.lower is not None:
        text = f"{odds.names[0]} gains Momentum {percent(odds.higher)} of the time"
        text += f" and loses it {percent(odds.lower)}."
        if call.venture:
            text += f" The venture costs stamina {percent(1 - odds.higher)} of the time."
        lines.append(PostLine("text", text))
    return odds.as_json(), [*lines, *_ability_lines(odds.abilities), *rules_lines(odds.house_rules)]


def _ability_lines(abilities: Sequence[AbilityChances]) -> Iterator[PostLine]:
    for used in abilities:
        effects = used.effects or "it has no effects on the dice"
        yield PostLine("text", f"{used.who} uses {used.ability.name}: {effects}.")
        for effect, chance in used.chances.items():
            yield _chance(chance, _EFFECTS[effect])


def _roll_text(contestant: Contestant, stat: Stat, roll: RankRoll) -> str:
    bonus = f", {roll.bonus:+}" if roll.bonus else ""
    return f"{stat} {roll.rank} ({contestant.rules.roll_text(roll.rank)}{bonus})"


def _chance(chance: Fraction, what: str) -> PostLine:
    return PostLine("detail", f"{what}: {percent(chance)}")
