"""PyYAML's C parser where it is built, since it is some twenty times faster."""

from pathlib import Path
from typing import Any

import yaml

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_bundled(path: Path) -> Any:
    """One of our own files. Tests check them against their schemas, so start-up need not."""
    return yaml.load(path.read_bytes(), Loader)
