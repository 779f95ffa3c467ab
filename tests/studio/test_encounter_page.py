"""The encounter builder, in a browser."""

import re

import pytest
import yaml

from cardsmith.turbo.encounters import simulate_encounter
from tests.studio.encounter_page import add, build_encounter, entry, side
from tests.studio.narrow import clipped

expect = pytest.importorskip("playwright.sync_api").expect

DUEL = "kind: encounter\nname: Duel\nparty: [ryuketsu]\nfoes: [ryuketsu]  # the twin\n"
GUARD = "kind: npc\nname: Guard\nstyle: ryuketsu\nstats: {life: 30}\n"


def opened(page, folder, text=DUEL):
    (folder / "duel.yaml").write_text(text)
    page.goto("/#/encounter?file=duel.yaml")
    return folder / "duel.yaml"


def rated(page):
    """The figure, once it is final."""
    return page.locator(".brief[data-difficulty] b")


def save(page):
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".file-title .badge")).to_have_text("Saved")


def test_an_encounter_is_built_rated_and_handed_over(page, folder):
    build_encounter(page, "Night raid", party=["Kaede"], foes=["Dock Thug", "Dock Thug"])
    entry(page, "Kaede").get_by_label("Life", exact=True).fill("8")
    expect(page.get_by_label("Who joins the foes").get_by_text("Kaede")).to_have_count(0)
    save(page)
    data = yaml.safe_load((folder / "night-raid.yaml").read_text())
    assert data["party"] == [{"source": "kaede", "life": 8}]
    assert data["foes"] == [{"source": "dock-thug", "count": 2}]
    fights = simulate_encounter(folder / "night-raid.yaml", seed=1)
    expect(rated(page)).to_be_visible()
    assert float(rated(page).text_content()[:-1]) == pytest.approx(100 * fights.chance, abs=0.51)
    expect(page.locator(".brief strong")).to_have_text(fights.difficulty.title())
    expect(page.locator(".fates th")).to_have_text(["Kaede", "Dock Thug 1", "Dock Thug 2"])

    page.get_by_role("link", name="Design").click()
    page.get_by_role("region", name="Encounters").get_by_role("link", name="Night raid").click()
    entry(page, "Dock Thug").get_by_role("button", name="Lower Count").click()
    page.get_by_role("button", name="Run it").click()
    expect(page).to_have_url(re.compile(r"#/screen\?file=night-raid.yaml$"))
    assert yaml.safe_load((folder / "night-raid.yaml").read_text())["foes"] == ["dock-thug"]


def test_no_figure_outlasts_its_design(page, folder):
    (folder / "guard.yaml").write_text(GUARD)
    opened(page, folder, DUEL.replace("foes: [ryuketsu]", "foes: [guard.yaml]"))
    first = rated(page).text_content()
    page.route("**/api/encounter/difficulty", lambda route: None)
    entry(page, "Guard").get_by_role("button", name="Lower Life").click()
    expect(page.locator(".brief b")).to_have_text("--%")
    expect(page.locator(".fates")).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(rated(page)).to_have_text(first)
    (folder / "guard.yaml").write_text(GUARD.replace("30", "90"))
    expect(entry(page, "Guard").get_by_label("Life", exact=True)).to_have_value("90")
    expect(page.locator(".brief b")).to_have_text("--%")


def test_faults_lie_on_their_rows_and_stop_the_run(page, folder):
    (folder / "guard.yaml").write_text(GUARD + "mass: heavy\n")
    opened(page, folder, DUEL.replace("foes: [ryuketsu]", "foes: [dock-thug, guard.yaml, gone]"))
    expect(entry(page, "Guard")).to_contain_text("Open guard.yaml to mend it")
    expect(entry(page, "Gone")).to_contain_text("There is no file")
    life = entry(page, "Dock Thug").get_by_label("Life", exact=True)
    life.fill("999")
    expect(life).to_have_attribute("aria-invalid", "true")
    entry(page, "Dock Thug").get_by_label("Spirit", exact=True).fill("999")
    faults = entry(page, "Dock Thug").locator(".faults")
    expect(faults).to_have_count(2)
    upper, lower = (fault.bounding_box() for fault in faults.all())
    assert upper["y"] + upper["height"] <= lower["y"]
    entry(page, "Dock Thug").get_by_label("Count", exact=True).fill("12")
    expect(side(page, "foes")).to_contain_text("limit of a side is 12")
    expect(page.locator(".brief strong")).to_have_text("Not rated")
    page.get_by_role("button", name="Run it").press("Enter")
    expect(life).to_be_focused()
    expect(page).to_have_url(re.compile("#/encounter"))


