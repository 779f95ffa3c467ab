"""`--log`: a fight as a JSON file."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from cardsmith.cli.faults import print_refusal
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.in_use import InUse
from cardsmith.documents.writing import write_file


def check_log(log: Path) -> None:
    """An earlier log may be replaced, but never a fighter or anything else."""
    if log.suffix.lower() != ".json":
        raise InputError(f"cannot save the log as {log}; end its name in .json")
    if not log.is_file() or not (held := log.read_bytes()):
        return
    try:
        is_log = {"sides", "events"} <= json.loads(held).keys()
    except (ValueError, AttributeError, RecursionError):
        is_log = False
    if not is_log:
        raise InputError(f"{log} is not a fight's log, and was left as it is; choose another name")


def save_log(fight: Mapping[str, Any], log: Path | None, *, may_ask: bool = False) -> None:
    """What people have played cannot be run again, so they get the chance to close the file."""
    while log:
        try:
            write_file(log, json.dumps(fight, indent=2) + "\n")
            return
        except InUse as error:
            if not may_ask:
                raise
            print_refusal(error)
            click.confirm("Try to save the log again?", default=True, abort=True, err=True)
