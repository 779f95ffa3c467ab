"""The page of `cardsmith balance -o`, for Turbo."""

from cardsmith.solving.rates import gate_band
from cardsmith.turbo.reports.build_panel import build_panel
from cardsmith.turbo.reports.builds import fights_played, on_whom, who_played
from cardsmith.turbo.solver.league import League
from cardsmith.webpages.league import Remarks, heat_map_page


def league_page(league: League, max_win_rate: float | None = None) -> str:
    """One self-contained web page. With `max_win_rate` it gives the gate's verdict."""
    band = gate_band(max_win_rate)
    remarks = Remarks(
        play=f"under solved play. {who_played(league.cast, league.builds)}",
        fights=fights_played(league.cast, league.fights, "computer fight"),
        advice="Run “cardsmith analyze” to see why, and “cardsmith tune” for edits.",
        caveats=league.caveats.sentences,
        where=f", {on_whom(league.cast)}" if league.builds else "",
        details=build_panel(league.cast, league.pairings, band),
    )
    return heat_map_page(league, band, remarks, gate=max_win_rate is not None)
