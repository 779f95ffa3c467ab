"""The commands of `cardsmith`, in the order of `--help`."""

from typing import TYPE_CHECKING

from cardsmith.cli.games import GAMES
from cardsmith.project.lazy import Lazy

if TYPE_CHECKING:
    import cardsmith.cli.balance
    import cardsmith.cli.export
    import cardsmith.cli.importing
    import cardsmith.cli.new
    import cardsmith.cli.print
    import cardsmith.cli.render
    import cardsmith.cli.show
    import cardsmith.cli.studio
    import cardsmith.cli.validate
else:
    cardsmith = Lazy("cardsmith")

cli = cardsmith.cli
_FOR_FILES = {
    "new": (cli.new.command, "Start a style, fighter, contestant, theme, ruleset or project."),
    "import": (cli.importing.command, "Make a file for each row of a spreadsheet."),
    "validate": (cli.validate.command, "Find every fault in your files, with the fix."),
    "show": (cli.show.command, "Show a file as cardsmith reads it."),
    "render": (cli.render.command, "Draw each card or sheet to a PNG, PDF or SVG file."),
    "print": (cli.print.command, "Make one PDF to print, cut and laminate."),
    "export": (cli.export.command, "Make files for Tabletop Simulator or a print shop."),
}
_FOR_BOTH = {
    "balance": (
        cli.balance.command,
        "Get the league table of win rates between styles, or contestants.",
    )
}
_STUDIO = {"studio": (cli.studio.command, "Design, play and print in your browser.")}
COMMANDS = [_FOR_FILES, *(game.commands for game in GAMES), _FOR_BOTH, _STUDIO]
