"""A group of commands that imports each only when it is called."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

import click

from cardsmith.words import match, suggest


class LazyGroup(click.Group):
    """Finds each command as `command` in the module of its name within `package`."""

    def __init__(
        self, *args: Any, package: str, summaries: Mapping[str, str], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.package = package
        self.summaries = summaries

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.summaries)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if (name := match(cmd_name, self.summaries)) is None:
            if ctx.resilient_parsing or cmd_name.startswith("-"):
                return None
            ctx.fail(f"there is no '{cmd_name}' here; {suggest(cmd_name, self.summaries)}")
        turbo = ["advance", "roll", "resolve", "fight", "simulate", "analyze", "balance", "tune"]
        inner = "turbo." * (self.package == "cardsmith.cli" and name in turbo)
        command: click.Command = import_module(f"{self.package}.{inner}{name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(self.summaries.items()))
