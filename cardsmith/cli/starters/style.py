"""`cardsmith new style`."""

from cardsmith.cli.options import rules_option
from cardsmith.cli.starters import starter
from cardsmith.turbo.starters.style import new_style_text

command = starter(
    "style",
    new_style_text,
    rules_option,
    about="Start a Turbo fighting style called NAME.",
    source="A style to start from, such as ryuketsu.",
)
