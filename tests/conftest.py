import os
import shutil
from functools import partialmethod
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from cardsmith.cli.main import cardsmith

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    max_examples=60,
    # Both of these would time the machine.
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

CASES = Path(__file__).parent / "cases"


@pytest.fixture(autouse=os.name == "nt")
def plain_line_ends(monkeypatch):
    """A test's files have the line ends that it gives them, on Windows too."""
    monkeypatch.setattr(Path, "write_text", partialmethod(Path.write_text, newline="\n"))


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command line in an empty folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, input=None):
        words = [str(argument) for argument in arguments]
        return CliRunner().invoke(cardsmith, words, input=input, catch_exceptions=False)

    return run


@pytest.fixture
def cases(tmp_path):
    """The styles and NPCs with known answers, copied into the test's folder."""
    shutil.copytree(CASES, tmp_path, dirs_exist_ok=True)
    return tmp_path


@pytest.fixture
def replaying(monkeypatch):
    """A saved fight is read from its file each time, as it is by a new process."""
    monkeypatch.setattr("cardsmith.project.keeping.Keeper._remember", lambda *_: None)
