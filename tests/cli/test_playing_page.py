"""The examples in docs/playing.md run, and print what the page says."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "playing.md").read_text("utf-8")


@pytest.fixture(autouse=True)
def dojo(run, tmp_path):
    shutil.copy(DOCS / "examples" / "dojo.yaml", tmp_path)


@pytest.mark.parametrize(("line", "shown"), re.findall(r"\$ cardsmith (.*?)\n(.*?)```", PAGE, re.S))
def test_a_transcript(run, line, shown):
    assert run(*shlex.split(line)).output == shown


@pytest.mark.parametrize("line", re.findall(r"^cardsmith (\w+ [\w-]+ .*--.*)$", PAGE, re.M))
def test_a_command(run, line):
    assert run(*shlex.split(line, comments=True), input="quit\n").exit_code == 0
