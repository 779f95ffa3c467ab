"""Steps at the GM's screen, for its browser tests."""

import re

from tests.studio.at_the_table import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def asks(page, title):
    expect(page.get_by_role("heading", name=title)).to_be_visible()


def rolls(page, who, successes):
    asks(page, f"{who} rolls")
    page.get_by_role("button", name=re.compile(f"^{successes} success")).click()


def attack(page, who, *targets):
    asks(page, f"{who}’s turn")
    page.get_by_role("button", name="Attack").click()
    for target in targets:
        page.get_by_role("checkbox", name=target).check()
    if targets:
        button(page, "Attack").click()


def change(page, who, fields):
    button(page, f"Change {who}").click()
    for label, value in fields.items():
        field = page.get_by_role("dialog").get_by_label(label, exact=True)
        field.set_checked(value) if isinstance(value, bool) else field.fill(str(value))
    confirm(page, "Apply")


def confirm(page, action):
    button(page.get_by_role("dialog"), action).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def order(page):
    return page.get_by_role("list", name="Turn order").get_by_role("heading")
