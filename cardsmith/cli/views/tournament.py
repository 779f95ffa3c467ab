"""A tournament: its rounds, and who holds what."""

from typing import Any

from cardsmith.cli.talos.output import print_post
from cardsmith.talos.model.tournament import Tournament
from cardsmith.talos.play.tournament_report import tournament_json, tournament_post


def as_json(tournament: Tournament) -> dict[str, Any]:
    return {"kind": "tournament", **tournament_json(tournament)}


def print_text(tournament: Tournament) -> None:
    print_post(tournament_post(tournament), "text")
