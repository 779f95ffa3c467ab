"""The file that `new theme` writes."""

from pathlib import Path

from cardsmith.documents.dumping import scalar
from cardsmith.documents.schemas import schema_of
from cardsmith.drawing.theme_files import load_theme
from cardsmith.drawing.themes import BASE_THEME, bundled_themes
from cardsmith.project.starters.files import relative_path, schema_hint, starter_name
from cardsmith.words import match

_TEXT = """\
{hint}# Use it with --theme FILE. Whatever you delete comes from the theme that this one extends.
kind: theme
name: {name}
extends: {extends}

ornament: {theme.ornament}  # arcade, rivets or plain
slant: {theme.slant:g}  # how far titles lean, in degrees
style-colors: {style_colors}  # false gives every card the frame color below
icon-shading: {theme.icon_shading}  # color, gray or none

colors:
{colors}

# Your own fonts and pictures. Paths start from this file's folder.
# fonts:
#   title: fonts/my-title.ttf  # or russo-one, cinzel, press-start-2p, fira-sans-condensed-bold
#   text: fonts/my-text.ttf
#   bold: fonts/my-bold.ttf
# artwork:
#   frame: art/frame.png
#   offense: art/flames.png  # behind the track, so keep it pale
#   defense: art/waves.png
#   logo: art/logo.png
# icon-colors:
#   heavy: crimson
# icons:
#   taunt: art/taunt.png
"""


def new_theme_text(name: str, folder: Path, *, source: str | None = None) -> str:
    """A theme that looks just like `source`, for a file in `folder`."""
    theme = load_theme(source or BASE_THEME)
    extends = match(source or BASE_THEME, bundled_themes()) or relative_path(theme.files[0], folder)
    about = schema_of("theme")["properties"]["colors"]["properties"]
    colors = (
        f'  {role + ":":9}"{color}"  # {about[role]["description"]}'
        for role, color in theme.colors.by_name().items()
    )
    return _TEXT.format(
        hint=schema_hint("theme", folder),
        name=scalar(starter_name(name)),
        extends=scalar(extends),
        theme=theme,
        style_colors=str(theme.style_colors).lower(),
        colors="\n".join(colors),
    )
