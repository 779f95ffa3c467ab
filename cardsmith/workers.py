"""Running many matches on every core, with the same result as on one."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from cardsmith.progress import Progress

Job = TypeVar("Job")
Result = TypeVar("Result")

_WINDOWS_MAX_WORKERS = 61
# Work that one core finishes in this time is not worth starting processes for.
_WORTH_SPREADING_SECONDS = 1.0
_work: Callable[[Any], Any]


def cores() -> int:
    """How many cores this process may use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return usable or 1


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
    firsts = range(1, count + 1, chunk)
    chunks = (range(first, min(first + chunk, count + 1)) for first in firsts)
    for done, result in enumerate(_in_order(play, chunks, len(firsts), workers), 1):
        if progress:
            progress(min(done * chunk, count), count)
        yield result


def run_jobs(
    work: Callable[[Job], Result],
    jobs: Iterable[Job],
    *,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Iterator[Result]:
    """`map(work, jobs)` on several cores. `progress` gets the jobs done, and their number.

    `work` is pickled once for each worker, so whatever it caches lasts from job to job. With
    `workers` left out, every core is used once the work proves long enough to gain by it.
    """
    listed = list(jobs)
    for done, result in enumerate(_in_order(work, iter(listed), len(listed), workers), 1):
        if progress:
            progress(done, len(listed))
        yield result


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


def _spread(work: Callable[[Job], Result], jobs: Iterator[Job], workers: int) -> Iterator[Result]:
    context = multiprocessing.get_context("spawn")
    # Workers leave when this pipe closes: at the end, on Ctrl-C, or if this process is killed.
    lifeline, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, context, _start_worker, (work, lifeline))
    queued: deque[Future[Result]] = deque()
    try:
        with interrupts_held():
            queued.extend(pool.submit(_run, job) for job in islice(jobs, 4 * workers))
        while queued:
            # A wait with no timeout cannot be interrupted on Windows.
            if wait([queued[0]], timeout=0.2).done:
                queued.extend(pool.submit(_run, job) for job in islice(jobs, 1))
                yield queued.popleft().result()
    finally:
        if queued:
            held.close()
        pool.shutdown()
        held.close()
        lifeline.close()


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Workers started in here are deaf to Ctrl-C from birth, so none prints a traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(work: Callable[[Any], Any], lifeline: Any) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_when_cut, args=(lifeline,), daemon=True).start()


def _leave_when_cut(lifeline: Any) -> None:
    try:
        lifeline.poll(None)
    finally:
        os._exit(0)


def _run(job: Any) -> Any:
    return _work(job)
