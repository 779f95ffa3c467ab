"""Holding earlier receipts against what a fight gives now.

If every fighter has either its due or nothing, no score has been handed out twice.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cardsmith.documents.diagnostics import InputError
from cardsmith.project.found import Found
from cardsmith.turbo.awards.finished import FinishedFight
from cardsmith.turbo.awards.receipts import Receipt, receipt_in
from cardsmith.words import keyword, listed


class CreditedOtherwise(InputError):
    """`reason` tells how the fight was credited before, and names no option and no file."""

    def __init__(self, how: str, holders: Sequence["Holder"], fix: str) -> None:
        files = listed(f"{file.path} got {receipt.score:,}" for file, receipt in holders)
        names = listed(f"{receipt.fought_as} got {receipt.score:,}" for _, receipt in holders)
        super().__init__(f"{how} ({files}), so nothing was changed; {fix}")
        self.reason = f"{how} ({names})"


class Holder(NamedTuple):
    file: Found
    receipt: Receipt


def holders_among(files: Iterable[Found], fight: FinishedFight) -> list[Holder]:
    return [Holder(file, receipt) for file in files if (receipt := receipt_in(file, fight))]


def audit(
    fight: FinishedFight,
    present: Mapping[str, Found],
    absent: Sequence[Holder],
    due: Mapping[str, int],
    *,
    share: bool,
    redo: bool,
) -> None:
    """Raises unless those `present` can have their due. `redo` may replace their own receipts."""
    for name, found in present.items():
        if not receipt_in(found, fight):
            _refuse_second_claim(name, found, absent)
    own = [
        holder
        for name, found in present.items()
        for holder in holders_among([found], fight)
        if (holder.receipt.fought_as, holder.receipt.score) != (name, due.get(name, 0))
    ]
    # Beside a file that is right, one that is not is an old copy.
    right = {r.fought_as for _, r in absent if r.score == due.get(r.fought_as, 0)}
    others = [h for h in absent if h.receipt.fought_as not in {*present, *right}]
    if not others and (redo or not own):
        return
    wrong = others if redo else own + others
    fix = "add --redo to take that back, and credit the fight afresh"
    if others:
        paths = listed(str(holder.file.path) for holder in others)
        fix = f"to take that back, name {paths} too" + ", and add --redo" * (not redo)
    if redo or any(receipt.shared == share for _, receipt in wrong):
        raise CreditedOtherwise("this fight was credited otherwise before", wrong, fix)
    way, again = ("by knock-outs", "leave out --share") if share else ("in shares", "add --share")
    how = f"this fight was already credited {way}"
    raise CreditedOtherwise(how, wrong, f"{again} to go on in that way, or {fix}")


def _refuse_second_claim(name: str, found: Found, absent: Sequence[Holder]) -> None:
    """A file with the same name is the same fighter, kept twice, and may have it too."""
    for file, receipt in absent:
        namesake = keyword(file.data.get("name", "")) == keyword(found.value.name)
        if receipt.fought_as == name and not namesake:
            raise InputError(
                f"{name}'s score from this fight went to {file.path}, so nothing was changed"
            )
