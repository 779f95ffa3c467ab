"""Pairings, byes, forfeits, parts and undoing."""

from collections import Counter
from pathlib import Path

import pytest

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.document import parse_document
from cardsmith.project.reader import Reader
from cardsmith.talos.balance.brackets import simulate_round
from cardsmith.talos.files import start_match
from cardsmith.talos.model.injuries import Injury, Wounds
from cardsmith.talos.play import calls
from cardsmith.talos.play.tournament import (
    begin,
    forfeit,
    heal,
    match_of,
    named,
    record,
    record_fight,
    undo,
)
from cardsmith.talos.play.tournament_check import tournament_text
from tests.talos.helpers import POWER, contestant, house


def cup(size=4, seed=1, ruleset=None, stats=None, **options):
    entrants = [contestant(f"Entrant {n}", ruleset, **stats or {}) for n in range(size)]
    return begin("Cup", entrants, seed=seed, **options)


def win_round(tournament):
    for match in tournament.rounds[-1].matches:
        tournament = record(tournament, match.first) if match.open else tournament
    return tournament


def read(text):
    return Reader().check_document(parse_document(text, Path("cup.yaml")))


@pytest.mark.parametrize("size", [4, 5, 6, 7, 8, 9, 11, 17])
@pytest.mark.parametrize("seed", range(4))
def test_the_last_one_standing_holds_every_part(size, seed):
    tournament = cup(size, seed)
    while not tournament.champion:
        drawn, standing = tournament.rounds[-1], tournament.remaining
        names = [name for match in drawn.matches for name in match.names] + [drawn.bye]
        assert sorted(filter(None, names)) == sorted(each.name for each in standing)
        assert len(standing) == tournament.round_sizes[drawn.number - 1]
        assert sum(each.boilers for each in standing) == size
        if drawn.bye:  # Never a second while another has had none.
            assert tournament.standing(drawn.bye).byes - 1 == min(
                each.byes - (each.name == drawn.bye) for each in standing
            )
        tournament = win_round(tournament)
    champion = tournament.standing(tournament.champion)
    assert (champion.boilers, champion.gas_tanks) == (size, size)
    assert read(tournament_text(tournament)).require() == tournament


def test_pairings_follow_the_seed_and_not_the_order_of_files():
    tournament = cup(8)
    assert begin("Cup", tournament.contestants[::-1], seed=1).rounds == tournament.rounds
    assert cup(8, seed=2).rounds != tournament.rounds


def test_every_opponent_is_about_as_likely():
    met = Counter(frozenset(match_of(cup(4, seed), "Entrant 0").names) for seed in range(300))
    assert len(met) == 3
    assert all(70 < count < 130 for count in met.values())


def test_entrants_are_checked():
    with pytest.raises(InputError, match="4 to 256 contestants, not 3"):
        cup(3)
    with pytest.raises(InputError, match="two contestants are called"):
        begin("Cup", [*cup().contestants, contestant("ENTRANT 1")], seed=1)
    with pytest.raises(InputError, match="different rulesets"):
        begin("Cup", [*cup().contestants, contestant("X", house(build={"points": 9}))], seed=1)


def test_the_ruleset_sets_the_kit():
    rules = {"min_contestants": 2, "boilers": 2, "gas_tanks": 3, "healing": False}
    tournament = win_round(cup(2, ruleset=house(tournament=rules)))
    (champion,) = tournament.remaining
    assert (champion.boilers, champion.gas_tanks, tournament.healing) == (4, 6, False)


def test_impossible_results_are_explained():
    tournament = cup(5)
    (match, _), bye = tournament.rounds[0].matches, tournament.rounds[0].bye
    tournament = record(tournament, match.first)
    for name, why in [
        (bye, "has a bye"),
        (match.first, "already beaten"),
        (match.second, "went out"),
    ]:
        with pytest.raises(InputError, match=why):
            record(tournament, name)


def test_leaving_the_city_loses_the_open_match():
    match = cup().rounds[0].matches[0]
    tournament = forfeit(cup(), match.first)
    decided = tournament.rounds[0].matches[0]
    assert (decided.winner, decided.how) == (match.second, "forfeit")
    assert tournament.standing(match.second).boilers == 2


