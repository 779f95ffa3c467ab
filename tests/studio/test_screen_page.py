"""The GM's screen, in a browser."""

import re

import pytest

from cardsmith.turbo.saved.files import change_fight, open_fight
from tests.studio.at_the_screen import asks, attack, button, change, confirm, order, rolls
from tests.studio.at_the_table import expect, expect_life, mark
from tests.studio.brawl import FIGHT, begin_brawl, won_by_kit, write_brawl
from tests.studio.helpers import box
from tests.studio.narrow import clipped, nameless, too_small

SCREEN = f"/#/screen?file={FIGHT}"
LONG = "Sergeant Maximiliana Featherstonehaugh of the Watch"
TABLETS = [(1024, 768), (768, 1024)]


def test_a_split_roll_marks_no_box_twice(page, folder):
    begin_brawl(folder)
    page.goto(SCREEN)
    attack(page, "Kit", "Goon 1", "Goon 2")
    asks(page, "Kit rolls 3 dice")
    page.get_by_label("Or type the faces").fill("61")
    button(page, "Enter").click()
    expect(page.locator(".question .problem")).to_contain_text("3")
    page.get_by_label("Or type the faces").fill("614")
    button(page, "Enter").click()
    rolls(page, "Goon 1", 0)
    rolls(page, "Goon 2", 0)
    button(page, "Raise Goon 1").click()
    expect(page.get_by_text("2 more to give.")).to_be_visible()
    expect(button(page, "Split")).to_be_disabled()
    button(page, "Raise Goon 2").dblclick()
    button(page, "Split").click()
    mark(page, "offense", "1a")
    button(page, "Lock in").click()
    expect(box(page, "1a")).to_have_accessible_name(re.compile("against another opponent"))
    expect(box(page, "1a")).to_be_disabled()
    mark(page, "offense", "1b 2c")
    button(page, "Lock in").click()
    asks(page, "The party wins")


def test_the_gm_rules_and_takes_it_back(page, folder):
    begin_brawl(folder)
    page.goto(SCREEN)
    change(page, "Kit", {"Spirit": 1, "Extra dice": 2, "Because of": "<b>high</b> ground"})
    expect(page.locator(".roster")).to_contain_text("<b>high</b> ground")
    expect(page.get_by_role("button", name="Attack")).to_contain_text("5 dice")
    change(page, "Kit", {"Take off +2 dice (<b>high</b> ground)": True})
    expect(page.get_by_role("button", name="Attack")).to_contain_text("3 dice")
    change(page, "Goon 2", {"Take out of the fight, with no score for anyone": True})
    button(page, "Bring in").click()
    page.get_by_label("Who", exact=True).select_option(label="Goon")
    confirm(page, "Bring in")
    button(page, "Turn order").click()
    for name in ("Kit", "Goon 1", "Lee", "2. Goon 1", "Goon 3"):
        button(page, name).click()
    confirm(page, "Use this order")
    expect(order(page)).to_have_text(["Kit", "Lee", "Goon 3", "Goon 1", "Goon 2"])
    button(page, "End the fight").click()
    page.get_by_role("radio", name="The foes").check()
    confirm(page, "End it")
    asks(page, "The foes win")
    button(page, "Undo entry").click()
    asks(page, "Kit’s turn")
    saved = open_fight(folder / FIGHT)
    corners = saved.fight.corners
    assert (saved.result, corners["Kit"].spirit, corners["Goon 2"].standing) == (None, 1, False)


def test_cardsmith_chooses_and_rolls_when_asked(page, folder):
    begin_brawl(folder, lambda saved: saved.answer("attack"))
    page.goto(SCREEN)
    button(page, "Choose for me").click()
    asks(page, "Kit rolls")
    button(page, "Roll for me").click()
    # Under these rules every die succeeds.
    expect(page.get_by_role("region", name="The log")).to_contain_text("3 successes")


