"""A saved fight: how it stands, or how it ended."""

from collections.abc import Iterator
from typing import Any

from rich.cells import cell_len

from cardsmith.documents.house_rules import rules_sentences
from cardsmith.project.game import Parts
from cardsmith.turbo.model.encounter import SIDES
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.saved.entries import Seat
from cardsmith.turbo.saved.fight_file import KIND
from cardsmith.turbo.saved.saved_fight import SavedFight
from cardsmith.words import bold, capitalized

_SEATS = {
    Seat("computer", "cardsmith"): "computer plays",
    Seat("computer", "table"): "computer plays, table rolls",
    Seat("table", "cardsmith"): "table plays",
    Seat("table", "table"): "table plays and rolls",
}


def as_json(saved: SavedFight) -> dict[str, Any]:
    return {"kind": KIND, **saved.as_json()}


def as_text(saved: SavedFight) -> Parts:
    title, *rows = standing_lines(saved)
    yield from (bold(title), *rows, *rules_sentences(saved.fight.house_rules))
    yield from result_lines(saved)
    if saved.question:
        yield f"Next, {saved.question.text}"


def standing_lines(saved: SavedFight) -> Iterator[str]:
    """Everyone in the order of their turns, with a mark at whose turn it is."""
    fight = saved.fight
    stage = f"round {fight.round} of {saved.rounds}" if saved.order else "before initiative"
    yield f"{saved.name}: {'over' if saved.result else stage}"
    corners = [fight.corners[name] for name in saved.order or fight.corners]
    rows = [_row(saved, corner) for corner in corners]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for corner, row in zip(corners, rows, strict=True):
        cells = (
            cell + " " * (wide - cell_len(cell)) for cell, wide in zip(row, widths, strict=True)
        )
        yield f"{'>' if corner.name == saved.turn else ' '} {'  '.join(cells)}".rstrip()
        yield from (f"      {effect}" for effect in saved.effects(corner.name))
    if fight.state.next_order and not saved.result:
        yield f"From the next round: {', then '.join(fight.state.next_order)}."


def result_lines(saved: SavedFight) -> Iterator[str]:
    """Who won, and who knocked out whom."""
    if saved.result is None:
        return
    yield f"{capitalized(saved.result.text)}."
    for name, _, score, by in saved.knock_outs:
        deed = f"{by} knocked out {name}" if by else f"{name} was knocked out by the GM's ruling"
        yield f"  {deed} (score {score:,})"


def _row(saved: SavedFight, corner: Corner) -> tuple[str, ...]:
    stats = corner.fighter.stats
    out = "knocked out" if not corner.life else "out of the fight" * corner.left
    return (
        corner.name,
        SIDES[corner.team],
        f"life {corner.life}/{stats.life}",
        f"spirit {corner.spirit}/{stats.spirit}",
        out or ("" if saved.result else _SEATS[saved.seats[corner.name]]),
    )
