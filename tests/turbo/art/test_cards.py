from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops, ImageStat

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.rulesets import default_ruleset
from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.units import CARD_SIZES, INCH, MM, Size
from cardsmith.turbo.art.cards import blank_card, card_grid, momentum_card
from cardsmith.turbo.art.key import key_card
from cardsmith.turbo.model.symbols import Side, all_symbols
from cardsmith.turbo.model.template import Template
from tests.drawing.reading import assert_tidy, lines_of, pdf_text, picture, squeezed
from tests.turbo.art.samples import rules, style

STYLE = style(color="#00aa00", author="Renée", links={"2b": ["3b"]})
TEMPLATE = STYLE.offense.template
GRID = card_grid(TEMPLATE)
SIZES = [*CARD_SIZES.values(), Size(5 * INCH, 3.5 * INCH), Size(44 * MM, 63 * MM)]


def color_at(image, x, y):
    """The pixel at a point of a large card."""
    scale = image.width / CARD_SIZES["large"].width
    return image.getpixel((int(x * scale), int(y * scale)))


def beside_icon(box):
    area = GRID.boxes[box]
    return area.x + area.width * 0.08, area.y + area.height * 0.72


def midway(upper, lower):
    (x1, y1), (x2, y2) = GRID.link(upper, lower)
    return (x1 + x2) / 2, (y1 + y2) / 2


@pytest.mark.parametrize("theme", ["arcade", "mono"])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_card_is_tidy_at_every_size(size, theme):
    setup = Setup(theme, size, safe=INCH / 8)
    for side in Side:
        for card in (
            momentum_card(STYLE, side, setup),
            blank_card(STYLE.ruleset, side, setup),
            key_card(STYLE.ruleset, side, setup),
        ):
            assert (card.width, card.height) == size
            assert_tidy(card, INCH / 8)


@pytest.mark.parametrize("side", Side)
def test_a_card_reads_back(side):
    text = pdf_text(momentum_card(STYLE, side))
    assert all(words in text for words in (side.upper(), "Iron Heron", "by Renée", "Taunt"))
    assert set(TEMPLATE.boxes) <= set(text.split())


@pytest.mark.parametrize(
    "name",
    [
        "R&D; a<b",
        "Łucja Dvořák",
        "Σοφία",
        "Людмила",
        "竜血",
        "태권",
        "竜血の拳" * 12,
        "Long name " * 9,
    ],
)
def test_a_name_is_printed_as_typed_at_the_bottom(name):
    card = momentum_card(style(name), Side.OFFENSE)
    assert squeezed(name) in squeezed(pdf_text(card))
    foot = [line for line in lines_of(card) if line.top > card.height * 0.86]
    assert squeezed("".join(line.text for line in foot)) == squeezed(name)
    assert_tidy(card, 9)


def test_a_name_that_cannot_fit_is_refused():
    with pytest.raises(InputError, match="too long"):
        momentum_card(style("Long name " * 40), Side.OFFENSE)


@pytest.mark.parametrize("theme", ["arcade", "mono"])
def test_links_are_drawn_where_the_track_has_them_and_nowhere_else(theme):
    image = picture(momentum_card(STYLE, Side.OFFENSE, Setup(theme)), dpi=150)
    possible = [(box, lower) for box in TEMPLATE.boxes for lower in TEMPLATE.under(box)]
    inked = [link for link in possible if max(color_at(image, *midway(*link))) < 80]
    assert set(possible) - set(inked) == {("2b", "3c"), ("4a", "5a")}


def test_live_boxes_are_white_inside_and_erased_ones_are_not():
    image = picture(momentum_card(STYLE, Side.OFFENSE), dpi=150)
    white = [box for box in TEMPLATE.boxes if min(color_at(image, *beside_icon(box))) > 240]
    assert "5a" not in white
    assert {"1a", "1b", "2a"} <= set(white)


def test_the_frame_is_the_styles_color_to_the_edge_of_the_bleed():
    image = picture(momentum_card(STYLE, Side.DEFENSE, Setup(bleed=20)), bleed=20)
    for x in (0, image.width - 1):
        for y in range(0, image.height, 7):
            red, green, blue = image.getpixel((x, y))
            assert green > 100 > max(red, blue)


def test_mono_is_gray_and_uses_far_less_ink():
    arcade, mono = (picture(momentum_card(STYLE, Side.OFFENSE, Setup(t))) for t in (None, "mono"))
    red, green, blue = mono.split()
    assert not ImageChops.difference(red, green).getbbox()
    assert not ImageChops.difference(red, blue).getbbox()
    ink = [255 - ImageStat.Stat(image.convert("L")).mean[0] for image in (arcade, mono)]
    assert ink[1] < 0.6 * ink[0]


