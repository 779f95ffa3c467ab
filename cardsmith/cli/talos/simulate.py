"""`cardsmith talos simulate`."""

from typing import Any

import click

from cardsmith.cli.options import (
    WholeNumber,
    fights_option,
    rules_option,
    seed_option,
    workers_option,
)
from cardsmith.cli.talos.options import distance_option
from cardsmith.cli.talos.output import post_format_option, print_report, tell_gm
from cardsmith.cli.terminal import progress_bar
from cardsmith.documents.limits import MAX_TALOS_FIGHTS
from cardsmith.talos.api import talos_simulate
from cardsmith.talos.balance.simulation import TACTICS, TalosSimulation
from cardsmith.talos.reports.league import idle_sentences
from cardsmith.talos.reports.posts import MARKUPS, PostLine, rules_lines
from cardsmith.words import counted

_HOW = (
    "The computer played both sides, by house rules: it rolls its likeliest stat, aims at heavy "
    "injuries, and uses abilities, predicts, feints and ventures when the odds favour it. "
    "Impulses, goals and whatever only an ability's text allows need a GM, so they were left out."
)


@click.command("simulate")
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@fights_option(
    WholeNumber(1, MAX_TALOS_FIGHTS), "How many fights to play.", default=1000, show_default=True
)
@distance_option
@workers_option("Cores to use; all by default.")
@seed_option
@post_format_option
@rules_option
def command(first: str, second: str, output_format: str, **options: Any) -> None:
    """Have the computer play many fights between A and B, and count who wins.

    A seed gives the same result on any number of cores.
    """
    with progress_bar("Fighting") as progress:
        tally = talos_simulate(first, second, progress=progress, **options)
    # A post is for players, and a GM may well use the same seed for the fight itself.
    posted = output_format in MARKUPS
    print_report(tally.as_json(), _lines(tally, posted), output_format)
    if posted:
        tell_gm(f"--seed {tally.seed} plays these fights again.")


def _lines(tally: TalosSimulation, posted: bool) -> list[PostLine]:
    title = f"{counted(tally.fights, 'fight')} from {tally.distance} distance"
    lines = [PostLine("action", title if posted else f"{title} (seed {tally.seed})")]
    for side, name in enumerate(tally.names):
        low, high = tally.intervals[side]
        rate = tally.wins[side] / tally.fights
        lines.append(
            PostLine("detail", f"{name} wins {rate:.1%} (95% sure: {low:.1%} to {high:.1%})")
        )
    spread = f"{min(tally.lengths)} to {max(tally.lengths)}"
    lines += [
        PostLine("detail", f"Draws: {tally.draws / tally.fights:.1%}"),
        PostLine("detail", f"Rounds: {tally.mean_rounds:.1f} on average, {spread} in all"),
        PostLine("detail", f"Stopped at the round limit: {tally.on_stamina / tally.fights:.1%}"),
        PostLine("text", "In an average fight:"),
    ]
    for name, abilities in zip(tally.names, tally.with_effects, strict=True):
        counts = (f"{tally.tactics[name, t] / tally.fights:.1f} {t}" for t in TACTICS.values())
        lines.append(PostLine("detail", f"{name}: {', '.join(counts)}"))
        for ability in abilities:
            uses = tally.uses[name, ability]
            told = f"uses {ability} {uses / tally.fights:.1f} times"
            never = f"never found {ability} worth using"
            lines.append(PostLine("detail", f"{name} {told if uses else never}"))
    lines += [PostLine("text", text) for text in idle_sentences(tally.names, tally.without_effects)]
    return [*lines, PostLine("text", _HOW), *rules_lines(tally.house_rules)]
