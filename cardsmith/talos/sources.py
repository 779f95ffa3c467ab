"""Contestants from files and bundled names."""

import os

from cardsmith.project.reader import Rules
from cardsmith.project.sources import SourceName, check_one
from cardsmith.talos.model.contestant import Contestant, Pair, shared_rules


def load_contestant(source: SourceName | Contestant, *, rules: Rules = None) -> Contestant:
    """A Law of Talos contestant."""
    if not isinstance(source, str | os.PathLike):
        return source
    contestant: Contestant = check_one(source, rules, ("contestant",)).checked.require()
    return contestant


def load_pair(
    first: SourceName | Contestant, second: SourceName | Contestant, rules: Rules = None
) -> Pair:
    pair = load_contestant(first, rules=rules), load_contestant(second, rules=rules)
    shared_rules(pair)
    return pair
