"""The GM's desk, in a browser."""

import pytest

from cardsmith.talos.files import change_record, open_record
from cardsmith.talos.model.tournament import Tournament
from cardsmith.talos.play import calls
from cardsmith.talos.play.saved_fight import SavedFight
from cardsmith.talos.play.tournament import rewound
from tests.studio.at_the_desk import (
    CUP,
    DUEL,
    begin_cup,
    begin_duel,
    choose,
    copied,
    group,
    region,
    result,
    rule,
    settled,
    write_entries,
)
from tests.studio.at_the_screen import asks, button, confirm
from tests.studio.at_the_table import expect
from tests.studio.narrow import clipped, nameless, too_small

AT_DUEL, AT_CUP = f"/#/desk?file={DUEL}", f"/#/desk?file={CUP}"


def matches(page, number):
    return region(page, f"Round {number}").get_by_role("group")


def test_an_event_from_the_entries_to_the_wish(page, folder):
    write_entries(folder)
    page.goto("/")
    page.get_by_role("link", name="New tournament").click()
    page.get_by_label("Name").fill("Cup")
    button(page, "Begin the tournament").click()
    button(page, "Bo’s entry").click()
    expect(region(page, "The post")).to_contain_text("Rain for Bo")
    entry = copied(page)
    assert "[b]" in entry
    assert "Flare" in entry
    assert "proud" not in entry
    (hero, foe), (other, _) = (
        match.names for match in open_record(folder / CUP, Tournament).rounds[0].matches
    )

    button(matches(page, 1).first, "Open the match").click()
    assert f"{hero} against {foe}" in copied(page)
    choose(page, "Contest")
    choose(page, hero)
    attacker, target = group(page, f"{hero} acts"), group(page, f"{foe} answers")
    attacker.get_by_label("Using").select_option(label="Arc (technique)")
    expect(page.locator(".odds")).to_contain_text("32.5% It lands, for 2 light injuries")
    for side, die in ((attacker, "15"), (target, "4")):
        side.get_by_text("Traits, dice and more").click()
        side.get_by_label("The table’s die", exact=True).fill(die)
    page.get_by_label("Your narration").fill("Sparks fly.")
    settled(page)

    page.reload()
    expect(page.get_by_label("Your narration")).to_have_value("Sparks fly.")
    expect(page.locator(".odds")).to_contain_text("100.0% It lands")
    button(page, "Roll the contest").click()
    expect(region(page, foe).locator(".states")).to_contain_text("burning")
    post = copied(page)
    assert post.startswith(f"[i]Sparks fly.[/i]\n[b]{hero} starts a contest with power;")
    assert "15, +3 Arc = 18" in post
    rule(page, "Concede")
    choose(page, foe)
    button(page, "Concede the fight").click()
    button(page, "Record the win").click()

    expect(matches(page, 1).first.locator(".won")).to_contain_text(hero)
    result(page, matches(page, 1).last, f"{other} won")
    button(matches(page, 2), "Open the match").click()
    page.get_by_text("Let the computer play").click()
    button(page, "The rest of the fight").click()
    page.get_by_role("button", name="Undo all").click()
    rule(page, "Concede")
    choose(page, other)
    button(page, "Concede the fight").click()
    asks(page, f"{hero} won")
    page.get_by_role("link", name="The bracket").click()
    button(matches(page, 2), "Record the win").click()
    expect(region(page, f"{hero} wins the wish")).to_contain_text(f"Rain for {hero}'s valley.")
    assert f"[b]{hero} wins the tournament, and the wish.[/b]" in copied(page)
    assert open_record(folder / CUP, Tournament).standing(hero).boilers == 4
    page.get_by_role("main").get_by_role("link", name="Print").click()
    expect(page.get_by_role("checkbox", checked=True)).to_have_accessible_name("Cup tournament")


