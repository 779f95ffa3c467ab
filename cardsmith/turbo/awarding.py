"""Crediting a finished fight to its fighters' own files, once."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardsmith.documents.confinement import may_read
from cardsmith.documents.diagnostics import Diagnostic, InputError, has_errors
from cardsmith.documents.editing import Editor
from cardsmith.documents.locking import changing
from cardsmith.documents.writing import write_files
from cardsmith.project.found import Found
from cardsmith.project.reader import Reader, Rules
from cardsmith.project.sources import SourceName, check_one, load_all, refuse_bundled
from cardsmith.resources import is_bundled
from cardsmith.turbo.advancing import add_wins, new_faults
from cardsmith.turbo.awards.audit import CreditedOtherwise as CreditedOtherwise
from cardsmith.turbo.awards.audit import Holder, audit, holders_among
from cardsmith.turbo.awards.early_scores import with_scores
from cardsmith.turbo.awards.finished import FinishedFight, finished_fight
from cardsmith.turbo.awards.nearby import files_near, mentioning
from cardsmith.turbo.awards.receipts import receipt_in, write_receipt
from cardsmith.turbo.awards.results import Award, Awards, Other, Unclaimed
from cardsmith.turbo.awards.roll_call import roll_call
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.rules.awards import Win, defeated_by, unclaimed_by, wins_of
from cardsmith.words import listed


class _Edit(NamedTuple):
    award: Award
    content: bytes = b""
    warnings: tuple[Diagnostic, ...] = ()


def award(
    *fighters: SourceName,
    fight: SourceName,
    share: bool = False,
    redo: bool = False,
    fought_as: str | None = None,
    opponents: Iterable[SourceName] = (),
    dry_run: bool = False,
    rules: Rules = None,
) -> Awards:
    """Add to each fighter's file what it earned in a finished saved fight or log, unless it has it.

    With no `fighters`, they are those whose files a saved fight was made from. `share` divides
    each score among the side. `redo` replaces what the fight gave before, if that differs.
    `fought_as` is one fighter's name in the fight, and `opponents` give the scores that an early
    log lacks. If anything is wrong, `InputError` is raised and every file stays as it was.
    """
    ended = finished_fight(fight)
    files = _named(fighters, rules) if fighters else _own_files(ended, rules)
    paths = [found.path for found in files]
    # The fight's turn too, so that two commands cannot credit its fighters in two ways at once.
    turns = [] if dry_run else [ended.path, *(path for path in paths if not is_bundled(path))]
    with changing(*turns):
        files = [_afresh(found, rules) for found in files]
        present = roll_call(files, ended, fought_as)
        teams = {one.team for one in ended.everyone if one.name in present} or {0}
        winners = [one for one in ended.everyone if one.team in teams]
        losers = (loser for one in winners for loser in defeated_by(one, ended.everyone, share))
        nearby = files_near(ended, paths)
        ended, notes = with_scores(ended, losers, list(opponents), nearby, rules)
        wins = {one.name: wins_of(one, ended.everyone, share) for one in winners}
        due = {name: sum(win.score for win in won) for name, won in wins.items()}
        absent = _absent_holders(ended, teams, present, nearby, rules)
        audit(ended, present, absent, due, share=share, redo=redo)

        edits = [
            _edit(found, name, wins.get(name, ()), ended, share, dry_run, rules)
            for name, found in present.items()
        ]
        # Losses first, so that a crash between two files leaves no score in both.
        changed = sorted((e for e in edits if e.award.saved), key=lambda edit: edit.award.gained)
        if changed:
            write_files((edit.award.path, edit.content) for edit in changed)

    credited = {holder.receipt.fought_as for holder in absent}
    others = [Other(n, due[n], n in credited) for n in due if due[n] and n not in present]
    notes += _moved_files(ended, others)
    if idle := [str(found.path) for found in files if found not in present.values()]:
        notes.append(f"Passed over, as not among those who fought: {listed(idle)}.")
    if not files:
        notes.append("No fighter in it has a file of its own to credit; name the files, if any.")
    return Awards(
        ended.id,
        ended.name,
        share,
        tuple(edit.award for edit in edits),
        tuple(others),
        _unclaimed(ended, teams, share),
        tuple(notes),
        tuple(fault for edit in edits for fault in edit.warnings),
    )


def _named(sources: Sequence[SourceName], rules: Rules) -> list[Found]:
    files = load_all(sources, rules, wanted=("fighter",))
    if fighters := [found for found in files if found.named or found.kind == "fighter"]:
        return fighters
    raise InputError(f"there is no player's fighter in {listed(map(str, sources))}")


def _own_files(fight: FinishedFight, rules: Rules) -> list[Found]:
    if not fight.kept:
        raise InputError("a log does not say where its fighters' files are; name them, or a folder")
    return [found for found in load_all(fight.own_files, rules) if found.kind == "fighter"]


def _moved_files(fight: FinishedFight, others: Iterable[Other]) -> list[str]:
    """Why those who are still owed something were not found."""
    owed = {other.name for other in others if not other.credited}
    return [
        f"{one.name}'s file is no longer at {one.path}; name it where it is now, to credit it."
        for one in fight.everyone
        if one.name in owed and one.advances and one.path
        if may_read(one.path) and not one.path.exists()
    ]


def _afresh(old: Found, rules: Rules) -> Found:
    """As it stands now that it is our turn."""
    found = check_one(old.path, rules, ("fighter",))
    found.checked.require()
    return replace(found, named=old.named)


def _absent_holders(
    fight: FinishedFight,
    teams: set[int],
    present: Mapping[str, Found],
    nearby: Iterable[Path],
    rules: Rules,
) -> list[Holder]:
    """The other files that have had something from these sides' winnings."""
    here = {os.path.realpath(found.path) for found in present.values()}
    files = mentioning([fight.id], (p for p in nearby if os.path.realpath(p) not in here), rules)
    rivals = {one.name for one in fight.everyone if one.team not in teams}
    return [h for h in holders_among(files, fight) if h.receipt.fought_as not in rivals]


