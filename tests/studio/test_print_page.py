import zipfile

import pytest
from pypdf import PdfReader

from tests.export.reading import bookmarks
from tests.studio.helpers import HERON
from tests.studio.narrow import clipped
from tests.turbo.encounter_samples import encounter

expect = pytest.importorskip(
    "playwright.sync_api", reason="the studio's browser tests need Playwright"
).expect
GOON = "kind: npc\nname: Goon\nstyle: ryuketsu\n"


def downloaded(page, words):
    with page.expect_download() as started:
        page.get_by_role("button", name=words).click()
    return started.value.path()


def test_three_of_one_npc_with_their_full_sheets(page, folder):
    (folder / "goon.yaml").write_text(GOON)
    page.goto("/#/print")
    page.get_by_label("How many of Goon").fill("3")
    page.get_by_label("Each NPC's full sheet").check()
    expect(page.get_by_label("How many of Ryuketsu", exact=True).first).to_be_hidden()
    marks = [title for _, title, _ in bookmarks(downloaded(page, "Download PDF"))]
    assert marks.count("Sheet") == 3 and "Goon 3" in marks
    assert set(zipfile.ZipFile(downloaded(page, "Download PNGs")).namelist()) == {
        "gm-summary.png",
        "reference.png",
        *(
            f"{goon}-{piece}.png"
            for goon in ("goon", "goon-2", "goon-3")
            for piece in ("sheet", "card", "offense", "defense")
        ),
    }


def test_every_page_of_a_long_pdf_can_be_seen_though_few_are_held(page, heron):
    page.goto("/#/print")
    page.get_by_label("Two-sided").check()
    page.get_by_label("Copies").fill("250")
    pages = len(PdfReader(downloaded(page, "Download PDF")).pages)
    assert pages > 100
    expect(page.locator(".page")).to_have_count(pages)
    expect(page.get_by_role("img", name="Page 13", exact=True)).to_be_visible()
    page.locator(".page").last.scroll_into_view_if_needed()
    expect(page.get_by_role("img", name=f"Page {pages}")).to_be_in_viewport()
    expect(page.get_by_role("img", name="Page 1", exact=True)).to_have_count(0)


def test_choices_last_new_files_are_ticked_and_a_hidden_field_has_no_say(page, folder, heron):
    (folder / "twin.yaml").write_text(HERON, "utf-8")
    first, twin = (
        page.get_by_role("checkbox", name=f"Iron Heron ({name}.yaml)") for name in ("heron", "twin")
    )
    summary, gap = page.locator(".summary"), page.get_by_label("Gap between cards")
    page.goto("/#/print?file=heron.yaml")
    expect(twin).not_to_be_checked()
    twin.check()
    first.uncheck()
    page.get_by_label("How many of Iron Heron (twin.yaml)").fill("2")
    page.get_by_label("A4").check()
    page.get_by_label("Two-sided").check()
    page.get_by_label("Move the backs").fill("a bit")
    page.keyboard.press("Tab")
    expect(summary).to_contain_text("a bit")
    page.get_by_label("Fold", exact=True).check()
    expect(summary).to_contain_text("Print at 100%")
    page.get_by_text("More", exact=True).click()
    gap.fill("wide")
    page.get_by_role("link", name="Design").click()

    (folder / "goon.yaml").write_text(GOON)
    page.reload()
    page.get_by_role("link", name="Print", exact=True).click()
    for ticked in (twin, page.get_by_role("checkbox", name="Goon"), page.get_by_label("A4")):
        expect(ticked).to_be_checked()
    expect(first).not_to_be_checked()
    expect(page.get_by_label("How many of Iron Heron (twin.yaml)")).to_have_value("2")
    expect(summary).to_contain_text("wide")
    expect(gap).to_be_visible()

    page.set_viewport_size({"width": 390, "height": 800})
    assert clipped(page) == []


def test_a_download_goes_on_after_leaving(page, heron):
    held = []
    page.goto("/#/print")
    expect(page.get_by_role("img", name="Page 1")).to_be_visible()
    page.route("**/api/print", lambda route: held.append(route))
    page.get_by_role("button", name="Download PDF").click()
    page.get_by_role("link", name="Design").click()
    expect(page.get_by_text("Your download is on its way")).to_be_visible()
    with page.expect_download() as started:
        held[0].continue_()
    assert "Iron Heron" in PdfReader(started.value.path()).pages[0].extract_text()


