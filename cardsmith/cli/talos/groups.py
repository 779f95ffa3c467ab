"""Small commands that act on one file, and the groups that they make."""

from collections.abc import Callable

import click

from cardsmith.cli.lazy import Group
from cardsmith.cli.talos.output import post_format_option
from cardsmith.project.sources import locate
from cardsmith.words import match, nearest


def file_command(function: Callable[..., None]) -> click.Command:
    """A command that takes FILE, then the function's own parameters, then `--format`."""
    return post_format_option(click.command()(click.argument("file")(function)))


class RunByDefault(Group):
    """A group whose `run` command need not be named."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and not self._is_for_group(ctx, args[0]):
            args = ["run", *args]
        return super().parse_args(ctx, args)

    def _is_for_group(self, ctx: click.Context, word: str) -> bool:
        if word.startswith("-"):
            return word in ctx.help_option_names
        if match(word, self.commands):
            return True
        return word.isalpha() and not locate(word) and nearest(word, self.commands) is not None
