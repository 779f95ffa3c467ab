"""`cardsmith new theme`."""

from cardsmith.cli.starters import starter
from cardsmith.project.starters.theme import new_theme_text

command = starter(
    "theme",
    new_theme_text,
    about="Start a theme called NAME, with its colors written out to change.",
    source="The theme to build on: a bundled name such as mono, or a file. By default, arcade.",
)
