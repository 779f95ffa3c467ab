"""Contestants from files and bundled names."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardsmith.documents.diagnostics import InputError
from cardsmith.project.reader import Rules
from cardsmith.project.sources import SourceName, check_one, load_all, yaml_files
from cardsmith.resources import STYLES
from cardsmith.talos.model.contestant import Contestant, Pair, shared_rules

EXAMPLES = STYLES / "contestants"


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


def load_contestants(
    sources: Iterable[SourceName | Contestant], rules: Rules = None
) -> list[Contestant]:
    """Each file once. A folder gives its contestants or, if it has none, its tournaments'."""
    contestants: list[Contestant] = []
    seen = set()
    for source in sources:
        if isinstance(source, Contestant):
            contestants.append(source)
            continue
        every = load_all([source], rules, wanted=("contestant",))
        files = [found for found in every if found.kind == "contestant"]
        if not (files := files or [found for found in every if found.kind == "tournament"]):
            raise InputError(f"{source} holds no Law of Talos contestant; name one that does")
        for found in files:
            if (path := found.path.resolve()) not in seen:
                seen.add(path)
                if found.kind == "contestant":
                    contestants.append(found.value)
                else:
                    contestants += [standing.contestant for standing in found.value.standings]
    return contestants


def examples_beside(contestants: Sequence[Contestant]) -> list[Contestant]:
    """The examples under these contestants' rules, less any that is among them.

    One that those rules would have spend too much, or too little, comes as it is.
    """
    ruleset, names = contestants[0].ruleset, {each.name for each in contestants}
    examples = (load_contestant(path) for path in yaml_files(EXAMPLES))
    return [replace(each, ruleset=ruleset) for each in examples if each.name not in names]
