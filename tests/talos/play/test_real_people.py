"""Latecomers, absences, hidden parts and machines in a tournament."""

from dataclasses import replace

import pytest

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.contestant import Machine
from cardsmith.talos.model.tournament import Match, Stash, TournamentEntry
from cardsmith.talos.play import tournament as play
from cardsmith.talos.play.tournament_check import tournament_text
from cardsmith.talos.reports.tournament import tournament_post
from tests.talos.helpers import POWER, contestant, house
from tests.talos.play.test_tournament import cup, read, win_round

LATE = contestant("Late")


def held(tournament, name):
    standing = tournament.standing(name)
    return standing.boilers, standing.gas_tanks


def reopened(tournament):
    return read(tournament_text(tournament)).require()


def test_a_latecomer_meets_whoever_had_the_bye():
    before = cup(5)
    (drawn,), (mended,) = before.rounds, (after := play.add(before, LATE)).rounds
    assert (mended.matches, mended.bye) == ((*drawn.matches, Match(drawn.bye, "Late")), None)
    assert (after.standing(drawn.bye).byes, held(after, "Late")) == (0, (1, 1))
    assert after.round_sizes == (6, 3, 2)


def test_with_no_bye_a_latecomer_has_it_until_the_next_one_comes():
    first = play.add(cup(), LATE)
    assert (first.rounds[0].bye, first.standing("Late").byes) == ("Late", 1)
    second = play.add(first, contestant("Later"))
    assert second.rounds[0].matches == (*cup().rounds[0].matches, Match("Late", "Later"))


def test_a_latecomer_to_the_final_meets_its_winner():
    final = win_round(cup())
    tournament = win_round(play.add(final, LATE))
    assert [drawn.final for drawn in tournament.rounds] == [False, False, True]
    assert set(tournament.rounds[2].names) == {final.rounds[1].matches[0].first, "Late"}


def test_a_latecomer_wins_if_the_one_with_the_bye_has_left():
    tournament = play.add(play.forfeit(cup(5), cup(5).rounds[0].bye), LATE)
    assert (tournament.standing("Late").wins, held(tournament, "Late")) == (1, (2, 2))


@pytest.mark.parametrize(
    ("tournament", "latecomer", "why"),
    [
        (cup, contestant("ENTRANT 1"), "two contestants are called"),
        (cup, contestant("X", house(build={"points": 9})), "different rulesets"),
        (lambda: win_round(win_round(cup())), LATE, "the tournament is over"),
        (lambda: cup(256), LATE, "is full: it takes 256"),
        (cup, replace(LATE, machines=(Machine("Tank", 2),)), "2 boilers and 1 gas tank would go"),
    ],
)
def test_a_latecomer_is_checked(tournament, latecomer, why):
    with pytest.raises(InputError, match=why):
        play.add(tournament(), latecomer)


def test_a_latecomer_is_undone_by_name_until_a_later_round_is_fought():
    winner = cup(8).rounds[0].matches[0].first
    tournament = play.record(play.add(cup(8), LATE), winner)
    assert play.undo(tournament, "late")[0] == play.record(cup(8), winner)
    for seed in range(20):  # In some of these, a new draw would repeat the match.
        second = win_round(play.add(cup(8, seed), LATE))
        match = next(m for m in second.rounds[1].matches if "Late" not in m.names)
        with pytest.raises(InputError, match="first undo"):
            play.undo(play.record(second, match.first), "late")


def together(tournament, match):
    return play.forfeit(tournament, *match.names)


def in_turn(tournament, match):
    return play.forfeit(play.forfeit(tournament, match.second), match.first)


