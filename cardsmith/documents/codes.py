"""What each diagnostic code means. A code never changes its meaning once released."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from cardsmith.documents.diagnostics import Severity
from cardsmith.documents.parser import read_bundled
from cardsmith.resources import TEMPLATES


@dataclass(frozen=True)
class Code:
    topic: str
    severity: Severity
    summary: str
    help: str


@cache
def known_codes() -> Mapping[str, Code]:
    return {
        name: Code(path.stem, entry["severity"], entry["summary"], " ".join(entry["help"].split()))
        for path in sorted((TEMPLATES / "codes").glob("*.yaml"))
        for name, entry in read_bundled(path).items()
    }
