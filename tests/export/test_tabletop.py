import io

import pytest
from PIL import Image

from cardsmith.documents.diagnostics import InputError
from cardsmith.drawing.shapes import Drawing, Rect
from cardsmith.export.tabletop import TabletopCard, saved_object, sheet_png, sheets_of


def cards(count, size=(252, 360)):
    def side(color):
        return Drawing(*size, (Rect(0, 0, *size, color),))

    return [
        TabletopCard(f"card {n}", side(f"#{n:02x}0000"), side(f"#0000{n:02x}"))
        for n in range(count)
    ]


def test_each_id_leads_to_its_cards_face_and_back():
    sheets = sheets_of(cards(73), "deck", dpi=4)
    files = {name: sheet_png(s, sides, 4) for s in sheets for name, sides in s.pictures.items()}
    (deck,) = saved_object(sheets, "deck", str)["ObjectStates"]
    assert deck["Name"] == "DeckCustom" and deck["DeckIDs"] == [*range(100, 170), 200, 201, 202]
    for number, card in enumerate(deck["ContainedObjects"]):
        key, index = divmod(card["CardID"], 100)
        art = deck["CustomDeck"][str(key)]
        assert art["UniqueBack"] and art["BackIsHidden"]
        row, column = divmod(index, art["NumWidth"])
        for url, color in (("FaceURL", (number, 0, 0)), ("BackURL", (0, 0, number))):
            image = Image.open(io.BytesIO(files[art[url]]))
            assert image.size == (14 * art["NumWidth"], 20 * art["NumHeight"])
            cell = image.crop((14 * column, 20 * row, 14 * column + 14, 20 * row + 20))
            assert cell.getcolors() == [(280, color)]


@pytest.mark.parametrize("dpi", [30, 100, 200, 300, 409])
@pytest.mark.parametrize("count", [1, 2, 7, 70, 71])
def test_sheets_keep_within_the_games_limits(dpi, count):
    sheets = sheets_of(cards(count), "deck", dpi)
    assert sum(len(sheet.cards) for sheet in sheets) == count
    for sheet in sheets:
        assert 2 <= sheet.columns <= 10 and 2 <= sheet.rows <= 7
        assert len(sheet.cards) <= sheet.columns * sheet.rows
        assert max(sheet.columns * sheet.cell[0], sheet.rows * sheet.cell[1]) <= 4096


def test_each_size_is_its_own_object_and_a_lone_card_is_no_deck():
    sheets = sheets_of(cards(2) + cards(1, (180, 252)), "deck", 30)
    objects = saved_object(sheets, "deck", str)["ObjectStates"]
    assert [each["Name"] for each in objects] == ["DeckCustom", "Card"]


def test_cards_too_large_for_a_sheet_are_refused():
    with pytest.raises(InputError, match="lower the dpi"):
        sheets_of(cards(1), "deck", 600)
