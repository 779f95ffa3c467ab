"""The track rules, against cases worked by hand and a plain second reading of the rules."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsmith.documents.rulesets import default_ruleset
from tests.samples import HERON, check, edited, places

BOTTOM = "[erased, heavy, energy, heavy, unblockable, heavy, erased]"
WIDTHS = (3, 4, 5, 6, 7)
REQUIRED = {"light": 1, "taunt": 1, "medium": 2, "grab": 2, "regain": 2} | dict.fromkeys(
    ("heavy", "unblockable", "energy", "recycle"), 3
)


def test_two_heavies_on_tier_one_cost_four():
    checked = check(edited(("[light, heavy, light]", "[heavy, heavy, light]")))
    assert checked.value.offense.cost == 4


def test_a_shortfall_names_each_raised_symbol_and_what_to_erase():
    text = edited(("heavy, light]", "heavy, grab]"), ("heavy, erased]", "heavy, light]"))
    (fault,) = check(text).diagnostics
    assert (fault.code, fault.severity, fault.line, fault.column) == ("tier-cost", "error", 7, 15)
    assert fault.advice == (
        "heavy at 1b is raised 2 tiers and grab at 1c 1; 1 box is erased; erase 2 more"
    )


@pytest.mark.parametrize(
    ("change", "place", "advice"),
    [
        (("[erased, heavy,", "[erased, erased,"), ("over-erased", 11, 8), "restore 1"),
        (("2b: [3c]", "2b: [3c, 3e]"), ("bad-link", 13, 14), "2b can link to 3b or 3c"),
        (("2b: [3c]", "4a: [5a, 5b]"), ("bad-link", 13, 10), "5a, which is erased"),
        (("2b: [3c]", "2z: [3c]"), ("bad-link", 13, 5), "no box '2z'"),
        (("2b: [3c]", "2b: [1a]"), ("bad-link", 13, 10), "not directly under"),
        (("2b: [3c]", "2b: []"), ("dead-end", 13, 5), "link it to 3b or 3c"),
        (("grab", "dodge"), ("wrong-track", 8, 16), "dodge at 2b belongs on the defense track"),
        (("medium, taunt]", "medium]"), ("track-shape", 8, 7), "add a symbol for 2d"),
        (("medium, taunt]", "medium, taunt, grab]"), ("track-shape", 8, 37), "remove 1"),
        ((f"    - {BOTTOM}\n", ""), ("track-shape", 6, 3), "has 4 tiers, and needs 5"),
        (("[erased, heavy,", "[erasd, heavy,"), ("unknown-word", 11, 8), "'erased'"),
    ],
)
def test_one_slip_gets_one_fault(change, place, advice):
    checked = check(edited(change))
    assert places(checked) == [place]
    assert advice in checked.diagnostics[0].advice


def test_erasing_starts_at_the_bottom():
    text = edited(("[erased, heavy,", "[light, heavy,"), ("heavy, regain,", "heavy, erased,"))
    assert places(check(text)) == [("erase-order", 10, 22)]


def test_a_box_behind_an_unreachable_box_is_unreachable_too():
    checked = check(edited(("2b: [3c]", "2a: [3b]\n    2b: [3c]\n    2c: [3c, 3d]")))
    assert places(checked) == [("unreachable", 9, 8), ("unreachable", 10, 8)]


def test_every_fault_shows_in_one_run():
    text = edited(
        ("author", "autor"),
        ("grab", "grabb"),
        ("heavy, light]", "heavy, heavy]"),
        ("2b: [3c]", "2b: [3e]"),
        ("[light-block,", "[light,"),
    )
    assert [d.code for d in check(text).diagnostics] == [
        "unknown-key",
        "tier-cost",
        "unknown-word",
        "bad-link",
        "wrong-track",
    ]


def test_equal_tiers_link_three_ways_with_a_reach_of_one():
    rules = default_ruleset().overridden({"turbo": {"template": {"widths": [3, 3], "reach": 1}}})
    rows = {"tiers": [["taunt"] * 3] * 2}
    style = check(json.dumps({"name": "Flat", "offense": rows, "defense": rows}), rules).require()
    assert style.offense.below["1a"] == ("2a", "2b")
    assert style.offense.below["1b"] == ("2a", "2b", "2c")


def name(tier, place):
    return f"{tier}{'abcdefg'[place]}"


@st.composite
def tracks(draw):
    random = draw(st.randoms(use_true_random=True))
    erasing = [0, 0, 0.02, random.choice((0, 0.3)), random.choice((0.4, 0.8, 1))]
    tiers = [
        ["erased" if random.random() < share else random.choice([*REQUIRED]) for _ in range(width)]
        for width, share in zip(WIDTHS, erasing, strict=True)
    ]
    links = {}
    for _ in range(random.randrange(5)):
        tier = random.randrange(1, 5)
        place = random.randrange(WIDTHS[tier - 1])
        near = [p for p in range(place, place + 3) if p < WIDTHS[tier] and random.random() < 0.4]
        links[name(tier, place)] = [name(tier + 1, p) for p in near]
    return {"tiers": tiers, "links": links}


def faults_by_the_book(track):
    live = {
        (tier, place): symbol
        for tier, row in enumerate(track["tiers"], 1)
        for place, symbol in enumerate(row)
        if symbol != "erased"
    }
    cost = sum(max(0, REQUIRED[symbol] - tier) for (tier, _), symbol in live.items())
    erased = sum(WIDTHS) - len(live)
    codes = {"tier-cost"} if cost > erased else {"over-erased"} if cost < erased else set()
    if any("erased" in row for row in track["tiers"][: max(live)[0] - 1]):
        codes.add("erase-order")
    reached = {box for box in live if box[0] == 1}
    for tier, width in enumerate(WIDTHS, 1):
        for place in range(width):
            box = (tier, place)
            under = [b for b in ((tier + 1, place), (tier + 1, place + 1)) if b in live]
            legal = {name(*b): b for b in under if box in live}
            written = track["links"].get(name(*box), [*legal])
            if set(written) - set(legal):
                codes.add("bad-link")
            elif legal and not written:
                codes.add("dead-end")
            if box in reached:
                reached |= {legal[target] for target in written if target in legal}
    return codes, cost, len(live) - len(reached)


@settings(max_examples=300)
@given(tracks())
def test_random_tracks_get_the_faults_that_the_rules_give(track):
    checked = check(
        f"name: Random\noffense: {json.dumps(track)}\n{HERON[HERON.index('defense:') :]}"
    )
    found = [fault.code for fault in checked.diagnostics]
    codes, cost, unreachable = faults_by_the_book(track)
    assert set(found) - {"unreachable"} == codes
    assert found.count("unreachable") == unreachable
    assert checked.value.offense.cost == cost
