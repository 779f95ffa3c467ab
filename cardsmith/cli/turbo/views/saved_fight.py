"""A saved fight in the terminal: how it stands, and what has just happened."""

from collections.abc import Iterable
from itertools import takewhile

from rich.console import Console
from rich.text import Text

from cardsmith.cli.turbo.views.play import print_events, print_wrapped
from cardsmith.shell import command_line
from cardsmith.turbo.play.decisions import ChooseTargets
from cardsmith.turbo.play.fight_events import TurnBegan
from cardsmith.turbo.reports.saved_fight import result_lines, standing_lines
from cardsmith.turbo.saved.saved_fight import SavedFight
from cardsmith.words import counted


def print_status(out: Console, saved: SavedFight) -> None:
    title, *rows = standing_lines(saved)
    out.print(title, style="bold", soft_wrap=True)
    for row in rows:
        out.print(row, style="bold" * row.startswith(">"), soft_wrap=True)


def print_this_turn(out: Console, saved: SavedFight) -> None:
    """What the waiting question follows from, for a GM who comes back to it."""
    events = saved.fight.events
    began = [place for place, event in enumerate(events) if isinstance(event, TurnBegan)]
    if saved.question and began and events[began[-1] + 1 :]:
        print_events(out, events[began[-1] :])


def print_news(out: Console, before: SavedFight, after: SavedFight) -> None:
    """What was taken back, if anything, and all that has happened since."""
    kept = _in_common(before.entries, after.entries)
    if undone := sum(entry.entered for entry in before.entries[kept:]):
        more = f", and {counted(undone - 1, 'entry', 'entries')} before it" * (undone > 1)
        print_wrapped(out, Text(f"Took back {before.last_entry}{more}.", "bold"), "")
    print_events(out, after.fight.events[_in_common(before.fight.events, after.fight.events) :])


def print_question(out: Console, saved: SavedFight) -> None:
    if asked := saved.question:
        out.print(asked.text, style="bold yellow", soft_wrap=True)
    if isinstance(asked, ChooseTargets):
        out.print("  ".join(f"{n}) {name}" for n, name in enumerate(asked.opponents, 1)))


def print_parting(out: Console, saved: SavedFight) -> None:
    """The result, and what to type next."""
    assert saved.path
    again = command_line("fight", saved.path)
    if saved.result is None:
        lines = [f"The fight is saved. Go on with: {again}"]
    else:
        for line in result_lines(saved):
            out.print(line, soft_wrap=True)
        award = command_line("advance", "FIGHTER", "--from", saved.path)
        lines = [f"Award the scores with: {award}"] * any(loser.by for loser in saved.knock_outs)
        if saved.last_entry:
            lines.append(f"To take back the last entry: {again} --undo")
        else:
            lines.append("The computer played everyone. To play a side, begin with --human party.")
    for line in lines:
        out.print(line, style="dim", soft_wrap=True)


def _in_common(first: Iterable[object], second: Iterable[object]) -> int:
    pairs = zip(first, second, strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
