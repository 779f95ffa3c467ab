"""The games that have commands of their own, in the order of `--help`."""

from cardsmith.cli.talos.commands import TALOS
from cardsmith.cli.turbo.commands import TURBO

GAMES = (TURBO, TALOS)
