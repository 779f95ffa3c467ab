"""`cardsmith new contestant`."""

from cardsmith.cli.options import rules_option
from cardsmith.cli.starter import starter
from cardsmith.talos.starters.contestant import new_contestant_text

command = starter(
    "contestant",
    new_contestant_text,
    rules_option,
    about="Start a Law of Talos contestant called NAME.",
    source="A contestant to start from, such as odile.",
)
