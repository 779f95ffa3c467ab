"""Typing, in a browser, while the studio is slow or stopped."""

from itertools import takewhile

import pytest
import yaml

from tests.studio.helpers import HERON

expect = pytest.importorskip("playwright.sync_api").expect


def badge(page):
    return page.locator(".file-title .badge")


def open_text(page):
    page.goto("/#/style?file=heron.yaml")
    page.get_by_text("The file’s text").click()
    return page.get_by_label("YAML")


def test_a_field_typed_in_while_the_studio_is_stopped_is_saved_on_its_return(page, heron):
    text = open_text(page)
    page.context.set_offline(True)
    page.get_by_label("How it fights").press_sequentially("Waits, then strikes.")
    expect(badge(page)).to_have_text("Unsaved")
    expect(text).not_to_be_editable()
    page.keyboard.press("Control+s")
    expect(badge(page)).to_have_text("Saving…")
    page.context.set_offline(False)
    expect(badge(page)).to_have_text("Saved")
    expect(text).to_be_editable()
    assert yaml.safe_load(heron.read_bytes())["description"] == "Waits, then strikes."


def test_text_typed_while_the_studio_is_stopped_is_kept_and_sent_at_once(page, heron):
    text, answered = open_text(page), []
    page.on("response", lambda response: answered.append(response.request))
    page.context.set_offline(True)
    text.press("Control+End")
    text.press_sequentially("# typed in the dark")
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    page.keyboard.press("Control+s")
    expect(badge(page)).to_have_text("Saved")
    assert heron.read_text(encoding="utf-8").endswith("# typed in the dark")
    # After the save, the page reads the file again whenever it next looks at the folder.
    before_the_save = takewhile(lambda request: request.method != "PUT", answered)
    sent = [r.post_data_json["text"] for r in before_the_save if r.url.endswith("/api/style")]
    assert sent == [HERON + "#", HERON + "# typed in the dark"]


def test_a_field_that_is_emptied_on_the_way_keeps_its_line(page, folder):
    text = "kind: npc\nname: Bo\nstyle: ryuketsu\nstats:\n  life: 60   # tough\n  medium: 3\n"
    (folder / "bo.yaml").write_text(text)
    page.goto("/#/builder?file=bo.yaml")
    life = page.get_by_label("Life", exact=True).first
    expect(life).to_have_value("60")  # Or the answer awaited below could be the opening one.
    with page.expect_response("**/api/builder"):
        life.fill("")
    life.press_sequentially("70")
    page.keyboard.press("Control+s")
    expect(page.locator(".save")).to_have_text("Saved")
    assert (folder / "bo.yaml").read_text() == text.replace("60", "70")


def test_author_and_description_follow_the_name(page, client, folder):
    client.post("/api/files", json={"kind": "style", "name": "Bo"})
    page.goto("/#/style?file=bo.yaml")
    page.get_by_label("How it fights").fill("Low.")
    page.get_by_label("Author").fill("Ann")
    page.keyboard.press("Control+s")
    expect(badge(page)).to_have_text("Saved")
    keys = list(yaml.safe_load((folder / "bo.yaml").read_text()))
    assert keys[:4] == ["kind", "name", "author", "description"]


def test_an_answer_between_a_press_and_its_release_does_not_lose_the_save(page, folder):
    (folder / "bo.yaml").write_text("kind: npc\nname: Bo\nstyle: ryuketsu\n")
    page.goto("/#/builder?file=bo.yaml")
    life = page.get_by_label("Life", exact=True).first
    expect(life).to_be_visible()

    def press_before_the_answer(route):
        page.get_by_role("button", name="Save now").hover()
        page.mouse.down()
        route.continue_()

    page.route("**/api/builder", press_before_the_answer, times=1)
    life.fill("45")
    expect(page.get_by_role("button", name="Score: 100")).to_be_visible()
    page.mouse.up()
    expect(page.locator(".save")).to_have_text("Saved")
    assert yaml.safe_load((folder / "bo.yaml").read_bytes())["stats"] == {"life": 45}
