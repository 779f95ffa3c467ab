"""The files that the studio's "New" starts, which leave every choice to the user."""

from pathlib import Path

from cardsmith.documents.diagnostics import InputError
from cardsmith.project.found import Found
from cardsmith.project.reader import Reader
from cardsmith.project.starters.new_file import unspent
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.style_check import filled_tiers
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.track import make_track
from cardsmith.turbo.starters.fighter import new_fighter_text
from cardsmith.turbo.starters.style import new_style_text


def blank_style_text(name: str, folder: Path, source: Found | None) -> str:
    """A copy of `source`; or a blank style, with its plainest symbol in every box."""
    if source and source.kind != "style":
        raise InputError("a style can only start from a style")
    if source:
        return new_style_text(name, folder, source=source.checked.require())
    ruleset = Reader().project_rules(folder).require()
    offense, defense = (make_track(s, filled_tiers([], s, ruleset), {}, ruleset) for s in Side)
    return new_style_text(name, folder, source=Style(name, offense, defense))


def blank_fighter_text(name: str, folder: Path, source: Found | None, npc: bool = False) -> str:
    """A copy of `source`; or the usual commented starter, with nothing spent yet."""

    def stats(fighter: Fighter) -> dict[str, int]:
        return fighter.rules.starting_stats(fighter.age, npc)

    text = new_fighter_text(name, folder, npc=npc, source=source.path if source else None)
    bought = ("traits", "advantages", "skills", "weapons", "items")
    return text if source else unspent(text, folder, stats, *bought)
