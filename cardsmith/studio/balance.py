"""Balance while editing: box use, win rates and `tune`, all in the background."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cardsmith.documents.diagnostics import Diagnostic, InputError
from cardsmith.processes import Report
from cardsmith.resources import is_bundled
from cardsmith.solving.rates import FAIR, Rate, percent
from cardsmith.studio.background import Background, progress_of
from cardsmith.studio.calls import BadCall, Call, route
from cardsmith.studio.drafts import FileOrDraft, source_of
from cardsmith.studio.symbol_edits import LOOK_KEYS
from cardsmith.turbo.balancing import tune
from cardsmith.turbo.model.cast import Cast
from cardsmith.turbo.model.fighter import Fighter, standard_fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.caveats import Caveats
from cardsmith.turbo.reports.builds import break_stories, breaks_summary, fights_played, who_played
from cardsmith.turbo.reports.figures import win_share
from cardsmith.turbo.reports.tuning import character_facts, character_verdict
from cardsmith.turbo.rules.corner import require_one_ruleset
from cardsmith.turbo.solver.breaks import Pairing
from cardsmith.turbo.solver.matchup import Matchup
from cardsmith.turbo.solver.measures import box_use
from cardsmith.turbo.solver.rates import FIGHTS, overall_rate, overall_verdict, rate_verdict
from cardsmith.turbo.solver.rating import rate_pairings, require_playable
from cardsmith.turbo.solver.roles import box_roles
from cardsmith.turbo.solver.solved_play import passing_studies
from cardsmith.turbo.sources import all_bundled, load_cast
from cardsmith.turbo.tuning.edits import Edit, NumberEdit, SymbolEdit
from cardsmith.words import listed
from cardsmith.workers import Crew, cores

DEFAULT_BUDGET = 20
MAX_BUDGET = 600
# The lane's helpers stay with it, from one rating to the next. With two processes on two cores,
# one core would idle through the fifth opponent.
_crew = Crew(3 if cores() > 1 else 1)


class Players(NamedTuple):
    """Who plays the styles, as the page asks: `fighter`, a source, or `panel`, or neither."""

    fighter: FileOrDraft | None
    panel: bool

    def cast(self, style: Fighter) -> Cast:
        if (source := self.fighter) is None:
            return load_cast(None, self.panel, [style])
        ours = is_bundled(source.path)
        build = source.path if ours else source.check("fighter", "npc").checked.require()
        return load_cast(build, self.panel, [style])


class Rival(NamedTuple):
    """A style to fight. Its `label` stands for its name, which another may share."""

    source: FileOrDraft
    label: str

    def fighter(self) -> Fighter:
        style = _playable(self.source)
        return standard_fighter(replace(style, name=self.label or style.name))


def _rivals(call: Call) -> list[Rival]:
    return [Rival(source_of(part), part.get("label", str, "")) for part in call.parts("against")]


def _players(call: Call) -> Players:
    fighter = None if call.values.get("fighter") is None else source_of(call.part("fighter"))
    if (panel := call.get("panel", bool, False)) and fighter:
        raise BadCall("give 'fighter' or 'panel', not both")
    return Players(fighter, panel)


def _balance(call: Call) -> Background:
    against, heat_first = _rivals(call), call.get("heat_first", bool, True)
    return Background(
        call, "balance", measure, source_of(call), against, _players(call), heat_first
    )


def _tune(call: Call) -> Background:
    against = _rivals(call)
    budget = call.get("budget", int, DEFAULT_BUDGET)
    locks = call.list_of("locks", "boxes, such as 'offense:1a'", str)
    if not 1 <= budget <= MAX_BUDGET:
        raise BadCall(f"'budget' must be from 1 to {MAX_BUDGET} seconds")
    players = _players(call)
    return Background(call, "tune", suggest, source_of(call), against, locks, budget, players)


def measure(
    report: Report,
    source: FileOrDraft,
    against: Sequence[Rival],
    players: Players,
    heat_first: bool,
) -> dict[str, Any]:
    """Each report is the result so far. Nothing comes before the rates but, if asked, the heat."""
    style = standard_fighter(_playable(source))
    field, cast = _named(style, against) or all_bundled(style), players.cast(style)
    # As in `analyze`, a mirror match counts towards the use of boxes, and needs no fights.
    opponents = [opponent for opponent in field if opponent is not style]
    require_playable(cast, ((style, opponent) for opponent in opponents), FIGHTS)

    def still_wanted(done: float, total: float) -> None:
        report({})

    # The next edit makes another style, so nothing learnt of this one is worth its memory.
    @passing_studies()
    def solve() -> tuple[list[Matchup], dict[Side, dict[str, float]]]:
        fighter, *others = (cast.playing(entrant)[0] for entrant in (style, *field))
        matchups = [Matchup(fighter, other) for other in others]
        return matchups, box_use(matchups, still_wanted)

    solved = solve() if heat_first else None
    result: dict[str, Any] = {
        "opponents": [opponent.name for opponent in opponents],
        "band": FAIR,
        "method": _method(cast, style),
        "heat": solved and solved[1],
    }
    try:
        result = _rate(report, result, cast, style, opponents)
    finally:
        _crew.rest()
    matchups, use = solved or solve()
    roles = {side: box_roles(matchups, side, use[side], still_wanted) for side in Side}
    useless = {side: [box for box, role in roles[side].items() if role.useless] for side in Side}
    return result | {"heat": use, "useless": useless}


def _rate(
    report: Report, known: dict[str, Any], cast: Cast, style: Fighter, opponents: Sequence[Fighter]
) -> dict[str, Any]:
    """What is known, with the rates. They are reported one by one, and the panel's bouts too."""
    result: dict[str, Any] = {**known, "rates": [], "fights": FIGHTS, "progress": 0.0}

    def progress(done: float, total: float) -> None:
        result["progress"] = done / total
        report(result if cast.panel else {})

    pairings: list[Pairing] = []
    pairs = [(style, opponent) for opponent in opponents]
    rated = rate_pairings(cast, pairs, explain=True, workers=_crew, progress=progress)
    for opponent in opponents:
        report(result)
        pairings.append(Pairing(style.name, opponent.name, next(rated)))
        result["rates"].append(_rate_json(pairings[-1].rating.rate))
    rates = [pairing.rating.rate for pairing in pairings]
    caveats = Caveats.of_all(pairing.rating.caveats for pairing in pairings)
    result |= {
        **caveats.as_json(),
        "caveats": caveats.sentences,
        "overall": overall_rate(rates),
        "figure": win_share(overall_rate(rates)),
        "why": _why(pairings),
        "verdict": overall_verdict(map(rate_verdict, rates), stalemate=caveats.stalemate),
        "duels": breaks_summary(pairings),
        "breaks": [story._asdict() for story in break_stories(cast, pairings)],
    }
    report(result)
    return result


