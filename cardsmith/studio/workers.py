"""Long work, in processes of its own, so that it never holds up an edit.

PDFium and reportlab are not thread-safe, which is one more reason to call them only here.
"""

import asyncio
import multiprocessing
import os
import pickle
import queue
import signal
import threading
import time
import traceback
from collections import defaultdict
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass
from multiprocessing import resource_tracker
from pathlib import Path
from typing import Any

from cardsmith.documents.confinement import confined_to
from cardsmith.documents.diagnostics import InputError
from cardsmith.workers import interrupts_held

Report = Callable[[dict[str, Any]], None]

# Stale work that has not stopped by now is ended with its process, and its caches.
_GRACE_SECONDS = 4.0
_POLL_SECONDS = 0.01
_DROP = b"drop"


class _Stale(BaseException):
    """Unwinds work whose result nobody waits for."""


@dataclass(frozen=True)
class Job:
    """`work(report, *arguments)`, all of which must pickle. Jobs of one lane take turns.

    `report` sends news to the page, and raises once the page has stopped listening.
    """

    lane: str
    work: Callable[..., Any]
    arguments: tuple[Any, ...] = ()


class Workers:
    """One process for each lane, started when first needed and kept for its caches."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._workers: dict[str, _Worker] = {}
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._closed = False

    async def run(self, job: Job) -> AsyncGenerator[tuple[str, Any]]:
        """Yields ("news", report), then ("result", value). Closing it early drops the job."""
        async with self._turns[job.lane]:
            worker = await self._idle(job.lane)
            try:
                worker.start(job)
                while worker.busy:
                    kind, value = await worker.receive()
                    if kind == "error":
                        raise value
                    yield kind, value
            except (EOFError, OSError):
                worker.end()
                raise InputError("the background work was stopped; try again") from None
            finally:
                worker.drop()

    def close(self) -> None:
        self._closed = True
        for worker in self._workers.values():
            worker.end()

    async def _idle(self, lane: str) -> "_Worker":
        worker = self._workers.get(lane)
        usable = worker is not None and await worker.settle()
        if self._closed:
            raise InputError("the studio is closing")
        if worker is None or not usable:
            worker = self._workers[lane] = _Worker(self._root)
        return worker


class _Worker:
    def __init__(self, root: Path) -> None:
        context = multiprocessing.get_context("spawn")
        their_orders, self._orders = context.Pipe(duplex=False)
        self._answers, their_answers = context.Pipe(duplex=False)
        arguments = (root, their_orders, their_answers)
        self._process = context.Process(target=_serve, args=arguments, daemon=True)
        if os.name == "posix":
            # Starting the tracker lets interrupts through again, so it must come first.
            resource_tracker.ensure_running()
        with interrupts_held():
            self._process.start()
        their_orders.close()
        their_answers.close()
        self.busy = self._ready = False
        self._waiting: bytes | None = None
        self._dropped_at = 0.0

    def start(self, job: Job) -> None:
        self._waiting, self.busy = pickle.dumps(job), True

    async def receive(self, deadline: float = float("inf")) -> tuple[str, Any]:
        while time.monotonic() < deadline or self._answers.poll():
            # Nothing is sent to a process that is still starting: a full pipe would block us.
            if self._ready and self._waiting:
                self._orders.send_bytes(self._waiting)
                self._waiting = None
            if not self._answers.poll():
                await asyncio.sleep(_POLL_SECONDS)
                continue
            kind, value = self._answers.recv()
            if kind == "ready":
                self._ready = True
                continue
            self.busy = kind == "news"
            return kind, value
        raise TimeoutError

    def drop(self) -> None:
        if self._waiting:
            self._waiting, self.busy = None, False
        elif self.busy:
            self._dropped_at = time.monotonic()
            try:
                self._orders.send_bytes(_DROP)
            except OSError:
                self.end()

    async def settle(self) -> bool:
        """Wait for dropped work to stop. False if the process is gone, or had to be ended."""
        try:
            while self.busy:
                await self.receive(self._dropped_at + _GRACE_SECONDS)
        except (EOFError, OSError):
            self.end()
        return self._process.is_alive()

    def end(self) -> None:
        self.busy = False
        self._process.kill()
        self._process.join()


def _serve(root: Path, orders: Any, answers: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    jobs: queue.SimpleQueue[tuple[bytes, threading.Event]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(orders, jobs), daemon=True).start()
    try:
        answers.send(("ready", None))
        with confined_to(root):
            while True:
                answers.send(_outcome(*jobs.get(), answers))
    except BrokenPipeError:
        return


def _listen(orders: Any, jobs: "queue.SimpleQueue[tuple[bytes, threading.Event]]") -> None:
    """The process leaves when the pipe closes, even if the server was killed."""
    stale = threading.Event()
    try:
        while True:
            if (order := orders.recv_bytes()) == _DROP:
                stale.set()
            else:
                stale = threading.Event()
                jobs.put((order, stale))
    finally:
        os._exit(0)


def _outcome(order: bytes, stale: threading.Event, answers: Any) -> tuple[str, Any]:
    def report(news: dict[str, Any]) -> None:
        if stale.is_set():
            raise _Stale
        if news:
            answers.send(("news", news))

    try:
        job: Job = pickle.loads(order)
        return "result", job.work(report, *job.arguments)
    except (_Stale, BrokenPipeError):
        return "dropped", None
    except InputError as error:
        return "error", InputError(error.message, error.diagnostics)
    except Exception:
        traceback.print_exc()
        return "error", InputError("cardsmith itself failed; the terminal has the details")