@pytest.mark.parametrize("absent", [together, in_turn])
@pytest.mark.parametrize("last", [False, True])
@pytest.mark.parametrize(("size", "number"), [(4, 1), (4, 2), (5, 1), (5, 2), (8, 1), (8, 3)])
def test_neither_of_two_absentees_wins(absent, last, size, number):
    before = cup(size)
    for _ in range(number - 1):
        before = win_round(before)
    match, *others = before.rounds[-1].matches
    for other in others if last else ():
        before = play.record(before, other.first)
    after = absent(before, match)
    assert after.rounds[number - 1].matches[0] == Match(*match.names, None, "absent")
    for name in match.names:
        was, now = before.standing(name), after.standing(name)
        assert (now.wins, now.byes, now.out_in_round, now.boilers) == (
            was.wins,
            was.byes,
            number,
            0,
        )
        assert not any(name in drawn.names for drawn in after.rounds[number:])
    parts = sum(before.standing(name).boilers for name in match.names)
    assert after.stashes == (Stash(f"left by {match.first} and {match.second}", parts, parts),)
    assert reopened(after) == after
    if before.rounds[-1].final:
        assert (after.over, after.champion) == (True, None)
        assert tournament_post(after)[-1].text.endswith("the wish goes unclaimed.")


def closed_by_forfeit(size):
    """The first round is done, and its last result was a forfeit. Also who won that."""
    tournament = cup(size)
    match, *others = tournament.rounds[0].matches
    for other in others:
        tournament = play.record(tournament, other.first)
    return play.forfeit(tournament, match.second), match.first


def test_a_second_absence_leaves_the_other_new_pairings_alone():
    before, name = closed_by_forfeit(12)
    own, after = before.rounds[1].match_of(name), play.forfeit(before, name)
    assert after.rounds[1].matches == tuple(m for m in before.rounds[1].matches if m != own)
    assert after.rounds[1].bye == own.opponent(name)
    assert play.undo(after)[0] == before


def test_a_win_by_forfeit_stands_if_the_gm_says_so_or_the_next_round_is_under_way():
    before, name = closed_by_forfeit(8)
    other = next(match for match in before.rounds[1].matches if name not in match.names)
    under_way = play.record(before, other.first)
    assert play.walkover_at_stake(before, name) == before.rounds[0].matches[0]
    assert play.walkover_at_stake(under_way, name) is None
    for after in (play.forfeit(before, name, keep_win=True), play.forfeit(under_way, name)):
        assert after.standing(name).wins == 1
        assert held(after, after.rounds[1].match_of(name).winner) == (4, 4)


def test_two_who_left_between_rounds_both_lose():
    tournament = cup(6)
    first, second, last = (match.first for match in tournament.rounds[0].matches)
    for name in (first, second, last):
        tournament = play.record(tournament, name)
    pair = tournament.rounds[1].matches[0]
    assert play.forfeit(tournament, *pair.names).champion == tournament.rounds[1].bye


def test_nobody_wins_from_outside_the_city():
    one, other = cup().rounds[0].matches
    before = play.forfeit(play.record(cup(), one.first), one.first)
    for absent in (together, in_turn):
        after = absent(before, other)
        assert (after.over, after.champion) == (True, None)
        assert [after.standing(name).wins for name in other.names] == [0, 0]


def left(tournament, name):
    return play.entered(tournament, TournamentEntry("left", name))


def test_in_an_older_file_the_second_to_leave_keeps_its_win():
    match = cup().rounds[0].matches[0]
    old = reopened(left(left(cup(), match.first), match.second))
    assert old.rounds[0].matches[0] == Match(*match.names, match.second, "forfeit")
    assert held(win_round(old), cup().rounds[0].matches[1].first) == (4, 4)


def test_two_who_have_yet_to_meet_in_an_older_file_come_under_the_new_rule():
    old = cup(8)
    *early, last = (match.first for match in old.rounds[0].matches)
    for name in early:
        old = left(play.record(old, name), name)
    hows = {match.how for match in play.record(reopened(old), last).rounds[1].matches}
    assert hows == {"absent", "forfeit"}


def test_found_parts_pass_to_the_winner():
    match = cup().rounds[0].matches[0]
    tournament = play.hide(play.hide(cup(), "Old Foundry", 2, 0), "old  foundry")
    assert tournament.stashes == (Stash("Old Foundry", 3, 1),)
    tournament = play.record(play.find(tournament, match.second, "foundry"), match.first)
    assert (held(tournament, match.first), tournament.stashes) == ((5, 3), ())


