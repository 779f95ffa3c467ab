"""`cardsmith talos fight`."""

import click

from cardsmith.cli.talos.fight import rulings, turns, whole
from cardsmith.cli.talos.groups import RunByDefault


@click.group(
    "fight",
    cls=RunByDefault,
    commands=[*whole.COMMANDS, *turns.COMMANDS, *rulings.COMMANDS],
    subcommand_metavar="A B | COMMAND FILE [WHO]",
)
def command() -> None:
    """Watch the computer play A against B, or run a fight yourself, one call at a time.

    A fight that you run is kept in FILE, so it can last days. Each command prints a post to paste,
    and an illegal one changes nothing. WHO is a contestant's name, or any word of it.

    \b
      cardsmith talos fight odile tamsin
      cardsmith talos fight start duel.yaml odile tamsin
      cardsmith talos fight contest duel.yaml odile --stats power,speed --format bbcode
    """
