"""The commented file that a new ruleset starts as."""

from pathlib import Path
from textwrap import indent

from cardsmith.documents.dumping import scalar
from cardsmith.documents.rulesets import default_rule_files
from cardsmith.project.game import Game
from cardsmith.project.registry import GAMES
from cardsmith.project.sources import SourceName, check_one
from cardsmith.project.starters.files import relative_path, schema_hint, starter_name

_GUIDE = """
# These are the default rules. Change what you like, and delete whatever you do not change.
# Use the file with --rules, or name it after 'rules:' in a style, a fighter or cardsmith.yaml.
"""
_BUILDS_ON = "\n# Whatever you add here is laid over the ruleset named above. For example:\n"


def new_ruleset_text(name: str, folder: Path, *, source: SourceName | None = None) -> str:
    head = f"{schema_hint('ruleset', folder)}kind: ruleset\nname: {scalar(starter_name(name))}\n"
    if source is None:
        return head + _GUIDE + "".join(map(_section, GAMES))
    base = check_one(source, wanted=("ruleset",))
    base.checked.require()
    examples = indent("".join(game.house_rule for game in GAMES), "# ")
    return f"{head}rules: {scalar(relative_path(base.path, folder))}\n{_BUILDS_ON}{examples}"


def _section(game: Game) -> str:
    """One game's default rules with their comments, or nothing if it has none."""
    files = sorted(default_rule_files(), key=lambda path: path.stem != game.first_rules)
    key = f"\n{game.name}:\n"
    body = "\n".join(filter(None, (path.read_text("utf-8").partition(key)[2] for path in files)))
    return body and key + body
