"""`cardsmith advance`."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardsmith.cli.faults import print_faults
from cardsmith.cli.options import F, WholeNumber, format_option, rules_option
from cardsmith.cli.terminal import console, print_json
from cardsmith.documents.values import BadValue, parse_integer
from cardsmith.turbo.advancing import Advance, advance
from cardsmith.turbo.reports.fighter import as_json, standing
from cardsmith.words import quoted


def _points(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> Counter[str]:
    points: Counter[str] = Counter()
    for part in (part for value in values for part in re.split(r",(?!\d)", value)):
        name, equals, number = part.partition("=")
        try:
            wanted = parse_integer(number) if equals else 1
        except BadValue as bad:
            raise click.BadParameter(f"{bad.message}; write it as medium=1") from None
        if wanted < 1:
            raise click.BadParameter(f"{quoted(part)} buys nothing; give 1 point or more")
        points[name.strip()] += wanted
    return points


def _each(flag: str, name: str, metavar: str, about: str, **more: Any) -> Callable[[F], F]:
    return click.option(flag, name, multiple=True, metavar=metavar, help=about, **more)


@click.command("advance")
@click.argument("fighter")
@_each("--defeated", "defeated", "SOURCE", "Add the score of an opponent, or of a folder of them.")
@_each(
    "--score",
    "scores",
    "N",
    "Add the score of an opponent who has no file.",
    type=WholeNumber(0),
)
@_each("--buy", "buy", "STAT=N", "Buy N more points of a stat or a trait.", callback=_points)
@_each("--weapon", "weapons", "WEAPON", 'Buy a weapon, such as "great sword, wielded=true".')
@_each("--skill", "skills", "SKILL", 'Buy a skill, such as "Parkour, dice=2, fate=5".')
@_each("--advantage", "advantages", "ADVANTAGE", 'Buy an advantage, such as "ageless".')
@_each("--item", "items", "ITEM", 'Buy an item, such as "Motorbike, fate=5".')
@click.option("--dry-run", is_flag=True, help="Say what would happen, and write nothing.")
@format_option()
@rules_option
def command(
    fighter: str,
    defeated: tuple[str, ...],
    scores: tuple[int, ...],
    output_format: str,
    rules: Path | None,
    **purchases: Any,
) -> None:
    """Record a fighter's wins and spend its fate, in its own file.

    Wins count first, so their fate can be spent at once. The options that add or buy may be
    repeated. If anything is illegal or too dear, nothing is changed. Comments and order are kept.

    \b
      cardsmith advance kaede.yaml --defeated thug.yaml --buy medium=1 --buy life=4
    """
    done = advance(fighter, defeated=[*defeated, *scores], rules=rules, **purchases)
    if output_format == "json":
        wins = [{"name": name, "score": score} for name, score in done.wins]
        bought = [{"label": line.label, "fate": line.fate} for line in done.purchases]
        print_json(as_json(done.after) | {"wins": wins, "purchases": bought, "saved": done.saved})
    else:
        _report(done)
    print_faults(done.warnings, err=True)


def _report(done: Advance) -> None:
    before, after = done.before, done.after
    lines = [f"Defeated {name}: +{score:,} score." for name, score in done.wins]
    if after.rank != before.rank:
        gained = after.rules.ranks.fate_at(after.rank) - before.rules.ranks.fate_at(before.rank)
        lines.append(f"Up from rank {before.rank} to rank {after.rank}: +{gained} fate.")
    lines += [f"Bought {line.label}: {-line.fate} fate." for line in done.purchases]
    if done.saved:
        ending = f"Saved {done.path}."
    elif lines:
        ending = "A dry run: nothing was written."
    else:
        ending = "Nothing to record: give --defeated or --buy."
    console().print(*lines, f"{after.name}: {standing(after)}", ending, sep="\n", soft_wrap=True)
