"""What one fighter holds at the table: a sheet, an NPC card, momentum cards and move cards.

The sheets' modules are imported where used, so that printing styles does not wait for them.
"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cardsmith.documents.labels import Labels
from cardsmith.drawing.artwork import load_artwork
from cardsmith.drawing.pieces import Piece, Setup, sheet_piece
from cardsmith.drawing.shapes import Drawing
from cardsmith.drawing.theme_files import chosen_theme
from cardsmith.turbo.art.cards import USUAL_THEME, momentum_card, theme_of
from cardsmith.turbo.art.frame import fit_name, fit_note
from cardsmith.turbo.art.wording import counting
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side

if TYPE_CHECKING:
    from cardsmith.turbo.art.figures import Start
    from cardsmith.turbo.model.fighter import Fighter


def sheet_of(fighter: "Fighter", setup: Setup, start: "Start | None" = None) -> Piece:
    from cardsmith.turbo.art.character_sheet import character_sheet

    pages = character_sheet(fighter, fighter.ruleset, setup, start)
    title = theme_of(setup, fighter.offense_style).labels("pages.sheet")
    return sheet_piece("sheet", title, pages, fighter.name)


def cards_of(fighter: "Fighter", setup: Setup) -> Iterator[Piece]:
    if fighter.npc:
        yield from npc_card_of(fighter, setup)
    yield from style_cards_of(fighter, setup)


def npc_card_of(fighter: "Fighter", setup: Setup, start: "Start | None" = None) -> Iterator[Piece]:
    from cardsmith.turbo.art.npc_card import npc_cards

    title = theme_of(setup, fighter.offense_style).labels("cards.npc-card")
    return run_of("card", title, npc_cards(fighter, setup, start), fighter.name)


def style_cards_of(fighter: "Fighter", setup: Setup) -> Iterator[Piece]:
    """Offense, defense, and then any move cards, with the fighter's name on them."""
    styles = {side: fighter.style(side) for side in Side}
    for style in styles.values():
        require_look(style, setup)
    say = theme_of(setup, fighter.offense_style).labels
    tracks = (
        momentum_card(style, side, setup, note=_owners_line(fighter, style, setup))
        for side, style in styles.items()
    )
    yield from pair_of(tracks, fighter.name, say)
    # Of two styles, each shows only the track that is played, and the second is on the back.
    played: dict[Style, list[Side]] = {}
    for side, style in styles.items():
        played.setdefault(style, []).append(side)
    moves = (
        card
        for style, sides in played.items()
        for card in moves_of(style, setup, sides, _owners_line(fighter, style, setup))
    )
    yield from run_of("moves", say("cards.moves"), moves, fighter.name)


def has_move_card(style: Style, sides: Sequence[Side] = tuple(Side)) -> bool:
    """Whether it prints one unasked."""
    return bool(style.art) or any(
        thing.side in sides for things in (style.symbols, style.moves) for thing in things
    )


def moves_of(
    style: Style, setup: Setup, sides: Sequence[Side], note: str | None = None
) -> list[Drawing]:
    if not (has_move_card(style, sides) or "moves" in setup.added):
        return []
    from cardsmith.turbo.art.move_card import move_cards

    return move_cards(style, setup, sides, note)


def run_of(name: str, title: str, cards: Iterable[Drawing], group: str) -> Iterator[Piece]:
    """A card and those that continue it, every second one on the back of the one before."""
    for number, card in enumerate(cards, 1):
        named = (f"{name}-{number}" if number > 1 else name), counting(title, number)
        yield Piece(*named, card, "card", group, is_back=number % 2 == 0)


def pair_of(cards: Iterable[Drawing], group: str, say: Labels) -> Iterator[Piece]:
    for side, card in zip(Side, cards, strict=True):
        title = say(f"stats.{side}")
        yield Piece(side.value, title, card, "card", group, is_back=side == Side.DEFENSE)


def _owners_line(fighter: "Fighter", style: Style, setup: Setup) -> str | None:
    """What puts a fighter's name on its style's cards, where there is room for that."""
    theme = theme_of(setup, style)
    author = theme.labels("cards.style-by", author=style.author)
    note = theme.labels.dotted((fighter.name, author)) if style.author else fighter.name
    room = fit_note(note, theme).fits and fit_name(style.name, theme, has_note=True).fits
    return note if room and fighter.name != style.name else None


def require_look(style: Style, setup: Setup) -> None:
    """A draft on the screen makes do without a faulty theme or icon; paper must not."""
    chosen_theme(setup, USUAL_THEME, style.theme)
    for symbol in style.symbols:
        if isinstance(symbol.icon, Path):
            load_artwork(symbol.icon)
