"""`cardsmith talos tournament`."""

from pathlib import Path
from typing import Any

import click

from cardsmith.cli.lazy import Group
from cardsmith.cli.options import public_option, rules_option, seed_option
from cardsmith.cli.talos.fight.steps import report_fight
from cardsmith.cli.talos.groups import file_command
from cardsmith.cli.talos.options import distance_option
from cardsmith.cli.talos.output import post_format_option, tell_gm
from cardsmith.cli.talos.tournament_parts import build, found, hide, scrap
from cardsmith.cli.talos.tournament_steps import change, report
from cardsmith.project.starters.files import starter_name
from cardsmith.shell import command_line
from cardsmith.talos import files
from cardsmith.talos.balance.brackets import simulate_match, simulate_round
from cardsmith.talos.model.tournament import Tournament
from cardsmith.talos.play import tournament as play
from cardsmith.talos.play.public import public_tournament
from cardsmith.talos.play.saved_fight import SavedFight
from cardsmith.talos.reports.tournament import entry_text, first_changed, tournament_post
from cardsmith.talos.reports.tournament_notes import dying_notes, gm_notes


@click.command()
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
    file: str, sources: tuple[str, ...], name: str | None, output_format: str, **options: Any
) -> None:
    """Enter the contestants, and draw the first round."""
    name = starter_name(name or f"{Path(file).stem}.yaml")
    begun = files.start_tournament(name, sources, **options)
    tournament = files.create_record(file, begun)
    saved = f"saved in {tournament.path}, with seed {tournament.seed}."
    report(tournament, tournament_post(tournament), output_format, [saved, *gm_notes(tournament)])


@file_command
@click.argument("source")
def add(file: str, source: str, output_format: str) -> None:
    """Enter a latecomer.

    It meets whoever has the bye. If nobody has, the bye is its own.
    """
    change(file, output_format, lambda held: play.add(held, files.load_entrant(held, source)))


@file_command
@click.argument("source")
def update(file: str, source: str, output_format: str) -> None:
    """Take a new copy of a contestant's file.

    Its stats, abilities, techniques and growth stay as the tournament has them.
    """
    change(file, output_format, lambda held: play.update(held, files.load_entrant(held, source)))


@file_command
@public_option
def status(file: str, public: bool, output_format: str) -> None:
    """Show every round, and who holds which boilers and gas tanks."""
    tournament = files.open_record(file, Tournament)
    if public:
        tournament = public_tournament(tournament)
    report(tournament, tournament_post(tournament), output_format, gm_notes(tournament))


@file_command
@click.argument("who")
@click.argument("fight_file")
@distance_option
@seed_option
def fight(file: str, who: str, fight_file: str, output_format: str, **options: Any) -> None:
    """Start WHO's match as a fight in FIGHT_FILE, to run with 'talos fight'."""
    begun = files.start_match(files.open_record(file, Tournament), who, **options)
    saved = files.create_record(fight_file, begun)
    report_fight(saved, None, output_format)
    if output_format != "json":
        words = ("talos", "tournament", "record", Path(file), "--fight", saved.path or fight_file)
        for note in dying_notes(saved.contestants):
            tell_gm(note)
        tell_gm(f"when it is over: {command_line(*words)}")


@file_command
@click.argument("winner", required=False)
@click.option(
    "--fight", "fight_file", metavar="FILE", help="A finished fight, in place of naming the winner."
)
def record(file: str, winner: str | None, fight_file: str | None, output_format: str) -> None:
    """Record who won a match, and hand over the loser's parts."""
    if winner is not None and fight_file is None:
        change(file, output_format, lambda tournament: play.record(tournament, winner))
    elif fight_file is not None and winner is None:
        ended = files.open_record(fight_file, SavedFight).fight
        change(file, output_format, lambda tournament: play.record_fight(tournament, ended))
    else:
        raise click.UsageError("give either the WINNER or --fight FILE")


@file_command
@click.argument("who", required=False)
@click.option("--all", "to_end", is_flag=True, help="Play every round that is left.")
@seed_option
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
        return played(tournament) if to_end and not tournament.over else tournament

    change(file, output_format, played)


@file_command
@click.argument("who", nargs=-1, required=True)
@click.option(
    "--keep-win", is_flag=True, help="WHO was there for the match that it has just won by forfeit."
)
def forfeit(file: str, who: tuple[str, ...], keep_win: bool, output_format: str) -> None:
    """WHO is absent, and so loses this match or the next.

    If both players of a match are, neither wins it. Name them together, or one after the other.
    """
    before, after = change(
        file, output_format, lambda held: play.forfeit(held, *who, keep_win=keep_win)
    )
    if output_format != "json" and first_changed(before, after) < len(before.rounds):
        again = command_line("talos", "tournament", "forfeit", Path(file), *who, "--keep-win")
        tell_gm(f"if that win should stand, undo this and run: {again}")


@file_command
@click.argument("who")
def heal(file: str, who: str, output_format: str) -> None:
    """Heal WHO, in a tournament that began with --no-healing."""
    change(file, output_format, lambda tournament: play.heal(tournament, who))


@file_command
@click.argument("who", required=False)
def undo(file: str, who: str | None, output_format: str) -> None:
    """Take back the last thing entered, or the last about WHO."""
    before, after = files.change_record(file, Tournament, lambda held: play.undo(held, who)[0])
    note = f"took back that {entry_text(play.undo(before, who)[1])}."
    report(after, tournament_post(after, first_changed(before, after)), output_format, [note])


_MATCHES = [new, add, update, status, fight, record, simulate, forfeit, heal, undo]


@click.group("tournament", cls=Group, commands=[*_MATCHES, hide, found, build, scrap])
def command() -> None:
    """Run a tournament that is kept in FILE. Each round is drawn once the last is decided.

    \b
      cardsmith talos tournament new cup.yaml entrants/
      cardsmith talos tournament record cup.yaml odile
      cardsmith print cup.yaml
    """
