"""A file, with what checking it gave."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import Checked
from cardsmith.documents.document import Document, is_foreign


@dataclass(frozen=True)
class Found:
    """One file, checked. `named` is false for a file that a folder search turned up."""

    path: Path
    checked: Checked[Any]
    document: Document | None = None
    named: bool = True

    @property
    def kind(self) -> str | None:
        return self.document.kind if self.document else None

    @property
    def data(self) -> Mapping[str, Any]:
        return self.document.data if self.document else {}

    @property
    def value(self) -> Any:
        return self.checked.value

    @property
    def copies(self) -> int:
        """How many to print. A file that is asked for by name gives at least one."""
        return max(int(self.data.get("copies", 1)), int(self.named))

    @property
    def skipped(self) -> bool:
        return not self.named and is_foreign(self.checked)
