"""Which of a fight's fighters each file is."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cardsmith.documents.confinement import may_read
from cardsmith.documents.diagnostics import InputError
from cardsmith.project.found import Found
from cardsmith.turbo.awards.finished import FinishedFight
from cardsmith.turbo.awards.receipts import receipt_in
from cardsmith.turbo.rules.awards import Combatant
from cardsmith.words import keyword, listed, match, quoted, suggest


class _Likeness(NamedTuple):
    """The evidence that a file is a combatant, the strongest first."""

    receipt: bool
    name: bool
    own_name: bool
    file: bool


def roll_call(
    files: Sequence[Found], fight: FinishedFight, fought_as: str | None
) -> dict[str, Found]:
    """The files by their names in the fight. A folder's may be left out, but no named one."""
    if fought_as is not None:
        return {_chosen(files, fight, fought_as): files[0]}
    claims: defaultdict[str, list[tuple[_Likeness, Found]]] = defaultdict(list)
    for found in files:
        if claim := _claim(found, fight):
            claims[claim[0]].append((claim[1], found))
        elif found.named:
            raise _absent([found], fight)
    if files and not claims:
        raise _absent(files, fight)
    return {name: _likeliest(name, rivals) for name, rivals in claims.items()}


def _chosen(files: Sequence[Found], fight: FinishedFight, typed: str) -> str:
    if len(files) != 1:
        raise InputError("--as says who one fighter was in the fight; name just that one")
    names = [one.name for one in fight.everyone]
    if name := typed if typed in names else match(typed, names):
        return name
    raise InputError(f"nobody in {fight.path} is called {quoted(typed)}; {suggest(typed, names)}")


def _claim(found: Found, fight: FinishedFight) -> tuple[str, _Likeness] | None:
    if receipt := receipt_in(found, fight):
        # An undo may have taken a latecomer out of the fight again.
        one = fight.called(receipt.fought_as)
        likeness = _likeness(found, one) if one else _Likeness(True, False, False, False)
        return receipt.fought_as, likeness._replace(receipt=True)
    likenesses = {one.name: _likeness(found, one) for one in fight.everyone if one.advances}
    if not any(best := max(likenesses.values(), default=())):
        return None
    names = [name for name, likeness in likenesses.items() if likeness == best]
    if len(names) > 1:
        raise InputError(
            f"{found.path} could be {listed(names, 'or')} in {fight.path}, so nothing was changed; "
            f'credit it by itself, and say which with --as "{names[0]}"'
        )
    return names[0], likenesses[names[0]]


def _likeness(found: Found, one: Combatant) -> _Likeness:
    name = keyword(found.value.name)
    same_file = bool(one.path and may_read(one.path) and one.path.resolve() == found.path.resolve())
    own_name = name == keyword(one.own_name)
    # A saved fight knows the name before it was numbered; from a log, that is only a guess.
    called = own_name if one.path else name == keyword(one.name)
    return _Likeness(False, called, own_name, same_file)


def _likeliest(name: str, rivals: list[tuple[_Likeness, Found]]) -> Found:
    best = max(likeness for likeness, _ in rivals)
    left = [found for likeness, found in rivals if likeness == best or found.named]
    if len(left) > 1:
        paths = listed(str(found.path) for found in left)
        raise InputError(f"{paths} could each be {name}, so nothing was changed; name only one")
    return left[0]


def _absent(files: Sequence[Found], fight: FinishedFight) -> InputError:
    who = f"{files[0].value.name} was not" if len(files) == 1 else "none of these fighters was"
    names = listed(one.name for one in fight.everyone)
    return InputError(
        f"{who} in {fight.path}, so nothing was changed; that fight had {names}. "
        "If a fighter had another name then, give that with --as"
    )