def test_the_computers_markings_can_be_seen_on_their_cards(page, folder):
    def played(saved):
        saved = saved.seated("foes", "computer").answer("attack").answer(["Goon 1"])
        return saved.answer(1).answer(1).answer("1b")

    begin_brawl(folder, played)
    page.goto(SCREEN)
    page.locator("summary", has_text="Kit attacks with 1b").click()
    for card in ("Kit’s offense card", "Goon 1’s defense card"):
        expect(page.get_by_role("group", name=card)).to_be_visible()


def test_a_change_elsewhere_is_noticed_and_a_late_entry_refused(page, folder):
    begin_brawl(folder)
    page.goto(SCREEN)
    button(page, "Change Lee").click()
    page.get_by_label("Life", exact=True).fill("1")
    change_fight(folder / FIGHT, lambda saved: saved.with_life("Lee", 30))
    expect(page.get_by_text("changed in another tab or in the terminal")).to_be_visible()
    confirm(page, "Apply")
    expect(page.get_by_text("so it was not made")).to_be_visible()
    expect_life(page, "Lee", 30)


def test_a_broken_file_is_explained_and_comes_back_once_mended(page, folder):
    begin_brawl(folder)
    page.goto(SCREEN)
    asks(page, "Kit’s turn")
    whole = (folder / FIGHT).read_bytes()
    (folder / FIGHT).write_bytes(whole + b"oops: [\n")
    expect(page.get_by_text("cannot be opened")).to_be_visible()
    expect(page.get_by_role("button", name="Attack")).to_have_count(0)
    (folder / FIGHT).write_bytes(whole)
    asks(page, "Kit’s turn")


def test_a_turn_by_keyboard_alone(page, folder):
    def at(target, *keys):
        expect(target).to_be_focused()
        for key in keys:
            page.keyboard.press(key)

    begin_brawl(folder)
    page.goto(SCREEN)
    at(page.get_by_role("button", name="Attack"), "Enter")
    at(page.get_by_role("checkbox", name="Goon 1"), "Space", "Enter")
    at(button(page, "0 successes"), "Tab", "Enter")
    asks(page, "Goon 1 rolls")
    at(button(page, "0 successes"), "Enter")
    at(box(page, "1a"), "Enter")
    at(button(page, "Lock in"), "Enter")
    expect(page.locator("#spoken")).to_contain_text("Goon 1 is knocked out")
    at(page.get_by_role("button", name="Attack"), "Control+z")
    expect_life(page, "Goon 1", 4)


@pytest.mark.parametrize(("width", "height"), [*TABLETS, (360, 700)])
def test_every_step_fits_and_can_be_worked_by_a_finger(page, folder, width, height):
    def check():
        assert page.evaluate("() => document.documentElement.scrollWidth") <= width
        # A card is as wide as a phone, and no wider.
        small = [name for name in too_small(page) if width > 360 or not re.match(r"\d[a-z] ", name)]
        assert (clipped(page), nameless(page), small) == ([], [], [])

    page.set_viewport_size({"width": width, "height": height})
    begin_brawl(folder)
    page.goto("/#/screen")
    asks(page, "Go on with a fight")
    check()
    page.goto("/#/screen?file=brawl.yaml")
    page.get_by_text("More", exact=True).click()
    check()
    page.goto(SCREEN)
    for name in ("Change Kit", "Bring in", "Turn order", "End the fight"):
        button(page, name).click()
        check()
        confirm(page, "Cancel")
    steps = [
        ("Whom does", lambda saved: saved.answer("attack")),
        ("Kit rolls", lambda saved: saved.answer(["Goon 1", "Goon 2"])),
        ("Split the roll", lambda saved: saved.answer(3).answer(1).answer(1)),
        ("Mark your attack", lambda saved: saved.answer([2, 1])),
    ]
    for title, step in steps:
        change_fight(folder / FIGHT, step)
        asks(page, title)
        check()
    mark(page, "offense", "1a 2a")
    check()
    change_fight(folder / FIGHT, won_by_kit)
    expect(button(page, "Award the scores")).to_be_visible()
    check()


