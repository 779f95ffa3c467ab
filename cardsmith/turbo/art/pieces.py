"""Which cards and sheets Turbo's things become.

The sheets' modules are imported where used, so that printing styles does not wait for them.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import TYPE_CHECKING

from cardsmith.documents.rulesets import Ruleset
from cardsmith.drawing.pieces import Piece, Setup, renamed, sheet_piece
from cardsmith.drawing.rules_pages import for_each_ruleset
from cardsmith.drawing.theme_files import chosen_labels
from cardsmith.turbo.art.cards import blank_card, momentum_card, theme_of
from cardsmith.turbo.art.hands import cards_of, moves_of, pair_of, require_look, run_of, sheet_of
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side
from cardsmith.words import numbered

if TYPE_CHECKING:
    from typing_extensions import TypeIs

    from cardsmith.turbo.model.encounter import Encounter
    from cardsmith.turbo.model.fighter import Fighter

    Thing = Style | Fighter | Encounter


def draws(thing: object) -> bool:
    from cardsmith.turbo.model.encounter import Encounter
    from cardsmith.turbo.model.fighter import Fighter

    return isinstance(thing, Style | Fighter | Encounter)


def _is_encounter(thing: "Thing") -> "TypeIs[Encounter]":
    if isinstance(thing, Style):
        return False
    from cardsmith.turbo.model.encounter import Encounter

    return isinstance(thing, Encounter)


def pieces_of(thing: "Thing", setup: Setup) -> Iterator[Piece]:
    """A style's cards; a fighter's or an NPC's sheet, and then its cards; an encounter's pack."""
    if isinstance(thing, Style):
        require_look(thing, setup)
        say = theme_of(setup, thing).labels
        yield from pair_of((momentum_card(thing, side, setup) for side in Side), thing.name, say)
        moves = moves_of(thing, setup, tuple(Side))
        yield from run_of("moves", say("cards.moves"), moves, thing.name)
    elif _is_encounter(thing):
        pieces = list(pack([thing], setup))
        key = [piece for piece in pieces if piece.once and piece.kind == "card"]
        yield from (piece for piece in pieces if piece not in key)
        yield from renamed("key", key, {piece.name for piece in pieces})
    else:
        yield sheet_of(thing, setup)
        yield from cards_of(thing, setup)


def pack(things: Sequence["Thing"], setup: Setup) -> Iterator[Piece]:
    """Styles alone give cards only. An encounter, or two fighters, get all that a night needs."""
    if encounters := [thing for thing in things if _is_encounter(thing)]:
        from cardsmith.turbo.art.encounter_pack import encounter_pieces

        yield from encounter_pieces(encounters, setup)
    members = [member.fighter for encounter in encounters for member in encounter.members]
    fighters = _at_the_table(things, members)
    for fighter in fighters:
        has_sheet = not fighter.npc or "npc-sheet" in setup.added
        yield from (pieces_of if has_sheet else cards_of)(fighter, setup)
    dealt = {(fighter.style(side), side) for fighter in (*members, *fighters) for side in Side}
    seen: set[int] = set()
    for style in (thing for thing in things if isinstance(thing, Style)):
        # A fighter's cards stand for its style, unless that is named again.
        if id(style) in seen or not (dealt and all((style, side) in dealt for side in Side)):
            yield from pieces_of(style, setup)
        seen.add(id(style))
    if len(fighters) > 1:
        from cardsmith.turbo.art.summary import gm_summary

        title = chosen_labels(setup)("summary.title")
        summary = sheet_piece("gm-summary", title, gm_summary(fighters, setup))
        yield replace(summary, once=True)
    if encounters:
        for card in chain(*for_each_ruleset(symbol_key, things, "turbo", setup)):
            yield replace(card, once=True)
    if encounters or len(fighters) > 1:
        rulesets = list(dict.fromkeys(thing.ruleset for thing in things))
        references = for_each_ruleset(reference, things, "turbo", setup)
        for page in chain(*references, own_reference(rulesets, things, setup)):
            yield replace(page, once=True)


def is_npc(thing: "Thing") -> bool:
    """An encounter's foes all count as that."""
    return not isinstance(thing, Style) and (_is_encounter(thing) or thing.npc)


