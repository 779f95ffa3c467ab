"""docs/tutorial.md, followed as a reader would."""

import re
import shlex
from pathlib import Path

from pypdf import PdfReader

TUTORIAL = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text("utf-8")


def paste(block):
    """The whole offense section, or else its last row."""
    file = Path("iron-heron.yaml")
    target = r"offense:\n(?:.+\n)+" if block.startswith("offense:") else r".*\n(?=\ndefense:)"
    file.write_text(re.sub(target, block, file.read_text("utf-8"), count=1), "utf-8")


def test_the_tutorial_ends_in_printed_cards(run):
    for language, block in re.findall(r"```(yaml|console)\n(.*?)```", TUTORIAL, re.DOTALL):
        if language == "yaml":
            paste(block)
        for command, shown in re.findall(r"\$ cardsmith (.*)\n((?:(?!\$ ).*\n)*)", block):
            result = run(*shlex.split(command))
            assert result.exit_code == ("error[" in shown), command
            assert not shown or result.stdout == shown
    (page,) = PdfReader("output/iron-heron.pdf").pages
    assert "Iron Heron" in page.extract_text()
