"""Simulating an encounter, from Python or a front end."""

from collections.abc import Mapping

from cardsmith.dice import seed_or_fresh
from cardsmith.documents.arguments import within, worker_count
from cardsmith.documents.limits import MAX_FIGHTS
from cardsmith.progress import Progress
from cardsmith.project.reader import Rules
from cardsmith.project.sources import SourceName
from cardsmith.turbo.model.encounter import Encounter
from cardsmith.turbo.play.conditions import Skills, conditions_of, round_limit
from cardsmith.turbo.play.encounter_results import EncounterSimulation
from cardsmith.turbo.sources import load_encounter

FIGHTS = 1000


def simulate_encounter(
    encounter: SourceName | Encounter,
    *,
    fights: int = FIGHTS,
    play: str | tuple[str, str] = "solved",
    seed: int | None = None,
    rounds: int | None = None,
    modifiers: tuple[int, int] = (0, 0),
    skills: Skills | None = None,
    possessed: Mapping[str, str] | None = None,
    rules: Rules = None,
    workers: int | None = 1,
    progress: Progress | None = None,
) -> EncounterSimulation:
    """Many fights of a party against its foes. The options are those of `simulate`."""
    from cardsmith.turbo.solver.encounters import fight_out  # numpy is slow to load

    encounter = load_encounter(encounter, rules=rules)
    party, foes = ([member.fighter for member in encounter.side(team)] for team in (0, 1))
    return fight_out(
        encounter,
        fights=within(fights, 1, MAX_FIGHTS, "the number of fights"),
        seed=seed_or_fresh(seed),
        play=play,
        rounds=round_limit(rounds),
        conditions=conditions_of(party, foes, modifiers, skills, possessed),
        workers=worker_count(workers),
        progress=progress,
    )
