"""Balance while editing: box use, win rates and `tune`, all in the background."""

from collections.abc import Sequence
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.studio.background import Background, progress_of
from cardsmith.studio.calls import BadCall, Call, route
from cardsmith.studio.drafts import FileOrDraft, source_of
from cardsmith.turbo.api import tune
from cardsmith.turbo.model.fighter import Fighter, standard_fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.rules.corner import require_one_ruleset
from cardsmith.turbo.solver.league import win_rate
from cardsmith.turbo.solver.matchup import Matchup
from cardsmith.turbo.solver.measures import box_use
from cardsmith.turbo.solver.rates import (
    FAIR,
    FIGHTS,
    Rate,
    overall_rate,
    overall_verdict,
    rate_verdict,
)
from cardsmith.turbo.solver.roles import box_roles
from cardsmith.turbo.sources import all_bundled
from cardsmith.turbo.tuning.edits import SymbolEdit
from cardsmith.turbo.tuning.proposal import Tuning
from cardsmith.workers import Report

DEFAULT_BUDGET = 20
MAX_BUDGET = 600


def _balance(call: Call) -> Background:
    against = [source_of(part) for part in call.parts("against")]
    return Background(call, "balance", measure, source_of(call), against)


def _tune(call: Call) -> Background:
    against = [source_of(part) for part in call.parts("against")]
    budget = call.get("budget", int, DEFAULT_BUDGET)
    locks = call.list_of("locks", "boxes, such as 'offense:1a'", str)
    if not 1 <= budget <= MAX_BUDGET:
        raise BadCall(f"'budget' must be from 1 to {MAX_BUDGET} seconds")
    return Background(call, "tune", suggest, source_of(call), against, locks, budget)


def measure(report: Report, source: FileOrDraft, against: Sequence[FileOrDraft]) -> dict[str, Any]:
    """Each report is the result so far: the heat first, as it is quick, then rate by rate."""
    fighter = standard_fighter(_playable(source))
    field = _named(fighter, against) or all_bundled(fighter)
    matchups = [Matchup(fighter, opponent) for opponent in field]
    # As in `analyze`, a mirror match counts towards the use of boxes, and needs no fights.
    opponents = [opponent for opponent in field if opponent is not fighter]

    def still_wanted(done: float, total: float) -> None:
        report({})

    use = box_use(matchups, still_wanted)
    result: dict[str, Any] = {
        "opponents": [opponent.name for opponent in opponents],
        "band": FAIR,
        "fights": FIGHTS,
        "heat": use,
        "rates": [],
    }
    rates = []
    for opponent in opponents:
        report(result)
        rates.append(win_rate(fighter, opponent))
        result["rates"].append(_rate_json(rates[-1]))
    result |= {"overall": overall_rate(rates), "verdict": overall_verdict(map(rate_verdict, rates))}
    report(result)
    roles = {side: box_roles(matchups, side, use[side], still_wanted) for side in Side}
    useless = {side: [box for box, role in roles[side].items() if role.useless] for side in Side}
    return result | {"useless": useless}


def suggest(
    report: Report,
    source: FileOrDraft,
    against: Sequence[FileOrDraft],
    locks: list[str],
    budget: int,
) -> dict[str, Any]:
    style = _playable(source)
    opponents = _named(standard_fighter(style), against)
    tuning = tune(
        style, against=opponents, locks=locks, budget=budget, progress=progress_of(report)
    )
    changes = (*tuning.edits, *tuning.payments)
    return {
        "changes": [{"side": edit.side, "box": edit.box, "text": edit.text} for edit in changes],
        "edits": _edits(tuning),
        "opponents": tuning.opponents,
        "before": [rate.rate for rate in tuning.before],
        "after": [rate.rate for rate in tuning.after],
        "in_band": tuning.in_band,
        "out_of_time": tuning.out_of_time,
    }


def _playable(source: FileOrDraft) -> Style:
    """A fault outside the tracks, such as a missing name, has no bearing on balance."""
    checked = source.check("style").checked
    errors = [fault for fault in checked.diagnostics if fault.severity == "error"]
    on_tracks = any(set(fault.key_path[:1]) & set(Side) for fault in errors)
    if on_tracks or not isinstance(checked.value, Style):
        raise InputError(diagnostics=errors)
    return checked.value


def _named(fighter: Fighter, against: Sequence[FileOrDraft]) -> list[Fighter]:
    named = [standard_fighter(_playable(source)) for source in against]
    require_one_ruleset([fighter, *named])
    return named


def _rate_json(rate: Rate) -> dict[str, Any]:
    return {"rate": rate.rate, "interval": rate.interval, "fair": rate_verdict(rate) == "fair"}


def _edits(tuning: Tuning) -> list[dict[str, Any]]:
    """The suggestion as the edits that `/api/style` takes."""
    return [
        {"side": edit.side, "boxes": {edit.box: edit.after or "erased"}}
        if isinstance(edit, SymbolEdit)
        else {"side": edit.side, "link": {"from": edit.box, "to": edit.lower}}
        for edit in (*tuning.edits, *tuning.payments)
    ]


routes = [route("POST", "/api/balance", _balance), route("POST", "/api/tune", _tune)]
