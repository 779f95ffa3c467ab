"""The pieces of an encounter: the GM's page, the players' own, and what the GM runs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardsmith.drawing.pieces import Piece, Setup, renamed, sheet_piece
from cardsmith.drawing.theme_files import chosen_labels
from cardsmith.turbo.art.encounter_page import encounter_page
from cardsmith.turbo.art.figures import Start
from cardsmith.turbo.art.hands import npc_card_of, sheet_of, style_cards_of
from cardsmith.turbo.art.wording import counting
from cardsmith.turbo.model.encounter import Encounter, Member, by_fighter
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side
from cardsmith.words import file_stem

# Pieces that belong together, such as a card and its back.
Hand = tuple[Piece, ...]
_LONGEST_STEM = 28


def encounter_pieces(encounters: Sequence[Encounter], setup: Setup) -> Iterator[Piece]:
    """They are played one at a time, so what two have alike comes once."""
    dealt: set[Hand] = set()
    taken: set[str] = set()
    for encounter, times in Counter(encounters).items():
        page = encounter_page(encounter, setup)
        title = chosen_labels(setup)("encounter.gm-page")
        yield replace(sheet_piece("gm-page", title, page, encounter.name), once=True)
        hands = [hand for hand in _hands(encounter, setup) if hand not in dealt]
        dealt.update(hands)
        for hand in hands * times:
            yield from renamed(_stem(hand[0].group), hand, taken)


def _stem(name: str) -> str:
    """Short, since it follows the encounter's in a file's name. Its end has any number."""
    stem = file_stem(name)
    return (
        stem
        if len(stem) <= _LONGEST_STEM
        else file_stem(f"{stem[: _LONGEST_STEM - 3]} {stem[-2:]}")
    )


def _hands(encounter: Encounter, setup: Setup) -> Iterator[Hand]:
    party, foes = encounter.side(0), encounter.side(1)
    for member in (member for member in party if not member.fighter.npc):
        yield (sheet_of(_named(member), setup, Start.of(member)),)
        yield tuple(style_cards_of(_named(member), setup))
    allies = [member for member in party if member.fighter.npc]
    for run_by_gm, against in ((allies, foes), (foes, party)):
        for kind in by_fighter(run_by_gm):
            if "npc-sheet" in setup.added:
                yield (sheet_of(kind[0].fighter, setup),)
            yield from _npc_cards(kind, setup)
        yield from _shared_cards(run_by_gm, _most_struck(against), setup)


def _named(member: Member) -> Fighter:
    return replace(member.fighter, name=member.name)


def _npc_cards(kind: Sequence[Member], setup: Setup) -> Iterator[Hand]:
    """A card for each. What runs on to further cards is the same for all who start alike."""
    seen: set[Start] = set()
    for member in kind:
        cards = tuple(npc_card_of(_named(member), setup, start := Start.of(member)))
        yield cards[:1] if start in seen else cards
        seen.add(start)


def _most_struck(attackers: Sequence[Member]) -> int:
    """The markings of one attack share no box, so each needs a box of tier 1 to start from."""
    return max(len(member.fighter.track(Side.OFFENSE).starts) for member in attackers)


def _shared_cards(members: Sequence[Member], at_once: int, setup: Setup) -> Iterator[Hand]:
    """Those with the same tracks share their cards, since they attack one at a time.

    All whom one attack strikes mark before any reveals, so there is a defense for each of them.
    """
    alike: dict[tuple[Style, ...], list[Member]] = {}
    for member in members:
        alike.setdefault(tuple(map(member.fighter.style, Side)), []).append(member)
    for sharing in alike.values():
        names = [kind[0].fighter.name if kind[1:] else kind[0].name for kind in by_fighter(sharing)]
        first = sharing[0].fighter
        owners = chosen_labels(setup).joined(names) if len(names) <= 2 else first.style_name
        _, defense, *_ = cards = tuple(style_cards_of(replace(first, name=owners), setup))
        yield cards
        for number in range(2, min(len(sharing), at_once) + 1):
            named = f"{defense.name}-{number}", counting(defense.title, number)
            yield (Piece(*named, defense.drawing, "card", defense.group),)