def test_leaving_between_matches_forfeits_the_next():
    one, other = cup().rounds[0].matches
    tournament = forfeit(record(cup(), one.first), one.first)
    assert tournament.standing(one.first).boilers == 2
    tournament = record(tournament, other.first)
    assert (tournament.champion, tournament.rounds[1].matches[0].how) == (other.first, "forfeit")


def test_whoever_stays_in_the_city_wins():
    one, other = cup().rounds[0].matches
    tournament = forfeit(record(cup(), one.first), one.first)
    assert forfeit(tournament, other.first).champion == other.second


def test_undoing_a_result_undraws_the_round_that_followed():
    first = record(cup(), cup().rounds[0].matches[0].first)
    assert undo(win_round(first))[0] == first


def test_an_earlier_result_can_be_undone_until_the_next_round_has_one():
    wrong = cup(8).rounds[0].matches[0]
    second_round = win_round(cup(8))
    mended = record(undo(second_round, wrong.second)[0], wrong.second)
    assert mended.standing(wrong.first).out_in_round == 1
    assert repr(mended.rounds[1]) == repr(second_round.rounds[1]).replace(*wrong.names)
    with pytest.raises(InputError, match="first undo the"):
        undo(win_round(second_round), wrong.second)


@pytest.mark.parametrize(("healing", "stamina"), [(True, 10), (False, 6)])
def test_growth_lasts_and_wounds_last_only_without_healing(healing, stamina):
    name = cup().rounds[0].matches[0].first
    wounds = Wounds(6, (Injury("head"),))
    tournament = win_round(record(cup(healing=healing), name, growth=(POWER,), wounds=wounds))
    tournament = read(tournament_text(tournament)).require()
    side = start_match(tournament, name).fight.named(name)
    assert (side.stamina, bool(side.injuries)) == (stamina, not healing)
    assert side.contestant.stats[POWER] == "A"
    if not healing:
        assert start_match(heal(tournament, name), name).fight.named(name).stamina == 10


def test_simulated_rounds_follow_the_seed():
    played = simulate_round(cup(8))
    assert played == simulate_round(cup(8))
    assert {match.how for match in played.rounds[0].matches} == {"simulated"}


def test_a_match_that_nobody_can_win_is_settled_by_lot():
    harmless = house(computer={"round_limit": 1}, momentum={"swing": 0})
    assert len(simulate_round(cup(ruleset=harmless, stats={"power": "E"})).remaining) == 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("complete: true", ""),
        ("over: Entrant", "over: Stranger"),
        ("matches: [[Entrant", "matches: [[Stranger"),
        ("name: Entrant 1", "name: Entrant 2"),
    ],
)
def test_a_damaged_file_is_refused(old, new):
    text = tournament_text(win_round(cup()))
    assert old in text
    assert [fault.code for fault in read(text.replace(old, new)).diagnostics] == ["damaged-file"]


@pytest.mark.parametrize(("fought", "stamina"), [(True, 10), (False, 6)])
def test_wounds_healed_in_a_later_fight_stay_healed(fought, stamina):
    name = cup(8).rounds[0].matches[0].first
    tournament = win_round(record(cup(8, healing=False), name, wounds=Wounds(6, (Injury("head"),))))
    saved = start_match(tournament, name).after(calls.Heal(name, places=("head",), stamina=4))
    loser = saved.fight.other(saved.fight.named(name)).name
    ended = saved.after(calls.Concede(loser)).fight
    tournament = record_fight(tournament, ended) if fought else record(tournament, name)
    tournament = read(tournament_text(win_round(tournament))).require()
    assert (tournament.standing(name).wounds is None) == fought
    assert start_match(tournament, name).fight.named(name).stamina == stamina


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("dvorak", "Kazimir Dvořák"), ("lucja", "Łucja"), ("rene", "Rene"), ("René", "René")],
)
def test_a_name_is_found_without_its_accents(typed, meant):
    names = ("Kazimir Dvořák", "Łucja", "René", "Rene")
    assert named(begin("Cup", [contestant(name) for name in names], seed=1), typed) == meant


def test_names_that_differ_only_in_accents_are_not_guessed():
    tournament = begin("Cup", [contestant(name) for name in ("Zoë", "Zoé", "A", "B")], seed=1)
    with pytest.raises(InputError, match="could be Zoë or Zoé"):
        named(tournament, "zoe")
