"""The kinds of file that belong to no game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardsmith.documents.diagnostics import Checked
from cardsmith.project.game import Kind

if TYPE_CHECKING:
    from cardsmith.documents.document import Document
    from cardsmith.documents.rulesets import Ruleset
    from cardsmith.drawing.themes import Theme
    from cardsmith.project.settings import Settings
    from cardsmith.project.showing import View


def _check_theme(document: Document, ruleset: Ruleset) -> Checked[Theme]:
    from cardsmith.drawing.theme_check import check_theme

    return check_theme(document, ruleset)


def _check_project(document: Document, ruleset: Ruleset) -> Checked[Settings]:
    from cardsmith.project.settings import check_project

    return check_project(document, ruleset)


def _theme_view() -> View[Theme]:
    from cardsmith.project.views import theme

    return theme


def _ruleset_view() -> View[Ruleset]:
    from cardsmith.project.views import ruleset

    return ruleset


def _settings_view() -> View[Settings]:
    from cardsmith.project.views import settings

    return settings


SHARED_KINDS = (
    Kind(name="theme", check=_check_theme, view=_theme_view),
    # A ruleset is under its own rules, so the reader has checked it by now.
    Kind(name="ruleset", check=lambda document, ruleset: Checked(ruleset), view=_ruleset_view),
    Kind(name="project", noun="settings", check=_check_project, view=_settings_view),
)
