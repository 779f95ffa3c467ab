"""What `print`, `render` and `export` give for an encounter."""

from collections import Counter
from pathlib import Path

import pytest

import cardsmith
from cardsmith.drawing.layout.ticks import plan_ticks
from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.shapes import Checkbox
from cardsmith.drawing.units import CARD_SIZES, PAPERS
from cardsmith.resources import expansion_styles
from cardsmith.turbo.art.encounter_page import encounter_page
from cardsmith.turbo.art.npc_card import npc_cards
from cardsmith.turbo.art.pieces import pack, pieces_of
from cardsmith.turbo.art.reference import rules_reference
from cardsmith.turbo.model.encounter import Encounter, Group
from cardsmith.turbo.rules.corner import corners_of
from tests.drawing.reading import assert_tidy, leaves, lines_of, pdf_text, picture
from tests.export.reading import bookmarks, page_texts
from tests.turbo.art.samples import fighter, rules, style
from tests.turbo.encounter_samples import encounter, npc, write

HERO = fighter("Hero")
THUG = fighter("Thug", style("Crane"), kind="npc")
ALONE = (Group(HERO),)


def against(*foes, party=ALONE):
    return Encounter("Night", party, foes)


def titles(pieces):
    return [piece.full_title for piece in pieces]


def words(*drawings):
    return [line.text for drawing in drawings for line in lines_of(drawing)]


def test_an_ambush_has_all_that_its_night_needs(run):
    foes = "[baron-grimm, {source: dock-thug, count: 3, life: 10}]"
    scene = "description: The baron waits behind the crates."
    write({"night.yaml": encounter("[kaede, pip, sigrun]", foes) + scene})
    result = run("print", "night.yaml", "-o", "night.pdf")
    # 3 pairs for the party, 4 foes, a pair for each kind of them, 2 more defenses, and the key.
    assert "5 sheets and 18 cards on 10 pages" in result.stdout
    gm, *others = (" ".join(text.split()) for text in page_texts("night.pdf"))
    marks = [title for _, title, _ in bookmarks("night.pdf")]
    for corner in corners_of(cardsmith.load_encounter("night.yaml")):
        assert corner.name in gm and corner.name in marks
        assert any(corner.name in page for page in others)
    assert "waits behind the crates" in gm and gm.count("starts with 10 life") == 3


@pytest.mark.parametrize(("count", "defenses"), [(1, 1), (2, 2), (3, 3), (12, 3)])
def test_foes_share_an_offense_and_have_a_defense_for_each_box_of_tier_one(count, defenses):
    pieces = [p for p in pack([against(Group(THUG, count))], Setup()) if p.group[:4] == "Thug"]
    held = Counter(piece.title.rstrip(" 23") for piece in pieces)
    assert held == {"NPC card": count, "Offense": 1, "Defense": defenses}


def test_an_ally_is_run_like_a_foe_and_a_fighter_among_the_foes_has_a_card():
    night = against(Group(fighter("Rival")), party=(Group(HERO), Group(THUG)))
    assert [t for t in titles(pack([night], Setup())) if t.endswith(("Sheet", "NPC card"))] == [
        "Hero: Sheet",
        "Thug: NPC card",
        "Rival: NPC card",
    ]
    added = pack([against(Group(THUG, 3))], Setup(added=frozenset({"npc-sheet"})))
    assert [t for t in titles(added) if t.endswith("Sheet")] == ["Hero: Sheet", "Thug: Sheet"]


def test_long_notes_run_on_once_for_a_kind():
    talker = fighter("Thug", kind="npc", description="Word. " * 200)
    cards = [piece.name for piece in pack([against(Group(talker, 3))], Setup())]
    assert [name for name in cards if "card" in name] == [
        *("thug-1-card", "thug-1-card-2", "thug-2-card", "thug-3-card")
    ]


def test_lost_life_and_spirit_are_ticked_already_on_a_sheet_to_fill_in():
    night = against(Group(THUG), party=(Group(HERO, life=31, spirit=1),))
    (sheet,) = (piece for piece in pack([night], Setup(fillable=True)) if piece.title == "Sheet")
    boxes = (shape for shape, _ in leaves(sheet.drawing.shapes) if isinstance(shape, Checkbox))
    assert [box.name for box in boxes if box.checked] == [
        *(f"Life {point}" for point in range(32, 51)),
        *("Spirit 2", "Spirit 3"),
    ]
    assert "STARTS WITH 31 LIFE AND 1 SPIRIT" in pdf_text(sheet.drawing)


def test_a_foes_bar_is_struck_through_above_its_starting_life():
    (card,) = (p for p in pack([against(Group(THUG, life=10))], Setup()) if p.title == "NPC card")
    (fresh,) = npc_cards(THUG, Setup())
    assert {"10", "of 25"} <= set(words(card.drawing)) and "of 25" not in words(fresh)
    hurt, whole = picture(card.drawing, 144), picture(fresh, 144)
    numbers = {line.text: line for line in reversed(lines_of(fresh)) if line.top > 68}

    def changed(number):
        line = numbers[str(number)]
        box = [round(2 * edge) for edge in (line.left, line.top, line.right, line.bottom)]
        return hurt.crop(box).tobytes() != whole.crop(box).tobytes()

    assert [changed(number) for number in (5, 10, 15, 20, 25)] == [False, False, True, True, True]


