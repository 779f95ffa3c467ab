"""`cardsmith fight` with a file: its flags, entered in one go, and then the prompt."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import click
from rich.console import Console

from cardsmith.cli.options import with_options
from cardsmith.cli.terminal import console, print_json
from cardsmith.cli.turbo.fight_log import save_log
from cardsmith.cli.turbo.gm import GameMaster
from cardsmith.cli.turbo.gm_words import WORDS, entered
from cardsmith.cli.turbo.views import saved_fight as view
from cardsmith.cli.turbo.views.play import print_events, print_house_rules
from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.saved.files import change_fight, create_fight
from cardsmith.turbo.saved.saved_fight import SavedFight

_SEATING, _ANSWERS = ("plays", "rolls"), ("answer", "auto")

entry_options = with_options(
    *(
        click.option(f"--{word}", multiple=True, metavar=its.form, help=its.about)
        if its.form
        else click.option(f"--{word}", multiple=True, is_flag=True, help=its.about)
        for word, its in WORDS.items()
    )
)


class EntriesInOrder(click.Command):
    """Gives its function `entries`: each word and its text, in the order typed."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        typed = _with_undos_counted(args)
        rest = super().parse_args(ctx, list(typed))
        _, _, order = self.make_parser(ctx).parse_args(typed)
        texts = {word: iter(ctx.params.pop(word, None) or ()) for word in WORDS}
        words = (str(param.name) for param in order if param.name in WORDS)
        ctx.params["entries"] = [(w, next(texts[w]) if WORDS[w].form else "") for w in words]
        return rest


def _with_undos_counted(args: Sequence[str]) -> list[str]:
    """`--undo 2` is the flag twice. As an option with a value, it would swallow a file's name."""
    words: list[str] = []
    for word in args:
        if words[-1:] == ["--undo"] and re.fullmatch("[1-9][0-9]{0,2}", word):
            words += ["--undo"] * (int(word) - 1)
        else:
            words.append(word)
    return words


@dataclass(frozen=True)
class Call:
    """One call of the command. `human` holds the sides that `--human` names."""

    entries: Sequence[tuple[str, str]]
    human: tuple[int, ...]
    status: bool
    log: Path | None
    as_json: bool

    def begin(self, file: Path, saved: SavedFight) -> None:
        """`saved` is paused. Who plays and rolls comes first, as no undo should reach it."""
        entries = sorted(self.entries, key=lambda entry: entry[0] not in _SEATING)
        saved = create_fight(file, self._enter(saved, entries))
        answered = any(word in _ANSWERS for word, _ in entries)
        self._carry_on(saved, lambda out: print_events(out, saved.fight.events), answered)

    def resume(self, saved: SavedFight, ways: dict[str, Any]) -> None:
        """`ways` are new values for how the computer plays."""

        def change(found: SavedFight) -> SavedFight:
            return self._enter(replace(found, **ways) if ways else found, self.entries)

        assert saved.path
        before = after = saved
        # A fight that is only looked at is not written.
        only_looks = self.status and not (ways or self.human)
        if self.entries or (not only_looks and change(saved) != saved):
            before, after = change_fight(saved.path, change)

        def recap(out: Console) -> None:
            if before.entries == after.entries:
                view.print_this_turn(out, after)
            view.print_news(out, before, after)

        self._carry_on(after, recap, bool(self.entries))

    def _enter(self, saved: SavedFight, entries: Sequence[tuple[str, str]]) -> SavedFight:
        """Rulings that stand together take effect together, before cardsmith plays on."""
        saved = saved.paused()
        for team in (0, 1) if self.human and saved.question else ():
            plays = "table" if team in self.human else "computer"
            corners = (c for c in saved.fight.corners.values() if c.team == team)
            if any(saved.seats[corner.name].plays != plays for corner in corners):
                saved = saved.seated(team, plays)
        for word, text in entries:
            try:
                saved = entered(saved, word, text).paused()
            except InputError as error:
                flag = f'--{word} "{text}"' if text else f"--{word}"
                raise InputError(f"{flag}: {error.message}", error.diagnostics) from None
        return saved.played_on()

    def _carry_on(self, saved: SavedFight, recap: Callable[[Console], None], one_go: bool) -> None:
        """With JSON on standard output, the GM plays on standard error."""
        prompts = saved.question is not None and not (one_go or self.status)
        out = console()
        out.stderr, out.quiet = self.as_json, self.as_json and not prompts
        if not one_go:
            print_house_rules(out, saved.fight.house_rules)
        recap(out)
        out.print()
        view.print_status(out, saved)
        if prompts:
            out.print("Each entry is saved. Type help, undo or quit at any time.", style="dim")
            master = GameMaster(saved, out, shared=len(self.human) > 1)
            master.run()
            saved = master.saved
            out.print()
            if saved.result:
                view.print_status(out, saved)
        else:
            view.print_question(out, saved)
        view.print_parting(out, saved)
        if self.log:
            save_log(saved.as_json(), self.log)
        if self.as_json:
            print_json(saved.as_json())
