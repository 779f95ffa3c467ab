"""Importing a spreadsheet from the front page."""

import io

import pytest
from openpyxl import load_workbook

import cardsmith

BYTES = {"Content-Type": "application/octet-stream"}


def send(client, text, **query):
    query = {"name": "Dock Foes.csv", "kind": "npc", **query}
    return client.post("/api/import", params=query, content=text, headers=BYTES)


def test_paths_start_from_the_studios_folder(client, heron, folder):
    answer = send(client, "name,style,medium\nThug,heron.yaml,2\n").json()
    assert (answer["files"], answer["kept"]) == (["dock-foes/thug.yaml"], [])
    assert "style: ../heron.yaml\n" in (folder / "dock-foes/thug.yaml").read_text("utf-8")
    again = send(client, "name,style,medium\nThug,heron.yaml,3\n")
    (fault,) = (fault for fault in again.json()["faults"] if fault["severity"] == "error")
    assert (again.status_code, fault["file"], fault["line"]) == (422, "Dock Foes.csv", 2)
    assert "--" not in fault["fix"]
    kept = send(client, "name,style,medium\nThug,heron.yaml,3\n", keep="true").json()
    assert (kept["files"], kept["kept"]) == ([], ["dock-foes/thug.yaml"])


@pytest.mark.parametrize("into", ["..", "../beside", ".github"])
def test_nothing_is_written_outside_the_folder(client, folder, into):
    assert send(client, "name,style\nThug,ryuketsu\n", into=into).status_code == 403
    assert list(folder.parent.rglob("*")) == [folder]


def test_nothing_is_read_outside_the_folder(client, heron, folder):
    heron.rename(folder.parent / heron.name)
    answer = send(client, "name,style,medium\nThug,../heron.yaml,2\n").json()
    assert [fault["code"] for fault in answer["faults"]] == ["missing-file"]


def test_a_gm_mends_a_sheet_and_imports_it(page, folder):
    from playwright.sync_api import expect

    def choose(book):
        book.save(stream := io.BytesIO())
        file = {"name": "night.xlsx", "mimeType": "", "buffer": stream.getvalue()}
        page.get_by_label("Spreadsheet", exact=True).set_input_files(file)
        page.get_by_role("button", name="Import", exact=True).click()

    page.goto("/")
    page.get_by_role("button", name="Import a spreadsheet").click()
    page.get_by_label("Rows are").select_option("npc")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download one to fill in").click()
    book = load_workbook(io.BytesIO(download.value.path().read_bytes()))
    book.active["M2"] = "<b>lots</b>"
    choose(book)
    faults = page.get_by_role("list", name="Faults")
    expect(faults).to_contain_text("Row 2, column M (Life): '<b>lots</b>' is not a number")
    assert not list(folder.iterdir())

    book.active["M2"], book.active["R1"], book.active.title = 30, "Hideout", "Docks"
    book.copy_worksheet(book.active).title = "Tower"
    choose(book)
    page.get_by_label("Worksheet").select_option("Tower")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("dialog", name="Imported 2 NPCs")).to_contain_text("'Hideout'")
    page.get_by_role("button", name="Close").click()
    page.get_by_role("link", name="Smuggler").click()
    expect(page.get_by_role("spinbutton", name="Copies to print")).to_have_value("3")
    assert cardsmith.load_fighter(folder / "night/smuggler.yaml").stats.life == 30
