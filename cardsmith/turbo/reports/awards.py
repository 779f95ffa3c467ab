"""What `advance` says of wins and ranks."""

from collections.abc import Iterator

from cardsmith.turbo.awards.results import Award, Awards
from cardsmith.turbo.model.fighter import Fighter, fate_gained
from cardsmith.turbo.reports.fighter import standing
from cardsmith.words import listed

_NO_SCORE = {
    "standing": "Still standing at the end",
    "left": "Left the fight",
    "nobody": "Knocked out by nobody",
}


def rank_change(before: Fighter, after: Fighter) -> Iterator[str]:
    if after.rank != before.rank:
        way, fate = "Up" if after.rank < before.rank else "Down", fate_gained(before, after)
        yield f"{way} from rank {before.rank} to rank {after.rank}: {fate:+} fate."


def award_lines(awards: Awards) -> list[str]:
    way = "is shared equally" if awards.shared else "goes to whoever knocked the opponent out"
    lines = [f"{awards.name}: each score {way}.", *awards.notes]
    for award in awards.fighters:
        alias = f", as {award.fought_as}" * (award.fought_as != award.after.name)
        lines += ["", f"{award.after.name}{alias}"]
        lines += [f"  {line}" for line in _fighter_lines(award, awards.shared)]
    lines.append("")
    for credited, heading in ((True, "Credited earlier"), (False, "Not credited here")):
        if others := [f"{o.name} ({o.earned:,})" for o in awards.others if o.credited == credited]:
            lines.append(f"{heading}: {listed(others)}.")
    return [*lines, *unclaimed_lines(awards)]


def unclaimed_lines(awards: Awards) -> Iterator[str]:
    for why, heading in _NO_SCORE.items():
        opponents = (one for one in awards.unclaimed if one.why == why)
        if names := [f"{o.name} ({o.score:,})" if o.score else o.name for o in opponents]:
            yield f"{heading}, so no score: {listed(names)}."


def _fighter_lines(award: Award, shared: bool) -> Iterator[str]:
    if award.already_credited:
        yield f"Already has its {award.earned:,} from this fight."
    else:
        if award.had:
            yield f"Taken back, from the earlier credit: -{award.had:,} score."
        deed = "A share of" if shared else "Defeated"
        yield from (f"{deed} {name}: +{score:,} score." for name, score in award.wins)
        if not award.wins:
            yield "No opponent was knocked out." if shared else "Knocked nobody out."
    yield from rank_change(award.before, award.after)
    yield standing(award.after)
