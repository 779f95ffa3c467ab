"""The parts of an entry on its sheet, the ticks for injuries, and how the panels line up."""

from dataclasses import replace

import pytest
from PIL import Image as Pixels

from cardsmith.documents.rulesets import default_ruleset
from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.shapes import Checkbox, Image
from cardsmith.drawing.units import PAPERS
from cardsmith.talos.art.contestant_sheet import contestant_sheet
from cardsmith.talos.art.pieces import pieces_of, reference
from cardsmith.talos.model.contestant import Ability, Companion, Machine, Trait
from cardsmith.talos.model.effects import Effects, Infliction
from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.play.public import public_contestant
from cardsmith.talos.play.state import Combatant
from cardsmith.talos.sources import load_contestant
from tests.drawing.reading import lines_of, pdf_text, picture
from tests.talos.art.helpers import JOANNA, assert_legible_within, fields_of, pages_of, placed

RULES = default_ruleset()
FLARE = Ability("Flare", 2, "A burst of gas.", Effects(inflicts=Infliction("blinded"), strain=1))
FULL = replace(
    JOANNA,
    build=replace(JOANNA.build, abilities=(FLARE,), techniques=()),
    squad=(Companion("Pip", "Carries the rivets."),),
    familiar=Companion("Soot", "A crow."),
    machines=(Machine("Cart", 2, 3, "It rolls."),),
    may_die=True,
)
EXAMPLES = ["ferrous", "imre", "juniper", "kazimir", "odile", "sable", "tamsin", "wren"]


@pytest.fixture
def portrait(tmp_path):
    Pixels.new("RGB", (30, 40), "red").save(tmp_path / "face.png")
    return tmp_path / "face.png"


@pytest.mark.parametrize("setup", [Setup(), Setup("arcade"), Setup("mono", paper=PAPERS["a4"])])
def test_a_full_entry_is_one_page(setup, portrait):
    (page,) = contestant_sheet(replace(FULL, portrait=portrait), RULES, setup)
    text = pdf_text(page)
    for words in (
        "MAY DIE Yes", "Effects: inflicts blinded; costs its user 1 light injury.",
        "Soot (familiar) A crow.", "Pip Carries the rivets.", "Cart 2 3 It rolls.",
    ):  # fmt: skip
        assert words in text
    assert picture(page).getpixel((page.width - 70, 80)) == (255, 0, 0)
    assert_legible_within(page, 28, 5.5)


def test_without_a_portrait_or_a_word_there_is_no_frame_and_no_death():
    (page,) = contestant_sheet(JOANNA, RULES, Setup())
    assert "MAY DIE No" in pdf_text(page)
    assert "PORTRAIT" not in pdf_text(page)
    assert not placed(page, Image)
    assert "PORTRAIT" in pdf_text(*contestant_sheet(None, RULES, Setup()))


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_is_one_page(name):
    for contestant in (load_contestant(name), public_contestant(load_contestant(name))):
        assert len(contestant_sheet(contestant, RULES, Setup())) == 1


def test_the_new_parts_are_fields():
    fields = fields_of(*contestant_sheet(FULL, RULES, Setup(fillable=True)))
    names = ("May die", "Steam machines 1 tanks", "Squad or familiar 2 name")
    assert [fields[name] for name in names] == ["Yes", "3", "Pip"]


def panel_edges(page, x):
    """Where a column's panels begin and end, by the ink that crosses it between their texts."""
    pixels = picture(page, dpi=144)
    dark = [sum(pixels.getpixel((2 * x, y))) < 200 for y in range(560, pixels.height - 80)]
    return [y for y in range(1, len(dark)) if dark[y] and not dark[y - 1]]


@pytest.mark.parametrize("goals", [0, 1, 4, 40])
def test_the_panels_of_the_two_columns_are_level(goals):
    traits = tuple(Trait(f"Goal {n}", "Far away. " * (n % 9)) for n in range(goals))
    first = contestant_sheet(replace(FULL, goals=traits), RULES, Setup("mono"))[0]
    left, right = panel_edges(first, 297), panel_edges(first, 576)
    assert len(left) >= 4
    assert left == right


@pytest.mark.parametrize("fillable", [False, True])
@pytest.mark.parametrize("count", [3, 9, 70])
def test_long_lists_go_on_and_lose_nothing(count, fillable):
    squad = tuple(Companion(f"friend{n}", "Holds a coat. " * (n % 7)) for n in range(count))
    machines = tuple(Machine(f"engine{n}") for n in range(count // 2))
    big = replace(FULL, squad=squad, machines=machines, description="Long ago. " * 20 * count)
    pages = contestant_sheet(big, RULES, Setup(fillable=fillable))
    words = [word for page in pages for line in lines_of(page) for word in line.text.split()]
    assert all(words.count(each.name) == 1 for each in (*squad, *machines))
    assert words.count("ago.") == 20 * count
    for page in pages:
        assert_legible_within(page, 28, 5.5)


def test_a_public_sheet_has_lines_for_guesses():
    (page,) = contestant_sheet(public_contestant(JOANNA), RULES, Setup(fillable=True))
    assert pdf_text(page).count("Kept secret") == 2
    assert fields_of(page)["Goals 1 name"] == ""


def ticks(*injuries):
    state = Combatant(JOANNA, "Joanna", 0, 10, list(injuries))
    (page,) = contestant_sheet(JOANNA, RULES, Setup(fillable=True), state)
    boxes = [box for box, *_ in placed(page, Checkbox) if box.name.startswith("torso")]
    return {box.name: box.checked for box in boxes}, pdf_text(page)


def test_each_heavy_injury_at_a_place_has_a_tick():
    boxes, text = ticks(Injury("torso"), Injury("torso", major=True), Injury("torso"))
    assert [name for name, checked in boxes.items() if checked] == [
        "torso heavy", "torso heavy 2", "torso heavy 3", "torso major",
    ]  # fmt: skip
    assert (len(boxes), "×" in text) == (10, False)
    boxes, text = ticks(*[Injury("torso")] * 7)
    assert (sum(boxes.values()), "heavy ×7" in text) == (5, True)


def test_the_card_has_as_many_ticks_as_the_sheet(monkeypatch):
    from cardsmith.talos.art import harm

    names = []
    monkeypatch.setattr(harm, "_mark", lambda kit, name, *_: names.append(name) or ())
    list(pieces_of(JOANNA, Setup()))
    assert names.count("head heavy 5") == names.count("head heavy") == 2


def test_the_reference_knows_effects_and_what_a_search_finds():
    text = pdf_text(*pages_of(reference(RULES, Setup())))
    for words in ("inflicts", "4 buying off a heavy", "strain", "rules a place out", "wrong guess"):
        assert words in text
