"""A saved fight in the terminal: how it stands, and what has just happened."""

from rich.console import Console
from rich.text import Text

from cardsmith.cli.turbo.views.play import print_events, print_wrapped
from cardsmith.shell import command_line
from cardsmith.turbo.awards.finished import ended_fight
from cardsmith.turbo.play.decisions import ChooseTargets
from cardsmith.turbo.play.fight_events import TurnBegan
from cardsmith.turbo.reports.saved_fight import result_lines, standing_lines
from cardsmith.turbo.saved.entries import in_common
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
    kept = in_common(before.entries, after.entries)
    if undone := sum(entry.entered for entry in before.entries[kept:]):
        more = f", and {counted(undone - 1, 'entry', 'entries')} before it" * (undone > 1)
        print_wrapped(out, Text(f"Took back {before.last_entry}{more}.", "bold"), "")
    print_events(out, after.fight.events[in_common(before.fight.events, after.fight.events) :])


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
        lines = _award_advice(saved)
        if saved.last_entry:
            lines.append(f"To take back the last entry: {again} --undo")
        else:
            lines.append(
                f"The computer played everyone. To run it at the table, delete {saved.path} and"
                " begin again, adding: --human party --rolls party=table"
            )
    for line in lines:
        out.print(line, style="dim", soft_wrap=True)


def _award_advice(saved: SavedFight) -> list[str]:
    """Nothing, unless a side with a player's own fighter has knocked somebody out."""
    fight = ended_fight(saved)
    losing = {loser.team for loser in saved.knock_outs}
    due = [one for one in fight.everyone if one.path and one.advances and losing - {one.team}]
    if not due:
        return []
    if any(one.path in fight.own_files for one in due):
        return [f"Award the scores with: {command_line('advance', '--from', fight.path)}"]
    award = command_line("advance", "FIGHTER", "--from", fight.path)
    return [f"To award the scores, put each fighter's file in place of FIGHTER: {award}"]
