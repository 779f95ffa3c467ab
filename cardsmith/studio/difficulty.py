"""An encounter's difficulty while it is built, worked out in the background."""

from cardsmith.processes import Report
from cardsmith.studio.background import Background, progress_of
from cardsmith.studio.calls import Call, route
from cardsmith.studio.drafts import FileOrDraft, source_of
from cardsmith.studio.forms import Json
from cardsmith.turbo.encounters import simulate_encounter
from cardsmith.turbo.model.encounter import Encounter
from cardsmith.turbo.play.difficulty import bands, chance_figure
from cardsmith.turbo.play.encounter_results import EncounterSimulation
from cardsmith.turbo.solver.rates import SEED

FIRST_LOOK, FIGHTS = 100, 1000
# One lane, so that a search finds the fighters' games already solved.
_LANE = "encounter"


def rate(report: Report, source: FileOrDraft) -> Json:
    """What `simulate --seed 1` gives. A `first` look, from fewer fights, is reported on the way."""
    encounter = _playable(source)
    first = simulate_encounter(
        encounter, fights=FIRST_LOOK, seed=SEED, workers=1, progress=lambda *_: report({})
    )
    report({"first": _rating_json(first)})
    whole = simulate_encounter(
        encounter, fights=FIGHTS, seed=SEED, workers=1, progress=progress_of(report)
    )
    return _rating_json(whole)


def _playable(source: FileOrDraft) -> Encounter:
    encounter: Encounter = source.check("encounter").checked.require()
    return encounter


def _rating_json(simulation: EncounterSimulation) -> Json:
    ruleset = simulation.encounter.ruleset
    return {
        **simulation.as_json(),
        "chance": simulation.chance,
        "figure": chance_figure(simulation.chance, ruleset),
        "likely": [chance_figure(end, ruleset) for end in simulation.interval],
        "rounds": simulation.rounds,
        "bands": bands(ruleset),
    }


def _difficulty(call: Call) -> Background:
    return Background(call, _LANE, rate, source_of(call))


routes = [route("POST", "/api/encounter/difficulty", _difficulty)]
