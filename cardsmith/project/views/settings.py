"""A project's settings."""

from typing import Any

from cardsmith.project.game import Parts
from cardsmith.project.settings import Settings
from cardsmith.words import bold


def as_json(settings: Settings) -> dict[str, Any]:
    return {"kind": "project", **settings.values}


def as_text(settings: Settings) -> Parts:
    yield bold(f"Settings in {settings.path}")
    yield from (f"  {key}: {value}" for key, value in settings.values.items())
    yield "Whatever is not listed has its default."
