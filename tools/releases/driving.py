"""The command line and the studio, with no import from inside the package."""

import io
import json
import os
import re
import runpy
import shlex
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import httpx

import cardsmith

TREE = Path(cardsmith.__file__).parents[1]
_PATIENCE = 300


class Ran(NamedTuple):
    status: int
    stdout: str
    stderr: str


def command(line: str, typed: str = "") -> Ran:
    """`python -m cardsmith LINE`, in this process for speed."""
    stdout, stderr, status = io.StringIO(), io.StringIO(), 0
    with (
        patch.object(sys, "argv", ["cardsmith", *shlex.split(line)]),
        patch.object(sys, "stdin", io.StringIO(typed)),
        redirect_stdout(stdout),
        redirect_stderr(stderr),
    ):
        try:
            runpy.run_module("cardsmith", run_name="__main__")
        except SystemExit as stop:
            status = stop.code or 0
    return Ran(status, stdout.getvalue(), stderr.getvalue())


def help_pages(name: str = "") -> Iterator[tuple[str, str]]:
    """The name and the help of a command, and of every command under it."""
    page = command(f"{name} --help").stdout
    yield name, page
    for listed in re.findall(r"^  ([a-z-]+)(?:  |$)", page.partition("\nCommands:")[2], re.M):
        yield from help_pages(f"{name} {listed}".strip())


class Answer(NamedTuple):
    """`body` is the JSON, or else the bytes. Background work gives its `news`, then a last line."""

    status: int
    media_type: str
    body: Any
    news: list[Any]


class Studio:
    def __init__(self, client: httpx.Client) -> None:
        self._client = client

    def ask(self, route: str, body: Any = None) -> Answer:
        """`route` is a method and a path: `GET /api/files`."""
        response = self._client.request(*route.split(), json=body)
        media_type = response.headers.get("content-type", "").partition(";")[0]
        if not media_type.endswith("json"):
            return Answer(response.status_code, media_type, response.content, [])
        *news, last = map(json.loads, response.text.splitlines())
        return Answer(response.status_code, media_type, last, news)


@contextmanager
def studio(folder: Path) -> Iterator[Studio]:
    """`cardsmith studio` on a free port, called as its own page calls it."""
    words = [sys.executable, "-P", "-m", "cardsmith", "studio", "--port", "0", "--no-browser"]
    settings = os.environ | {"PYTHONPATH": str(TREE), "PYTHONUTF8": "1"}
    with subprocess.Popen(words, cwd=folder, env=settings, stdout=subprocess.PIPE) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline().decode())
            if address is None:
                raise RuntimeError("the studio gave no address")
            with httpx.Client(
                base_url=address[0],
                headers={"Origin": address[0]},
                timeout=_PATIENCE,
                trust_env=False,
            ) as client:
                yield Studio(client)
        finally:
            server.send_signal(signal.SIGTERM)
