"""From an empty encounter to the awards, in a browser."""

import re

from cardsmith import load_fighter
from tests.studio.at_the_screen import asks, attack, button, change, order, rolls
from tests.studio.at_the_table import expect, expect_life, expect_marked, mark, offered
from tests.studio.brawl import write_brawlers
from tests.studio.encounter_page import build_encounter


def test_an_encounter_is_built_run_reloaded_and_awarded(page, folder):
    write_brawlers(folder)
    page.route("**/api/encounter/difficulty", lambda route: route.abort())
    build_encounter(page, "Night raid", party=["Kit"], foes=["Goon", "Goon"])
    page.get_by_role("button", name="Run it").click()
    page.get_by_label("The table rolls all of the foes").check()
    page.get_by_label("The table plays all of the foes").check()
    button(page, "Start the fight").click()
    for who, successes in (("Kit", 2), ("Goon 1", 0), ("Goon 2", 1)):
        rolls(page, who, successes)
    expect(order(page)).to_have_text(["Kit", "Goon 2", "Goon 1"])
    change(page, "Goon 1", {"Life": 12})
    attack(page, "Kit", "Goon 1")
    rolls(page, "Kit", 2)
    rolls(page, "Goon 1", 0)
    offered(page, "1a").click()
    expect_marked(page, "1a")

    page.reload()
    expect_marked(page, "1a")
    expect_life(page, "Goon 1", 12)
    mark(page, "offense", "2a")
    button(page, "Lock in").click()
    expect_life(page, "Goon 1", 0)
    expect(page.locator(".beat")).to_contain_text(["Goon 1 takes 4", "Goon 1 takes 8"])

    change(page, "Goon 2", {"Life": 4})
    attack(page, "Goon 2")
    rolls(page, "Goon 2", 0)
    rolls(page, "Kit", 0)
    attack(page, "Kit")
    rolls(page, "Kit", 1)
    rolls(page, "Goon 2", 0)
    mark(page, "offense", "1a")
    button(page, "Lock in").click()
    asks(page, "The party wins")
    earned = page.get_by_role("listitem", name="Kit")
    expect(earned).to_contain_text("2,500 → 3,900")
    expect(earned).to_contain_text("up 1 rank, +15 fate")
    assert load_fighter(folder / "kit.yaml").score == 2500
    button(page, "Award the scores").dblclick()
    expect(page.locator(".awarded")).to_contain_text("Awarded.")
    page.goto("/")
    page.get_by_role("link", name=re.compile("Night raid.*Over")).click()
    expect(page.locator(".awarded")).to_contain_text("Awarded.")
    expect(button(page, "Award the scores")).to_have_count(0)
    assert load_fighter(folder / "kit.yaml").score == 3900
