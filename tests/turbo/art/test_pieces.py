import pypdfium2
import pytest

from cardsmith.drawing.pieces import Setup
from cardsmith.turbo.art.pieces import pack, pieces_of
from cardsmith.turbo.model.fighter import make_fighter
from tests.drawing.reading import lines_of
from tests.turbo.art.samples import fighter, rules, style

HERON, CRANE = style("Heron"), style("Crane", author="Renée")


def packed(*things):
    return [(piece.group, piece.name) for piece in pack(things, Setup())]


def pair(group):
    return [(group, "offense"), (group, "defense")]


def test_a_pack_of_styles_holds_cards_only():
    assert packed(HERON, CRANE) == pair("Heron") + pair("Crane")
    assert [piece.is_back for piece in pack([HERON], Setup())] == [False, True]


def test_a_game_night_deals_a_style_once_to_each_who_needs_it():
    things = (
        fighter("Mook", HERON, kind="npc"),
        HERON,
        CRANE,
        fighter("A", HERON),
        fighter("B", HERON),
    )
    assert packed(*things) == [
        *(("A", "sheet"), *pair("A"), ("B", "sheet"), *pair("B")),
        *(("Mook", "card"), *pair("Mook"), *pair("Crane")),
        *(("", "gm-summary"), ("", "reference")),
    ]


def test_each_ruleset_at_the_table_gets_its_reference():
    other = style(ruleset=rules(play={"spirit-cost": 2}))
    assert packed(fighter("A"), fighter("B"), fighter("C", other)).count(("", "reference")) == 2


def test_a_fighters_cards_come_from_its_two_styles_and_bear_its_name():
    _, *cards = pieces_of(make_fighter({"name": "Kaede"}, HERON, CRANE), Setup())
    offense, defense = ([line.text for line in lines_of(card.drawing)][-2:] for card in cards)
    assert offense == ["Heron", "Kaede"]
    assert defense == ["Crane", "Kaede · style by Renée"]


def test_an_owners_name_gives_way_when_there_is_no_room():
    *_, card = pieces_of(fighter("Long name " * 20, CRANE), Setup())
    assert lines_of(card.drawing)[-1].text == "by Renée"


def test_an_npc_rendered_alone_has_a_full_sheet_too():
    names = [piece.name for piece in pieces_of(fighter(kind="npc"), Setup())]
    assert names == ["sheet", "card", "offense", "defense"]


def test_a_lone_fighter_gets_its_own_pieces_only():
    assert packed(fighter("A")) == [("A", "sheet"), *pair("A")]
    assert packed(fighter("Mook", kind="npc")) == [("Mook", "card"), *pair("Mook")]


def test_the_sheet_and_the_npc_card_say_that_a_weapon_is_only_carried():
    npc = fighter(kind="npc", weapons=[{"type": "knife", "wielded": False}])
    for piece in list(pieces_of(npc, Setup()))[:2]:
        assert "not wielded" in " ".join(line.text for line in lines_of(piece.drawing))


@pytest.mark.parametrize(("more", "references"), [([], 1), (["--add", "reference"], 3)])
def test_copies_repeat_what_players_hold_and_not_what_the_table_shares(run, more, references):
    run("print", "kaede", "pip", "--copies", 3, *more, "-o", "night.pdf")
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument("night.pdf")]
    counts = [
        sum(kind in page for page in pages)
        for kind in ("FIGHTER SHEET", "GAME NIGHT", "HOW TO PLAY")
    ]
    assert counts == [6, 1, references]
