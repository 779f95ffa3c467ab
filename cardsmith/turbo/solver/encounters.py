"""Many fights of an encounter, on as many cores as help."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardsmith.progress import Progress, no_progress
from cardsmith.solving.garbage import uncollected
from cardsmith.turbo.model.encounter import Encounter
from cardsmith.turbo.model.rule_flaws import house_rules
from cardsmith.turbo.play.caveats import Caveats
from cardsmith.turbo.play.encounter_results import EncounterSimulation, EncounterTally
from cardsmith.turbo.play.fast.melee import Melee
from cardsmith.turbo.play.simulation import CHUNK, Simulator
from cardsmith.turbo.play.ways import Tactics
from cardsmith.turbo.rules.corner import Conditions, Corner, corners_of
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.turbo.rules.pools import require_rollable
from cardsmith.turbo.solver.named_ways import way_names, ways_named
from cardsmith.turbo.solver.solved_play import caveats_of
from cardsmith.turbo.solver.teams.playbooks import keep, meetings_of, unwritten, write_playbooks
from cardsmith.turbo.solver.worth import set_worth
from cardsmith.workers import Crew, chunks_of, run_jobs

_CHUNK = 25
# Work is counted in fighters times fights. A pair's playbooks take about as long as this much, and
# it takes this much for another process to repay its start.
_A_PAIR, _A_PROCESS = 200, 2000


def fight_out(
    encounter: Encounter,
    *,
    fights: int,
    seed: int,
    play: str | tuple[str, str] = "solved",
    rounds: int | None = None,
    conditions: Sequence[Conditions] = (),
    workers: int | Crew | None = 1,
    progress: Progress | None = None,
) -> EncounterSimulation:
    """Fights 1 to `fights` of a seed. `progress` gets the work done, and all that there is."""
    corners, names = corners_of(encounter, conditions), way_names(play)
    require_rollable(corners)
    limit, tally = rounds or play_rules(encounter.ruleset).rounds, EncounterTally()
    run, parts = _Run(corners, names, seed, limit, fights), _melees if corners[2:] else _duels
    for part in parts(run, workers, progress or no_progress):
        tally.add(part)
    caveats = caveats_of(*corners) if "solved" in names else Caveats()
    unfinished = tally.by("finished")[False] / fights
    caveats = caveats._replace(unfinished=unfinished, rules=house_rules(encounter.ruleset))
    return EncounterSimulation(encounter, names, seed, tally, caveats)


class _Run(NamedTuple):
    corners: Sequence[Corner]
    play: tuple[str, str]
    seed: int
    rounds: int
    fights: int


def _duels(run: _Run, workers: int | Crew | None, progress: Progress) -> Iterator[EncounterTally]:
    simulator = Simulator(run.corners, ways_named(run.play), run.seed, run.rounds, detail=False)
    chunks = chunks_of(run.fights, CHUNK)
    return run_jobs(_Duels(simulator), chunks, workers=workers, progress=progress)


def _melees(run: _Run, workers: int | Crew | None, progress: Progress) -> Iterator[EncounterTally]:
    corners, play, seed, rounds, fights = run
    given = set_worth(corners[0].fighter.ruleset)
    pairs = unwritten(meetings_of(corners, given).values()) if "solved" in play else []
    done, work = 0, len(pairs) * _A_PAIR + fights * len(corners)
    with ExitStack() as stack:
        if not isinstance(workers, Crew):
            workers = stack.enter_context(Crew(workers, most=1 + work // _A_PROCESS))
        for books in workers.map(write_playbooks, pairs):
            keep(books)
            progress(done := done + _A_PAIR, work)
        melees = _Melees(corners, [way.tactics(corners) for way in ways_named(play)], seed, rounds)
        for part in workers.map(melees, list(chunks_of(fights, _CHUNK))):
            progress(done := done + part.endings.total() * len(corners), work)
            yield part


@dataclass
class _Duels:
    simulator: Simulator

    def __call__(self, numbers: range) -> EncounterTally:
        played, tally = self.simulator.play(numbers), EncounterTally()
        lives, turns = played.life.clip(0).T.tolist(), played.turn.tolist()
        for (own, theirs), turn in zip(lives, turns, strict=True):
            winner = None if own == theirs else int(theirs > own)
            tally.count(winner, (turn + 1) // 2, [own], [theirs])
        return tally


@dataclass
class _Melees:
    corners: Sequence[Corner]
    tactics: Sequence[Tactics]
    seed: int
    rounds: int

    @cached_property
    def _melee(self) -> Melee:
        return Melee(self.corners, self.tactics, self.rounds)

    @uncollected()
    def __call__(self, numbers: range) -> EncounterTally:
        tally = EncounterTally()
        for number in numbers:
            end = self._melee.play(self.seed, number)
            assert end.result
            lives = ([c.life for c in end.corners.values() if c.team == team] for team in (0, 1))
            tally.count(end.result.winner, end.round, *lives)
        return tally
