"""`cardsmith talos tournament`."""

import shlex
from collections.abc import Callable
from pathlib import Path

import click

from cardsmith.cli.options import rules_option, seed_option
from cardsmith.cli.talos.fight.steps import report_fight
from cardsmith.cli.talos.groups import Verbs
from cardsmith.cli.talos.options import distance_option
from cardsmith.cli.talos.output import post_format_option, print_post, tell_gm
from cardsmith.cli.terminal import print_json
from cardsmith.project.starters.files import starter_name
from cardsmith.talos import files as files
from cardsmith.talos.balance.brackets import simulate_match, simulate_round
from cardsmith.talos.model.terms import Distance
from cardsmith.talos.model.tournament import Tournament
from cardsmith.talos.play import tournament as play
from cardsmith.talos.play.saved_fight import SavedFight
from cardsmith.talos.reports.tournament import entry_text, tournament_json, tournament_post


@click.group("tournament", cls=Verbs)
def command() -> None:
    """Run a tournament that is kept in FILE. Each round is drawn once the last is decided.

    \b
      cardsmith talos tournament new cup.yaml entrants/
      cardsmith talos tournament record cup.yaml odile
      cardsmith print cup.yaml
    """


@command.command()
@click.argument("file")
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option("--name", help="What to call it. By default it is named after FILE.")
@click.option(
    "--healing/--no-healing",
    default=None,
    help="Whether all are healed between rounds (house: yes).",
)
@seed_option
@post_format_option
@rules_option
def new(
    file: str,
    sources: tuple[str, ...],
    name: str | None,
    healing: bool | None,
    seed: int | None,
    output_format: str,
    rules: Path | None,
) -> None:
    """Enter the contestants, and draw the first round."""
    name = starter_name(name or f"{Path(file).stem}.yaml")
    begun = files.start_tournament(name, sources, seed=seed, healing=healing, rules=rules)
    tournament = files.create_record(file, begun)
    _report(tournament, output_format)
    if output_format != "json":
        tell_gm(f"saved in {tournament.path}, with seed {tournament.seed}.")


@command.command()
@click.argument("file")
@post_format_option
def status(file: str, output_format: str) -> None:
    """Show every round, and who holds which boilers and gas tanks."""
    _report(files.read_record(file, Tournament), output_format)


@command.command()
@click.argument("file")
@click.argument("who")
@click.argument("fight_file")
@distance_option
@seed_option
@post_format_option
def fight(
    file: str,
    who: str,
    fight_file: str,
    distance: Distance | None,
    seed: int | None,
    output_format: str,
) -> None:
    """Start WHO's match as a fight in FIGHT_FILE, to run with 'talos fight'."""
    begun = files.start_match(
        files.read_record(file, Tournament), who, seed=seed, distance=distance
    )
    saved = files.create_record(fight_file, begun)
    report_fight(saved, None, output_format)
    if output_format != "json":
        words = shlex.join((file, "--fight", str(saved.path)))
        tell_gm(f"when it is over: cardsmith talos tournament record {words}")


@command.command()
@click.argument("file")
@click.argument("winner", required=False)
@click.option(
    "--fight", "fight_file", metavar="FILE", help="A finished fight, in place of naming the winner."
)
@post_format_option
def record(file: str, winner: str | None, fight_file: str | None, output_format: str) -> None:
    """Record who won a match, and hand over the loser's parts."""
    if winner is not None and fight_file is None:
        _change(file, output_format, lambda tournament: play.record(tournament, winner))
    elif fight_file is not None and winner is None:
        ended = files.read_record(fight_file, SavedFight).fight
        _change(file, output_format, lambda tournament: play.record_fight(tournament, ended))
    else:
        raise click.UsageError("give either the WINNER or --fight FILE")


@command.command()
@click.argument("file")
@click.argument("who", required=False)
@click.option("--all", "to_end", is_flag=True, help="Play every round that is left.")
@seed_option
@post_format_option
def simulate(
    file: str, who: str | None, to_end: bool, seed: int | None, output_format: str
) -> None:
    """Let the computer play WHO's match, or else the rest of the round."""
    if who and to_end:
        raise click.UsageError("give either WHO or --all")

    def played(tournament: Tournament) -> Tournament:
        if who:
            return simulate_match(tournament, who, seed=seed)
        tournament = simulate_round(tournament, seed=seed)
        return played(tournament) if to_end and not tournament.champion else tournament

    _change(file, output_format, played)


@command.command()
@click.argument("file")
@click.argument("who")
@post_format_option
def forfeit(file: str, who: str, output_format: str) -> None:
    """WHO leaves the city, and so loses this match or the next."""
    _change(file, output_format, lambda tournament: play.forfeit(tournament, who))


@command.command()
@click.argument("file")
@click.argument("who")
@post_format_option
def heal(file: str, who: str, output_format: str) -> None:
    """Heal WHO, in a tournament that began with --no-healing."""
    _change(file, output_format, lambda tournament: play.heal(tournament, who))


@command.command()
@click.argument("file")
@click.argument("who", required=False)
@post_format_option
def undo(file: str, who: str | None, output_format: str) -> None:
    """Take back the last result, or the last about WHO."""
    before, after = files.change_record(file, Tournament, lambda held: play.undo(held, who)[0])
    _report(after, output_format, len(after.rounds))
    if output_format != "json":
        tell_gm(f"took back that {entry_text(play.undo(before, who)[1])}.")


def _change(file: str, output_format: str, change: Callable[[Tournament], Tournament]) -> None:
    before, after = files.change_record(file, Tournament, change)
    _report(after, output_format, len(before.rounds))


def _report(tournament: Tournament, output_format: str, first_round: int = 1) -> None:
    if output_format == "json":
        print_json(tournament_json(tournament))
    else:
        print_post(tournament_post(tournament, first_round), output_format)
