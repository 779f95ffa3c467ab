"""`cardsmith new`."""

import click

from cardsmith.cli.games import GAMES
from cardsmith.cli.lazy import Commands, LazyGroup

_OF_NO_GAME = {
    "theme": "A look of your own for cards and sheets.",
    "ruleset": "House rules, or the values on your original cards.",
    "project": "A homebrew folder that is ready to push to GitHub.",
}


def _load(name: str) -> click.Command:
    match name:
        case "theme":
            from cardsmith.cli.starters.theme import command
        case "ruleset":
            from cardsmith.cli.starters.ruleset import command
        case "project":
            from cardsmith.cli.starters.project import command
    return command


@click.group(
    "new",
    cls=LazyGroup,
    parts=[*(game.starters for game in GAMES), Commands(_OF_NO_GAME, _load)],
    subcommand_metavar="KIND NAME",
)
def command() -> None:
    """Write a commented file that is already valid. Nothing is ever overwritten."""