def test_real_people_come_late_and_go_missing(page, folder):
    begin_cup(folder)
    write_entries(folder, ["Eve"])
    page.goto(AT_CUP)
    button(page, "Add a latecomer").click()
    page.get_by_label("Who", exact=True).select_option(label="Eve")
    confirm(page, "Add")
    expect(region(page, "Round 1")).to_contain_text("Eve has a bye")
    button(page, "Hide parts").click()
    page.get_by_label("Where").fill("the belfry")
    confirm(page, "Hide")
    expect(region(page, "For the GM only")).to_contain_text("the belfry")
    button(page, "Parts found").click()
    page.get_by_label("Who", exact=True).select_option("Eve")
    confirm(page, "Hand them over")
    expect(page.get_by_role("row", name="Eve").get_by_role("cell").nth(1)).to_have_text("2")
    assert "belfry" not in copied(page)
    result(page, matches(page, 1).first, "Both are absent")
    expect(matches(page, 1).first).to_contain_text("Both were absent")
    page.keyboard.press("Control+z")
    expect(button(matches(page, 1).first, "Open the match")).to_be_visible()
    button(page, "The computer plays the round").click()
    expect(matches(page, 2)).to_have_count(1)
    button(page, "Undo all 2").click()
    expect(matches(page, 2)).to_have_count(0)


def open_a_match(page, folder):
    """With parts hidden. Gives the match's two names."""
    names = begin_cup(folder).rounds[0].matches[0].names
    page.goto(AT_CUP)
    button(page, "Hide parts").click()
    page.get_by_label("Where").fill("the belfry")
    confirm(page, "Hide")
    button(matches(page, 1).first, "Open the match").click()
    return names


@pytest.mark.parametrize("size", [(1440, 900), (768, 1024)])
def test_a_search_shows_its_result_and_what_lies_hidden(page, folder, size):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    open_a_match(page, folder)
    page.get_by_text("Let the computer play").click()
    for call in ("Search", "Pass", "Search"):
        choose(page, call)
        page.keyboard.press("Control+Enter")
        expect(button(page, "Copy the post")).to_be_focused()
        expect(page.get_by_role("radio", name=call)).not_to_be_checked()
    secrets = region(page, "For the GM only")
    expect(secrets.locator(".news").last).to_be_in_viewport(ratio=0.9)
    expect(button(page, "Copy the post")).to_be_in_viewport()
    expect(secrets).to_contain_text("the belfry: 1 boiler, 1 gas tank")
    assert "belfry" not in copied(page)


def test_a_fight_says_when_the_bracket_has_another_result(page, folder):
    hero, foe = open_a_match(page, folder)
    rule(page, "Concede")
    choose(page, foe)
    button(page, "Concede the fight").click()
    button(page, "Record the win").click()
    page.get_by_role("link", name="See the fight").click()
    expect(region(page, f"{hero} won")).to_contain_text(f"Cup has this match’s result: {hero} won.")
    button(page, "Undo").click()
    expect(region(page, "The match is decided")).to_contain_text("undo that in the bracket")
    change_record(folder / CUP, Tournament, lambda cup: rewound(cup, 1))
    expect(region(page, "The match is decided")).to_have_count(0)


def test_a_double_click_enters_one_call(page, folder):
    begin_duel(folder, calls.Pass("Ann"))
    page.goto(AT_DUEL)
    choose(page, "Pass")
    button(page, "Enter the pass").click()
    button(page, "Roll speed").dispatch_event("click", {"detail": 2})
    choose(page, "Gambit")
    expect(region(page, "The next call")).to_contain_text("the post then names it")
    expect(page.get_by_role("radio", name="A wrong guess")).to_be_checked()
    choose(page, "Secretly proud")
    button(page, "Enter the gambit").click()
    expect(region(page, "The post")).to_contain_text("Secretly proud")
    entered = [type(step.call) for step in open_record(folder / DUEL, SavedFight).steps]
    assert entered == [calls.Pass, calls.Pass, calls.Stir]


