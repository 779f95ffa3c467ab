"""Whatever a GM enters and undoes, in whatever order, a tournament stays sound."""

from contextlib import suppress
from random import Random

import pytest

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.contestant import Machine
from cardsmith.talos.play import tournament as play
from cardsmith.talos.play.tournament_check import tournament_text
from cardsmith.talos.reports.tournament import change_post, tournament_json, tournament_post
from cardsmith.talos.reports.tournament_notes import change_notes
from tests.talos.helpers import contestant
from tests.talos.play.test_tournament import cup, read, win_round


def step(tournament, luck):
    names = [each.name for each in tournament.remaining or tournament.standings]
    who, other, places = luck.choice(names), luck.choice(names), tournament.stashes
    counts, serial = (luck.randrange(3), luck.randrange(3)), luck.randrange(10**6)
    steps = {
        lambda: play.record(tournament, who): 8,
        lambda: play.forfeit(tournament, who): 5,
        lambda: play.forfeit(tournament, who, other): 1,
        lambda: play.forfeit(tournament, who, keep_win=True): 1,
        lambda: play.add(tournament, contestant(f"Late {serial}")): 3,
        lambda: play.hide(tournament, f"secret {serial % 3}", *counts): 1,
        lambda: play.hide(tournament, "secret well", *counts, taken_from=who): 1,
        lambda: play.find(tournament, who, luck.choice(places).place if places else ""): 2,
        lambda: play.build(tournament, who, Machine(f"Crab {serial % 2}", *counts)): 2,
        lambda: play.undo(tournament)[0]: 2,
        lambda: play.undo(tournament, luck.choice(tournament.contestants).name)[0]: 2,
    }
    return luck.choices(list(steps), list(steps.values()))[0]()


def check_parts(tournament):
    new = [entry for entry in tournament.entries if entry.what == "hidden" and not entry.who]
    for part in ("boilers", "gas_tanks"):
        given = len(tournament.contestants) + sum(getattr(entry, part) for entry in new)
        assert sum(getattr(x, part) for x in (*tournament.remaining, *tournament.stashes)) == given
    assert all(min(standing.spare) >= 0 for standing in tournament.remaining)


def check_rounds(tournament):
    matches = [match for drawn in tournament.rounds for match in drawn.matches]
    for standing in tournament.standings:
        name = standing.name
        assert standing.wins == sum(match.winner == name for match in matches)
        assert standing.byes == sum(drawn.bye == name for drawn in tournament.rounds)
        seats = [drawn.number for drawn in tournament.rounds for n in drawn.names if n == name]
        last = standing.out_in_round or len(tournament.rounds)
        assert seats == list(range(standing.joined_in_round or 1, last + 1))
    assert tournament.over != any(match.open for match in matches)
    assert not (tournament.champion and tournament.standing(tournament.champion).left_city)


def check_bye(tournament):
    """Nobody sits out while one who is yet to fight has had fewer byes."""
    current = tournament.rounds[-1]
    if current.bye:
        earlier = [drawn.bye for drawn in tournament.rounds[:-1]]
        waiting = [name for match in current.matches if match.open for name in match.names]
        assert all(earlier.count(current.bye) <= earlier.count(name) for name in waiting)


@pytest.mark.parametrize("seed", range(40))
def test_any_run_of_entries_and_undos(seed):
    luck = Random(seed)
    tournament = cup(luck.randint(4, 11), seed)
    for _ in range(40):
        before = tournament
        with suppress(InputError):
            tournament = step(before, luck)
        if len(tournament.entries) > len(before.entries):
            assert play.undo(tournament)[0] == before
            assert "secret" not in str(change_post(before, tournament))
            assert all(note.endswith(".") for note in change_notes(before, tournament))
        check_bye(tournament)
        check_parts(tournament)
        check_rounds(tournament)
    assert "secret" not in f"{tournament_post(tournament)} {tournament_json(tournament.public())}"
    assert read(tournament_text(tournament)).require() == tournament
    for _ in range(len(tournament.round_sizes)):
        tournament = tournament if tournament.over else win_round(tournament)
    assert tournament.over
    check_parts(tournament)
