"""CSV files as people save them."""

import pytest

CLEAN = "name,style,life,score\nDock Thug,ryuketsu,30,3500\nRenée Núñez,frozen-fang,40,\n"
THUG = {"kind": "npc", "name": "Dock Thug", "style": "ryuketsu", "stats": {"life": 30}}
RENEE = {"kind": "npc", "name": "Renée Núñez", "style": "frozen-fang", "stats": {"life": 40}}
BOTH = {"dock-thug": THUG | {"score": 3500}, "renée-núñez": RENEE}
HEAD, FIRST, SECOND = CLEAN.splitlines(keepends=True)
SEMICOLONS = CLEAN.replace(",", ";")

ALIKE = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS.replace("3500", "3,500").replace("40", "40,0"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "sep line": "sep=:\r\n" + CLEAN.replace(",", ":"),
    "bom": CLEAN.encode("utf-8-sig"),
    "unicode text": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "old mac": CLEAN.replace("\n", "\r"),
    "title": "Foes, night 3, the docks, again\n\nName:;Ana\n" + SEMICOLONS,
    "groups above": "Who,,Stats,\n" + CLEAN,
    "from a chat": f"```csv\n{CLEAN}```\n",
    "two tiers": f"name,style,Combat,\n,,life,score\n{FIRST}{SECOND}",
    "offset": ",,,,\n" + "".join(f",{line},\n" for line in CLEAN.splitlines()) + ",,,,\n",
    "empty rows": HEAD + "\n" + FIRST + "  \n" + SECOND,
    "headings": ' NAME , Fighting_Style:,HP (max),"Score\n"\n' + FIRST + SECOND,
    "headings again": HEAD + FIRST + "\n# Bosses\nlife,name,style\n40,Renée Núñez,frozen-fang\n",
    "headings at once": f"name,style,life,score,Notes\n{FIRST}{HEAD}{SECOND}",
    "numbers": CLEAN.replace("30", "30.0").replace("3500", "3.5E+03").replace("40,", '="040",-'),
    "spaces": CLEAN.replace(",", ", ").replace("Dock Thug", '"Dock\xa0Thug "'),
    "notes": "#,GM notes,name,style,life,score\n1,big," + FIRST + "2,#REF!," + SECOND + "3,x\n",
    "sideways": "name,Dock Thug,Renée Núñez\nstyle,ryuketsu,frozen-fang\nlife,30,40\nscore,3500\n",
}


@pytest.mark.parametrize("way", ALIKE)
def test_every_way_to_save_it_gives_the_same_files(imported, way):
    assert imported(ALIKE[way]) == BOTH
    assert [code for code, *_ in imported.warnings if code != "harmless-light"] == []


@pytest.mark.parametrize(
    ("sheet", "warning"),
    [
        (CLEAN.encode("cp1252"), ("encoding", 3, 1)),
        (CLEAN + "Total,,70,3500\n", ("left-out", 4, 1)),
        (CLEAN + "\nPrinted on Friday\n", ("left-out", 5, 1)),
        (CLEAN.replace("score", "score,Location").replace("00\n", "00,Pier\n"), ("left-out", 1, 5)),
        (CLEAN.replace("score", "score,").replace("00\n", "00,tall\n"), ("left-out", 2, 5)),
    ],
)
def test_what_is_guessed_or_left_out_is_told(imported, sheet, warning):
    assert imported(sheet) == BOTH
    assert [w for w in imported.warnings if w[0] != "harmless-light"] == [warning]


def test_a_group_above_a_heading_tells_which_is_meant(imported):
    keys = imported("name,style,Stats,,Advances\n,,armor,life,life\nA,ryuketsu,1,30,4\n")["a"]
    assert (keys["stats"], keys["advances"]) == ({"life": 30, "armor": 1}, {"life": 4})


def test_rows_are_counted_as_a_spreadsheet_shows_them(refused):
    sheet = (
        'sep=;\nFoes\n\nname;style;description;life\nA;ryuketsu;"two\nlines";30\nB;ryuketsu;;x\n'
    )
    (fault,) = refused(sheet)
    assert (fault.line, fault.column) == (5, 4)
    assert fault.message == "row 5, column D (life): 'x' is not a number"


def test_columns_go_on_past_z(refused):
    (fault,) = refused("name,style" + "," * 26 + "life\nA,ryuketsu" + "," * 26 + "x\n")
    assert fault.message.startswith("row 2, column AB (life)")


@pytest.mark.parametrize(
    ("sheet", "code", "place"),
    [
        ('name,style,description\nA,ryuketsu,"Tall\nB,ryuketsu,Short\n', "syntax", (2, 3)),
        ('name,style,description\nA,ryuketsu,"Tall\nB,ryuketsu,"Short"\n', "syntax", (2, 3)),
        ("name,style,description\nA,ryuketsu,Tall, thin\n", "syntax", (2, 4)),
        ("name,style,score\nA,ryuketsu,3.500\n", "bad-value", (2, 3)),
        ("name,style\n#NAME?,ryuketsu\n", "bad-value", (2, 1)),
        ("name,style\nA\x1b[31m,ryuketsu\n", "bad-value", (2, 1)),
        ("name,style,life,HP\nA,ryuketsu,30,40\n", "duplicate-key", (1, 4)),
        ("name,life\nA,30\nB,30\n", "missing-key", (1, 1)),
        ("name,style,life\nA,,\nB,ryuketsu,30\n", "missing-key", (2, 2)),
        ("A,ryuketsu,30\n", "missing-key", (1, 1)),
        ("", "empty-file", (1, 1)),
        (b"\x89PNG\r\n", "not-a-spreadsheet", (1, 1)),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "not-a-spreadsheet", (1, 1)),
        (b"PK\x03\x04 cut short", "not-a-spreadsheet", (1, 1)),
        pytest.param("name,style\n" + "A,ryuketsu\n" * 2001, "limit", (1, 1), id="rows"),
    ],
)
def test_a_sheet_that_could_be_misread_is_refused(refused, sheet, code, place):
    assert [(f.code, (f.line, f.column)) for f in refused(sheet)] == [(code, place)]
