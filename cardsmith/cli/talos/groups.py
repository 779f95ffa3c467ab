"""A group of small commands that act on one file."""

from typing import Any

import click

from cardsmith.cli.lazy import command_name
from cardsmith.project.sources import locate
from cardsmith.words import match, nearest


class Verbs(click.Group):
    """Lists its commands in the order of use. With `fallback`, that one's name may be left out."""

    def __init__(self, *args: Any, fallback: str | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fallback = fallback

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self.commands.get(command_name(ctx, cmd_name, self.list_commands(ctx)) or "")

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if self.fallback and args and not self._is_for_group(ctx, args[0]):
            args = [self.fallback, *args]
        return super().parse_args(ctx, args)

    def _is_for_group(self, ctx: click.Context, word: str) -> bool:
        if word.startswith("-"):
            return word in ctx.help_option_names
        if match(word, self.commands):
            return True
        return word.isalpha() and not locate(word) and nearest(word, self.commands) is not None
