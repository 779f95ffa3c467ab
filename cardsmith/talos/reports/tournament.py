"""A tournament as a post, and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from cardsmith.documents.house_rules import rules_json
from cardsmith.project.game import Parts
from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.growth import new_growth
from cardsmith.talos.model.injuries import lasting_injuries_text
from cardsmith.talos.model.ledger import growth_text
from cardsmith.talos.model.names import plain
from cardsmith.talos.model.rule_flaws import house_rules
from cardsmith.talos.model.tournament import (
    Match,
    Round,
    Standing,
    Tournament,
    TournamentEntry,
    parts_text,
)
from cardsmith.talos.play.public import shown_seed
from cardsmith.talos.reports.posts import PostLine, rules_lines, write_post
from cardsmith.words import bold, counted, listed, quoted


def as_json(tournament: Tournament) -> dict[str, Any]:
    return {"kind": "tournament", **tournament_json(tournament)}


def as_text(tournament: Tournament) -> Parts:
    yield write_post(tournament_post(tournament), "text", bold)


def as_post(tournament: Tournament, markup: str) -> str:
    return write_post(tournament_post(tournament), markup)


def tournament_post(tournament: Tournament, first_round: int = 1) -> list[PostLine]:
    """It never tells where anything is hidden."""
    lines = [PostLine("heading", tournament.name)]
    if first_round == 1:
        lines += rules_lines(house_rules(tournament.ruleset))
    for drawn in tournament.rounds[first_round - 1 :]:
        lines += _round_lines(tournament, drawn)
    if tournament.over:
        lines += _ending(tournament)
    richest_first = sorted(tournament.remaining, key=lambda standing: -standing.boilers)
    if richest_first:
        lines.append(PostLine("text", "Still standing:"))
    return lines + [PostLine("detail", _holdings(tournament, each)) for each in richest_first]


def change_post(before: Tournament, after: Tournament) -> list[PostLine]:
    """What to post once something has been entered. Hiding parts gives no post."""
    entry = after.entries[-1]
    if entry.what == "hidden":
        return []
    heading, news = PostLine("heading", after.name), list(_news(before, after))
    if entry.what in ("found", "built", "scrapped", "updated"):
        return [heading, *news, PostLine("detail", _holdings(after, after.standing(entry.who)))]
    return [heading, *news, *tournament_post(after, first_changed(before, after))[1:]]


def first_changed(before: Tournament, after: Tournament) -> int:
    """The number of the first round that differs, or else of the last that both have."""
    pairs = list(zip(before.rounds, after.rounds, strict=False))
    return next((old.number for old, new in pairs if old != new), len(pairs))


def entry_text(entry: TournamentEntry) -> str:
    """For the GM alone, since it may name a hiding place."""
    machine, place = quoted(entry.machine.name) if entry.machine else "", quoted(entry.place)
    if entry.what in ("absent", "left"):
        return f"{listed(entry.names)} left the city"
    endings = {
        "won": f"beat {entry.over}",
        "healed": "was healed",
        "joined": "entered late",
        "updated": "updated its entry",
        "hidden": f"hid {parts_text(entry.boilers, entry.gas_tanks)} at {place}",
        "found": f"found what lay at {place}",
        "built": f"built {machine}",
        "scrapped": f"scrapped {machine}",
    }
    return f"{entry.who or 'you'} {endings[entry.what]}"


def tournament_json(tournament: Tournament) -> dict[str, Any]:
    hidden = {"hidden": [asdict(stash) for stash in tournament.stashes]}
    return {
        "name": tournament.name,
        "seed": shown_seed(tournament),
        "healing": tournament.healing,
        **rules_json(house_rules(tournament.ruleset)),
        "over": tournament.over,
        "champion": tournament.champion,
        "wish": _wish(tournament) or None,
        "rounds": [asdict(drawn) for drawn in tournament.rounds],
        "standings": [_standing_json(standing) for standing in tournament.standings],
        "finds": [asdict(find) for find in tournament.finds],
        **({} if tournament.secrets_hidden else hidden),
    }


def _standing_json(standing: Standing) -> dict[str, Any]:
    keys = ("name", "boilers", "gas_tanks", "wins", "byes", "out_in_round", "left_city")
    wounds = standing.wounds and asdict(standing.wounds)
    return {key: getattr(standing, key) for key in keys} | {
        "wounds": wounds,
        "joined_in_round": standing.joined_in_round,
        "machines": [asdict(machine) for machine in standing.contestant.machines],
        "may_die": standing.contestant.may_die,
    }


def _news(before: Tournament, after: Tournament) -> Iterator[PostLine]:
    entry = after.entries[-1]
    standing = after.standing(entry.who)
    if entry.what == "joined":
        rules = standing.contestant.rules.tournament
        kit = parts_text(rules.boilers, rules.gas_tanks)
        yield PostLine("action", f"{entry.who} enters the tournament, and is handed {kit}.")
    elif entry.what == "absent":
        verb = "have" if entry.also else "has"
        yield PostLine("action", f"{listed(entry.names)} {verb} left the city.")
    elif entry.what == "found":
        find = after.finds[-1]
        yield PostLine("action", f"{find.who} finds {parts_text(find.boilers, find.gas_tanks)}.")
    elif entry.what in ("built", "scrapped", "updated"):
        if entry.what == "updated":
            yield PostLine("text", f"{entry.who}'s entry is updated.")
        yield from _workshop(before.standing(entry.who).contestant, standing.contestant)


def _workshop(before: Contestant, after: Contestant) -> Iterator[PostLine]:
    old, new = ({plain(m.name): m for m in each.machines} for each in (before, after))
    for key, machine in old.items():
        if key not in new:
            yield PostLine("action", f"{after.name} scraps {machine.name}.")
    for key, machine in new.items():
        if machine != old.get(key):
            verb = "rebuilds" if key in old else "builds"
            used = parts_text(machine.boilers, machine.gas_tanks)
            yield PostLine("action", f"{after.name} {verb} {machine.name}, with {used}.")
            yield from _story(machine.text)


def _ending(tournament: Tournament) -> Iterator[PostLine]:
    if not tournament.champion:
        yield PostLine("action", "Nobody is left in the city, and the wish goes unclaimed.")
        return
    yield PostLine("action", f"{tournament.champion} wins the tournament, and the wish.")
    yield from _story(_wish(tournament))


def _wish(tournament: Tournament) -> str:
    return tournament.standing(tournament.champion).contestant.wish if tournament.champion else ""


def _story(text: str) -> Iterator[PostLine]:
    return (PostLine("story", line) for line in text.splitlines() if line.strip())


def _round_lines(tournament: Tournament, drawn: Round) -> Iterator[PostLine]:
    yield PostLine("action", f"Round {drawn.number}{': the final' if drawn.final else ''}")
    yield from (PostLine("detail", _match_text(match)) for match in drawn.matches)
    if drawn.bye:
        yield PostLine("detail", f"{drawn.bye} has a bye")
    for standing in tournament.standings:
        if standing.joined_in_round == drawn.number:
            yield PostLine("detail", f"{standing.name} entered late")
    for find in tournament.finds:
        if find.round == drawn.number:
            yield PostLine("detail", f"{find.who} found {parts_text(find.boilers, find.gas_tanks)}")


def _match_text(match: Match) -> str:
    if match.open:
        return f"{match.first} against {match.second}"
    if not match.winner:
        return f"{match.first} and {match.second} were both absent, and both are out"
    return f"{match.winner} beat {match.loser}" + (
        "" if match.how == "recorded" else f" ({match.how})"
    )


def _holdings(tournament: Tournament, standing: Standing) -> str:
    parts = [f"{counted(standing.boilers, 'boiler')}, {counted(standing.gas_tanks, 'gas tank')}"]
    entered = next(each for each in tournament.contestants if each.name == standing.name)
    if machines := standing.contestant.machines:
        parts.append(f"runs {listed(machine.name for machine in machines)}")
    if gains := new_growth(entered, standing.contestant):
        parts.append(f"gained {listed(map(growth_text, gains))}")
    if wounds := standing.wounds:
        parts.append(
            ", ".join((f"stamina {wounds.stamina}", *lasting_injuries_text(wounds.injuries)))
        )
    if standing.left_city and not tournament.over:
        parts.append("has left the city, and forfeits at the next pairing")
    return f"{standing.name}: {'; '.join(parts)}"
