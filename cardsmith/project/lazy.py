"""Naming a module, or a thing in it, without importing it, in a way that mypy can check."""

from importlib import import_module
from typing import Any, TypeVar

T = TypeVar("T")


class Lazy:
    """Stands for a dotted name. Calling it imports the function of that name, and calls that.

    Import the modules under `TYPE_CHECKING`, and else set `cardsmith = Lazy("cardsmith")`.
    """

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, part: str) -> "Lazy":
        if part.startswith("_"):
            raise AttributeError(part)
        # Kept, so that one name is always one object.
        inner = self.__dict__[part] = Lazy(f"{self._name}.{part}")
        return inner

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return loaded(self)(*arguments, **options)


def loaded(thing: T) -> T:
    """What a `Lazy` stands for. Anything else is itself."""
    if not isinstance(thing, Lazy):
        return thing
    module, _, name = thing._name.rpartition(".")
    found: T = getattr(import_module(module), name)
    return found
