"""A tournament as a post, and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from cardsmith.documents.house_rules import rules_json
from cardsmith.project.game import Parts
from cardsmith.talos.model.growth import new_growth
from cardsmith.talos.model.injuries import lasting_injuries_text
from cardsmith.talos.model.ledger import growth_text
from cardsmith.talos.model.rule_flaws import house_rules
from cardsmith.talos.model.tournament import Match, Round, Standing, Tournament, TournamentEntry
from cardsmith.talos.play.public import shown_seed
from cardsmith.talos.reports.posts import PostLine, rules_lines, write_post
from cardsmith.words import bold, counted, listed


def as_json(tournament: Tournament) -> dict[str, Any]:
    return {"kind": "tournament", **tournament_json(tournament)}


def as_text(tournament: Tournament) -> Parts:
    yield write_post(tournament_post(tournament), "text", bold)


def as_post(tournament: Tournament, markup: str) -> str:
    return write_post(tournament_post(tournament), markup)


def tournament_post(tournament: Tournament, first_round: int = 1) -> list[PostLine]:
    lines = [PostLine("heading", tournament.name)]
    if first_round == 1:
        lines += rules_lines(house_rules(tournament.ruleset))
    for drawn in tournament.rounds[first_round - 1 :]:
        lines += _round_lines(tournament, drawn)
    if tournament.champion:
        lines.append(
            PostLine("action", f"{tournament.champion} wins the tournament, and the wish.")
        )
    lines.append(PostLine("text", "Still standing:"))
    richest_first = sorted(tournament.remaining, key=lambda standing: -standing.boilers)
    return lines + [PostLine("detail", _holdings(tournament, each)) for each in richest_first]


def entry_text(entry: TournamentEntry) -> str:
    endings = {"won": f"beat {entry.over}", "left": "left the city", "healed": "was healed"}
    return f"{entry.who} {endings[entry.what]}"


def tournament_json(tournament: Tournament) -> dict[str, Any]:
    return {
        "name": tournament.name,
        "seed": shown_seed(tournament),
        "healing": tournament.healing,
        **rules_json(house_rules(tournament.ruleset)),
        "champion": tournament.champion,
        "rounds": [asdict(drawn) for drawn in tournament.rounds],
        "standings": [_standing_json(standing) for standing in tournament.standings],
    }


def _standing_json(standing: Standing) -> dict[str, Any]:
    plain = ("name", "boilers", "gas_tanks", "wins", "byes", "out_in_round", "left_city")
    wounds = standing.wounds and asdict(standing.wounds)
    return {key: getattr(standing, key) for key in plain} | {"wounds": wounds}


def _round_lines(tournament: Tournament, drawn: Round) -> Iterator[PostLine]:
    final = drawn.number == len(tournament.round_sizes)
    yield PostLine("action", f"Round {drawn.number}{': the final' if final else ''}")
    yield from (PostLine("detail", _match_text(match)) for match in drawn.matches)
    if drawn.bye:
        yield PostLine("detail", f"{drawn.bye} has a bye")


def _match_text(match: Match) -> str:
    if not match.winner:
        return f"{match.first} against {match.second}"
    return f"{match.winner} beat {match.loser}" + (
        "" if match.how == "recorded" else f" ({match.how})"
    )


def _holdings(tournament: Tournament, standing: Standing) -> str:
    parts = [f"{counted(standing.boilers, 'boiler')}, {counted(standing.gas_tanks, 'gas tank')}"]
    entered = next(each for each in tournament.contestants if each.name == standing.name)
    if gains := new_growth(entered, standing.contestant):
        parts.append(f"gained {listed(map(growth_text, gains))}")
    if wounds := standing.wounds:
        parts.append(
            ", ".join((f"stamina {wounds.stamina}", *lasting_injuries_text(wounds.injuries)))
        )
    if standing.left_city:
        parts.append("has left the city, and forfeits at the next pairing")
    return f"{standing.name}: {'; '.join(parts)}"
