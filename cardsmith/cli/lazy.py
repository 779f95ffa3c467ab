"""Groups of commands, and one that imports each only when it is called."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import click

from cardsmith.words import match, suggest


class Commands(NamedTuple):
    """The summaries let `--help` import nothing. `load` imports the command of one of the names."""

    summaries: Mapping[str, str]
    load: Callable[[str], click.Command]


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
        return self._named(name) if name else None

    def _named(self, name: str) -> click.Command:
        return self.commands[name]


class LazyGroup(Group):
    def __init__(self, *args: Any, parts: Sequence[Commands], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._parts = {name: part for part in parts for name in part.summaries}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._parts)

    def _named(self, name: str) -> click.Command:
        return self._parts[name].load(name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, part.summaries[name]) for name, part in self._parts.items()])
