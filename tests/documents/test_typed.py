"""Files as people type them read as the clean file."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsmith.documents.document import read_document
from cardsmith.documents.values import BadValue, parse_color, parse_integer
from cardsmith.project.reader import Reader
from tests.samples import HERON, check, edited, places

CLEAN = check(HERON).require()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, line_end):
    path = tmp_path / "heron.YAML"
    path.write_bytes(("---\n" + HERON).replace("\n", line_end).encode(encoding))
    checked = Reader().check(path)
    assert (checked.value, checked.diagnostics) == (CLEAN, ())


def test_windows_1252_is_read_with_a_warning_at_the_first_accent(tmp_path):
    path = tmp_path / "heron.yaml"
    path.write_bytes(HERON.encode("cp1252"))
    checked = Reader().check(path)
    assert checked.value.author == "Renée"
    assert places(checked) == [("encoding", 3, 12)]
    assert "Windows-1252" in checked.diagnostics[0].message


@pytest.mark.parametrize(
    "change",
    [
        ("heavy", "Heavy"),
        ("heavy", "“heavy”"),
        ("light-block", "LIGHT BLOCK"),
        ("light-block", "light_block"),
        ("light-block", "light–block"),
        ("energy-defense", "energy defence"),
        ("name:", "Name:"),
        ("offense:", "Offence:"),
        ("color:", "colour:"),
        ("kind: style\n", ""),
        ("kind: style", "kind: Style\nformat: 1"),
        ("2b: [3c]", "2B: [3C]"),
        ("2b: [3c]", "2b: 3c"),
        ("[light, heavy, light]", "light, heavy, light"),
        ("[light, heavy, light]", "[&l light, heavy, *l]"),
        ("  links:\n    2b: [3c]", "  <<: {links: {2b: [3c]}}"),
        ("  tiers:", "\xa0\xa0tiers:"),
        ('"#cc0000"', "#c00"),
        ('"#cc0000"', "# c00"),
        ('"#cc0000"', "#CC0000  # red"),
        ('"#cc0000"', "rgb(204, 0, 0)"),
        ("Renée", unicodedata.normalize("NFD", "Renée")),
        ("Iron Heron", "Iron Heron  # my first style"),
        ("author:", "description:\nauthor:"),
    ],
)
def test_spellings(change):
    checked = check(edited(change))
    assert (checked.value, checked.diagnostics) == (CLEAN, ())


@pytest.mark.parametrize(
    "name", ["No", "010", "3:1", "1.10", "2024-13-45", "null", "R&D; a<b", "竜血", "0x1F", "1e3"]
)
def test_text_stays_as_typed(name):
    assert check(edited(("Iron Heron", name))).require().name == name


@pytest.mark.parametrize(
    ("typed", "number"),
    [("3", 3), ("3.0", 3), ("060", 60), ("3,500", 3500), ("3 500", 3500), ("−2", -2), ("+4", 4)],
)
def test_numbers(typed, number):
    assert parse_integer(typed) == number


@pytest.mark.parametrize("typed", ["3.5", "3,5", "3.500", "3.000", "three", "", "nan", "9" * 400])
def test_doubtful_numbers_are_refused(typed):
    with pytest.raises(BadValue):
        parse_integer(typed)


@pytest.mark.parametrize("typed", ["#cc", "#c00c", "rgb(300,0,0)", "rgba(1,2,3,4)", "reddish", ""])
def test_bad_colours_are_refused(typed):
    with pytest.raises(BadValue):
        parse_color(typed)


def test_a_thousands_comma_between_braces(tmp_path):
    path = tmp_path / "npc.yaml"
    path.write_text("kind: npc\nname: A\nstyle: ryuketsu\nstats: {life: 1,200, armour: '2'}\n")
    assert read_document(path).require().data["stats"] == {"life": 1200, "armor": 2}


@pytest.mark.parametrize(
    "written", [r"rules\tiers.yaml", r'"rules\tiers.yaml"', "Rules/TIERS.yaml"]
)
def test_windows_paths(tmp_path, written):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "tiers.yaml").write_text("kind: ruleset\nname: Ours\n")
    (tmp_path / "heron.yaml").write_text(f"rules: {written}\n{HERON}", "utf-8")
    assert Reader().check(tmp_path / "heron.yaml").require().ruleset.name == "Ours"


@given(st.randoms(use_true_random=False))
def test_any_case_and_separator_reads_the_same(random):
    head, tracks = HERON.split("offense:")
    tracks = "".join(random.choice((c, c.upper())) for c in "offense:" + tracks)
    for hyphen in ("t-", "T-", "m-", "M-", "y-", "Y-"):
        tracks = tracks.replace(hyphen, hyphen[0] + random.choice("-_ "))
    assert check(head + tracks).require() == CLEAN
