"""Turbo's league table in the terminal."""

from rich.text import Text

from cardsmith.cli.league_table import print_table, print_verdict
from cardsmith.cli.report_parts import say, section, warn
from cardsmith.cli.terminal import console
from cardsmith.cli.turbo.views.builds import build_parts
from cardsmith.solving.rates import gate_band
from cardsmith.turbo.reports.builds import (
    BREAKS_TITLE,
    fights_played,
    on_whom,
    strongest_build,
    who_played,
)
from cardsmith.turbo.solver.league import League


def print_text(league: League, max_win_rate: float | None = None) -> None:
    out, band = console(), gate_band(max_win_rate)
    out.print("How often each row beats each column under solved play, in percent.")
    if played := who_played(league.cast, league.builds):
        say(out, Text(played))
    warn(out, league.caveats.sentences)
    print_table(out, league, band, fights_played(league.cast, league.fights))
    if builds := build_parts(league.cast, league.pairings, band):
        section(out, BREAKS_TITLE, *builds)

    def strongest(name: str) -> str:
        own = [pairing for pairing in league.pairings if pairing.name == name]
        return strongest_build(league.cast, own, band)

    if max_win_rate is not None:
        advice = "'cardsmith analyze' shows why, and 'cardsmith tune' proposes edits."
        where = f", {on_whom(league.cast)}" if league.builds else ""
        print_verdict(out, league, max_win_rate, advice, where, strongest)
