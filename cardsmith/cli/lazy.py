"""Groups of commands, and one that imports each only when it is called."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import click

from cardsmith.project.lazy import loaded
from cardsmith.words import match, suggest

# By name, each command, which may be `Lazy`, and a summary that lets `--help` import nothing.
Commands = Mapping[str, tuple[click.Command, str]]


class GameCommands(NamedTuple):
    """What a game adds to `cardsmith`, and to `cardsmith new`."""

    commands: Commands
    starters: Commands


class Group(click.Group):
    """Lists its commands in the order given, and refuses an unknown one with the nearest name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        names = self.list_commands(ctx)
        name = match(cmd_name, names)
        if name is None and not ctx.resilient_parsing and not cmd_name.startswith("-"):
            ctx.fail(f"there is no '{cmd_name}' here; {suggest(cmd_name, names)}")
        return loaded(self.commands[name]) if name else None


class LazyGroup(Group):
    def __init__(self, *args: Any, parts: Sequence[Commands], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        listed = {name: entry for part in parts for name, entry in part.items()}
        self.commands = {name: command for name, (command, _) in listed.items()}
        self._summaries = [(name, summary) for name, (_, summary) in listed.items()]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(self._summaries)
