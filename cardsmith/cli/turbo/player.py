"""A person who plays a fight at the terminal."""

import sys
from collections.abc import Iterator, Sequence
from itertools import islice

import click
from rich.console import Console
from rich.text import Text

from cardsmith.cli.turbo.typed import NUMBER, answer_from, boxes_or_move
from cardsmith.cli.turbo.views.play import print_standing, print_wrapped
from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.art.wording import rule_text
from cardsmith.turbo.fight import Fight, advice_caveats, worded
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play import decisions
from cardsmith.turbo.play.decisions import ChooseMarking
from cardsmith.turbo.play.events import Event
from cardsmith.turbo.play.taunts import describe
from cardsmith.turbo.reports.track import draw_track
from cardsmith.turbo.rules.allowance import Allowance, IllegalMarking
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.taunts import hexes, taunt_pool
from cardsmith.words import counted, keyword, listed

_SHOWN = 12
_MAX_LISTED = 500
ACTIONS = {
    decisions.Action.ATTACK: "roll offense, and mark a box for each success",
    decisions.Action.RECHARGE: "roll energy to get spirit back",
    decisions.Action.RECOVER: "roll regain to get life back",
    decisions.Action.RUN: "roll move against your opponent's; escape, or else take damage",
}


class Quit(Exception):
    """The person leaves the fight unfinished."""


class _HintWanted(Exception):
    """The person asks what the computer would answer."""


