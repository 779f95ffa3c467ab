import random
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from cardsmith.documents.rulesets import default_ruleset
from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.shapes import Rect
from cardsmith.talos.art import standings
from cardsmith.talos.art.bracket import bracket
from cardsmith.talos.art.bracket_tree import ends_of, parts_of
from cardsmith.talos.play.tournament import add, begin, find, forfeit, hide, record
from tests.drawing.reading import leaves, lines_of, pdf_text
from tests.talos.art.helpers import JOANNA, assert_legible_within, placed, tournament_of


@pytest.mark.parametrize("count", [4, 5, 7, 11, 17, 33, 64])
@pytest.mark.parametrize("share", [0, 0.6, 1])
def test_the_tree_holds_every_match_once_and_no_lines_cross(count, share):
    tournament = tournament_of(count, int((count - 1) * share))
    (final,) = ends = ends_of(tournament)
    bouts = [bout for part in parts_of(ends) for bout in part.bouts]

    def at_round(number):
        return [bout for bout in final.since(1) if bout.round == number]

    assert sum(len(bout.seats) == 2 for bout in bouts) == count - 1
    for number, size in enumerate(tournament.round_sizes, 1):
        assert sum(len(bout.seats) for bout in at_round(number)) == size
    for draw in tournament.rounds:
        pairs = {bout.seats for bout in at_round(draw.number) if len(bout.seats) == 2}
        assert pairs == {match.names for match in draw.matches}
    for earlier, later in pairwise(tournament.rounds):
        winners = [bout.winner for bout in at_round(earlier.number)]
        assert winners == [name for bout in at_round(later.number) for name in bout.seats]


@pytest.mark.parametrize(("count", "pages"), [(4, 1), (8, 1), (13, 1), (16, 1), (32, 2), (64, 3)])
def test_a_finished_bracket_names_each_seat_and_the_champion(count, pages):
    tournament = tournament_of(count, count - 1)
    drawings = bracket(tournament, Setup())
    text = pdf_text(*drawings)
    assert len(drawings) == pages
    for each in tournament.standings:
        champion = each.name == tournament.champion
        seats = each.wins + each.byes + (not champion)
        assert text.count(each.name) == seats + 1 + champion
    assert f"{tournament.champion} {count} {count}" in text
    for page in drawings:
        assert_legible_within(page, 28, 5.5)
        names = sorted((round(x), y) for t, x, y, _ in placed(page) if "Entrant" in t.content)
        assert all(a[0] != b[0] or b[1] - a[1] > 9 for a, b in pairwise(names))


def test_byes_forfeits_and_holdings_in_an_unfinished_tournament():
    tournament = tournament_of(5)
    match = tournament.rounds[0].matches[0]
    text = pdf_text(*bracket(forfeit(tournament, match.first), Setup("mono")))
    # Five start, then three: a bye in each of those rounds.
    assert (text.count("bye†"), text.count("by forfeit")) == (2, 1)
    assert f"{match.first} Left the city 0 0 0" in text
    assert f"{match.second} Still in 1 2 2" in text


def test_a_name_too_long_for_its_seat_is_whole_in_the_standings():
    name = " ".join(f"word{number}" for number in range(28))
    entrants = [replace(JOANNA, name=each) for each in (name, *"ABCDEFGHIJKLMNO")]
    text = pdf_text(*bracket(begin("Open", entrants, seed=1), Setup()))
    assert "…" in text
    assert name in text


def test_the_standings_of_a_huge_tournament_run_on():
    text = pdf_text(*bracket(tournament_of(130), Setup("mono")))
    assert text.count("Still in") == 130


def holding(boilers, count=4):
    rules = default_ruleset().overridden({"talos": {"tournament": {"boilers": boilers}}})
    entrants = [replace(JOANNA, name=f"Entrant {n:03}", ruleset=rules) for n in range(count)]
    return begin("Open", entrants, seed=1)


