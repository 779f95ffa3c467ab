"""The list of Turbo's commands."""

from typing import TYPE_CHECKING

from cardsmith.cli.lazy import GameCommands
from cardsmith.project.lazy import Lazy

if TYPE_CHECKING:
    import cardsmith.cli.turbo.advance
    import cardsmith.cli.turbo.analyze
    import cardsmith.cli.turbo.fight
    import cardsmith.cli.turbo.new
    import cardsmith.cli.turbo.new_encounter
    import cardsmith.cli.turbo.resolve
    import cardsmith.cli.turbo.roll
    import cardsmith.cli.turbo.simulate
    import cardsmith.cli.turbo.tune
else:
    cardsmith = Lazy("cardsmith")

turbo = cardsmith.cli.turbo
_COMMANDS = {
    "advance": (turbo.advance.command, "Record a fighter's wins and spend its fate."),
    "roll": (turbo.roll.command, "Roll a pool of dice, or get its exact odds."),
    "resolve": (turbo.resolve.command, "Work out one exchange, beat by beat."),
    "fight": (turbo.fight.command, "Play or watch a fight, and keep it in a file."),
    "simulate": (turbo.simulate.command, "Play many fights and count who wins."),
    "analyze": (turbo.analyze.command, "See how a style plays against a strong opponent."),
    "tune": (turbo.tune.command, "Find a few edits that make a style fair."),
}
_STARTERS = {
    "style": (turbo.new.style, "A Turbo fighting style."),
    "fighter": (turbo.new.fighter, "A Turbo player's fighter."),
    "npc": (turbo.new.npc, "A Turbo opponent for the GM."),
    "encounter": (turbo.new_encounter.command, "A Turbo party and its foes."),
}


TURBO = GameCommands(_COMMANDS, _STARTERS)
