"""A project under whose rules the bundled styles are not legal."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


def test_a_lone_style_is_told_what_it_needs_and_plays_itself(page, client, folder):
    rules = "kind: ruleset\nturbo: {template: {widths: [4, 4, 4, 4], reach: 1}}\n"
    (folder / "square.yaml").write_text(rules)
    (folder / "cardsmith.yaml").write_text("rules: square.yaml\n")
    page.goto("/#/table")
    page.get_by_role("link", name="Make a style to play with").click()
    expect(page.get_by_text("so they are not offered")).to_be_visible()
    expect(page.locator(".tile")).to_have_count(1)

    client.post("/api/files", json={"kind": "style", "name": "One"})
    page.get_by_role("link", name="One").click()
    expect(page.get_by_text("Make a second style to compare with")).to_have_count(2)
    expect(page.get_by_role("button", name="Try again")).to_have_count(0)
    page.get_by_role("link", name="Play it").click()
    expect(page.get_by_label("Fighter or style").last).to_have_value("one.yaml")
    page.get_by_role("button", name="Fight!").click()
    expect(page.locator(".arena")).to_be_visible()

    page.goto("/#/style?file=one.yaml")
    client.post("/api/files", json={"kind": "style", "name": "Two"})
    expect(page.locator(".rates")).to_contain_text("Two")
