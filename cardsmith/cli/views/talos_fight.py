"""A Law of Talos fight, from its first call to how it stands."""

from typing import Any

from cardsmith.cli.talos.output import print_post
from cardsmith.talos.play.fight_report import fight_json, fight_post
from cardsmith.talos.play.saved_fight import SavedFight


def as_json(saved: SavedFight) -> dict[str, Any]:
    return {"kind": "talos-fight", **fight_json(saved)}


def print_text(saved: SavedFight) -> None:
    print_post(fight_post(saved), "text")