def test_twelve_a_side_are_all_in_view_on_a_tablet(page, folder):
    write_brawl(folder)
    goon = folder / "goon.yaml"
    goon.write_text(goon.read_text().replace("Goon", LONG))
    sides = "party: [{source: goon.yaml, count: 12}]\nfoes: [{source: goon.yaml, count: 12}]"
    (folder / "brawl.yaml").write_text(f"kind: encounter\nname: Riot\n{sides}\n")
    page.goto("/#/screen?file=brawl.yaml")
    expect(button(page, "Start the fight")).to_be_in_viewport(ratio=1)
    button(page, "Start the fight").click()
    rows = page.locator(".roster > li")
    expect(rows).to_have_count(24)
    for width, height in TABLETS:
        page.set_viewport_size({"width": width, "height": height})
        for row in rows.all():
            expect(row).to_be_in_viewport(ratio=0.99)
        expect(rows.last.locator(".number")).to_be_in_viewport(ratio=0.99)
        assert too_small(page) == []
    page.set_viewport_size({"width": 1024, "height": 768})
    button(page, "Turn order").click()
    expect(button(page, "Use this order")).to_be_in_viewport(ratio=1)
    confirm(page, "Use this order")
    page.get_by_role("button", name="Attack").click()
    asks(page, "Whom does")
    assert clipped(page) == []


def test_the_turn_order_scrolls_to_whose_turn_it_is(page, folder):
    begin_brawl(folder)
    page.set_viewport_size({"width": 1024, "height": 200})
    page.goto(SCREEN)
    asks(page, "Kit’s turn")
    expect(page.locator(".roster > li").last).not_to_be_in_viewport(ratio=0.9)

    def last_fighters_turn(saved):
        for _ in range(3):
            saved = saved.answer("recover").leave_to_cardsmith()
        return saved

    change_fight(folder / FIGHT, last_fighters_turn)
    expect(page.locator(".roster [aria-current]", has_text="Goon 2")).to_be_in_viewport(ratio=0.9)


def test_an_encounter_offers_its_unfinished_fight_before_a_new_one(page, folder):
    begin_brawl(folder)
    page.goto("/#/screen?file=brawl.yaml")
    expect(button(page, "Start a new fight")).to_be_visible()
    page.get_by_role("link", name="Round 1, Kit’s turn").click()
    asks(page, "Kit’s turn")
    change_fight(folder / FIGHT, won_by_kit)
    page.goto("/#/screen")
    finished = page.get_by_role("region", name="Finished fights")
    expect(finished.get_by_role("link")).to_contain_text(FIGHT)
    expect(page.get_by_text("Go on with a fight")).to_have_count(0)
    page.get_by_role("link", name="brawl.yaml").click()
    expect(button(page, "Start the fight")).to_be_visible()
    expect(page.get_by_text("No score can be kept")).to_have_count(0)


def test_the_lobby_leads_on_from_an_empty_folder_and_from_errors(page, folder):
    page.goto("/#/screen")
    expect(button(page, "Import a spreadsheet")).to_be_visible()
    page.get_by_role("link", name="Ambush at the docks").click()
    expect(page.get_by_text("No score can be kept for Kaede")).to_be_visible()
    (folder / "raid.yaml").write_text("kind: encounter\nname: Raid\nparty: [gone]\nfoes: [pip]\n")
    page.go_back()
    page.get_by_role("link", name="It has errors").click()
    expect(page.get_by_role("group", name="Gone")).to_contain_text("There is no file")


def test_a_slow_entry_says_that_the_computer_is_at_work(page, folder):
    begin_brawl(folder)
    held = []
    page.route("**/api/screen/entries", lambda route: held.append(route))
    page.goto(SCREEN)
    page.get_by_role("button", name="Attack").click()
    expect(page.get_by_text("The computer is thinking")).to_be_in_viewport()
    held[0].continue_()
    asks(page, "Whom does")
    expect(page.get_by_text("The computer is thinking")).to_have_count(0)


def test_a_players_fighter_is_not_brought_in_twice(page, folder):
    begin_brawl(folder)
    page.goto(SCREEN)
    button(page, "Bring in").click()
    who = page.get_by_label("Who", exact=True)
    expect(who).to_have_value("")
    expect(who.locator("[label=Yours] option")).to_have_text(["Goon"])
