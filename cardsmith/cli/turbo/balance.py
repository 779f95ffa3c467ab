"""`cardsmith balance`, for styles and fighters."""

from pathlib import Path
from typing import Any

from cardsmith.cli.league_output import report_league
from cardsmith.cli.terminal import progress_bar
from cardsmith.solving.rates import gate_band
from cardsmith.turbo.balancing import balance


def run_league(
    sources: tuple[str, ...],
    max_win_rate: float | None,
    output: Path | None,
    output_format: str,
    **options: Any,
) -> None:
    with progress_bar("Fighting") as progress:
        league = balance(*sources, progress=progress, **options)

    def page() -> str:
        from cardsmith.turbo.reports.league import league_page

        return league_page(league, max_win_rate)

    def print_text() -> None:
        from cardsmith.cli.turbo.views import league as view

        view.print_text(league, max_win_rate)

    report_league(
        league,
        max_win_rate,
        output,
        output_format,
        page=page,
        as_json=lambda: league.as_json(gate_band(max_win_rate)),
        print_text=print_text,
    )