class Player:
    """Answers for every fighter that no computer plays. At a `shared` screen, typing is hidden."""

    def __init__(self, fight: Fight, out: Console, *, shared: bool = False) -> None:
        self.fight, self.out = fight, out
        self.secret = shared and sys.stdin.isatty()
        self._menu: Sequence[Marking] = ()

    @property
    def asked(self) -> decisions.Decision:
        assert self.fight.decision
        return self.fight.decision

    def take_turn(self) -> list[Event]:
        """Answer the fight's decision, and return what followed."""
        return self.fight.answer(self.ask())

    def ask(self) -> object:
        """Until the question has a legal answer."""
        self._introduce()
        while True:
            try:
                if (answer := self._answer()) is not None:
                    self.asked.accept(answer)
                    return answer
            except _HintWanted:
                self._hint()
            except InputError as error:
                advice = self._advice(error)
                if self.secret and isinstance(error, IllegalMarking):
                    # The full advice would show the other player which boxes were typed.
                    advice = f"step {error.step} is missing or not legal; type list to see what is"
                print_wrapped(self.out, Text(advice, "red"), "  ")

    def _advice(self, error: InputError) -> str:
        return str(error)

    def _introduce(self) -> None:
        asked, out = self.asked, self.out
        if isinstance(asked, ChooseMarking) and asked.only is not None:
            return
        out.print()
        if isinstance(asked, decisions.ChooseAction):
            self._show_standing()
        out.print(asked.text, style="bold yellow", soft_wrap=True)
        if isinstance(asked, decisions.ChooseTargets):
            out.print("  ".join(f"{n}) {name}" for n, name in enumerate(asked.opponents, 1)))
        if isinstance(asked, ChooseMarking):
            out.print(draw_track(asked.allowance.track, asked.allowance.taken), soft_wrap=True)
            self._list_paths(asked.allowance, (), _SHOWN)
            self._explain(asked)

    def _show_standing(self) -> None:
        print_standing(self.out, list(self.fight.corners.values()))

    def _answer(self) -> object:
        """None means that the person has only been shown more, and is to be asked again."""
        match asked := self.asked:
            case ChooseMarking():
                return self._marking(asked)
            case decisions.ChooseAction():
                return self._action(asked)
            case decisions.ChooseTargets():
                prompt = "names or numbers, or all"
            case decisions.ChooseSplit():
                prompt = "successes for each"
            case _:
                prompt = "yes, no or hint"
        return answer_from(self._read(prompt), asked, self.fight)

    def _action(self, asked: decisions.ChooseAction) -> object:
        typed = self._read("action, hint, help or quit [attack]") or "attack"
        if keyword(typed) in ("help", "?"):
            for action in asked.actions:
                print_wrapped(self.out, Text(f"{action}: {ACTIONS[action]}", "dim"), "  ")
            print_wrapped(self.out, Text("hint: see what the computer would do", "dim"), "  ")
            print_wrapped(self.out, Text("quit: leave the fight unfinished", "dim"), "  ")
            return None
        return answer_from(typed, asked, self.fight)

    def _marking(self, asked: ChooseMarking) -> Marking | None:
        allowance = asked.allowance
        if (only := asked.only) is not None:
            return only
        typed = self._read("marking (hidden)" if self.secret else "marking", hide=self.secret)
        if keyword(typed) == "theirs":
            self._show_opponent(asked)
        elif keyword(typed) in ("list", "help", "?", ""):
            self._list_paths(allowance, (), _MAX_LISTED)
            self._explain(asked)
        elif NUMBER.fullmatch(typed):
            return self._pick(allowance, int(typed))
        else:
            style = self.fight.corners[asked.fighter].fighter.style(asked.side)
            marking = boxes_or_move(typed, style, asked.side)
            if self.secret or not _unfinished(allowance, marking.boxes):
                return marking
            self._list_paths(allowance, marking.boxes, _MAX_LISTED)
        return None

    def _pick(self, allowance: Allowance, number: int) -> Marking | None:
        if not 1 <= number <= len(self._menu):
            raise InputError(f"choose a number from 1 to {len(self._menu)}, or type the boxes")
        chosen = self._menu[number - 1]
        loopings = [Marking(g) for g in islice(allowance.loopings(chosen.boxes), _MAX_LISTED)]
        # A second menu would show the other player at this screen what has been picked.
        if len(loopings) == 1 or self._menu == loopings or self.secret:
            return chosen
        self.out.print("With a combo, or without?")
        self._show(loopings, len(loopings))
        return None

    def _list_paths(self, allowance: Allowance, start: tuple[str, ...], shown: int) -> None:
        paths = list(islice(allowance.paths(start), _MAX_LISTED + 1))
        menu = [Marking(tuple((box,) for box in path)) for path in paths[:_MAX_LISTED]]
        self._show(menu, shown)
        if len(paths) > shown:
            more = "many" if len(paths) > _MAX_LISTED else len(paths) - shown
            self.out.print(f"      and {more} more: type the first boxes to see where they lead")

    def _show(self, menu: Sequence[Marking], shown: int) -> None:
        self._menu = menu
        widest = max(len(str(marking)) for marking in menu[:shown])
        for number, marking in enumerate(menu[:shown], 1):
            words = worded(self.fight, marking)
            line = Text.assemble(f"{number:>4}) {marking!s:<{widest}}  ", (words, "dim"))
            self.out.print(line, soft_wrap=True)

    def _explain(self, asked: ChooseMarking) -> None:
        allowance, corner = asked.allowance, self.fight.corners[asked.fighter]
        lines = ["Type a number or the boxes, or: list, theirs (their track), hint, quit."]
        if asked.side == Side.OFFENSE and allowance.combos and allowance.chain > 1:
            combos = counted(allowance.combos, "combo")
            lines.append(f"You may loop {combos} of up to {allowance.chain} attacks, with +.")
        lines += _homebrew(corner.fighter.style(asked.side), asked.side)
        if corner.fighter.traits and any(box.taunts for box in allowance.track.symbols.values()):
            best = corner.fighter.best_trait
            lines.append(f"A taunt uses {best}, unless you name a trait, as in BOX:{best}.")
            for trait, _ in corner.fighter.traits:
                hexed = hexes(corner.fighter, self.fight.corners[asked.opponent].fighter, trait)
                rule = self.fight.rules.taunts[trait]
                effect = describe(rule, corner.name, asked.opponent if hexed else "")
                lines.append(f"  {trait} {taunt_pool(corner, trait)}: {effect}")
        for line in lines:
            print_wrapped(self.out, Text(line, "dim"), "")

    def _show_opponent(self, asked: ChooseMarking) -> None:
        opponent = self.fight.corners[asked.opponent]
        side = asked.side.opposite
        self.out.print(draw_track(opponent.fighter.track(side)), soft_wrap=True)
        for line in _homebrew(opponent.fighter.style(side), side):
            print_wrapped(self.out, Text(line, "dim"), "")
        print_standing(self.out, list(self.fight.corners.values()))

    def _hint(self) -> None:
        asked, advice = self.fight.decision, self.fight.advice()[:_SHOWN]
        assert asked is not None
        for caveat in advice_caveats(self.fight):
            print_wrapped(self.out, Text(caveat, "dim"), "")
        if not isinstance(asked, ChooseMarking):
            deeds = listed((asked.worded(answer) for answer, _ in advice), "or")
            print_wrapped(self.out, Text(f"Solved play would {deeds}."), "")
            return
        self.out.print("Solved play would mark:")
        widest = max(len(marking) for marking, _ in advice)
        for marking, chance in advice:
            line = f"  {chance:>4.0%}  {marking:<{widest}}  "
            self.out.print(
                Text.assemble(line, (worded(self.fight, marking), "dim")), soft_wrap=True
            )

    def _is_target(self, typed: str) -> bool:
        asked = self.fight.decision
        return isinstance(asked, decisions.ChooseTargets) and typed in asked.opponents

    def _read(self, prompt: str, *, hide: bool = False) -> str:
        typed: str = click.prompt(
            prompt, default="", show_default=False, hide_input=hide, err=self.out.stderr
        )
        if keyword(typed) in ("quit", "q", "exit"):
            raise Quit
        if keyword(typed) == "hint" and not self._is_target(typed):
            raise _HintWanted
        return typed.strip()


def _homebrew(style: Style, side: Side) -> Iterator[str]:
    """What a track holds that the book does not explain."""
    for symbol in style.track(side).own_in_use:
        yield f"{symbol}: {rule_text(symbol, style.ruleset)}"
    if moves := [f"{move.name} ({move.marking})" for move in style.moves if move.side == side]:
        yield f"Moves: {listed(moves)}."


def _unfinished(allowance: Allowance, boxes: tuple[str, ...]) -> bool:
    legal = all(box in allowance.next_boxes(boxes[:place]) for place, box in enumerate(boxes))
    return legal and bool(allowance.next_boxes(boxes))
