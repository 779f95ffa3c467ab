"""Project settings: what a group sets once, in `cardsmith.yaml`."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardsmith.documents.confinement import may_read
from cardsmith.documents.diagnostics import Checked, Diagnostic
from cardsmith.documents.document import PROJECT_FILE, Document, is_project_file, read_document
from cardsmith.documents.references import wrong_kind
from cardsmith.documents.rulesets import Ruleset
from cardsmith.words import listed, match, quoted


@dataclass(frozen=True)
class Settings:
    """`values` holds the keys that the file sets. A theme that is a file is given as its path."""

    values: Mapping[str, Any] = field(default_factory=dict)
    path: Path | None = None

    def choose(self, key: str, option: Any, default: Any = None) -> Any:
        """The option if it was given, else the project's setting, else the default."""
        return option if option is not None else self.values.get(key, default)


def project_file(folder: Path) -> Path | None:
    """The nearest settings file, in this folder or one above it."""
    here = folder.resolve()
    for parent in (here, *here.parents):
        with suppress(OSError):
            for name in sorted(filter(is_project_file, os.listdir(parent))):  # noqa: PTH208
                if may_read(parent / name) and (parent / name).is_file():
                    return folder / name if parent == here else parent / name
    return None


def read_project(folder: Path) -> Checked[Document] | None:
    if (path := project_file(folder)) is None:
        return None
    read = read_document(path)
    if read.value and read.value.kind != "project":
        return Checked(None, (wrong_kind(read.value, "project"),))
    return read


def check_project(document: Document, ruleset: Ruleset) -> Checked[Settings]:
    from cardsmith.publish.choices import measure_faults

    values = {k: v for k, v in document.data.items() if k not in ("kind", "format", "rules")}
    faults: tuple[Diagnostic, ...] = ()
    if not is_project_file(document.path.name):
        message = "these settings are not used, because of the file's name"
        faults += (
            document.warning(("kind",), "project-name", message, f"rename it {PROJECT_FILE}"),
        )
    if "theme" in values:
        if theme := document.file(values["theme"]) or document.file(f"{values['theme']}.yaml"):
            values["theme"] = str(theme)
        else:
            faults += _theme_faults(document)
    return Checked(Settings(values, document.path), (*measure_faults(document), *faults))


def _theme_faults(document: Document) -> tuple[Diagnostic, ...]:
    from cardsmith.drawing.themes import bundled_themes

    written = document.data["theme"]
    if match(written, bundled_themes()):
        return ()
    fix = f"use {listed(bundled_themes(), 'or')}, or a theme file's path from this folder"
    return (
        document.error(("theme",), "missing-file", f"there is no theme {quoted(written)}", fix),
    )


def find_settings(folder: Path | None = None) -> Settings:
    """The settings of the project that holds a folder, by default the current one."""
    from cardsmith.project.reader import Reader

    if (path := project_file(folder or Path())) is None:
        return Settings()
    settings: Settings = Reader().check(path, wanted=("project",)).require()
    return settings
