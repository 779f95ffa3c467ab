"""Each builder, in a browser, from a blank file to one that validates."""

import re

import pytest
import yaml

from cardsmith.project.sources import check_one

expect = pytest.importorskip("playwright.sync_api").expect


def start(page, client, kind):
    path = client.post("/api/files", json={"kind": kind, "name": "Bo"}).json()["path"]
    page.goto(f"/#/builder?file={path}")
    return path


def field(within, label):
    return within.get_by_label(label, exact=True)


def purse(page, words):
    return page.get_by_role("button", name=words, exact=True)


def add(page, noun, choice=None):
    """Adds an entry, and returns it once its first field has the focus."""
    if choice:
        page.get_by_label(f"Which {noun} to add").first.select_option(label=choice)
    page.get_by_role("button", name=f"Add {noun}").first.click()
    entry = page.locator(".entry:focus-within")
    expect(entry).to_be_visible()
    return entry


def saved(page, file):
    """The file's data, once it has been saved with no fault at all."""
    expect(page.locator(".verdict")).to_have_text("Legal")
    page.get_by_role("button", name="Save now").click()
    expect(page.locator(".save")).to_have_text("Saved")
    assert check_one(file).checked.diagnostics == ()
    return yaml.safe_load(file.read_text(encoding="utf-8"))


def test_a_fighter_is_overspent_mended_and_saved(page, client, folder):
    file = folder / start(page, client, "fighter")
    page.get_by_role("button", name="Raise Medium", exact=True).click(click_count=3)
    expect(purse(page, "Stats: 60 of 75 left")).to_be_visible()
    field(page, "Armor").fill("13")
    expect(purse(page, "Stats: 5 over")).to_be_in_viewport()
    expect(page.locator('[data-title="Stats"]')).to_contain_text("overspent by 5 fate")
    field(page, "Armor").fill("1")
    field(page, "Mercy").fill("15")
    field(page, "Offense").fill("6")
    expect(field(page, "Offense")).to_have_accessible_description(re.compile("past its cap of 5"))
    field(page, "Offense").press("ArrowDown")
    add(page, "weapon", "Knife: +2/+0 dice, 20 fate").get_by_label("Fire").check()
    expect(purse(page, "Equipment: 20 of 70 left")).to_be_visible()
    add(page, "skill")
    page.keyboard.type("<b>Parkour</b>")
    expect(page.locator(".sheet").get_by_text("<b>Parkour</b>")).to_be_attached()
    data = saved(page, file)
    assert (data["stats"]["medium"], data["stats"]["offense"]) == (4, 5)
    assert data["weapons"] == [{"type": "knife", "descriptions": ["fire"]}]
    assert data["skills"][0]["name"] == "<b>Parkour</b>"
    assert "# Stage 1: 75 fate." in file.read_text(encoding="utf-8")


def test_an_npc_takes_a_style_from_the_folder_and_an_edit_is_undone(page, client, folder, heron):
    file = folder / start(page, client, "npc")
    field(page, "Style").select_option("heron.yaml")
    field(page, "Medium").fill("3")
    expect(purse(page, "Score: 100")).to_be_visible()
    add(page, "item").get_by_role("button", name="Remove").click()
    expect(page.locator(".entry")).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".entry")).to_have_count(1)
    data = saved(page, file)
    assert (data["style"], data["stats"]["medium"], len(data["items"])) == ("heron.yaml", 3, 1)


def test_a_contestant_spends_every_point_in_a_narrow_window(page, client, folder):
    page.set_viewport_size({"width": 390, "height": 800})
    file = folder / start(page, client, "contestant")
    for stat, rank in (("Power", "A"), ("Speed", "A"), ("Range", "B")):
        field(page.get_by_role("radiogroup", name=stat), rank).check()
    expect(purse(page, "Build points: 2 of 10 left")).to_be_in_viewport()
    add(page, "ability")
    page.keyboard.type("Rivet Storm")
    field(add(page, "technique"), "Builds on").select_option("Rivet Storm")
    data = saved(page, file)
    assert data["abilities"] == [{"name": "Rivet Storm", "cost": 1}]
    assert data["techniques"][0]["ability"] == "Rivet Storm"
    assert page.evaluate("document.documentElement.scrollWidth") == 390
