"""Answers to a fight's questions, as people type them."""

import re
from collections.abc import Sequence

from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.fight import Fight
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play import decisions
from cardsmith.turbo.rules.marking import Marking, parse_marking
from cardsmith.turbo.saved.naming import all_like, names_in, one_called
from cardsmith.words import keyword, match

NUMBER = re.compile("[0-9]{1,6}")


def answer_from(typed: str, asked: decisions.Decision, fight: Fight) -> object:
    """What makes no sense is passed on as it is, for the question to say what would do."""
    match asked:
        case decisions.RollDice():
            return _dice(typed, asked)
        case decisions.ChooseMarking():
            style = fight.corners[asked.fighter].fighter.style(asked.side)
            return boxes_or_move(typed, style, asked.side)
        case decisions.ChooseAction():
            begun = [action for action in decisions.Action if action.startswith(keyword(typed))]
            return begun[0] if len(begun) == 1 else typed
        case decisions.ChooseTargets():
            return _targets(typed, asked.opponents)
        case decisions.ChooseSplit():
            return _numbers(typed)
    return {"y": True, "yes": True, "n": False, "no": False}.get(keyword(typed), typed)


def boxes_or_move(typed: str, style: Style, side: Side) -> Marking:
    try:
        return parse_marking(typed)
    except InputError:
        moves = {move.name: move for move in style.moves if move.side == side}
        if name := match(typed, moves):
            return Marking(moves[name].groups)
        raise


def _numbers(typed: str) -> list[int | str]:
    return [int(w) if NUMBER.fullmatch(w) else w for w in typed.replace(",", " ").split()]


def _dice(typed: str, asked: decisions.RollDice) -> object:
    """One number is the successes. Several are faces, which may run together: `641`."""
    rest = re.sub(r"(?i)^faces?\b", "", typed).strip()
    if asked.dice > 1 and asked.sides < 10 and re.fullmatch(f"[0-9]{{{asked.dice}}}", rest):
        return [int(digit) for digit in rest]
    numbers = _numbers(rest)
    if len(numbers) != 1 or rest != typed:
        return numbers or typed
    if asked.dice == 1 and numbers[0] in range(2, asked.sides + 1):
        # A lone 1 could be either, so a lone number is never a face.
        raise InputError(f"one number is the successes, 0 or 1; for the face, type: face {rest}")
    return numbers[0]


def _targets(typed: str, opponents: Sequence[str]) -> Sequence[str]:
    if typed in opponents:
        return [typed]
    if keyword(typed) == "all":
        return opponents
    numbered = {str(number): name for number, name in enumerate(opponents, 1)}
    words = typed.replace(",", " ").split()
    if all(word in numbered for word in words):
        return [numbered[word] for word in words]
    parts = (numbered.get(part, part) for part in names_in(typed, opponents))
    return [one_called(part, opponents) if all_like(part, opponents) else part for part in parts]
