"""Who meets whom: drawing a round, and mending it when somebody comes or goes."""

from collections.abc import Sequence
from dataclasses import replace

from cardsmith.talos.model.tournament import Match, Round, Tournament
from cardsmith.talos.play.dice import SeededDice


def with_next_round(tournament: Tournament, drawn: Sequence[Round]) -> Tournament:
    """The round in `drawn` is used if it fits."""
    number = len(tournament.rounds) + 1
    draw = drawn[number - 1] if number <= len(drawn) else None
    if draw is None or sorted(draw.names) != sorted(each.name for each in tournament.remaining):
        draw = _draw(tournament, number)
    draw = Round(number, tuple(Match(*match.names) for match in draw.matches), draw.bye)
    rounds = (*tournament.rounds, replace(draw, bye=None))
    return _with_bye(replace(tournament, rounds=rounds, draws=(*tournament.draws, draw)), draw.bye)


def seated(tournament: Tournament, name: str) -> Tournament:
    """One more in this round, who meets whoever has the bye, or else has the bye."""
    current = tournament.rounds[-1]
    if not current.bye:
        return _with_bye(tournament, name)
    paired = replace(current, matches=(*current.matches, Match(current.bye, name)))
    return _with_bye(tournament.with_round(paired), None)


def unseated(tournament: Tournament, name: str) -> Tournament:
    """One fewer in this round, whose opponent is seated anew. A round with no match left goes."""
    current = tournament.rounds[-1]
    if (match := current.match_of(name)) is None:
        return _with_bye(tournament, None)
    others = tuple(other for other in current.matches if other != match)
    tournament = seated(
        tournament.with_round(replace(current, matches=others)), match.opponent(name)
    )
    if not tournament.rounds[-1].matches:
        return replace(_with_bye(tournament, None), rounds=tournament.rounds[:-1])
    return _with_fair_bye(tournament)


def _with_fair_bye(tournament: Tournament) -> Tournament:
    """If another has had fewer byes than the one who has this one, the two change places."""
    current = tournament.rounds[-1]
    waiting = [name for match in current.matches if match.open for name in match.names]
    if not (holder := current.bye) or not waiting:
        return tournament
    byes = {each.name: each.byes for each in tournament.standings}
    fewest = min(byes[name] for name in waiting)
    if byes[holder] - 1 <= fewest:
        return tournament
    hat = [name for name in waiting if byes[name] == fewest]
    lucky = hat[SeededDice(f"{tournament.seed} bye {current.number}").below(len(hat))]
    matches = (Match(m.opponent(lucky), holder) if lucky in m.names else m for m in current.matches)
    return _with_bye(tournament.with_round(replace(current, matches=tuple(matches))), lucky)


def _with_bye(tournament: Tournament, name: str | None) -> Tournament:
    """A bye that is taken away does not count as one."""
    current = tournament.rounds[-1]
    for who, change in ((current.bye, -1), (name, 1)):
        if who:
            standing = tournament.standing(who)
            tournament = tournament.with_standings(replace(standing, byes=standing.byes + change))
    return tournament.with_round(replace(current, bye=name))


def _draw(tournament: Tournament, number: int) -> Round:
    lots = SeededDice(f"{tournament.seed} round {number}")
    # By name at first, so that the order of files makes no difference. Later by the last round's
    # seats, so that mending a result puts the true winner where the false one was drawn.
    last = tournament.rounds[-1].matches if tournament.rounds else ()
    seats = {match.winner: seat for seat, match in enumerate(last, 1)}
    hat = sorted(tournament.remaining, key=lambda each: (seats.get(each.name, 0), each.name))
    order = [hat.pop(lots.below(len(hat))) for _ in range(len(hat))]
    bye = min(order, key=lambda standing: standing.byes).name if len(order) % 2 else None
    names = [standing.name for standing in order if standing.name != bye]
    return Round(number, tuple(map(Match, names[::2], names[1::2])), bye)
