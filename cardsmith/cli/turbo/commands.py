"""The list of Turbo's commands."""

import click

from cardsmith.cli.lazy import Commands, GameCommands

_COMMANDS = {
    "advance": "Record a fighter's wins and spend its fate.",
    "roll": "Roll a pool of dice, or get its exact odds.",
    "resolve": "Work out one exchange, beat by beat.",
    "fight": "Play one whole fight, or watch the computer play it.",
    "simulate": "Play many fights and count who wins.",
    "analyze": "See how a style plays against a perfect opponent.",
    "balance": "Get the league table of win rates between styles.",
    "tune": "Find the fewest edits that make a style fair.",
}
_STARTERS = {
    "style": "A Turbo fighting style.",
    "fighter": "A Turbo player's fighter.",
    "npc": "A Turbo opponent for the GM.",
}


def _command(name: str) -> click.Command:
    match name:
        case "advance":
            from cardsmith.cli.turbo.advance import command
        case "roll":
            from cardsmith.cli.turbo.roll import command
        case "resolve":
            from cardsmith.cli.turbo.resolve import command
        case "fight":
            from cardsmith.cli.turbo.fight import command
        case "simulate":
            from cardsmith.cli.turbo.simulate import command
        case "analyze":
            from cardsmith.cli.turbo.analyze import command
        case "balance":
            from cardsmith.cli.turbo.balance import command
        case "tune":
            from cardsmith.cli.turbo.tune import command
    return command


def _starter(kind: str) -> click.Command:
    from cardsmith.cli.turbo.new import STARTERS

    return STARTERS[kind]


TURBO = GameCommands(Commands(_COMMANDS, _command), Commands(_STARTERS, _starter))
