"""`cardsmith talos`."""

import click

from cardsmith.cli.lazy import LazyGroup

COMMANDS = {
    "odds": "Get the exact chances of an action, contest, venture or clash.",
    "contest": "Resolve one contest, with cardsmith's dice or the table's.",
    "fight": "Watch the computer play a fight, or run one call by call.",
    "simulate": "Play many fights between two builds, and count who wins.",
    "tournament": "Draw pairings, record results, and track boilers and gas tanks.",
    "grow": "Record in a contestant's file what potential was traded for.",
}


@click.group("talos", cls=LazyGroup, package="cardsmith.cli.talos", summaries=COMMANDS)
def command() -> None:
    """Run Law of Talos: odds, contests, fights and tournaments.

    \b
    Try these with the bundled contestants:
      cardsmith talos odds odile tamsin --stats power,speed
      cardsmith talos fight odile tamsin
    """
