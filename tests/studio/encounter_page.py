"""Working the encounter builder, in a browser."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


def side(page, name):
    return page.get_by_role("region", name=name.title(), exact=True)


def entry(page, name):
    return page.get_by_role("group", name=name, exact=True)


def add(page, to, label):
    summary = side(page, to).locator(".spread .hint")
    before = summary.text_content()
    page.get_by_label(f"Who joins the {to}").select_option(label=label)
    page.get_by_role("button", name=f"Add to the {to}").click()
    expect(summary).not_to_have_text(before)


def build_encounter(page, name, party=(), foes=()):
    """From the front page to the builder, where it is left unsaved."""
    page.goto("/")
    page.get_by_role("button", name="New encounter").click()
    page.get_by_role("dialog").get_by_label("Name").fill(name)
    page.get_by_role("button", name="Create").click()
    for to, labels in (("party", party), ("foes", foes)):
        for label in labels:
            add(page, to, label)