def test_an_unsaved_style_prints_once_and_is_named(page, folder, heron):
    (folder / "goon.yaml").write_text(GOON.replace("ryuketsu", "heron.yaml"))
    page.route("**/api/balance", lambda route: route.abort())
    page.goto("/#/style?file=heron.yaml")
    page.get_by_label("Name", exact=True).fill("Tin Egret")
    expect(page.get_by_role("heading", level=1)).to_have_text("Tin Egret")
    page.get_by_role("link", name="Print", exact=True).click()
    pdf = downloaded(page, "Download PDF")
    assert [title for _, title, _ in bookmarks(pdf)].count("Offense") == 1
    text = " ".join(sheet.extract_text() for sheet in PdfReader(pdf).pages)
    assert "Tin Egret" in text and "Iron Heron" not in text
    page.get_by_role("checkbox", name="Tin Egret").uncheck()
    expect(page.locator(".pages:not([aria-busy])")).to_be_visible()
    expect(page.get_by_text("unsaved edits to Tin Egret")).to_be_visible()
    page.get_by_role("checkbox", name="Ryuketsu", exact=True).check()
    page.get_by_role("checkbox", name="Goon").uncheck()
    expect(page.get_by_text("unsaved edits")).to_be_hidden()


def test_any_paper_and_a_note_that_can_be_taken_up(page, folder, heron):
    def size():
        box = PdfReader(downloaded(page, "Download PDF")).pages[0].mediabox
        return round(box.width / 72, 1), round(box.height / 72, 1)

    (folder / "cardsmith.yaml").write_text("paper: US Letter\nsize: poker\n")
    page.goto("/#/print")
    expect(page.get_by_label("Letter")).to_be_checked()
    note = page.locator(".notice", has_text="8 cards, not 6, with a gap of 4mm")
    note.get_by_role("button").click()
    expect(page.get_by_label("Gap between cards")).to_have_value("4mm")
    expect(note).to_have_count(0)

    page.get_by_label("Tabloid").check()
    assert size() == (11, 17)
    page.get_by_label("Other", exact=True).check()
    page.get_by_label("Width and height").fill("5 x 7")
    page.keyboard.press("Tab")
    expect(page.locator(".summary")).to_contain_text("has no unit")
    page.get_by_label("Width and height").fill("5 x 7 in")
    page.get_by_label("Margin", exact=True).fill("45mm")
    page.keyboard.press("Tab")
    expect(page.locator(".summary")).to_contain_text("after a margin of 45 mm")
    page.get_by_label("Margin", exact=True).fill("3mm")
    page.keyboard.press("Tab")
    page.reload()
    expect(page.get_by_label("Width and height")).to_have_value("5 x 7 in")
    assert size() == (5, 7)


def test_an_encounter_gives_its_pack(page, folder):
    (folder / "goon.yaml").write_text(GOON)
    (folder / "night.yaml").write_text(encounter(foes="[{source: goon, count: 2}]"))
    page.goto("/#/print?file=night.yaml")
    expect(page.get_by_role("img", name="Page 1", exact=True)).to_be_visible()
    marks = [title for _, title, _ in bookmarks(downloaded(page, "Download PDF"))]
    assert {"GM's page", "Kaede", "Goon 1", "Goon 2"} <= set(marks)
    pictures = zipfile.ZipFile(downloaded(page, "Download PNGs")).namelist()
    assert {"night-gm-page.png", "night-goon-2-card.png", "night-key-offense.png"} <= set(pictures)


def test_a_contestants_secrets_can_be_left_out(page, folder):
    def printed():
        file = downloaded(page, "Download PDF")
        return PdfReader(file).pages[0].extract_text()

    (folder / "ada.yaml").write_text("kind: contestant\nname: Ada\ngoals: [Revenge]\n")
    page.goto("/#/print?file=ada.yaml")
    assert "Revenge" in printed()
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Hide contestants' impulses and goals").check()
    assert ("Revenge" in (text := printed()), "Kept secret" in text) == (False, True)
