"""What an xlsx holds that a CSV does not."""

import datetime
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

HEAD = ["Name", "Style", "Life"]


def book(*rows, **worksheets):
    made = Workbook()
    made.remove(made.active)
    for title, own in (worksheets or {"Sheet1": rows}).items():
        sheet = made.create_sheet(title)
        for row in own:
            sheet.append(row)
    return made


def rewritten(workbook, *changes):
    """openpyxl cannot store a formula's value, as a spreadsheet does."""
    workbook.save("plain.xlsx")
    with zipfile.ZipFile("plain.xlsx") as old, zipfile.ZipFile("roster.xlsx", "w") as new:
        for name in old.namelist():
            data = old.read(name).replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
            for before, after in changes if name.endswith("sheet1.xml") else ():
                assert before in data
                data = data.replace(before, after)
            new.writestr(name, data)
    return Path("roster.xlsx")


def test_cells_are_read_as_they_are_shown(imported):
    made = book(HEAD, [7, "ryuketsu", 30.0], [True, "ryuketsu", "31"], [1.5, "ryuketsu"], ["x"])
    sheet = made.active
    sheet["A2"].number_format = "000"
    sheet["A5"], sheet["A5"].data_type = "=x", "s"
    sheet.merge_cells("B4:B5")
    read = [(keys["name"], keys.get("stats")) for keys in imported(made).values()]
    assert read == [("007", {"life": 30}), ("TRUE", {"life": 31}), ("1.5", None), ("=x", None)]


def test_a_formula_gives_its_stored_value(imported):
    sheet = rewritten(
        book([*HEAD, "Armor"], ["A", "ryuketsu", "=0.1*3*100", '=""']),
        (b"100</f><v></v>", b"100</f><v>30.000000000000004</v>"),
        (b'<c r="D2"', b'<c r="D2" t="str"'),
        (b'<dimension ref="A1:D2"', b'<dimension ref="A1:A1"'),
    )
    assert imported(sheet)["a"]["stats"] == {"life": 30}


@pytest.mark.parametrize(
    ("row", "column", "words"),
    [
        (["A", "ryuketsu", "=5*6"], 3, "this formula has no stored value"),
        (["A", "ryuketsu", "#DIV/0!"], 3, "a formula gave the error #DIV/0!"),
        ([datetime.date(2026, 3, 7), "ryuketsu"], 1, "made this cell a date (2026-03-07)"),
        (["A", "ryuketsu", datetime.time(3, 1)], 3, "made this cell a time"),
    ],
)
def test_a_cell_whose_text_is_lost_is_named_once(refused, row, column, words):
    (fault,) = refused(book(HEAD, row))
    assert (fault.line, fault.column) == (2, column)
    assert words in fault.message


def test_such_cells_do_no_harm_among_the_notes(imported):
    made = book([*HEAD, "Timestamp", "Notes"], ["A", "ryuketsu", 30, datetime.date.max, "=1/0"])
    assert list(imported(made)) == ["a"]


def test_the_worksheet_with_the_headings_is_found(imported):
    towns, foes = [["Name", "Description"], ["Port", "Wet"]], [HEAD, ["A", "ryuketsu"]]
    made = book(Towns=towns, Old=[HEAD, ["B", "ryuketsu"]], Foes=foes, Empty=[])
    made["Old"].sheet_state = "hidden"
    assert list(imported(made)) == ["a"]
    assert list(imported(made, worksheet="old")) == ["b"]


def test_of_several_worksheets_none_is_guessed(imported, refused):
    made = book(Docks=[HEAD, ["A", "ryuketsu"]], Tower=[HEAD, ["B", "ryuketsu"]])
    assert "'Docks' and 'Tower'" in refused(made)[0].message
    assert refused(made, worksheet="Towr")[0].fix == "did you mean 'Tower'?"
    assert list(imported(made, worksheet=["Docks", "Tower"])) == ["a", "b"]
    made["Tower"].title = "NPCs"
    assert list(imported(made, output="named")) == ["b"]


def test_a_fault_names_its_worksheet(refused):
    (fault,) = refused(book(Notes=[["Read me"]], Foes=[[], [None, *HEAD], [None, "A", "nope"]]))
    assert fault.message.startswith("worksheet 'Foes', row 3, column C (Style): there is no style")