def test_the_lobby_opens_a_contestant(page, folder):
    write_entries(folder)
    page.goto("/#/desk")
    region(page, "Your contestants").get_by_role("link", name="Ann").click()
    expect(button(page, "Add ability")).to_be_visible()


def test_an_entry_is_shown_from_its_top_on_a_tablet(page, folder):
    begin_cup(folder)
    page.set_viewport_size({"width": 768, "height": 700})
    page.goto(AT_CUP)
    button(page, "Ann’s entry").click()
    expect(region(page, "The post").get_by_text("Ann", exact=True)).to_be_in_viewport()


def test_the_terminals_change_is_shown_and_a_stale_call_refused(page, folder):
    def passes(who):
        change_record(folder / DUEL, SavedFight, lambda saved: saved.after(calls.Pass(who)))

    begin_duel(folder)
    page.goto(AT_DUEL)
    page.get_by_label("Your narration").fill("Kept.")
    passes("Ann")
    expect(page.get_by_text("changed in another tab or in the terminal")).to_be_visible()
    expect(group(page, "Bo acts")).to_be_visible()
    page.route("**/fight/enter", lambda route: (passes("Bo"), route.continue_()))
    button(page, "Roll the contest").click()
    expect(page.get_by_text("so it was not made")).to_be_visible()
    expect(page.get_by_label("Your narration")).to_have_value("Kept.")
    assert len(open_record(folder / DUEL, SavedFight).steps) == 2
    (folder / DUEL).write_text("kind: talos-fight\n")
    expect(page.get_by_text("This fight cannot be opened")).to_be_visible()


def test_discords_parts_are_copied_one_by_one_without_the_clipboard_api(page, folder):
    begin_duel(folder, *[calls.Pass(who) for who in ("Ann", "Bo") * 60])
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.add_init_script(
        "window.board = navigator.clipboard; delete Navigator.prototype.clipboard;"
    )
    page.goto(AT_DUEL)
    page.get_by_label("Format").select_option("discord")
    page.get_by_label("It tells").select_option("whole")
    button(page, "Copy part 1 of 2").focus()
    parts = []
    for number in (1, 2):
        page.keyboard.press("Enter")
        expect(button(page, f"Copied part {number} of 2")).to_be_visible()
        parts.append(page.evaluate("board.readText()"))
    assert max(map(len, parts)) <= 2000
    assert "".join(parts).count("passes.**") == 120


def test_a_single_fight_by_keyboard(page, folder):
    write_entries(folder)
    page.goto("/#/desk?begin=fight")
    page.get_by_label("Distance").select_option("long")
    button(page, "Begin the fight").press("Enter")
    page.get_by_role("radio", name="Who is first?").press("ArrowRight")
    expect(group(page, "Ann acts")).to_contain_text("Out of range: Salve")
    page.keyboard.press("Control+Enter")
    expect(region(page, "The post")).to_contain_text("Ann starts a contest")
    expect(button(page, "Copy the post")).to_be_focused()
    page.keyboard.press("Control+z")
    expect(region(page, "The post")).not_to_contain_text("Ann starts a contest")


@pytest.mark.parametrize("size", [(1024, 768), (768, 1024)])
def test_it_fits_a_tablet(page, folder, size):
    def fits():
        assert (clipped(page), too_small(page), nameless(page)) == ([], [], [])

    begin_duel(folder, calls.Hurt("Ann", 9), calls.Adjust("Ann", 3), calls.Adjust("Bo", 1))
    begin_cup(folder)
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.goto(AT_DUEL)
    group(page, "Ann acts").get_by_text("Traits, dice and more").click()
    fits()
    page.goto(AT_CUP)
    button(page, "Change Ann").click()
    page.get_by_role("radio", name="Builds a steam machine").check()
    fits()
    button(page, "Cancel").click()
    page.goto("/#/desk?begin=tournament")
    asks(page, "Your contestants")
    fits()
