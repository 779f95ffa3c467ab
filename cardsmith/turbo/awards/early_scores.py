"""The scores that a log of the first release lacks, from the opponents' files."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from cardsmith.documents.diagnostics import InputError
from cardsmith.project.reader import Rules
from cardsmith.project.sources import SourceName, load_all
from cardsmith.resources import bundled_sources, is_bundled
from cardsmith.turbo.awards.finished import FinishedFight
from cardsmith.turbo.awards.nearby import mentioning
from cardsmith.turbo.model.fighter import ENTRANT_KINDS, Fighter
from cardsmith.turbo.rules.awards import Combatant
from cardsmith.turbo.sources import load_fighter
from cardsmith.words import listed, match


def with_scores(
    fight: FinishedFight,
    losers: Iterable[Combatant],
    opponents: Sequence[SourceName],
    nearby: Sequence[Path],
    rules: Rules,
) -> tuple[FinishedFight, list[str]]:
    """The fight with those losers' scores, and a sentence on where each came from."""
    files = load_all(opponents, rules, wanted=ENTRANT_KINDS)
    given = [load_fighter(file.value) for file in files if file.kind in ENTRANT_KINDS]
    twins: dict[str, Fighter] = {}
    for loser in losers:
        if loser.score is None and loser.name not in twins:
            named = [f for f in given if match(f.name, (loser.name, loser.own_name))]
            twins[loser.name] = _one(named or _likely(loser, fight, nearby, rules), loser, fight)
    everyone = tuple(
        replace(one, score=twins[one.name].score) if one.name in twins else one
        for one in fight.everyone
    )
    notes = (
        f"This early log holds no scores, so {twin.name}'s is today's, from {_origin(twin)}."
        for twin in twins.values()
    )
    return replace(fight, everyone=everyone), list(dict.fromkeys(notes))


def _likely(
    loser: Combatant, fight: FinishedFight, nearby: Sequence[Path], rules: Rules
) -> list[Fighter]:
    """Those with its name, life and spirit. The user's own files come before bundled ones."""
    logged = next(c for c in fight.log["sides"][loser.team] if c["name"] == loser.name)
    vitals = logged["max_life"], logged["max_spirit"]
    for files in (nearby, bundled_sources().values()):
        found = mentioning([loser.own_name], files, rules)
        fighters = (
            load_fighter(f.value) for f in found if f.kind in ENTRANT_KINDS and f.checked.ok
        )
        if namesakes := [f for f in fighters if f.name in (loser.name, loser.own_name)]:
            return [f for f in namesakes if (f.stats.life, f.stats.spirit) == vitals]
    return []


def _one(twins: Sequence[Fighter], loser: Combatant, fight: FinishedFight) -> Fighter:
    if len({twin.score for twin in twins}) == 1:
        return twins[0]
    doubt = f"{listed(map(_origin, twins))} differ" if twins else "no file here matches it"
    raise InputError(
        f"{fight.path} is an early log, which does not say what {loser.name} was worth, and "
        f"{doubt}; name the file of {loser.own_name} with --opponent, or add its score with "
        "--score in place of --from"
    )


def _origin(fighter: Fighter) -> str:
    path = fighter.path or Path()
    return f"the bundled {path.stem}" if is_bundled(path) else str(path)
