"""Spreading many jobs over every core."""

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import partial
from math import ceil
from multiprocessing import connection
from typing import TypeVar

from cardsmith.processes import Answer, Report, Worker
from cardsmith.progress import Progress

Job = TypeVar("Job")
Result = TypeVar("Result")

_WINDOWS_MAX_WORKERS = 61
# Work that one core finishes in this time is not worth starting processes for.
_WORTH_SPREADING_SECONDS = 1.0
# How many results for each worker may wait for an earlier job that is slow.
_MAX_AHEAD = 4


def cores() -> int:
    """How many cores this process may use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return usable or 1


def chunks_of(count: int, size: int) -> Iterator[range]:
    """The numbers from 1 to `count`, so many at a time."""
    return (range(first, min(first + size, count + 1)) for first in range(1, count + 1, size))


def run_matches(
    play: Callable[[range], Result],
    count: int,
    *,
    chunk: int,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Iterator[Result]:
    """The results of `play` for the matches numbered 1 to `count`, a chunk at a time, in order.

    The chunks do not depend on the workers, so neither does the result, provided that `play` takes
    its luck from a seed and the numbers alone. `progress` gets the matches done, and `count`.
    """
    chunks, left = chunks_of(count, chunk), ceil(count / chunk)
    for done, result in enumerate(_in_order(play, chunks, left, workers), 1):
        if progress:
            progress(min(done * chunk, count), count)
        yield result


def run_jobs(
    work: Callable[[Job], Result],
    jobs: Iterable[Job],
    *,
    workers: "int | Crew | None" = None,
    progress: Progress | None = None,
) -> Generator[Result, None, None]:
    """`map(work, jobs)` on several cores. `progress` gets the jobs done, and their number.

    `work` is pickled once for each worker, so whatever it caches lasts from job to job. With
    `workers` left out, every core is used once the work proves long enough to gain by it.
    """
    listed = list(jobs)
    if isinstance(workers, Crew):
        results = workers.map(work, listed)
    else:
        results = _in_order(work, iter(listed), len(listed), workers)
    for done, result in enumerate(results, 1):
        if progress:
            progress(done, len(listed))
        yield result


class Crew:
    """Processes that stay for many short lists of jobs, until the end of a `with` block.

    This process is one of them. The nth job of every list goes to the same process, which may
    have cached something for it. With no `count`, there is one for each core, up to `most`.
    """

    def __init__(self, count: int | None, most: int = _WINDOWS_MAX_WORKERS) -> None:
        count = min(cores(), most) if count is None else count
        self._size = min(count, _WINDOWS_MAX_WORKERS) if os.name == "nt" else count
        self._others: list[Worker] = []

    def __enter__(self) -> "Crew":
        return self

    def __exit__(self, *_: object) -> None:
        while self._others:
            self._others.pop().end()

    def expect(self, module: str) -> None:
        """Have another process load this now, while this one gets the jobs ready."""
        if self._size > 1 and not self._others:
            self._others.append(Worker(_do_each, loads=module))

    def map(self, work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
        """The results in order. Whatever is left of an earlier list is dropped."""
        size = max(1, min(self._size, len(jobs)))
        self._others = [worker for worker in self._others if worker.alive]
        self._others += [Worker(_do_each) for _ in range(len(self._others) + 1, size)]
        for place, worker in enumerate(self._others[: size - 1], 1):
            worker.drop()
            # Once this process is at work, it cannot hand over the jobs.
            while worker.busy or not worker.ready:
                _wait_for(worker)
            worker.start((work, jobs[place::size]))
        own, done = deque(jobs[::size]), deque[Result]()
        for number in range(len(jobs)):
            if place := number % size:
                other = self._others[place - 1]
                # Rather than wait for its result, this process gets ahead with its own jobs.
                while not (answer := other.poll() if own else _wait_for(other)):
                    if own:
                        done.append(work(own.popleft()))
                yield answer.unwrapped()["result"]
            else:
                yield done.popleft() if done else work(own.popleft())

    def rest(self) -> None:
        """Drop what is left of the last list."""
        for worker in self._others:
            worker.drop()


def _do_each(report: Report, order: tuple[Callable[[Job], Result], Sequence[Job]]) -> None:
    work, jobs = order
    for job in jobs:
        report({"result": work(job)})


def _wait_for(worker: Worker) -> Answer | None:
    # A wait with no timeout cannot be interrupted on Windows.
    connection.wait([worker.answers], timeout=0.2)
    return worker.poll()


def _in_order(
    work: Callable[[Job], Result], jobs: Iterator[Job], left: int, workers: int | None
) -> Iterator[Result]:
    if workers is None:
        workers, spent = cores(), 0.0
        for done, job in enumerate(jobs, 1):
            start = time.perf_counter()
            result = work(job)
            last = time.perf_counter() - start
            spent, left = spent + last, left - 1
            yield result
            # The first job also fills caches, so it says little about the rest unless it is long.
            trusted = done > 1 or spent > _WORTH_SPREADING_SECONDS
            if trusted and min(last, spent / done) * left > _WORTH_SPREADING_SECONDS:
                break
    workers = min(workers, left, _WINDOWS_MAX_WORKERS if os.name == "nt" else workers)
    yield from _spread(work, jobs, workers) if workers > 1 else map(work, jobs)


def _spread(work: Callable[[Job], Result], jobs: Iterator[Job], count: int) -> Iterator[Result]:
    workers: list[Worker] = []
    running: dict[Worker, int] = {}
    finished: dict[int, Answer] = {}
    started = due = 0
    try:
        workers.extend(Worker(partial(_unreported, work)) for _ in range(count))
        while True:
            idle = [worker for worker in workers if worker not in running]
            for worker, job in zip(idle[: due + _MAX_AHEAD * count - started], jobs, strict=False):
                worker.start(job)
                running[worker], started = started, started + 1
            if due == started:
                return
            if answer := finished.pop(due, None):
                due += 1
                yield answer.unwrapped()
                continue
            # A wait with no timeout cannot be interrupted on Windows.
            connection.wait([worker.answers for worker in running], timeout=0.2)
            for worker in list(running):
                if answer := worker.poll():
                    finished[running.pop(worker)] = answer
    finally:
        for worker in workers:
            worker.end()


def _unreported(work: Callable[[Job], Result], report: Report, job: Job) -> Result:
    return work(job)
