"""What the commands of a tournament share: changing its file, and reporting it."""

from collections.abc import Callable, Iterable

from cardsmith.cli.talos.output import print_report, tell_gm
from cardsmith.talos import files
from cardsmith.talos.model.tournament import Tournament
from cardsmith.talos.reports.posts import PostLine
from cardsmith.talos.reports.tournament import change_post, tournament_json
from cardsmith.talos.reports.tournament_notes import change_notes


def change(
    file: str, output_format: str, step: Callable[[Tournament], Tournament]
) -> tuple[Tournament, Tournament]:
    """The tournament before and after."""
    before, after = files.change_record(file, Tournament, step)
    report(after, change_post(before, after), output_format, change_notes(before, after))
    return before, after


def report(
    tournament: Tournament, post: list[PostLine], output_format: str, notes: Iterable[str] = ()
) -> None:
    if post or output_format == "json":
        print_report(tournament_json(tournament), post, output_format)
    if output_format != "json":
        for note in notes:
            tell_gm(note)
