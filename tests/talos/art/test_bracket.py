from dataclasses import replace
from itertools import pairwise

import pytest

from cardsmith.drawing.pieces import Setup
from cardsmith.talos.art.bracket import bracket
from cardsmith.talos.art.bracket_tree import final_of, parts_of
from cardsmith.talos.play.tournament import begin, forfeit
from tests.drawing.reading import pdf_text
from tests.talos.art.helpers import JOANNA, assert_legible_within, placed, tournament_of


@pytest.mark.parametrize("count", [4, 5, 7, 11, 17, 33, 64])
@pytest.mark.parametrize("share", [0, 0.6, 1])
def test_the_tree_holds_every_match_once_and_no_lines_cross(count, share):
    tournament = tournament_of(count, int((count - 1) * share))
    final = final_of(tournament)
    bouts = [bout for part in parts_of(final) for column in part.columns for bout in column]
    assert sum(len(bout.seats) == 2 for bout in bouts) == count - 1
    for number, size in enumerate(tournament.round_sizes, 1):
        assert sum(len(bout.seats) for bout in final.at_round(number)) == size
    for draw in tournament.rounds:
        pairs = {bout.seats for bout in final.at_round(draw.number) if len(bout.seats) == 2}
        assert pairs == {match.names for match in draw.matches}
    for earlier, later in pairwise(tournament.rounds):
        winners = [bout.winner for bout in final.at_round(earlier.number)]
        assert winners == [name for bout in final.at_round(later.number) for name in bout.seats]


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
