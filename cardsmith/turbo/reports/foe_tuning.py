"""What `tune` says of an encounter, in words for the terminal and the studio."""

from cardsmith.turbo.model.encounter import MAX_TEAM
from cardsmith.turbo.play.difficulty import chance_figure
from cardsmith.turbo.play.encounter_results import EncounterSimulation
from cardsmith.turbo.tuning.foes.proposals import EncounterTuning, Proposal
from cardsmith.words import capitalized, counted


def headline(tuning: EncounterTuning) -> str:
    aim = tuning.aim.text
    if tuning.already_in_band:
        return f"The party's chance is already within {aim}, so the foes need no change."
    if not tuning.proposals:
        return f"No change that was tried brings the party's chance within {aim}."
    which = "This change brings" if len(tuning.proposals) == 1 else "Any one of these brings"
    return f"{which} the party's chance within {aim}:"


def change_text(proposal: Proposal) -> str:
    return capitalized("; ".join(edit.text for edit in proposal.edits))


def chance_text(tuning: EncounterTuning, simulation: EncounterSimulation) -> str:
    """`72% (69–75), fair`. Rounding takes it neither across the band nor to another label."""
    chance, (low, high) = simulation.chance, simulation.interval
    figures = chance_figure(chance, simulation.encounter.ruleset), f"{tuning.band.figure(chance)}%"
    likely = f"{100 * low:.0f}–{100 * high:.0f}"
    return f"{max(figures, key=len)} ({likely}), {simulation.difficulty}"


def advice(tuning: EncounterTuning) -> str:
    """Why the search fell short, if it did, and what would help."""
    if tuning.out_of_time:
        return f"Time ran out after {counted(tuning.tried, 'lineup')}, so there may be better."
    if tuning.in_band:
        return ""
    if tuning.overshot:
        return "The changes that were tried leap over the band. Add another kind of foe."
    if tuning.before.chance > tuning.aim.inside.high:
        return (
            f"A side has at most {MAX_TEAM} fighters, none starts above its full life, and a"
            " player's fighter is never doubled. Add a stronger foe, or start the party hurt."
        )
    return "Choose weaker foes, or give the party an ally."
