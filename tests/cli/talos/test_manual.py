"""docs/talos.md, followed from top to bottom as a GM would."""

import re
import shlex
from pathlib import Path

from pypdf import PdfReader

MANUAL = (Path(__file__).parents[3] / "docs" / "talos.md").read_text(encoding="utf-8")


def lines(text):
    return [line.rstrip() for line in text.strip().splitlines()]


def test_the_manual_runs_from_files_to_a_printed_bracket(run):
    for language, block in re.findall(r"```(\w+)\n(.*?)```", MANUAL, re.DOTALL):
        if language == "yaml":
            name = block.splitlines()[0].removeprefix("# ")
            Path(name).write_text(block, encoding="utf-8")
            assert run("validate", "--strict", name).exit_code == 0
            continue
        for command, shown in re.findall(r"\$ cardsmith (.*)\n((?:(?!\$ ).*\n)*)", block):
            result = run(*shlex.split(command))
            assert result.exit_code == shown.startswith("error:"), (command, result.output)
            if shown:
                assert lines(result.output) == lines(shown), command
    bracket = " ".join(page.extract_text() for page in PdfReader("bracket.pdf").pages).casefold()
    for name in ("Joanna", "Bonnie", "Ferrous", "Imre", "Kazimir", "Odile", "Sable", "Wren"):
        assert name.casefold() in bracket
