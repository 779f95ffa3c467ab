"""Which cards and sheets Turbo's things become."""

from collections.abc import Iterator, Sequence

from cardsmith.documents.rulesets import Ruleset
from cardsmith.drawing.pieces import Piece, Setup
from cardsmith.turbo.art.cards import blank_card, momentum_card
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side


def pieces_of(thing: Style, setup: Setup) -> Iterator[Piece]:
    for side in Side:
        card = momentum_card(thing, side, setup)
        yield Piece(side.value, side.title(), card, "card", thing.name, side == Side.DEFENSE)


def pack(things: Sequence[Style], setup: Setup) -> Iterator[Piece]:
    for thing in things:
        yield from pieces_of(thing, setup)


def extra(name: str, ruleset: Ruleset, setup: Setup) -> Iterator[Piece]:
    for side in Side:
        card = blank_card(ruleset, side, setup)
        yield Piece(side.value, side.title(), card, "card", "Blank card", side == Side.DEFENSE)
