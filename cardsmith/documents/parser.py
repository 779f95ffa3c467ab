"""PyYAML's C parser where it is built, since it is some twenty times faster."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def yaml_events(text: str) -> Iterator[yaml.Event]:
    events: Iterator[yaml.Event] = yaml.parse(text, _Loader)
    return events


def read_bundled(path: Path) -> Any:
    """One of our own files. Tests check them against their schemas, so start-up need not."""
    return yaml.load(path.read_bytes(), _Loader)
