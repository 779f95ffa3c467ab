"""How a tournament's matches end: with a winner, by forfeit, or with both players absent."""

from collections.abc import Sequence
from dataclasses import replace

from cardsmith.talos.model.tournament import Match, Round, Tournament
from cardsmith.talos.play.tournament_draws import unseated, with_next_round
from cardsmith.talos.play.tournament_parts import abandoned


def decided(tournament: Tournament, result: Match) -> Tournament:
    assert result.winner and result.loser
    current = tournament.rounds[-1]
    winner, loser = tournament.standing(result.winner), tournament.standing(result.loser)
    return _with_match(tournament, current, result).with_standings(
        replace(
            winner,
            wins=winner.wins + 1,
            boilers=winner.boilers + loser.boilers,
            gas_tanks=winner.gas_tanks + loser.gas_tanks,
        ),
        replace(loser, boilers=0, gas_tanks=0, out_in_round=current.number),
    )


def advanced(tournament: Tournament, drawn: Sequence[Round]) -> Tournament:
    """Settle the matches of those who have left, and draw a new round once the last is done."""
    left = [entry.who for entry in tournament.entries if entry.what == "left"]
    absent = {n for entry in tournament.entries if entry.what == "absent" for n in entry.names}
    gone = absent.union(left)
    while not tournament.over:
        matches = tournament.rounds[-1].matches if tournament.rounds else ()
        waiting = [match for match in matches if match.open]
        if not waiting:
            tournament = with_next_round(tournament, drawn)
        elif not (match := next((m for m in waiting if gone.intersection(m.names)), None)):
            break
        elif gone.issuperset(match.names) and absent.intersection(match.names):
            tournament = _with_no_winner(tournament, tournament.rounds[-1], match)
        else:
            # Of two who "left", as older files have it, the first is the one who forfeits.
            loser = next(name for name in (*left, *absent) if name in match.names)
            winner = match.opponent(loser)
            tournament = decided(tournament, replace(match, winner=winner, how="forfeit"))
    if (last := tournament.champion) and last in absent:
        return abandoned(tournament, [last], len(tournament.rounds))
    return tournament


def walkovers(tournament: Tournament, name: str) -> list[tuple[Round, Match]]:
    """The wins by forfeit that this contestant's absence puts in doubt, the latest first.

    A GM enters two absences in turn, and the first of them may have brought on the next round.
    Once a match of that round has been fought, the one before is past.
    """
    doubted = []
    for drawn in reversed(tournament.rounds):
        match = drawn.match_of(name)
        if match and match.loser:
            if match.how != "forfeit" or match.winner != name:
                break
            doubted.append((drawn, match))
            if tournament.standing(match.loser).left_in_round == drawn.number:
                break
        elif drawn is not tournament.rounds[-1]:
            break
        if any(other.fought for other in drawn.matches):
            break
    return doubted


def without_walkovers(tournament: Tournament, name: str) -> Tournament:
    """This contestant was absent too, from the matches that it was awarded."""
    if not (doubted := walkovers(tournament, name)):
        return tournament
    if doubted[0][0] is not tournament.rounds[-1]:
        tournament = unseated(tournament, name)
    for drawn, match in doubted:
        standing = tournament.standing(name)
        tournament = tournament.with_standings(replace(standing, wins=standing.wins - 1))
        tournament = _with_no_winner(tournament, drawn, match)
    return tournament


def _with_no_winner(tournament: Tournament, drawn: Round, match: Match) -> Tournament:
    tournament = _with_match(tournament, drawn, replace(match, winner=None, how="absent"))
    return abandoned(tournament, match.names, drawn.number)


def _with_match(tournament: Tournament, drawn: Round, result: Match) -> Tournament:
    matches = tuple(result if match.names == result.names else match for match in drawn.matches)
    return tournament.with_round(replace(drawn, matches=matches))
