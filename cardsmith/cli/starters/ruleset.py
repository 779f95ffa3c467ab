"""`cardsmith new ruleset`."""

from cardsmith.cli.starters import starter
from cardsmith.project.starters.ruleset import new_ruleset_text

command = starter(
    "ruleset",
    new_ruleset_text,
    about="Start a ruleset called NAME, with every default rule written out to change.",
    source="A ruleset file to build on.",
)
