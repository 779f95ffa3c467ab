"""Typing, in a browser, while the studio is slow or stopped."""

import pytest
import yaml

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
    text, sent = open_text(page), []
    page.on("response", lambda r: r.url.endswith("/api/style") and sent.append(r))
    page.context.set_offline(True)
    text.press("Control+End")
    text.press_sequentially("# typed in the dark")
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    page.keyboard.press("Control+s")
    expect(badge(page)).to_have_text("Saved")
    assert heron.read_text(encoding="utf-8").endswith("# typed in the dark")
    assert len(sent) == 2  # the first keystroke, and then all the others


def test_a_field_that_is_emptied_on_the_way_keeps_its_line(page, folder):
    text = "kind: npc\nname: Bo\nstyle: ryuketsu\nstats:\n  life: 60   # tough\n  medium: 3\n"
    (folder / "bo.yaml").write_text(text)
    page.goto("/#/builder?file=bo.yaml")
    life = page.get_by_label("Life", exact=True).first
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