def _edit(
    found: Found,
    name: str,
    wins: tuple[Win, ...],
    fight: FinishedFight,
    share: bool,
    dry_run: bool,
    rules: Rules,
) -> _Edit:
    """The score and its receipt are one text, so that neither is ever saved without the other."""
    before: Fighter = found.value
    receipt, due = receipt_in(found, fight), sum(win.score for win in wins)
    had = receipt.score if receipt else 0
    if had == due and (not receipt or receipt.fought_as == name):
        return _Edit(Award(found.path, name, before, before, wins, had, saved=False))
    if not dry_run:
        refuse_bundled(found)
    editor = Editor.open(found.path)
    add_wins(editor, before, (*wins, ("credited before", -min(had, before.score + due))))
    write_receipt(editor, receipt, fight, name, due, share)
    edited = Reader(rules).found(found.path, editor.text)
    faults = new_faults(found, edited)
    if edited.value is None or has_errors(faults):
        reasons = "; ".join(fault.message for fault in faults if fault.severity == "error")
        fix = f"; first take what that bought out of 'advances' in {found.path}" * (due < had)
        raise InputError(
            f"nothing was changed: {before.name}'s score cannot change by {due - had:+,}, "
            f"as then {reasons}{fix}"
        )
    done = Award(found.path, name, before, edited.value, wins, had, saved=not dry_run)
    return _Edit(done, editor.content(found.path), faults)


def _unclaimed(fight: FinishedFight, teams: set[int], share: bool) -> tuple[Unclaimed, ...]:
    """Where both sides are credited, the winners' standing is no news."""
    return tuple(
        Unclaimed(one.name, one.score, "nobody" if one.state == "knocked out" else one.state)
        for team in sorted(teams)
        for one in unclaimed_by(team, fight.everyone, share)
        if one.state != "standing" or len(teams) == 1
    )
