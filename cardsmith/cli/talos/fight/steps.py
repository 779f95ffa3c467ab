"""What the commands of a saved fight share: entering a call, and reporting what came of it."""

from collections.abc import Callable, Iterator
from typing import Any

import click

from cardsmith.cli.options import seed_option, with_options
from cardsmith.cli.talos.notes import hurt_places, not_inflicted, unused
from cardsmith.cli.talos.output import post_format_option, print_post, tell_gm
from cardsmith.cli.terminal import print_json
from cardsmith.talos.files import change_record
from cardsmith.talos.play.calls import Call
from cardsmith.talos.play.events import Event
from cardsmith.talos.play.saved_fight import SavedFight
from cardsmith.talos.play.state import Fight, OpenClash
from cardsmith.talos.play.turns import order_is_open
from cardsmith.talos.reports.fight import fight_json, fight_post
from cardsmith.talos.reports.secrets import finders, secret_notes

note_option = click.option("--note", default="", help="Your narration, to go above the result.")


def call_command(
    name: str, *, who: bool = True, rolls: bool = False
) -> Callable[[Callable[..., Call]], click.Command]:
    """Make a command of a function that turns its options into a call."""

    def decorate(make_call: Callable[..., Call]) -> click.Command:
        own = click.command(name)(make_call)

        def enter(
            file: str, note: str, output_format: str, seed: int | None = None, **options: Any
        ) -> None:
            call = make_call(**options)
            before, after = change_fight(
                file, output_format, lambda saved: saved.after(call, note=note, seed=seed)
            )
            if output_format != "json":
                for text in _notes(before, call, after.history[-1].own):
                    tell_gm(text)

        shared = with_options(
            click.argument("file"),
            *[click.argument("who")] * who,
            note_option,
            *[seed_option] * rolls,
            post_format_option,
        )
        command = click.command(name, help=own.help)(shared(enter))
        command.params[1 + who : 1 + who] = own.params
        return command

    return decorate


def change_fight(
    file: str, output_format: str, change: Callable[[SavedFight], SavedFight]
) -> tuple[SavedFight, SavedFight]:
    before, after = change_record(file, SavedFight, change)
    report_fight(after, len(before.steps), output_format)
    return before, after


def report_fight(
    saved: SavedFight, since: int | None, output_format: str, *, secrets: bool = False
) -> None:
    if output_format == "json":
        print_json(fight_json(saved, since))
        return
    print_post(fight_post(saved, since, secrets=secrets), output_format)
    for note in _secrets(saved, since, posted=secrets):
        tell_gm(note)
    if hint := _hint(saved.fight):
        tell_gm(hint)


def _secrets(saved: SavedFight, since: int | None, *, posted: bool) -> Iterator[str]:
    notes = list(secret_notes(saved.events(since)))
    if notes and posted:
        yield "this log shows your secret rolls. For one to post, leave out --secrets."
    elif since is not None:
        yield from (f"in secret, {note}" for note in notes)


def _notes(before: SavedFight, call: Call, events: list[Event]) -> Iterator[str]:
    met = before.met_by(call)
    if before.fight.open and not met.open:
        yield "the waiting rolls stood first. If somebody wants to feint, undo."
    for name in finders(events):
        yield (
            f"if {name} found a boiler or gas tank that you hid in a tournament, "
            "record it with 'talos tournament found FILE WHO PLACE'."
        )
    yield from unused(call, events)
    yield from not_inflicted(met, call, events)
    yield from hurt_places(met, call, events)


def _hint(fight: Fight) -> str:
    if isinstance(fight.open, OpenClash):
        return "enter 'clash' to roll again, or 'break'."
    if fight.open:
        return "enter 'feint', or 'accept'. The next action or ruling also lets the rolls stand."
    if not fight.over and order_is_open(fight):
        return "enter 'order' to roll for it, or just enter the action of whoever goes first."
    return ""