def _why(pairings: Sequence[Pairing]) -> str:
    """The verdict is on each opponent's rate, so it can be unfair beside a mean that is not."""
    limits = {"strong": f"over {percent(FAIR.high)}", "weak": f"under {percent(FAIR.low)}"}
    parts = [
        f"{limit} against {listed(names)}"
        for verdict, limit in limits.items()
        if (names := [p.opponent for p in pairings if rate_verdict(p.rating.rate) == verdict])
    ]
    return f"It wins {', and '.join(parts)}." if parts else ""


def _method(cast: Cast, style: Fighter) -> str:
    fights = fights_played(cast, FIGHTS, "simulated fight")
    return f"{who_played(cast, cast.builds([style]))} Solved play, {fights}."


def suggest(
    report: Report,
    source: FileOrDraft,
    against: Sequence[Rival],
    locks: list[str],
    budget: int,
    players: Players,
) -> dict[str, Any]:
    style = _playable(source)
    fighter = standard_fighter(style)
    cast = players.cast(fighter)
    tuning = tune(
        style,
        against=_named(fighter, against),
        fighter=cast.fighter,
        panel=cast.panel,
        locks=locks,
        budget=budget,
        workers=None,
        progress=progress_of(report),
    )
    changes = (*tuning.edits, *tuning.payments)
    return {
        "changes": list(map(_change_json, changes)),
        "edits": list(map(_edit_json, changes)),
        "opponents": tuning.opponents,
        "before": [rate.rate for rate in tuning.before],
        "after": [rate.rate for rate in tuning.after],
        "figures": [
            [win_share(rate.rate) for rate in rates]
            for rates in zip(tuning.before, tuning.after, strict=True)
        ],
        "in_band": tuning.in_band,
        "out_of_time": tuning.out_of_time,
        **tuning.caveats.as_json(),
        "caveats": tuning.caveats.sentences,
        "character": tuning.character
        and {"what": character_verdict(tuning.character), "how": character_facts(tuning)},
        "breaks": [story._asdict() for story in break_stories(cast, tuning.pairings)],
    }


def bars_play(fault: Diagnostic) -> bool:
    """A fault outside the tracks and the symbols' rules, such as a missing name, does not."""
    keys = fault.key_path
    in_rules = keys[:1] == ("symbols",) and not set(keys[2:3]) & set(LOOK_KEYS)
    return fault.severity == "error" and (in_rules or bool(set(keys[:1]) & set(Side)))


def _playable(source: FileOrDraft) -> Style:
    checked = source.check("style").checked
    errors = [fault for fault in checked.diagnostics if fault.severity == "error"]
    if any(map(bars_play, errors)) or not isinstance(checked.value, Style):
        raise InputError(diagnostics=errors)
    return checked.value


def _named(fighter: Fighter, against: Sequence[Rival]) -> list[Fighter]:
    named = [rival.fighter() for rival in against]
    require_one_ruleset([fighter, *named])
    return named


def _rate_json(rate: Rate) -> dict[str, Any]:
    return {
        "rate": rate.rate,
        "interval": rate.interval,
        "fair": FAIR.holds(rate.rate),
        "figure": win_share(rate.rate),
        "likely": [win_share(end) for end in rate.interval],
    }


def _change_json(edit: Edit) -> dict[str, Any]:
    symbol = edit.symbol if isinstance(edit, NumberEdit) else None
    return {"side": edit.side, "box": edit.box, "symbol": symbol, "text": edit.text}


def _edit_json(edit: Edit) -> dict[str, Any]:
    """As `/api/style` takes it."""
    if isinstance(edit, NumberEdit):
        return {"number": edit.path, "value": edit.after}
    if isinstance(edit, SymbolEdit):
        return {"side": edit.side, "boxes": {edit.box: edit.after or "erased"}}
    return {"side": edit.side, "link": {"from": edit.box, "to": edit.lower}}


routes = [route("POST", "/api/balance", _balance), route("POST", "/api/tune", _tune)]
