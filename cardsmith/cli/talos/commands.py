"""The list of Law of Talos's commands."""

import click

from cardsmith.cli.lazy import Commands, GameCommands, LazyGroup

_SUMMARY = "Run Law of Talos: odds, contests, fights and tournaments."
_COMMANDS = {
    "odds": "Get the exact chances of an action, contest, venture or clash.",
    "contest": "Resolve one contest, with cardsmith's dice or the table's.",
    "fight": "Watch the computer play a fight, or run one call by call.",
    "simulate": "Play many fights between two builds, and count who wins.",
    "tournament": "Draw pairings, record results, and track boilers and gas tanks.",
    "grow": "Record in a contestant's file what potential was traded for.",
}


def _command(name: str) -> click.Command:
    command: click.Command
    match name:
        case "odds":
            from cardsmith.cli.talos.odds import command
        case "contest":
            from cardsmith.cli.talos.contest import command
        case "fight":
            from cardsmith.cli.talos.fight import command
        case "simulate":
            from cardsmith.cli.talos.simulate import command
        case "tournament":
            from cardsmith.cli.talos.tournament import command
        case "grow":
            from cardsmith.cli.talos.grow import command
    return command


def _starter(kind: str) -> click.Command:
    from cardsmith.cli.talos.new import command

    return command


@click.group("talos", cls=LazyGroup, parts=[Commands(_COMMANDS, _command)])
def _group() -> None:
    """Run Law of Talos: odds, contests, fights and tournaments.

    \b
    Try these with the bundled contestants:
      cardsmith talos odds odile tamsin --stats power,speed
      cardsmith talos fight odile tamsin
    """


TALOS = GameCommands(
    Commands({"talos": _SUMMARY}, lambda _: _group),
    Commands({"contestant": "A Law of Talos contestant."}, _starter),
)
