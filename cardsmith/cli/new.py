"""`cardsmith new`."""

import click

from cardsmith.cli.lazy import LazyGroup

KINDS = {
    "style": "A Turbo fighting style.",
    "fighter": "A Turbo player's fighter.",
    "npc": "A Turbo opponent for the GM.",
    "contestant": "A Law of Talos contestant.",
    "theme": "A look of your own for cards and sheets.",
    "ruleset": "House rules, or the values on your original cards.",
    "project": "A homebrew folder that is ready to push to GitHub.",
}


@click.group(
    "new",
    cls=LazyGroup,
    package="cardsmith.cli.starters",
    summaries=KINDS,
    subcommand_metavar="KIND NAME",
)
def command() -> None:
    """Write a commented file that is already valid. Nothing is ever overwritten."""
