"""The `cardsmith` command."""

import atexit
import gc
import io
import os
import sys
from typing import Any

import click

from cardsmith.cli.commands import COMMANDS
from cardsmith.cli.lazy import LazyGroup
from cardsmith.documents.diagnostics import InputError


class _Cardsmith(LazyGroup):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            if "unexpected extra argument" in error.message and "quot" not in error.message:
                hint = 'Put quotes around anything with spaces in it, such as "Iron Heron".'
                raise click.UsageError(f"{error.message}. {hint}", error.ctx) from None
            raise
        except BrokenPipeError:
            raise
        except (InputError, OSError) as error:
            from cardsmith.cli.faults import print_refusal

            print_refusal(error)
            ctx.exit(1)


@click.group(
    "cardsmith",
    cls=_Cardsmith,
    parts=COMMANDS,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="cardsmith")
def cardsmith() -> None:
    """Write, check, print and play fighting styles for Turbo, and run Law of Talos.

    \b
    New here? Try these:
      cardsmith print                    the five bundled styles, as one PDF
      cardsmith new style "Iron Heron"   a style of your own
      cardsmith studio                   the same, in your browser
    """


def main() -> None:
    # The matrices are tiny, and many fights run in processes, so BLAS threads only cost time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Collecting garbage while libraries load, and again at exit, is a third of a short command.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Names must survive a pipe whatever the locale, and never crash an old terminal.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    cardsmith(prog_name="cardsmith")
