"""A group of commands that imports each only when it is called."""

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


class LazyGroup(click.Group):
    def __init__(self, *args: Any, parts: Sequence[Commands], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._parts = {name: part for part in parts for name in part.summaries}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._parts)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = command_name(ctx, cmd_name, self.list_commands(ctx))
        return self._parts[name].load(name) if name else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, part.summaries[name]) for name, part in self._parts.items()])


def command_name(ctx: click.Context, typed: str, names: Sequence[str]) -> str | None:
    """The command that was meant. An unknown one is refused, with the nearest name."""
    name = match(typed, names)
    if name is None and not ctx.resilient_parsing and not typed.startswith("-"):
        ctx.fail(f"there is no '{typed}' here; {suggest(typed, names)}")
    return name