def test_a_proposal_is_applied_and_undone_by_keyboard(page, folder):
    file = opened(page, folder)
    page.get_by_role("button", name="Suggest changes").press("Enter")
    expect(page.get_by_role("button", name="Apply").first).to_be_focused()
    promised = page.locator(".proposals small").first.text_content()
    page.keyboard.press("Enter")
    expect(page.locator(".brief[data-difficulty=fair] b")).to_have_text(promised.split()[0])
    expect(page.get_by_role("button", name="Suggest changes")).to_be_focused()
    save(page)
    assert re.search(r"foes: \[\{source: ryuketsu, life: \d+\}\]  # the twin", file.read_text())
    page.keyboard.press("Control+z")
    expect(page.locator(".brief[data-difficulty=hard]")).to_be_visible()
    page.get_by_role("radio", name="Hard").check()
    page.get_by_role("button", name="Suggest changes").click()
    expect(page.get_by_role("region", name="Tune")).to_contain_text("already within")


def test_a_search_says_how_far_it_has_come(page, folder):
    # An answer that stays open, with lines as the test gives them.
    page.add_init_script("""
      const real = fetch;
      window.fetch = async (path, options) => {
        if (!path.endsWith("/tune")) return real(path, options);
        const start = (stream) => (window.say = (line) => stream.enqueue(line + "\\n"));
        return new Response(new ReadableStream({ start }).pipeThrough(new TextEncoderStream()));
      };""")
    opened(page, folder)
    page.get_by_role("button", name="Suggest changes").click()
    expect(page.get_by_text("Waiting for the difficulty")).to_be_visible()
    page.set_viewport_size({"width": 1024, "height": 400})
    expect(rated(page)).to_be_visible()
    page.evaluate("(line) => say(line)", '{"news": {"progress": 0.375}}')
    expect(page.get_by_text("Trying changes: 37% done")).to_be_in_viewport()
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Suggest changes")).to_be_visible()


def test_unsaved_work_outlasts_a_reload_and_is_printed(page, folder):
    (folder / "watch").mkdir()
    for name in ("Ana", "Bo"):
        (folder / f"watch/{name}.yaml").write_text(GUARD.replace("Guard", name))
    file = opened(page, folder)
    add(page, "foes", "Everyone in watch/")
    page.get_by_role("button", name="List one by one").click()
    page.get_by_role("button", name="Remove Ana").click()
    expect(side(page, "foes").locator(".entry-head b")).to_have_text(["Ryuketsu", "Bo"])
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(side(page, "foes").locator(".entry-head b")).to_have_text(["Ryuketsu", "Bo"])
    assert file.read_text() == DUEL
    page.get_by_role("link", name="Print it").click()
    expect(page.get_by_role("checkbox", name="Duel")).to_be_checked()


@pytest.mark.parametrize("width", [768, 1024])
def test_it_works_by_touch_on_a_tablet(browser, studio, folder, width):
    size = {"width": width, "height": 1792 - width}
    with browser.new_context(base_url=studio, viewport=size, has_touch=True) as context:
        page = context.new_page()
        opened(page, folder)
        foe = side(page, "foes")
        life = int(foe.get_by_label("Life", exact=True).input_value())
        for _ in range(3):
            foe.get_by_role("button", name="Lower Life").tap()
        expect(foe.get_by_label("Life", exact=True)).to_have_value(str(life - 3))
        expect(rated(page)).to_be_visible()
        assert clipped(page) == []
        controls = page.locator(".editor-body :is(button, select, input):visible").all()
        assert min(min(c.bounding_box()[s] for s in size) for c in controls) >= 44
