"""The manual of Law of Talos, each page followed from top to bottom as a GM would."""

import re
import shlex
from pathlib import Path

import pytest
from pypdf import PdfReader

DOCS = Path(__file__).parents[3] / "docs"
PAGES = [page for page in sorted(DOCS.glob("talos*.md")) if "```console" in page.read_text("utf-8")]


def lines(text):
    return [line.rstrip() for line in text.strip().splitlines()]


def blocks(page):
    return re.findall(r"```(\w+)\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def follow(run, found):
    """A YAML block that starts with its file's name is written to that file."""
    for language, block in found:
        if language == "yaml" and (named := re.match(r"# (\S+\.yaml)\n", block)):
            Path(named[1]).write_text(block, encoding="utf-8")
            assert run("validate", "--strict", named[1]).exit_code == 0
        for command, shown in re.findall(r"\$ cardsmith (.*)\n((?:(?!\$ ).*\n)*)", block):
            result = run(*shlex.split(command))
            assert result.exit_code == shown.startswith("error:"), (command, result.output)
            if shown:
                assert lines(result.output) == lines(shown), command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_page_shows_what_its_commands_print(run, page):
    if "(talos-entries.md#contestants)." in page.read_text("utf-8"):
        follow(run, blocks(DOCS / "talos-entries.md")[:2])
    follow(run, blocks(page))
    if page.stem == "talos-tournaments":
        bracket = " ".join(page.extract_text() for page in PdfReader("bracket.pdf").pages)
        for name in ("Joanna", "Bonnie", "Ferrous", "Imre", "Kazimir", "Odile", "Sable", "Wren"):
            assert name.casefold() in bracket.casefold()
