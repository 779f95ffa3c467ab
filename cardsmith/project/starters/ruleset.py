"""The commented file that a new ruleset starts as."""

from pathlib import Path

from cardsmith.documents.dumping import scalar
from cardsmith.documents.rulesets import default_rule_files
from cardsmith.project.sources import SourceName, check_one
from cardsmith.project.starters.files import relative_path, schema_hint, starter_name

_GUIDE = """
# These are the default rules. Change what you like, and delete whatever you do not change.
# Use the file with --rules, or name it after 'rules:' in a style, a fighter or cardsmith.yaml.
"""
_BUILDS_ON = """
# Whatever you add here is laid over the ruleset named above. For example:
# turbo:
#   tiers:
#     offense: {heavy: 2}
"""


def new_ruleset_text(name: str, folder: Path, *, source: SourceName | None = None) -> str:
    head = f"{schema_hint('ruleset', folder)}kind: ruleset\nname: {scalar(starter_name(name))}\n"
    if source is None:
        return head + _GUIDE + _section("turbo") + _section("talos")
    base = check_one(source, wanted=("ruleset",))
    base.checked.require()
    return f"{head}rules: {scalar(relative_path(base.path, folder))}\n{_BUILDS_ON}"


def _section(game: str) -> str:
    """One game's default rules with their comments. Tracks come first, being changed most."""
    files = sorted(default_rule_files(), key=lambda path: path.stem != "tracks")
    bodies = (path.read_text("utf-8").partition(f"\n{game}:\n")[2] for path in files)
    return f"\n{game}:\n" + "\n".join(filter(None, bodies))