@pytest.mark.parametrize("boilers", [0, 1, 5, 6, 7, 8, 100])
def test_holdings_are_pictures_that_stand_apart_or_else_one_and_a_number(monkeypatch, boilers):
    mark = (1, 2, 3)

    def square(name, theme, x, y, size):
        return Rect(x - size / 2, y - size / 2, size, size, mark)

    monkeypatch.setattr(standings, "icon", square)
    (page,) = bracket(holding(boilers), Setup())
    icons = [
        (*where.apply(shape.x, shape.y), shape.width)
        for shape, where in leaves(page.shapes)
        if isinstance(shape, Rect) and shape.fill == mark
    ]
    assert all(a[1] != b[1] or abs(a[0] - b[0]) >= a[2] >= 12 for a, b in combinations(icons, 2))
    counted = pdf_text(page).count(f"×{boilers}")
    # Each of the four has one gas tank too.
    assert (len(icons), counted) in [(4 * (boilers + 1), 0), (4 * 2, 4)]
    assert_legible_within(page, 28, 5.5)


@pytest.mark.parametrize("count", [4, 9])
def test_a_huge_holding_stays_on_one_line(count):
    tournament = holding(1, count)
    rich = replace(tournament.standings[0], boilers=25600, gas_tanks=25601)
    (page,) = bracket(tournament.with_standings(rich), Setup())
    assert {"25600", "25601"} <= {line.text for line in lines_of(page) if line.size >= 7}


def test_a_latecomer_has_a_seat_that_nothing_feeds():
    tournament = add(tournament_of(6, 3), replace(JOANNA, name="Late"))
    (bout,) = (b for b in ends_of(tournament)[-1].since(1) if "Late" in b.seats)
    (feeder,) = bout.feeders
    assert (bout.round, bout.seats[bout.seat_fed_by(feeder)]) == (2, feeder.winner)
    assert pdf_text(*bracket(tournament, Setup())).count("no. 7 joined late") == 1


def test_a_match_that_nobody_won_leads_nowhere():
    tournament = tournament_of(4)
    absent, played = tournament.rounds[0].matches
    tournament = forfeit(tournament, *absent.names)
    won = record(tournament, played.first)
    assert [bout.seats for bout in ends_of(won)] == [absent.names, played.names]
    text = pdf_text(*bracket(won, Setup()))
    assert ("both absent" in text, "THE WISH" in text, "FINAL" in text) == (True, True, False)
    text = pdf_text(*bracket(forfeit(tournament, *played.names), Setup()))
    assert ("nobody gets the wish" in text, "CHAMPION" in text) == (True, False)


def test_what_is_hidden_is_not_drawn_until_it_is_found():
    plain = tournament_of(4)
    hidden = hide(plain, "the cellar", boilers=2, gas_tanks=0)
    assert bracket(hidden, Setup()) == bracket(plain, Setup())
    text = pdf_text(*bracket(find(hidden, "Entrant 000", "cellar"), Setup()))
    assert "Entrant 000 Still in 0 3 1" in text
    assert "cellar" not in text


def eventful(count, seed):
    """Part or all of a tournament in which people come late and stay away."""
    luck, tournament = random.Random(seed), tournament_of(count)
    for step in range(luck.randint(count // 2, count * 2)):
        if tournament.over:
            break
        match = luck.choice([match for match in tournament.rounds[-1].matches if match.open])
        if (roll := luck.random()) < 0.2:
            tournament = add(tournament, replace(JOANNA, name=f"Entrant L{step:02}"))
        elif roll < 0.4:
            tournament = forfeit(tournament, *match.names)
        else:
            tournament = record(tournament, match.first)
    return tournament


@pytest.mark.parametrize(("count", "seed"), [*((4 + n, n) for n in range(12)), (30, 1), (44, 2)])
def test_every_seat_of_an_eventful_tournament_is_drawn_once_and_apart(count, seed):
    tournament = eventful(count, seed)
    pages = bracket(tournament, Setup("mono"))
    texts = [text.content for page in pages for text, *_ in placed(page)]
    for each in tournament.standings:
        seats = sum(each.name in draw.names for draw in tournament.rounds)
        assert texts.count(each.name) == seats + 1 + (each.name == tournament.champion)
    for page in pages:
        assert_legible_within(page, 28, 5)
