"""The studio in Chromium, used as a person would."""

import json
import re
import zipfile

import pytest
from pypdf import PdfReader

from cardsmith.project.validate import validate
from cardsmith.turbo.sources import load_style
from tests.studio.helpers import HERON, box, seeded_suggest
from tests.studio.narrow import nameless

expect = pytest.importorskip(
    "playwright.sync_api", reason="the studio's browser tests need Playwright"
).expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def pick(page, name, symbol, side="offense"):
    box(page, name, side).click()
    button(page, re.compile(f"^{symbol} (free|costs)")).click()
    shows(page, name, symbol, side)


def shows(page, name, symbol, side="offense"):
    expect(box(page, name, side)).to_have_accessible_name(re.compile(f"^{name} {symbol}(,|$)"))


def save(page):
    expect(page.locator(".file-bar .badge")).to_have_text("Unsaved")
    button(page, "Save").click()
    expect(page.locator(".file-bar .badge")).to_have_text("Saved")


def replace(path, text):
    """As an editor saves: whole, so that the page never sees half of it."""
    path.with_suffix(".tmp").write_bytes(text.encode())
    path.with_suffix(".tmp").replace(path)


@pytest.fixture
def unhurried(page):
    """Leaves balance unanswered, for tests that would only wait on its process."""
    page.route("**/api/balance", lambda route: route.abort())
    return page


@pytest.fixture
def editor(unhurried, heron):
    unhurried.goto("/#/style?file=heron.yaml")
    shows(unhurried, "1a", "Light")
    return unhurried


