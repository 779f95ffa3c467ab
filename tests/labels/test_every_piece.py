import re
from dataclasses import replace
from itertools import combinations

import pytest

from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.shapes import Checkbox, Group, Text, TextField
from cardsmith.pages.calibration import calibration_pages
from cardsmith.pages.imposition import impose
from cardsmith.publish.choices import PrintOptions
from cardsmith.publish.subjects import packed
from cardsmith.turbo.art.cards import card_grid, momentum_card
from cardsmith.turbo.model.symbols import Side
from tests.drawing.reading import leaves, lines_of
from tests.labels.table import CHINESE, CYRILLIC, HEBREW, every_piece, translation, write
from tests.turbo.art.samples import style

# The names of boxes, such as 2b, and the ranks of Law of Talos.
NOTATION = re.compile(r"^\d+[a-z]\+?$|\b[A-E]\b")


def drawn(folder, labels, **options):
    theme = write(folder / "theme.yaml", kind="theme", labels=labels)
    pieces, fighting = every_piece(folder, theme, **options)
    return pieces, [*(page for piece in pieces for page in piece.drawings), *fighting]


def words_of(pages):
    for shape, _ in (leaf for page in pages for leaf in leaves(page.shapes)):
        if isinstance(shape, Text):
            yield shape.content
        elif isinstance(shape, TextField | Checkbox):
            yield from (shape.name, getattr(shape, "value", ""))


def latin(words):
    return {text for text in words if re.search("[A-Za-z]", NOTATION.sub("", text))}


@pytest.mark.parametrize("options", [{}, {"fillable": True, "size": "poker"}])
def test_no_english_is_left_on_any_piece_or_in_any_field_or_bookmark(tmp_path, options):
    pieces, pages = drawn(tmp_path, translation(), **options)
    assert {piece.name for piece in pieces} >= {
        *("offense", "defense", "moves", "moves-2", "card", "card-2", "sheet", "blank-sheet"),
        *("gm-summary", "gm-page", "reference", "symbols", "momentum", "bracket"),
    }
    assert latin(piece.full_title for piece in pieces) == set()
    assert latin(words_of(pages)) == set()


def test_no_english_is_left_around_the_cards_or_on_the_test_page(tmp_path):
    theme = write(tmp_path / "theme.yaml", kind="theme", labels=translation(times=2))
    choices = PrintOptions(theme=theme, folder=tmp_path, blank=["card"])
    layout = choices.page_layout()
    pages = [
        page.drawing for page in (*impose(packed([], choices), layout), *calibration_pages(layout))
    ]
    words = (re.sub(r"--flip short|--offset 2mm,-1mm", "", text) for text in words_of(pages))
    assert latin(words) == set()
    assert sum("100%" in text for text in words_of(pages)) == 3
    for page in pages:
        assert_apart_and_within(page, 15)


def assert_apart_and_within(page, margin):
    # The letters that curve round the dial have no upright box to measure.
    level = tuple(Group((shape,), where) for shape, where in leaves(page.shapes) if not where.b)
    lines = lines_of(replace(page, shapes=level))
    for line in lines:
        assert margin <= line.left <= line.right <= page.width - margin + 0.01, line
        assert margin <= line.top <= line.bottom <= page.height - margin + 0.01, line
    for one, other in combinations(lines, 2):
        if one.top + 0.05 < other.bottom and other.top + 0.05 < one.bottom:
            assert min(one.right, other.right) - max(one.left, other.left) < 0.05, (one, other)


@pytest.mark.parametrize(
    ("letters", "times", "size"),
    [(CYRILLIC, 2.5, "large"), (HEBREW, 1, "poker"), (CHINESE, 0.6, "large")],
    ids=["long", "leftward", "ideographs"],
)
def test_no_label_runs_over_another_or_off_its_piece(tmp_path, letters, times, size):
    for page in drawn(tmp_path, translation(letters, times), size=size)[1]:
        assert_apart_and_within(page, 29.9 if page.width > 500 else 6)


def test_a_long_paragraph_loses_no_word(tmp_path):
    words = [f"слово{number:03}" for number in range(150)]
    labels = {
        "reference": {"combos-text": " ".join(words)},
        "effects": {"regain": " ".join(words[:30])},
    }
    theme = write(tmp_path / "theme.yaml", kind="theme", labels=labels)
    choices = PrintOptions(theme=theme, folder=tmp_path, add=["reference", "key"])

    reference, key, _ = packed([], choices)
    assert re.findall(r"слово\d+", " ".join(words_of(reference.drawings))) == words
    assert re.findall(r"слово\d+", " ".join(words_of(key.drawings))) == words[:30]


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("Удар", "Удар"),
        ("Легкий удар", "Легкий удар"),
        ("Чрезвычайнолегкийудар | Легк.", "Легк."),
    ],
)
def test_a_symbol_has_one_name_on_a_card_which_wraps_or_is_a_shorter_one(tmp_path, label, shown):
    theme = write(tmp_path / "theme.yaml", kind="theme", labels={"symbols": {"light": label}})
    own, setup = style(), Setup(str(theme))
    lines = lines_of(momentum_card(own, Side.OFFENSE, setup))
    areas = card_grid(own.offense.template, setup).boxes
    boxes = [areas[box] for box, symbol in own.offense.symbols.items() if symbol == "light"]
    assert len({box.width for box in boxes}) > 1
    for box in boxes:
        inside = (x for x in lines if box.x < x.left < x.right < box.right)
        assert " ".join(x.text for x in inside if box.center[1] < x.top < box.bottom) == shown


def test_a_paragraph_of_rules_in_hebrew_runs_from_the_right_with_signs_first(tmp_path):
    labels = {"contestant": {"feint-text": "*אחת* שתיים [שלוש] ארבע", "at": "בדיוק {momentum}"}}
    theme = write(tmp_path / "theme.yaml", kind="theme", labels=labels)
    choices = PrintOptions(theme=theme, folder=tmp_path, add=["momentum"])
    (card,) = packed([], choices)
    lines = lines_of(card.drawing)
    lefts = [
        next(x.left for x in lines if word in x.text) for word in ("אחת", "שתיים", "שלוש", "ארבע")
    ]
    assert lefts == sorted(lefts, reverse=True)
    (text,) = (s for s, _ in leaves(card.drawing.shapes) if "בדיוק" in getattr(s, "content", ""))
    assert "".join(run.text for run in text.font.shape(text.content).runs).index("−3") < 2
