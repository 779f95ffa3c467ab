"""The kinds of `cardsmith new`, and what they share."""

import shlex
from pathlib import Path

import click

from cardsmith.cli.options import F
from cardsmith.documents.writing import write_file
from cardsmith.workflows.starters import starter_path


def output_option(command: F) -> F:
    about = "The file to write, or a folder to write it in. By default it is named after NAME."
    file = click.Path(path_type=Path)
    return click.option("-o", "--output", type=file, metavar="FILE", help=about)(command)


def write_starter(name: str, text: str, output: Path | None) -> Path:
    path = starter_path(name, output)
    write_file(path, text, overwrite=False)
    click.echo(
        f"Wrote {path}. Edit it, then check it with: cardsmith validate {shlex.quote(str(path))}"
    )
    return path
