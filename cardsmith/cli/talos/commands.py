"""The list of Law of Talos's commands."""

from typing import TYPE_CHECKING

import click

from cardsmith.cli.lazy import GameCommands, LazyGroup
from cardsmith.project.lazy import Lazy

if TYPE_CHECKING:
    import cardsmith.cli.talos.balance
    import cardsmith.cli.talos.contest
    import cardsmith.cli.talos.fight
    import cardsmith.cli.talos.grow
    import cardsmith.cli.talos.new
    import cardsmith.cli.talos.odds
    import cardsmith.cli.talos.price
    import cardsmith.cli.talos.simulate
    import cardsmith.cli.talos.tournament
else:
    cardsmith = Lazy("cardsmith")

talos = cardsmith.cli.talos
_SUMMARY = "Run Law of Talos: odds, contests, fights and tournaments."
_COMMANDS = {
    "odds": (talos.odds.command, "Get the exact chances of an action, contest, venture or clash."),
    "contest": (
        talos.contest.command,
        "Resolve one contest, with cardsmith's dice or the table's.",
    ),
    "fight": (talos.fight.command, "Watch the computer play a fight, or run one call by call."),
    "simulate": (
        talos.simulate.command,
        "Play many fights between two builds, and count who wins.",
    ),
    "price": (talos.price.command, "See what an ability is worth in build points."),
    "balance": (talos.balance.command, "Get the league table of win rates between contestants."),
    "tournament": (
        talos.tournament.command,
        "Draw pairings, record results, and track boilers and gas tanks.",
    ),
    "grow": (talos.grow.command, "Record in a contestant's file what potential was traded for."),
}


@click.group("talos", cls=LazyGroup, parts=[_COMMANDS])
def _group() -> None:
    """Run Law of Talos: odds, contests, fights and tournaments.

    \b
    Try these with the bundled contestants:
      cardsmith talos odds odile tamsin --stats power,speed
      cardsmith talos fight odile tamsin
    """


TALOS = GameCommands(
    {"talos": (_group, _SUMMARY)},
    {"contestant": (talos.new.command, "A Law of Talos contestant.")},
)
