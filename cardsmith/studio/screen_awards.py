"""A finished fight's scores, previewed and then awarded by the code of `advance --from`."""

from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.unsaved import standing_in
from cardsmith.studio.calls import Call
from cardsmith.studio.screen_fights import fight_at, require_version
from cardsmith.turbo.awarding import CreditedOtherwise, award
from cardsmith.turbo.awards.results import Awards
from cardsmith.turbo.reports.awards import unclaimed_lines
from cardsmith.words import listed


def awards_json(call: Call) -> dict[str, Any]:
    """Nothing is written without `award`. `share` defaults to the way that was used, if any.

    `replaces` says that the fight was credited otherwise, which only `redo` takes back.
    """
    folder, path = call.folder, call.folder.path(call.get("path", str))
    require_version(fight_at(call), call.get("version", str))
    with standing_in({}):
        ways = [call.get("share", bool)] if call.has("share") else [False, True]
        awards, replaces = _preview(path, ways)
        # This also refuses a file that is not the studio's to write.
        files = [folder.path(folder.name(one.path)) for one in awards.fighters]
        if call.get("award", bool, False):
            if edited := [folder.name(file) for file in files if file in call.unsaved()]:
                raise InputError(f"save or discard your edits to {listed(edited)} first")
            awards = award(fight=path, share=awards.shared, redo=call.get("redo", bool, False))
            replaces = ""
    fighters = [
        one.as_json()
        | {"file": folder.name(one.path), "spend_from": one.after.rules.ranks.spend_from}
        for one in awards.fighters
    ]
    return awards.as_json() | {
        "fighters": fighters,
        "replaces": replaces,
        "notes": [*unclaimed_lines(awards)],
    }


def _preview(path: Path, ways: list[bool]) -> tuple[Awards, str]:
    reasons = []
    for share in ways:
        try:
            return award(fight=path, share=share, dry_run=True), ""
        except CreditedOtherwise as otherwise:
            reasons.append(otherwise.reason)
    return award(fight=path, share=ways[0], redo=True, dry_run=True), reasons[0]