def blank_cards(ruleset: Ruleset, setup: Setup) -> Iterator[Piece]:
    say = chosen_labels(setup)
    return pair_of(
        (blank_card(ruleset, side, setup) for side in Side), say("cards.blank-card"), say
    )


def symbol_key(ruleset: Ruleset, setup: Setup) -> Iterator[Piece]:
    from cardsmith.turbo.art.key import key_card

    say = chosen_labels(setup)
    return pair_of((key_card(ruleset, side, setup) for side in Side), say("cards.symbol-key"), say)


def own_key(
    rulesets: Sequence[Ruleset], things: Sequence["Thing"], setup: Setup
) -> Iterator[Piece]:
    from cardsmith.turbo.art.homebrew import homebrew_of
    from cardsmith.turbo.art.key import own_key_cards

    say = chosen_labels(setup)
    if symbols := homebrew_of(rulesets, [*_tracks_of(things)], say):
        cards = own_key_cards(symbols, setup)
        yield from run_of("symbols", say("cards.own-symbols"), cards, say("cards.symbol-key"))


def blank_sheet(ruleset: Ruleset, setup: Setup) -> Iterator[Piece]:
    from cardsmith.turbo.art.character_sheet import character_sheet

    title = chosen_labels(setup)("sheet.blank-sheet")
    yield sheet_piece("blank-sheet", title, character_sheet(None, ruleset, setup))


def reference(ruleset: Ruleset, setup: Setup) -> Iterator[Piece]:
    from cardsmith.turbo.art.reference import rules_reference

    title = chosen_labels(setup)("pages.rules-reference")
    yield sheet_piece("reference", title, rules_reference(ruleset, setup))


def own_reference(
    rulesets: Sequence[Ruleset], things: Sequence["Thing"], setup: Setup
) -> Iterator[Piece]:
    """A page for each ruleset, since its chart shows the book's symbols too."""
    from cardsmith.turbo.art import reference
    from cardsmith.turbo.art.homebrew import homebrew_of

    def draw(ruleset: Ruleset, setup: Setup) -> Iterator[Piece]:
        say = chosen_labels(setup)
        under = (thing for thing in things if thing.ruleset.turbo == ruleset.turbo)
        if symbols := homebrew_of([ruleset], [*_tracks_of(under)], say):
            pages = reference.own_reference(symbols, ruleset, setup)
            yield sheet_piece("symbols", say("cards.own-symbols"), pages)

    drawn = for_each_ruleset(draw, things, "turbo", setup) if things else [draw(rulesets[0], setup)]
    for piece, name in zip(chain(*drawn), numbered("symbols"), strict=False):
        yield replace(piece, name=name)


def _tracks_of(things: Iterable["Thing"]) -> Iterator[tuple[Style, Side]]:
    for thing in things:
        if _is_encounter(thing):
            yield from _tracks_of(member.fighter for member in thing.members)
        else:
            yield from ((thing if isinstance(thing, Style) else thing.style(s), s) for s in Side)


def _at_the_table(things: Sequence["Thing"], members: Sequence["Fighter"]) -> list["Fighter"]:
    """Fighters, then NPCs. A second Dock Thug is Dock Thug 2, so the GM can tell them apart.

    The `members` of encounters have their pieces already, unless they are named again.
    """
    fighters = [t for t in things if not isinstance(t, Style) and not _is_encounter(t)]
    for member in set(members).intersection(fighters):
        fighters.remove(member)
    taken, npcs = {fighter.name for fighter in fighters}, dict[str, "Fighter"]()
    for npc in (fighter for fighter in fighters if fighter.npc):
        names = (f"{npc.name} {number}" for number in count(2))
        name = next(n for n in names if n not in taken) if npc.name in npcs else npc.name
        taken.add(name)
        npcs[name] = replace(npc, name=name)
    return [*(fighter for fighter in fighters if not fighter.npc), *npcs.values()]
