"""The file that `new theme` writes."""

from dataclasses import asdict
from pathlib import Path

from cardsmith.documents.dumping import scalar
from cardsmith.documents.schemas import schema_of
from cardsmith.drawing.theme_files import load_theme
from cardsmith.drawing.themes import BASE_THEME, bundled_themes
from cardsmith.project.starters.files import relative_path, schema_hint, starter_name
from cardsmith.resources import TEMPLATES
from cardsmith.words import match


def new_theme_text(name: str, folder: Path, *, source: str | None = None) -> str:
    """A theme that looks just like `source`, for a file in `folder`."""
    theme = load_theme(source or BASE_THEME)
    extends = match(source or BASE_THEME, bundled_themes()) or relative_path(theme.files[0], folder)
    about = schema_of("theme")["properties"]["colors"]["properties"]
    colors = (
        f'  {role + ":":9}"{color}"  # {about[role]["description"]}'
        for role, color in asdict(theme.colors).items()
    )
    return (
        (TEMPLATES / "starters" / "theme.yaml.txt")
        .read_text("utf-8")
        .format(
            hint=schema_hint("theme", folder),
            name=scalar(starter_name(name)),
            extends=scalar(extends),
            theme=theme,
            style_colors=str(theme.style_colors).lower(),
            colors="\n".join(colors),
        )
    )