def test_from_blank_to_a_printed_card(unhurried, folder):
    page = unhurried
    page.goto("/")
    button(page, re.compile("^New style")).click()
    page.get_by_label("Name").fill("Paper Tiger")
    button(page, "Create").click()

    pick(page, "1b", "Heavy")
    expect(box(page, "1b")).to_have_class(re.compile("error"))
    expect(page.get_by_role("region", name="Faults")).to_contain_text("raised 2 tiers")
    expect(page.get_by_role("meter").first).to_have_attribute(
        "aria-valuetext", re.compile("cost 2")
    )
    for name in ("5a", "5g"):
        box(page, name).click()
        button(page, "Erase").click()
        shows(page, name, "Erased")
    expect(page.get_by_text("This style is legal")).to_be_visible()

    pick(page, "3c", "Counter", "defense")
    button(page, "Erase 5g").click()
    page.locator('[data-side="offense"].card [data-link="2b-3b"]').click()
    page.get_by_label("Author").fill("Łucja")
    button(page, "Green").click()
    expect(button(page, "Green")).to_have_attribute("aria-pressed", "true")
    save(page)

    file = folder / "paper-tiger.yaml"
    style = load_style(file)
    assert validate(file).diagnostics == ()
    assert (style.offense.symbols["1b"], style.offense.erased) == ("heavy", ("5a", "5g"))
    assert (style.defense.symbols["3c"], style.defense.erased) == ("counter", ("5g",))
    assert (style.offense.below["2b"], style.author, style.color) == (("3c",), "Łucja", "#1f9d55")

    page.reload()
    shows(page, "1b", "Heavy")
    page.get_by_role("link", name="Print it").click()
    page.get_by_label("A4").check()
    page.get_by_label("Two-sided").check()
    page.get_by_label("Theme").select_option("mono")
    expect(page.get_by_role("img", name="Page 2")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Download PDF").click()
    assert download.value.suggested_filename == "paper-tiger.pdf"
    front, back = PdfReader(download.value.path()).pages
    assert round(front.mediabox.height / 72 * 25.4) == 297
    assert all(word in front.extract_text() for word in ("Paper Tiger", "Łucja", "Heavy"))
    assert "Counter" in back.extract_text()
    with page.expect_download() as download:
        button(page, "Download PNGs").click()
    names = zipfile.ZipFile(download.value.path()).namelist()
    assert names == ["paper-tiger-offense.png", "paper-tiger-defense.png"]


def test_by_keyboard_alone(unhurried, folder):
    page = unhurried

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(40):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        pytest.fail(f"Tab never reached {target}")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    page.goto("/")
    tab_to(button(page, re.compile("^New style")))
    press("Enter")
    page.keyboard.type("Keys")
    press("Enter")
    tab_to(box(page, "1a"))
    # Not waited for: each key must act on what the one before it left.
    press("3", "ArrowDown", "ArrowRight", "Shift+ArrowLeft", "End", "Delete", "Home", "ArrowRight")
    press("Enter", "Tab", "Enter", "Escape")
    expect(box(page, "1b")).to_be_focused()
    tab_to(button(page, "Erase"))
    expect(page.get_by_role("heading", name="Offense box 1b")).to_be_visible()
    shows(page, "1b", "Taunt")
    press("Control+s")
    expect(page.locator(".file-bar .badge")).to_have_text("Saved")
    track = load_style(folder / "keys.yaml").offense
    assert track.tiers[0] == ("medium", "taunt", "light")
    assert (track.erased, track.below["2b"]) == (("5g",), ("3c",))


def test_undo_and_redo_then_a_save_that_keeps_the_comments(editor, heron):
    pick(editor, "1a", "Taunt")
    editor.get_by_label("Name", exact=True).press_sequentially("Old ")
    expect(editor.get_by_role("heading", level=1)).to_contain_text("Old ")
    box(editor, "4a").press("Delete")
    shows(editor, "4a", "Erased")
    box(editor, "4a").press("Delete")
    shows(editor, "4a", "Light")
    for _ in range(4):
        editor.keyboard.press("Control+z")
    shows(editor, "1a", "Light")
    expect(editor.get_by_label("Name", exact=True)).to_have_value("Iron Heron")
    button(editor, "Redo").click()
    save(editor)
    assert heron.read_text("utf-8") == HERON.replace(
        "[light, heavy, light]", "[taunt, heavy, light]"
    )


def test_edits_on_disk_show_up_broken_ones_too(editor, heron):
    replace(heron, HERON.replace("[light, heavy, light]", "[taunt, heavy, light]"))
    shows(editor, "1a", "Taunt")
    replace(heron, HERON.replace("Iron Heron", "Iron: Heron"))
    button(editor, re.compile("Line 3:")).click()
    expect(box(editor, "1a")).to_be_hidden()
    expect(editor.get_by_label("YAML")).to_be_focused()
    editor.get_by_label("YAML").fill(HERON)
    expect(box(editor, "1a")).to_be_visible()
    save(editor)
    assert heron.read_text("utf-8") == HERON


THEIRS = HERON.replace("Iron Heron", "Their Heron")
MINE = HERON.replace("[light, heavy, light]", "[taunt, heavy, light]")


@pytest.mark.parametrize(
    ("choice", "files"),
    [
        ("Use the one on disk", {"heron.yaml": THEIRS}),
        ("Replace it with mine", {"heron.yaml": MINE}),
        ("Keep both: save mine as a copy", {"heron.yaml": THEIRS, "heron-copy.yaml": MINE}),
    ],
    ids=["theirs", "mine", "both"],
)
def test_a_conflicting_save_is_refused_with_a_choice(editor, folder, heron, choice, files):
    pick(editor, "1a", "Taunt")
    replace(heron, THEIRS)
    button(editor, "Save").click()
    expect(editor.get_by_text("Not saved.")).to_be_visible()
    assert heron.read_text("utf-8") == THEIRS
    button(editor, choice).click()
    if choice.startswith("Replace"):
        button(editor, "Replace it").click()
    expect(editor.locator(".file-bar .badge")).to_have_text("Saved")
    assert {path.name: path.read_text("utf-8") for path in folder.iterdir()} == files


def test_unsaved_work_outlasts_a_visit_to_another_view(editor):
    pick(editor, "1a", "Taunt")
    editor.get_by_role("link", name="Design").click()
    editor.get_by_role("link", name=re.compile("Iron Heron.*Unsaved")).click()
    button(editor, "Undo").click()
    shows(editor, "1a", "Light")


def test_users_text_is_never_markup(unhurried, folder):
    name = "<img src=x><b>&amp;"
    replace(folder / "a.yaml", HERON.replace("Iron Heron", json.dumps(name)) + "<i>: 1\n")
    unhurried.goto("/")
    unhurried.get_by_role("link", name=name).click()
    expect(unhurried.get_by_role("heading", level=1)).to_have_text(name)
    expect(unhurried.locator(".card svg").first).to_contain_text(name)
    unhurried.get_by_role("region", name="Faults").get_by_role("button").click()
    expect(unhurried.locator(".mending .faults")).to_contain_text("<i>")
    expect(unhurried.locator("main img")).to_have_count(0)


def test_balance_follows_the_edits_and_a_suggestion_is_one_click(page, folder, heron, monkeypatch):
    """The rival differs by one box, so one edit is known to be enough."""
    monkeypatch.setattr("cardsmith.studio.balance.suggest", seeded_suggest)
    replace(folder / "rival.yaml", HERON.replace("Iron Heron", "Rival"))
    page.goto("/#/style?file=heron.yaml")
    page.get_by_label("Your others").check()
    expect(page.get_by_role("row", name=re.compile("^Rival"))).to_be_visible()
    expect(page.locator(".verdict")).to_contain_text("Fair")
    page.get_by_label("Heat map").check()
    expect(box(page, "1b")).to_have_accessible_name(re.compile(r"used \d+%"))
    expect(page.locator(".card svg").first).to_contain_text("%")

    pick(page, "1b", "Light")
    button(page, "Restore 5a and 5g").click()
    expect(page.locator(".report:not(.stale) .verdict")).to_contain_text("Too weak")
    save(page)

    def patiently(route):
        """A budget by the clock would fail a busy machine, and more locks make the search short."""
        body = route.request.post_data_json
        locks = [*body["locks"], "defense", "1c,2a,2b,2c,2d,3a,3b,3c,3d,3e,4a,4b,4c,4d,4e,4f"]
        asked.append(body["locks"])
        route.continue_(post_data={**body, "budget": 600, "locks": locks})

    asked = []
    page.route("**/api/tune", patiently)
    box(page, "1a").click()
    page.get_by_label("Lock offense 1a").check()
    button(page, "Suggest edits").click()
    # A change to a file that is no opponent must not end the search.
    replace(folder / "notes.yaml", "notes: none\n")
    expect(button(page, "Stop")).to_be_hidden(timeout=600_000)
    button(page, "Accept").click()
    expect(page.locator(".file-bar .badge")).to_have_text("Unsaved")
    expect(page.locator(".report:not(.stale) .verdict")).to_contain_text("Fair")
    save(page)
    assert asked == [["offense:1a"]]
    assert load_style(heron).offense.symbols["1b"] != "light"
    assert validate(heron).diagnostics == ()
    assert "# the opener" in heron.read_text("utf-8")


@pytest.mark.parametrize("view", ["", "style?file=heron.yaml", "text?file=heron.yaml", "print"])
def test_a_narrow_window_holds_each_view_and_each_control_has_a_name(unhurried, heron, view):
    page = unhurried
    page.route("**/api/print", lambda route: route.abort())
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(f"/#/{view}")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 360
    assert nameless(page) == []


def test_a_missing_file_is_explained(page):
    page.goto("/#/style?file=gone.yaml")
    expect(page.get_by_text("there is no such file")).to_be_visible()


def test_a_card_patched_click_by_click_is_the_card_drawn_afresh(editor):
    markup = """svg => [...svg.querySelectorAll("defs > *, :scope > :not(defs)")]
        .map((node) => node.outerHTML).sort()"""
    pick(editor, "2b", "Recycle")
    editor.get_by_role("switch", name="Link from 2b to 3c").click()
    box(editor, "5a").press("Delete")
    box(editor, "3c").press("Delete")
    editor.get_by_label("Name", exact=True).fill("竜血 Heron")
    editor.get_by_label("Author").fill("")
    button(editor, "Gold").click()
    expect(button(editor, "Gold")).to_have_attribute("aria-pressed", "true")
    patched = editor.locator(".card svg").first.evaluate(markup)
    save(editor)
    editor.reload()
    assert editor.locator(".card svg").first.evaluate(markup) == patched
