"""`cardsmith new project`."""

from pathlib import Path

import click

from cardsmith.cli.options import output_option
from cardsmith.project.starters.project import new_project
from cardsmith.words import file_stem


@click.command("project")
@click.argument("name")
@click.option("--from", "source", metavar="SOURCE", help="A style to put in it, such as ryuketsu.")
@output_option("FOLDER", "The folder to write. By default it is named after NAME.")
@click.option(
    "--install-from",
    metavar="URL",
    help="Where the GitHub workflow installs cardsmith from, such as git+https://... "
    "By default the project gets its own copy.",
)
def command(name: str, source: str | None, output: Path | None, install_from: str | None) -> None:
    """Start a homebrew folder called NAME, with a style, a fighter and a GitHub workflow."""
    if output is None and (name in (".", "..") or "/" in name or "\\" in name):
        output, name = Path(name), Path(name).resolve().name
    folder = output or Path(file_stem(name))
    written = new_project(name, folder, source=source, install_from=install_from)
    click.echo(f"Wrote a project in {folder}:")
    for path in written:
        if ".cardsmith" not in path.relative_to(folder).parts:
            click.echo(f"  {path}")
    click.echo("Its README.md says what to do next.")
