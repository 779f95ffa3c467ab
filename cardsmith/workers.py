"""Work in other processes: many matches on every core, and the studio's long jobs."""

import multiprocessing
import os
import pickle
import queue
import signal
import threading
import time
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import connection, resource_tracker
from typing import Any, Literal, NamedTuple, TypeVar

from cardsmith.progress import Progress

Job = TypeVar("Job")
Result = TypeVar("Result")
# Sends news from a job, unless it is empty. It raises once the job has been dropped.
Report = Callable[[dict[str, Any]], None]

_WINDOWS_MAX_WORKERS = 61
# Work that one core finishes in this time is not worth starting processes for.
_WORTH_SPREADING_SECONDS = 1.0
# How many results for each worker may wait for an earlier job that is slow.
_MAX_AHEAD = 4
_DROP = b"drop"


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

    def __init__(self, count: int | None, most: int) -> None:
        count = min(cores(), most) if count is None else count
        self._size = min(count, _WINDOWS_MAX_WORKERS) if os.name == "nt" else count
        self._others: list[Worker] = []

    def __enter__(self) -> "Crew":
        return self

    def __exit__(self, *_: object) -> None:
        while self._others:
            self._others.pop().end()

    def map(self, work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
        """The results in order. Whatever is left of an earlier list is dropped."""
        size = min(self._size, len(jobs))
        self._others += [Worker(_do_each) for _ in range(len(self._others) + 1, size)]
        for worker in self._others:
            worker.drop()
            while worker.busy:
                _next_answer(worker)
        for place, worker in enumerate(self._others[: max(0, size - 1)], 1):
            worker.start((work, jobs[place::size]))
        for number, job in enumerate(jobs):
            if place := number % size:
                yield _next_answer(self._others[place - 1]).unwrapped()["result"]
            else:
                yield work(job)


def _do_each(report: Report, order: tuple[Callable[[Job], Result], Sequence[Job]]) -> None:
    work, jobs = order
    for job in jobs:
        report({"result": work(job)})


def _next_answer(worker: "Worker") -> "Answer":
    while not (answer := worker.poll()):
        # A wait with no timeout cannot be interrupted on Windows.
        connection.wait([worker.answers], timeout=0.2)
    return answer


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


class Answer(NamedTuple):
    kind: Literal["ready", "news", "result", "error", "dropped"]
    value: Any = None

    def unwrapped(self) -> Any:
        if self.kind == "error":
            raise self.value
        return self.value


class Worker:
    """A process that does `work(report, job)` for one job at a time. Both must pickle.

    It is deaf to Ctrl-C, and leaves when this process does, even if this one is killed.
    """

    def __init__(self, work: Callable[[Report, Any], Any], *, niceness: int = 0) -> None:
        context = multiprocessing.get_context("spawn")
        their_orders, self._orders = context.Pipe(duplex=False)
        self.answers, their_answers = context.Pipe(duplex=False)
        arguments = (work, niceness, their_orders, their_answers)
        self._process = context.Process(target=_serve, args=arguments, daemon=True)
        with their_orders, their_answers, _interrupts_held():
            self._process.start()
        self.busy = self._ready = False
        self._unsent: bytes | None = None

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def start(self, job: Any) -> None:
        self._unsent, self.busy = pickle.dumps(job), True
        self._send_job()

    def poll(self) -> Answer | None:
        """The job's next answer, if one has come. `BrokenProcessPool` if the process has gone."""
        try:
            answer: Answer | None = self.answers.recv() if self.answers.poll() else None
        except (EOFError, OSError):
            self.end()
            raise BrokenProcessPool("a worker process ended before its job was done") from None
        if answer and answer.kind == "ready":
            self._ready = True
            self._send_job()
            return None
        if answer:
            self.busy = answer.kind == "news"
        return answer

    def drop(self) -> None:
        """Have the job stop at its next report. The worker is busy until `poll` hears of that."""
        if self._unsent:
            self._unsent, self.busy = None, False
        elif self.busy:
            self._send(_DROP)

    def end(self) -> None:
        self.busy = False
        self._process.kill()
        self._process.join()

    def _send_job(self) -> None:
        # Nothing is sent to a process that is still starting: a full pipe would block us.
        if self._ready and self._unsent:
            self._send(self._unsent)
            self._unsent = None

    def _send(self, order: bytes) -> None:
        with suppress(OSError):  # The process has gone, which `poll` will find.
            self._orders.send_bytes(order)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers started in here are deaf to Ctrl-C from birth, so none prints a traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    # Starting the tracker lets interrupts through again, so it must come first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Dropped(BaseException):
    """Unwinds work whose result nobody waits for."""


def _serve(work: Callable[[Report, Any], Any], niceness: int, orders: Any, answers: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    dropped = threading.Event()
    threading.Thread(target=_listen, args=(orders, jobs, dropped), daemon=True).start()

    def report(news: dict[str, Any]) -> None:
        if dropped.is_set():
            raise _Dropped
        if news:
            answers.send(Answer("news", news))

    with suppress(BrokenPipeError):
        answers.send(Answer("ready"))
        while True:
            try:
                answers.send(Answer("result", work(report, pickle.loads(jobs.get()))))
            except _Dropped:
                answers.send(Answer("dropped"))
            except Exception as error:
                # A traceback does not pickle.
                error.add_note(f"In the worker process:\n{traceback.format_exc()}")
                answers.send(Answer("error", error))


def _listen(orders: Any, jobs: "queue.SimpleQueue[bytes]", dropped: threading.Event) -> None:
    try:
        while True:
            if (order := orders.recv_bytes()) == _DROP:
                dropped.set()
            else:
                dropped.clear()
                jobs.put(order)
    finally:
        os._exit(0)
