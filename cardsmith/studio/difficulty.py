"""An encounter's difficulty while it is built, and `tune`'s proposals, both in the background."""

from cardsmith.processes import Report
from cardsmith.solving.rates import SEED
from cardsmith.studio.background import Background, progress_of
from cardsmith.studio.calls import Call, route
from cardsmith.studio.drafts import FileOrDraft, source_of
from cardsmith.studio.forms import Json
from cardsmith.turbo.balancing import tune_encounter
from cardsmith.turbo.encounters import FIGHTS, simulate_encounter
from cardsmith.turbo.model.encounter import Encounter
from cardsmith.turbo.play.difficulty import DIFFICULTIES, bands, chance_figure
from cardsmith.turbo.play.encounter_results import EncounterSimulation
from cardsmith.turbo.reports.foe_tuning import advice, chance_text, change_text, headline
from cardsmith.turbo.tuning.foes.proposals import Proposal

FIRST_LOOK = 100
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
        encounter, fights=FIGHTS, seed=SEED, workers=None, progress=progress_of(report)
    )
    return _rating_json(whole)


def suggest(report: Report, source: FileOrDraft, band: str) -> Json:
    """With the rating's seed, so that a proposal's figure is the one shown once it is applied."""
    tuning = tune_encounter(
        _playable(source), band=band, seed=SEED, workers=None, progress=progress_of(report)
    )

    def worded(proposal: Proposal) -> Json:
        outcome = chance_text(tuning, proposal.simulation)
        return {**proposal.as_json(), "text": change_text(proposal), "outcome": outcome}

    return {
        **tuning.as_json(),
        "headline": headline(tuning),
        "advice": advice(tuning),
        "caveats": tuning.caveats.sentences,
        "proposals": list(map(worded, tuning.proposals)),
        "nearest": tuning.nearest and worded(tuning.nearest),
    }


def _playable(source: FileOrDraft) -> Encounter:
    encounter: Encounter = source.check("encounter").checked.require()
    return encounter


def _rating_json(simulation: EncounterSimulation) -> Json:
    ruleset = simulation.encounter.ruleset
    return {
        **simulation.as_json(),
        "caveats": simulation.caveats.sentences,
        "figure": chance_figure(simulation.chance, ruleset),
        "likely": [chance_figure(end, ruleset) for end in simulation.interval],
        "length": simulation.rounds,
        "bands": bands(ruleset),
    }


def _difficulty(call: Call) -> Background:
    return Background(call, _LANE, rate, source_of(call))


def _tune(call: Call) -> Background:
    band = call.choice("band", {label: label for label in DIFFICULTIES})
    return Background(call, _LANE, suggest, source_of(call), band)


routes = [
    route("POST", "/api/encounter/difficulty", _difficulty),
    route("POST", "/api/encounter/tune", _tune),
]
