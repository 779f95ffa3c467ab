"""`cardsmith advance`."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardsmith.cli.faults import print_faults
from cardsmith.cli.options import F, WholeNumber, format_option, path_option, rules_option
from cardsmith.cli.terminal import console, print_json
from cardsmith.documents.values import BadValue, parse_integer
from cardsmith.turbo.advancing import Advance, advance
from cardsmith.turbo.awarding import award
from cardsmith.turbo.awards.results import Awards
from cardsmith.turbo.reports.awards import award_lines, rank_change
from cardsmith.turbo.reports.fighter import as_json, standing
from cardsmith.words import listed, quoted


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
@click.argument("fighters", nargs=-1, metavar="FIGHTER...")
@path_option("--from", "FILE", "Credit the wins of a finished saved fight, or of a fight's log.")
@click.option("--share", is_flag=True, help="With --from: share each score equally among the side.")
@click.option("--redo", is_flag=True, help="With --from: replace what this fight gave before.")
@click.option("--as", "fought_as", metavar="NAME", help="With --from: the name in the fight.")
@_each("--opponent", "opponents", "SOURCE", "With --from: a file whose score an early log lacks.")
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
    fighters: tuple[str, ...],
    defeated: tuple[str, ...],
    scores: tuple[int, ...],
    dry_run: bool,
    output_format: str,
    rules: Path | None,
    **options: Any,
) -> None:
    """Record a fighter's wins and spend its fate, in its own file.

    Wins count first, so their fate can be spent at once. The options that add or buy may be
    repeated. If anything is illegal or too dear, nothing is changed. Comments and order are kept.

    With --from, each FIGHTER, or each in a folder, gets the scores of those that it knocked out
    in that fight, and never twice. A saved fight knows its own fighters, if you name none.

    \b
      cardsmith advance kaede.yaml --defeated thug.yaml --buy medium=1 --buy life=4
      cardsmith advance kaede.yaml pip.yaml --from docks.yaml --share
    """
    fight = options.pop("from")
    how = {key: options.pop(key) for key in ("share", "redo", "fought_as", "opponents")}
    if fight is not None:
        if defeated or scores or any(options.values()):
            # Those would count again each time that the command was run.
            raise click.UsageError("--from goes alone; add other wins, or buy, in a second command")
        awards = award(*fighters, fight=fight, dry_run=dry_run, rules=rules, **how)
        _report_awards(awards, output_format)
        return
    if any(how.values()):
        raise click.UsageError(
            "--share, --redo, --as and --opponent need a fight; give --from FILE"
        )
    if len(fighters) != 1:
        raise click.UsageError("name one FIGHTER; only --from FILE credits several at once")
    losers: list[str | int] = [*defeated, *scores]
    done = advance(fighters[0], defeated=losers, dry_run=dry_run, rules=rules, **options)
    if output_format == "json":
        wins = [{"name": name, "score": score} for name, score in done.wins]
        bought = [{"label": line.label, "fate": line.fate} for line in done.purchases]
        print_json(as_json(done.after) | {"wins": wins, "purchases": bought, "saved": done.saved})
    else:
        _report(done)
    print_faults(done.warnings, err=True)


def _report_awards(awards: Awards, output_format: str) -> None:
    if output_format == "json":
        print_json(awards.as_json())
    else:
        if awards.saved:
            ending = f"Saved {listed(map(str, awards.saved))}."
        elif any(award.gained for award in awards.fighters):
            ending = "A dry run: nothing was written."
        else:
            ending = "Nothing was changed."
        console().print(*award_lines(awards), ending, sep="\n", soft_wrap=True)
    print_faults(awards.warnings, err=True)


def _report(done: Advance) -> None:
    before, after = done.before, done.after
    lines = [f"Defeated {name}: +{score:,} score." for name, score in done.wins]
    lines += rank_change(before, after)
    lines += [f"Bought {line.label}: {-line.fate} fate." for line in done.purchases]
    if done.saved:
        ending = f"Saved {done.path}."
    elif lines:
        ending = "A dry run: nothing was written."
    else:
        ending = "Nothing to record: give --defeated or --buy."
    console().print(*lines, f"{after.name}: {standing(after)}", ending, sep="\n", soft_wrap=True)
