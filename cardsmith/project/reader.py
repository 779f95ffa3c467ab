"""From a file of any kind to the thing it describes, under the rules in force."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import Checked, Diagnostic, combined
from cardsmith.documents.document import Document, parse_document, project_file, read_document
from cardsmith.documents.doubts import note_doubts
from cardsmith.documents.formats import usual_kind
from cardsmith.documents.references import (
    build_ruleset,
    named_ruleset,
    read_ruleset,
    with_article,
    wrong_kind,
)
from cardsmith.documents.rulesets import Ruleset, default_ruleset
from cardsmith.documents.source import START, Source
from cardsmith.project.bundled_names import offer
from cardsmith.project.found import Found
from cardsmith.project.registry import GAMES, KINDS
from cardsmith.resources import is_bundled
from cardsmith.words import listed

Rules = Ruleset | str | os.PathLike[str] | None


def load_ruleset(rules: Ruleset | str | os.PathLike[str]) -> Ruleset:
    if isinstance(rules, Ruleset):
        return rules
    return _cross_checked(read_ruleset(Path(rules))).require()


class Reader:
    """Checks files. `rules` wins over a file's own `rules:`, which wins over its project's."""

    def __init__(self, rules: Rules = None) -> None:
        self._forced = None if rules is None else replace(load_ruleset(rules), forced=True)
        self._project_rules: dict[Path, Checked[Ruleset]] = {}

    def check(self, path: Path, *, wanted: tuple[str, ...] = ()) -> Checked[Any]:
        return self.found(path, wanted=wanted).checked

    def found(self, path: Path, text: str | None = None, *, wanted: tuple[str, ...] = ()) -> Found:
        """The file at `path`, or else `text` as if it were saved there."""
        read = read_document(path) if text is None else parse_document(text, path)
        return Found(path, self.check_document(read, wanted=wanted), read.value)

    def check_document(
        self, read: Checked[Document], *, wanted: tuple[str, ...] = ()
    ) -> Checked[Any]:
        if (document := read.value) is None:
            return read
        if wanted and document.kind not in wanted:
            return Checked(None, (_unwanted(document, wanted),))
        return self.check_under(document, self.rules_for(document), read.diagnostics)

    @staticmethod
    def check_under(
        document: Document, rules: Checked[Ruleset], faults: tuple[Diagnostic, ...]
    ) -> Checked[Any]:
        """`faults` are those that reading the file has found."""
        if rules.value is None:
            return Checked(None, combined(faults, rules.diagnostics))
        thing = KINDS[document.kind].check(document, rules.value)
        if not thing.ok and is_bundled(document.path) and rules.value.path:
            return Checked(None, (_unfit(document, rules.value.path, thing.diagnostics),))
        return Checked(thing.value, combined(faults, rules.diagnostics + thing.diagnostics))

    def rules_for(self, document: Document) -> Checked[Ruleset]:
        if document.kind == "ruleset":
            return _cross_checked(build_ruleset(document), document)
        if self._forced:
            return Checked(self._forced)
        if named := self.named_rules(document):
            return named
        # A bundled file has no project of its own, so it joins the one that we are in.
        bundled = is_bundled(document.path)
        return self.project_rules(Path() if bundled else document.path.parent)

    @staticmethod
    def named_rules(document: Document) -> Checked[Ruleset] | None:
        """The rules that a file names, or takes from a file that it names."""
        named = named_ruleset(document) or KINDS[document.kind].inherited_rules(document)
        return named and _cross_checked(named)

    def project_rules(self, folder: Path) -> Checked[Ruleset]:
        if self._forced:
            return Checked(self._forced)
        if folder not in self._project_rules:
            self._project_rules[folder] = _cross_checked(_project_rules(folder))
        return self._project_rules[folder]


def check_ruleset(document: Document, ruleset: Ruleset) -> Checked[Ruleset]:
    """A ruleset is under its own rules, so the reader has checked it by now."""
    return Checked(ruleset)


def _unwanted(document: Document, wanted: tuple[str, ...]) -> Diagnostic:
    """A bundled file is known to its user by its name alone."""
    if not is_bundled(document.path):
        return wrong_kind(document, listed(wanted, "or"))
    name, noun = document.path.stem, KINDS[document.kind].noun or document.kind
    message = f"{name} is a bundled {noun}, and {with_article(listed(wanted, 'or'))} is needed here"
    return Source(Path(name)).fault(START, "wrong-kind", message, offer(wanted))


def _unfit(bundled: Document, rules: Path, faults: tuple[Diagnostic, ...]) -> Diagnostic:
    """One fault in the user's ruleset, in place of many in a file that is not theirs to edit."""
    reason = next(fault.message for fault in faults if fault.severity == "error")
    message = f"the bundled {bundled.path.stem} is not legal under these rules ({reason})"
    start = f"'cardsmith new {usual_kind()} NAME --rules FILE' starts a {usual_kind()} that fits"
    fix = f"use files of your own; {start}"
    return Source(rules).fault(START, "rules-conflict", message, fix)


def _project_rules(folder: Path) -> Checked[Ruleset]:
    if (path := project_file(folder)) is None:
        return Checked(default_ruleset())
    project = read_document(path)
    if project.value and project.value.kind != "project":
        return Checked(None, (wrong_kind(project.value, "project"),))
    if project.value is None or project.value.faulty("rules"):
        return Checked(None, project.diagnostics)
    return named_ruleset(project.value) or Checked(default_ruleset())


def _cross_checked(rules: Checked[Ruleset], document: Document | None = None) -> Checked[Ruleset]:
    """Adds what a schema cannot see: names in one table that must stand in another."""
    if rules.value is None or (path := rules.value.path) is None:
        return rules

    def file() -> Document:
        return document or read_document(path, kind="ruleset").require()

    if not (faults := tuple(f for game in GAMES for f in game.rules_faults(rules.value, file))):
        return rules
    note_doubts(faults)
    checked = Checked(rules.value, rules.diagnostics + faults)
    return checked if checked.ok else Checked(None, checked.diagnostics)
