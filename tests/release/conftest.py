"""Each test runs once for every recorded release. See docs/releases.md."""

import shutil
from functools import cache
from pathlib import Path

import pytest
import yaml

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/files.yaml"))
assert RELEASES, "the records of the releases are missing"


@cache
def _read(path):
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def recorded(request, tmp_path, monkeypatch):
    """Gives the release's record of a topic. The test runs in a copy of its stored files."""
    monkeypatch.chdir(shutil.copytree(request.param / "files", tmp_path / "files"))
    return lambda topic: _read(request.param / f"{topic}.yaml")