@pytest.mark.parametrize("total", [1, 25, 120, 121, 2000, 1_000_000])
def test_the_boxes_that_are_left_hold_just_the_starting_life(total):
    for left in {1, 7, 100, total // 2, total - 1, total} & set(range(1, total + 1)):
        ticks, alone = (plan_ticks(n, 230, lines=6, left=left) for n in (total, left))
        assert min(ticks.total, (ticks.boxes - ticks.spent) * ticks.unit) == left
        assert ticks.unit == alone.unit


def test_the_gms_page_has_each_kinds_figures_once_and_everyones_state():
    foes = Group(THUG, 2, life=9), Group(fighter("Ogre", kind="npc")), Group(THUG, spirit=0)
    (page,) = encounter_page(against(*foes), Setup())
    said = words(page)
    assert said[said.index("TURN ORDER") :][1:6] == ["1", "2", "3", "4", "5"]
    assert [text for text in said if text.startswith(("Thug", "starts"))] == [
        "Thug × 3",
        *("Thug 1", "starts with 9 life", "Thug 2", "starts with 9 life"),
        *("Thug 3", "starts with 0 spirit"),
    ]
    assert [said.count(each) for each in ("VENOM", "FELLED BY")] == [5, 4]


@pytest.mark.parametrize(("paper", "theme"), [("letter", None), ("a4", "mono")])
def test_twelve_a_side_with_long_names_and_much_life_stay_tidy(paper, theme):
    stats = {"life": 100_000, "spirit": 40}
    dragon = fighter("Her Dreadful Majesty " * 9, kind="npc", stats=stats)
    foes = Group(dragon, life=37, spirit=11), Group(dragon, life=99_999), Group(THUG, 10)
    night = Encounter("竜血 " * 60, (Group(THUG, 12),), foes, "Hit <b>twice</b>.\n" * 90)
    setup = Setup(theme, CARD_SIZES["poker"], PAPERS[paper])
    pieces = list(pieces_of(night, setup))
    assert pdf_text(*pieces[0].drawings).count("Hit <b>twice</b>.") == 90
    assert words(*pieces[0].drawings).count("VENOM") == 24
    for piece in pieces[:1] + [piece for piece in pieces if piece.name.startswith("her-")]:
        for page in piece.drawings:
            assert_tidy(page, 29 if piece.kind == "sheet" else 6)
    assert max(len(piece.name) for piece in pieces) < 40


def test_a_folder_of_encounters_prints_what_they_share_once(run):
    write({"ogre.yaml": npc("Ogre"), "imp.yaml": npc("Imp")})
    write({f"{n}.yaml": encounter(foes=f"[{{source: ogre, life: {n}}}]", name=n) for n in "56"})
    run("print", ".", "-o", "all.pdf")
    marks = Counter(title for _, title, _ in bookmarks("all.pdf"))
    # The ogre has a card for each life, and the imp, who is in neither, has its own.
    assert [marks[t] for t in ("GM's page", "Sheet", "NPC card", "Rules reference")] == [2, 1, 3, 1]
    assert marks["Offense"] == 4


def test_the_key_is_not_doubled_by_asking_for_it(run):
    write({"night.yaml": encounter()})
    plain, asked = (cardsmith.print_pack("night.yaml", add=add) for add in ((), ["key"]))
    assert plain.cards == asked.cards == 7


def test_own_symbols_bring_their_move_card_and_their_page(run):
    write({"night.yaml": encounter(foes=f"[{{source: {expansion_styles()[0].stem}, count: 2}}]")})
    held = Counter(p.title for p in pack([cardsmith.load_encounter("night.yaml")], Setup()))
    assert (held["Moves"], held["Own symbols"]) == (1, 1)


def test_every_file_of_a_render_has_a_name_of_its_own(run):
    write({"a.yaml": npc("Key"), "b.yaml": npc("KEY", style="frozen-fang")})
    write({"night.yaml": encounter(foes="[a, b]")})
    cardsmith.render("night.yaml", to="svg")
    assert {path.stem.removeprefix("night-") for path in Path("output").iterdir()} == {
        *("gm-page", "reference", "kaede-sheet", "key-card", "key-2-card"),
        *(
            f"{who}-{side}"
            for who in ("kaede", "key", "key-2", "key-3")
            for side in ("offense", "defense")
        ),
    }


@pytest.mark.parametrize(
    ("engaged", "ruling"),
    [
        ("same-opponent", "An ally is engaged if it stands and its last attack was on your foe"),
        ("standing", "Every ally who stands is engaged"),
    ],
)
def test_the_reference_gives_the_rulesets_word_on_engaged_allies(engaged, ruling):
    (page,) = rules_reference(rules(play={"fight": {"engaged": engaged}}), Setup())
    text = pdf_text(page)
    assert ruling in text and text.count("is engaged") == 1
