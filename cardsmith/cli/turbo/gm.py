"""The GM at the terminal, who runs a saved fight. Each entry is saved as it is made."""

from collections.abc import Sequence

import click
from rich.console import Console
from rich.text import Text

from cardsmith.cli.faults import print_refusal
from cardsmith.cli.turbo.gm_words import WORDS, entered
from cardsmith.cli.turbo.player import ACTIONS, Player, Quit
from cardsmith.cli.turbo.typed import answer_from
from cardsmith.cli.turbo.views.play import print_events, print_wrapped
from cardsmith.cli.turbo.views.saved_fight import print_news, print_status
from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.play.decisions import (
    ChooseAction,
    ChooseMarking,
    ChooseTargets,
    Decision,
    RollDice,
)
from cardsmith.turbo.saved.files import change_fight
from cardsmith.turbo.saved.saved_fight import SavedFight
from cardsmith.words import keyword, match, nearest

_VIEWS = {
    "status": "Show the turn order, and everyone's life, spirit and effects.",
    "log": "Show the whole fight so far.",
    "hint": "See what the computer would choose.",
    "quit": "Stop for now. Everything is saved.",
}


class _Entered(Exception):
    """The GM has entered something other than an answer."""

    def __init__(self, after: SavedFight) -> None:
        self.after = after


class _ChangedElsewhere(Exception):
    def __init__(self, found: SavedFight) -> None:
        self.found = found


class GameMaster(Player):
    """A player of every fighter at the table, who may also rule at any prompt."""

    def __init__(self, saved: SavedFight, out: Console, *, shared: bool = False) -> None:
        super().__init__(saved.fight, out, shared=shared)
        self.saved = saved
        self._in_view = saved.version
        self._word = ""
        self._told_of_order = False

    def run(self) -> None:
        """Until the fight is over, or the GM stops."""
        while self.saved.question:
            try:
                self._keep(self.saved.answer(self.ask()))
            except _Entered as entry:
                self._keep(entry.after)
            except (Quit, click.Abort):
                return

    @property
    def asked(self) -> Decision:
        assert self.saved.question
        return self.saved.question

    def _keep(self, after: SavedFight) -> None:
        before = self.saved

        def unless_changed(found: SavedFight) -> SavedFight:
            if found.version != before.version:
                raise _ChangedElsewhere(found)
            return after

        assert before.path
        try:
            _, self.saved = change_fight(before.path, unless_changed)
        except _ChangedElsewhere as changed:
            self.saved = changed.found
            words = "The fight has been changed elsewhere, so that was not entered. It now stands:"
            print_wrapped(self.out, Text(words, "red"), "")
            self._show_standing()
        except (InputError, OSError) as error:
            print_refusal(error)
            self.out.print("That was not entered.", style="red")
        else:
            print_news(self.out, before, self.saved)
        self.fight = self.saved.fight

    def _introduce(self) -> None:
        super()._introduce()
        # Many fighters tie again and again, which is slow with real dice.
        if not (self.saved.order or self._told_of_order) and len(self.saved.seats) > 2:
            words = "To do without these rolls, type order and the names, with commas between."
            print_wrapped(self.out, Text(words, "dim"), "")
            self._told_of_order = True

    def _advice(self, error: InputError) -> str:
        """A word that is no answer may have been meant as a ruling."""
        if self.secret or not self._word.isalpha() or self._word in WORDS:
            return str(error)
        if meant := nearest(self._word, [*WORDS, *_VIEWS]):
            return f"{error}; or did you mean '{meant}'?"
        return f"{error}; or type help for the GM's rulings"

    def _show_standing(self) -> None:
        if self._in_view != self.saved.version:
            print_status(self.out, self.saved)
        self._in_view = self.saved.version

    def _answer(self) -> object:
        if not isinstance(asked := self.asked, RollDice):
            return super()._answer()
        typed = self._read(f"successes, {'the faces' if asked.dice > 1 else 'face N'}, or auto")
        return answer_from(typed, asked, self.fight)

    def _hint(self) -> None:
        if isinstance(self.asked, RollDice):
            self.out.print("There is nothing to choose. Type auto to have cardsmith roll.")
        else:
            super()._hint()

    def _read(self, prompt: str, *, hide: bool = False) -> str:
        while True:
            typed = super()._read(prompt, hide=hide)
            word, _, rest = typed.partition(" ")
            self._word = keyword(word)
            if match(typed, self._names()):
                return typed
            if keyword(word) in WORDS:
                raise _Entered(entered(self.saved, keyword(word), rest))
            if keyword(typed) == "status":
                print_status(self.out, self.saved)
            elif keyword(typed) == "log":
                print_events(self.out, self.fight.events)
            elif keyword(typed) in ("help", "?"):
                self._help()
                if isinstance(self.asked, ChooseMarking):
                    return typed
            else:
                return typed

    def _names(self) -> Sequence[str]:
        """Answers that may begin with one of the GM's words, such as a move called Life Drain."""
        match asked := self.asked:
            case ChooseTargets():
                return asked.opponents
            case ChooseMarking():
                style = self.fight.corners[asked.fighter].fighter.style(asked.side)
                return [move.name for move in style.moves]
        return ()

    def _help(self) -> None:
        lines = {
            f"{word} {its.example.replace('=', ' ')}".strip(): its.about
            for word, its in WORDS.items()
            if word != "answer"
        }
        for action in self.asked.actions if isinstance(self.asked, ChooseAction) else ():
            print_wrapped(self.out, Text.assemble(action, (f": {ACTIONS[action]}", "dim")), "  ")
        self.out.print("At any question you can type:")
        for example, about in (lines | _VIEWS).items():
            print_wrapped(self.out, Text.assemble(example, (f": {about}", "dim")), "  ")
