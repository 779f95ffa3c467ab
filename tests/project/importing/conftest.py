from pathlib import Path

import pytest
import yaml

from cardsmith import InputError, import_sheet


def _saved(sheet):
    """A CSV's text or bytes, or a workbook, as a file."""
    if isinstance(sheet, str | bytes):
        Path("roster.csv").write_bytes(sheet.encode() if isinstance(sheet, str) else sheet)
        return "roster.csv"
    if isinstance(sheet, Path):
        return sheet
    sheet.save("roster.xlsx")
    return "roster.xlsx"


@pytest.fixture
def imported(run):
    """Each new file's keys by its name, as another YAML reader sees them."""

    def imported(sheet, kind="npc", **options):
        result = import_sheet(_saved(sheet), kind, **options)
        imported.warnings = [(w.code, w.line, w.column) for w in result.warnings]
        return {file.stem: yaml.safe_load(file.read_bytes()) for file in result.files}

    return imported


@pytest.fixture
def refused(run):
    """The errors of an import that fails, and so changes nothing."""

    def refused(sheet, kind="npc", **options):
        file = _saved(sheet)
        before = {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}
        with pytest.raises(InputError) as raised:
            import_sheet(file, kind, **options)
        assert {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")} == before
        return [fault for fault in raised.value.diagnostics if fault.severity == "error"]

    return refused
