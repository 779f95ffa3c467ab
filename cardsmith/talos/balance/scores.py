"""Series of fights of which only the results are kept, on every core."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsmith.progress import Progress
from cardsmith.talos.balance.simulation import play_fight
from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.terms import Distance
from cardsmith.workers import Crew, run_jobs

_CHUNK = 100


class Series(NamedTuple):
    """One contestant's fights, against each of the opponents in turn."""

    contestant: Contestant
    opponents: Sequence[Contestant]
    fights: int
    luck: str
    distance: Distance


class Score(NamedTuple):
    wins: float = 0  # a draw counts half
    lead: int = 0  # in stamina, at the fights' ends
    stopped: int = 0  # at the round limit


def play_series(
    series: Sequence[Series], workers: int | Crew | None, progress: Progress | None = None
) -> list[Score]:
    chunks = [
        (place, range(first, min(first + _CHUNK, each.fights + 1)))
        for place, each in enumerate(series)
        for first in range(1, each.fights + 1, _CHUNK)
    ]
    jobs = [(series[place], numbers) for place, numbers in chunks]
    scores = [Score()] * len(series)
    parts = run_jobs(_play, jobs, workers=workers, progress=progress)
    for (place, _), part in zip(chunks, parts, strict=True):
        wins, lead, stopped = scores[place]
        scores[place] = Score(wins + part.wins, lead + part.lead, stopped + part.stopped)
    return scores


def _play(job: tuple[Series, range]) -> Score:
    series, numbers = job
    wins, lead, stopped = 0.0, 0, 0
    # One opponent at a time, for which the computer has its answers ready.
    for number in sorted(numbers, key=lambda number: number % len(series.opponents)):
        pair = series.contestant, series.opponents[number % len(series.opponents)]
        fight = play_fight(pair, f"{series.luck} {number}", distance=series.distance)
        mine, theirs = fight.sides
        wins += 0.5 if fight.winner is None else fight.winner is mine
        lead += mine.stamina - theirs.stamina
        stopped += fight.round > fight.rules.computer.round_limit
    return Score(wins, lead, stopped)
