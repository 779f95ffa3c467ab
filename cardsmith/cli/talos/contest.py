"""`cardsmith talos contest`."""

from pathlib import Path
from typing import Any

import click

from cardsmith.cli.options import rules_option, seed_option
from cardsmith.cli.talos import options as o
from cardsmith.cli.talos.notes import not_inflicted, unused
from cardsmith.cli.talos.output import post_format_option, print_post, tell_gm
from cardsmith.cli.terminal import print_json
from cardsmith.dice import seed_or_fresh
from cardsmith.documents.house_rules import rules_json
from cardsmith.talos.model.rule_flaws import house_rules
from cardsmith.talos.play.calls import Clash
from cardsmith.talos.play.single_contest import ContestResult, resolve_contest
from cardsmith.talos.reports.fight import event_json, side_json, side_text
from cardsmith.talos.reports.narration import narrate
from cardsmith.talos.reports.posts import PostLine, rules_lines
from cardsmith.talos.sources import load_pair


@click.command("contest")
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@click.option(
    "--rolls",
    "tables_dice",
    type=o.NUMBERS,
    multiple=True,
    help="The die that each side keeps, if the table rolls its own. Repeat it through a clash.",
)
@o.action_options(2, *o.BONUSES, "aim", "move-to")
@o.momentum_option
@o.distance_option
@o.answer_options
@o.harm_options
@seed_option
@post_format_option
@rules_option
def command(
    first: str,
    second: str,
    tables_dice: tuple[tuple[int | None, int | None], ...],
    seed: int | None,
    output_format: str,
    rules: Path | None,
    **options: Any,
) -> None:
    """Resolve one contest that A starts against B, both unhurt.

    Without --stats it is power against durability. Nothing is saved: for feints, injuries and
    conditions, use 'talos fight'.
    """
    opening, *later = tables_dice or [(None, None)]
    if later and not options["clash"]:
        raise click.UsageError("only a clash takes --rolls more than once")
    call = o.read_contest("", {**options, "rolls": opening}, usual_stats=True)
    pair = load_pair(first, second, rules)
    house = house_rules(pair[0].ruleset)
    result = resolve_contest(
        pair,
        call,
        o.read_momentum(options),
        seed=seed_or_fresh(seed),
        clash_rolls=[Clash(*rolls) for rolls in later],
        distance=options["distance"],
    )
    if output_format == "json":
        print_json(_as_json(result) | rules_json(house))
        return
    after = (PostLine("detail", side_text(side)) for side in result.fight.sides)
    lines = [*narrate(result.events), PostLine("text", "Afterwards:"), *after, *rules_lines(house)]
    print_post(lines, output_format)
    for note in (*unused(call, result.events), *not_inflicted(result.fight, call, result.events)):
        tell_gm(note)
    for name in result.could_feint:
        tell_gm(f"{name} could have feinted. 'talos fight' waits for that choice.")


def _as_json(result: ContestResult) -> dict[str, Any]:
    sides = result.fight.sides
    return {
        "outcome": result.outcome,
        "momentum": [side.momentum for side in sides],
        "stamina": [side.stamina for side in sides],
        "distance": result.fight.distance,
        "contestants": [side_json(side) for side in sides],
        "events": [event_json(event) for event in result.events],
        "seed": result.seed,
    }