def test_a_marking_shows_its_links_its_beats_and_a_loop_round_its_combo():
    card = momentum_card(STYLE, Side.OFFENSE, marked=[["1a"], ["2a", "3b"]], first_beat=2)
    image, plain = picture(card, 150), picture(momentum_card(STYLE, Side.OFFENSE), 150)
    assert color_at(image, *midway("1a", "2a")) == (0xE6, 0x00, 0x7E)
    assert color_at(image, *midway("1a", "2b")) == color_at(plain, *midway("1a", "2b"))
    assert [line.text for line in lines_of(card) if line.text.isdigit()] == ["2", "3", "4"]
    for box, looped in (("1a", False), ("2a", True), ("3b", True)):
        point = GRID.boxes[box].x - 3.5, GRID.boxes[box].center[1]
        assert (color_at(image, *point) != color_at(plain, *point)) == looped


@pytest.mark.parametrize("theme", ["arcade", "mono"])
def test_heat_darkens_boxes_and_is_written_in_them(theme):
    heat = {"1a": 0.001, "1b": 0.5, "1c": 1}
    card = momentum_card(STYLE, Side.OFFENSE, Setup(theme), heat=heat)
    image = picture(card, 150).convert("L")
    cold, warm, hot = (color_at(image, *beside_icon(box)) for box in heat)
    assert cold > warm > hot
    assert [line.text for line in lines_of(card) if "%" in line.text][:4] == [
        "<1%",
        "50%",
        "100%",
        "0%",
    ]


tapering = st.builds(lambda n, count: range(n, n + count), st.integers(1, 14), st.integers(1, 12))
widths = st.one_of(tapering, st.lists(st.integers(1, 26), min_size=1, max_size=12))


@given(widths, st.sampled_from([0.5, 1, 3]), st.sampled_from(SIZES))
def test_any_template_fits_the_card_with_room_between_its_boxes(widths, reach, size):
    template = Template(tuple(widths), reach)
    boxes = card_grid(template, Setup(size=size)).boxes
    for area in boxes.values():
        assert 0 < area.x < area.x + area.width < size.width
        assert 0.08 * size.height < area.y < area.y + area.height < 0.92 * size.height
    for tier in template.tiers:
        for left, right in pairwise(tier):
            assert boxes[right].x - boxes[left].x > 1.15 * boxes[left].width
    for upper, lower in combinations((tier[0] for tier in template.tiers), 2):
        assert boxes[lower].y - boxes[upper].y > 1.2 * boxes[upper].height


def test_each_box_stands_between_the_two_that_it_links_to():
    for box in TEMPLATE.boxes[:-7]:
        left, right = (GRID.boxes[lower].center[0] for lower in TEMPLATE.under(box))
        assert left < GRID.boxes[box].center[0] < right


def test_the_largest_template_keeps_every_name():
    ruleset = rules(template={"widths": [26] * 12, "reach": 1})
    card = momentum_card(style(ruleset=ruleset), Side.DEFENSE)
    assert {"1a", "12z", "7m"} <= {line.text for line in lines_of(card)}
    assert_tidy(card, 9)


def test_the_key_explains_all_16_symbols_by_the_rules_in_force():
    ruleset = rules(tiers={"offense": {"grab": 5}}, play={"stops": {"light-block": ["grab"]}})
    text = pdf_text(*(key_card(ruleset, side, Setup()) for side in Side))
    assert all(
        symbol.replace("-", " ").capitalize() in text for symbol in all_symbols(default_ruleset())
    )
    assert all(words in text for words in ("Grab Tier 5†", "Heavy Tier 3 ", "Stops grab."))


@pytest.mark.parametrize("size", CARD_SIZES.values())
def test_symbols_names_are_legible_and_no_defense_bears_an_attacks_name(size):
    setup, names = Setup(size=size), {}
    boxes = card_grid(TEMPLATE, setup).boxes
    for side in Side:
        lines = lines_of(momentum_card(STYLE, side, setup))
        for name, symbol in STYLE.track(side).symbols.items():
            box = boxes[name]
            for line in lines:
                if box.x < line.left < box.x + box.width and 0 < line.top - box.y < box.height:
                    assert line.size >= 4.99, line
                    assert names.setdefault(line.text, symbol) == symbol
    assert set(names.values()) == set(all_symbols(default_ruleset()))


def test_a_blank_cards_dots_lie_on_a_clear_lane():
    card = picture(blank_card(rules(), Side.DEFENSE), dpi=300)
    for link in STYLE.defense.links:
        (x1, y1), (x2, y2) = GRID.link(*link)
        middle = [(x1 + (x2 - x1) * n / 100, y1 + (y2 - y1) * n / 100) for n in range(25, 60)]
        darkest_channels = [min(color_at(card, *point)) for point in middle]
        assert max(darkest_channels) == 255
        assert min(darkest_channels) < 110
