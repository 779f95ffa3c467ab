"""Commands about a fight as a whole."""

from typing import Any

import click

from cardsmith.cli.options import (
    WholeNumber,
    public_option,
    rules_option,
    seed_option,
    with_options,
)
from cardsmith.cli.talos.fight.steps import change_fight, report_fight
from cardsmith.cli.talos.groups import file_command
from cardsmith.cli.talos.options import distance_option
from cardsmith.cli.talos.output import post_format_option, tell_gm
from cardsmith.talos.balance.simulation import play_on
from cardsmith.talos.files import change_record, create_record, open_record, start_fight
from cardsmith.talos.play.public import public_fight
from cardsmith.talos.play.saved_fight import SavedFight
from cardsmith.talos.reports.narration import opening_text
from cardsmith.words import counted

_setup = with_options(
    click.argument("first", metavar="A"),
    click.argument("second", metavar="B"),
    distance_option,
    seed_option,
    post_format_option,
    rules_option,
)


@click.command()
@_setup
@click.option("--save", "file", metavar="FILE", help="Keep the fight in a new file.")
def run(file: str | None, output_format: str, **setup: Any) -> None:
    """Have the computer play a whole fight. 'run' may be left out."""
    saved = play_on(start_fight(**setup))
    if file is not None:
        saved = create_record(file, saved)
    report_fight(saved, None, output_format)
    if output_format != "json":
        kept = f" It is saved in {saved.path}." if saved.path else ""
        tell_gm(f"--seed {saved.seed} plays this fight again.{kept}")


@click.command()
@click.argument("file")
@_setup
def start(file: str, output_format: str, **setup: Any) -> None:
    """Begin a fight between A and B in a new FILE."""
    report_fight(create_record(file, start_fight(**setup)), None, output_format)


def _opened(file: str, public: bool) -> SavedFight:
    saved = open_record(file, SavedFight)
    return public_fight(saved) if public else saved


@file_command
@public_option
def status(file: str, public: bool, output_format: str) -> None:
    """Show how the fight stands, and whose turn it is."""
    saved = _opened(file, public)
    report_fight(saved, len(saved.steps), output_format)


@file_command
@click.option("--last", type=WholeNumber(1), help="Only the last N calls.")
@click.option("--secrets", is_flag=True, help="Include the GM's secret rolls, and their results.")
@public_option
def log(file: str, last: int | None, secrets: bool, public: bool, output_format: str) -> None:
    """Write the fight so far as one post."""
    if secrets and public:
        raise click.UsageError("--secrets shows what --public hides; give only one")
    saved = _opened(file, public)
    since = len(saved.steps) - last if last and last < len(saved.steps) else None
    report_fight(saved, since, output_format, secrets=secrets)


@file_command
@click.option("--calls", type=WholeNumber(1), default=1, help="How many calls.")
def undo(file: str, calls: int, output_format: str) -> None:
    """Take back the last call. Entering it again rolls the same dice."""
    before, after = change_record(file, SavedFight, lambda saved: saved.undone(calls))
    if output_format != "json":
        opening = opening_text(before.history[len(after.steps)].own)
        tell_gm(f"took back {counted(calls, 'call')}" + (f": {opening}" if opening else "."))
    report_fight(after, len(after.steps), output_format)


@file_command
@click.option("--calls", type=WholeNumber(1), help="Stop after N calls.")
@seed_option
def auto(file: str, calls: int | None, seed: int | None, output_format: str) -> None:
    """Let the computer play on from here, for both sides."""
    change_fight(file, output_format, lambda saved: play_on(saved, calls=calls, seed=seed))


COMMANDS = (run, start, status, log, undo, auto)