def test_parts_that_a_contestant_leaves_are_no_longer_its_own():
    tournament = play.hide(cup(), "a well", 1, 0, taken_from="entrant 0")
    assert held(tournament, "Entrant 0") == (0, 1)
    with pytest.raises(InputError, match="holds 1 gas tank, so cannot part with 1 boiler"):
        play.hide(tournament, "a well", 1, 0, taken_from="entrant 0")


@pytest.mark.parametrize(
    ("step", "why"),
    [
        (lambda t: play.hide(t, " "), "name the place"),
        (lambda t: play.hide(t, "a well", 0, 0), "nothing to hide"),
        (lambda t: play.hide(t, "a well", -1), "must be 0 to 1,000"),
        (lambda t: play.find(t, "entrant 0", "a well"), "no boiler or gas tank lies hidden"),
        (lambda t: play.find(play.hide(t, "a well"), "entrant 0", "a wall"), "did you mean"),
        (lambda t: play.build(t, "entrant 0", Machine(" ")), "needs a name"),
        (lambda t: play.scrap(t, "entrant 0", "Crab"), "is not a machine of Entrant 0's"),
        (lambda t: play.update(t, LATE), "add it as a latecomer"),
    ],
)
def test_a_bad_entry_is_explained(step, why):
    with pytest.raises(InputError, match=why):
        step(cup())


def test_machines_never_use_more_than_their_builder_holds():
    name, crab = cup().rounds[0].matches[0].first, Machine("Crab", 2, 1)
    with pytest.raises(InputError, match="would hold 1 boiler and 1 gas tank, but 2 boilers"):
        play.build(cup(), name, crab)
    with pytest.raises(InputError, match="build the rest from winnings"):
        play.begin("Cup", [*cup().contestants, replace(LATE, machines=(crab,))], seed=1)
    built = play.build(play.record(cup(), name), name, crab)
    assert built.standing(name).spare == (0, 1)
    with pytest.raises(InputError, match="make one smaller, or scrap"):
        play.build(built, name, Machine("Gull"))
    with pytest.raises(InputError, match="scrap a machine first"):
        play.hide(built, "a well", taken_from=name)
    with pytest.raises(InputError, match="depends on that"):
        play.undo(built, cup().rounds[0].matches[0].second)
    assert play.build(built, name, Machine("crab", 1, 2)).standing(name).spare == (1, 0)
    assert play.scrap(built, name, "crab").standing(name).spare == (2, 2)


def test_an_update_keeps_what_points_and_potential_bought():
    name = cup().rounds[0].matches[0].first
    before = play.record(cup(), name, growth=(POWER,))
    copy = replace(contestant(name, power="E"), may_die=True, machines=(Machine("Crab", 2, 2),))
    after = reopened(play.update(before, copy)).standing(name).contestant
    assert (after.stats[POWER], after.may_die, after.machines) == ("A", True, copy.machines)
    with pytest.raises(InputError, match="make it smaller"):
        play.update(cup(), copy)
    kept = play.update(play.build(before, name, Machine("Gull")), contestant(name))
    assert kept.standing(name).contestant.machines == (Machine("Gull"),)


@pytest.mark.parametrize(
    ("old", "new", "index"),
    [
        ("place: a well, boilers", "place: a wall, boilers", 1),
        ("{name: Crab, boilers: 2", "{name: Crab, boilers: 3", 2),
        ("what: found", "what: joined", 1),
    ],
)
def test_a_damaged_entry_is_located(old, new, index):
    tournament = play.find(play.hide(cup(), "a well"), "entrant 0", "well")
    text = tournament_text(play.build(tournament, "entrant 0", Machine("Crab", 2)))
    assert old in text
    (fault,) = read(text.replace(old, new)).diagnostics
    assert (fault.code, fault.line) == (
        "damaged-file",
        text.splitlines().index("entries:") + 2 + index,
    )
