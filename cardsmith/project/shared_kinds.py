"""The kinds of file that belong to no game."""

from typing import TYPE_CHECKING

from cardsmith.project.game import Kind
from cardsmith.project.lazy import Lazy

if TYPE_CHECKING:
    import cardsmith.drawing.theme_check
    import cardsmith.project.reader
    import cardsmith.project.settings
    import cardsmith.project.views.ruleset
    import cardsmith.project.views.settings
    import cardsmith.project.views.theme
else:
    cardsmith = Lazy("cardsmith")

project = cardsmith.project
views = project.views

SHARED_KINDS = (
    Kind(name="theme", check=cardsmith.drawing.theme_check.check_theme, view=views.theme),
    Kind(name="ruleset", check=project.reader.check_ruleset, view=views.ruleset),
    Kind(
        name="project", noun="settings", check=project.settings.check_project, view=views.settings
    ),
)
