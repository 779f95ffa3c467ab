"""A project's settings."""

from typing import Any

import click

from cardsmith.project.settings import Settings


def as_json(settings: Settings) -> dict[str, Any]:
    return {"kind": "project", **settings.values}


def print_text(settings: Settings) -> None:
    click.secho(f"Settings in {settings.path}", bold=True)
    for key, value in settings.values.items():
        click.echo(f"  {key}: {value}")
    click.echo("Whatever is not listed has its default.")
