"""`cardsmith new`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardsmith.cli.games import GAMES
from cardsmith.cli.lazy import LazyGroup
from cardsmith.cli.options import output_option
from cardsmith.cli.starter import starter
from cardsmith.project.lazy import Lazy
from cardsmith.words import file_stem

if TYPE_CHECKING:
    import cardsmith.cli.importing
    import cardsmith.project.starters.project
    import cardsmith.project.starters.ruleset
    import cardsmith.project.starters.theme
    import cardsmith.project.starters.translation
else:
    cardsmith = Lazy("cardsmith")

starters = cardsmith.project.starters
_theme = starter(
    "theme",
    starters.theme.new_theme_text,
    about="Start a theme called NAME, with its colors written out to change.",
    source="The theme to build on: a bundled name such as mono, or a file. By default, arcade.",
)
_translation = starter(
    "translation",
    starters.translation.new_translation_text,
    about="Start a theme called NAME, with every printed label written out to translate.",
    source="A theme whose look to keep, or an earlier translation to go on from.",
)
_ruleset = starter(
    "ruleset",
    starters.ruleset.new_ruleset_text,
    about="Start a ruleset called NAME, with every default rule written out to change.",
    source="A ruleset file to build on.",
)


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
def _project(name: str, source: str | None, output: Path | None, install_from: str | None) -> None:
    """Start a homebrew folder called NAME, with a style, a fighter and a GitHub workflow."""
    if output is None and (name in (".", "..") or "/" in name or "\\" in name):
        output, name = Path(name), Path(name).resolve().name
    folder = output or Path(file_stem(name))
    written = starters.project.new_project(name, folder, source=source, install_from=install_from)
    click.echo(f"Wrote a project in {folder}:")
    for path in written:
        if ".cardsmith" not in path.relative_to(folder).parts:
            click.echo(f"  {path}")
    click.echo("Its README.md says what to do next.")


_OF_NO_GAME = {
    "theme": (_theme, "A look of your own for cards and sheets."),
    "translation": (_translation, "Every printed word, to put in your own language."),
    "ruleset": (_ruleset, "House rules, or the values on your original cards."),
    "spreadsheet": (cardsmith.cli.importing.starter, "A roster to fill in, and then import."),
    "project": (_project, "A homebrew folder that is ready to push to GitHub."),
}


@click.group(
    "new",
    cls=LazyGroup,
    parts=[*(game.starters for game in GAMES), _OF_NO_GAME],
    subcommand_metavar="KIND NAME",
)
def command() -> None:
    """Write a commented file that is already valid. Nothing is ever overwritten."""
