"""What a view of a file is."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, TypeVar

if TYPE_CHECKING:
    from rich.console import ConsoleRenderable

T_contra = TypeVar("T_contra", contravariant=True)
# A string is a line to print as it is. Only the other parts load rich, which fits them to the page.
Parts: TypeAlias = Iterator["str | ConsoleRenderable"]


class View(Protocol[T_contra]):
    """A module that says what `show` prints for one kind of file."""

    def as_json(self, thing: T_contra, /) -> dict[str, Any]: ...

    def as_text(self, thing: T_contra, /) -> Parts: ...


def bold(text: str) -> str:
    """For a terminal. The marks are dropped on the way to a pipe."""
    return f"\x1b[1m{text}\x1b[0m"
