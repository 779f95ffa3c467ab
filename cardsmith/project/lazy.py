"""Naming a module or a function without importing it, in a way that mypy can check."""

from importlib import import_module
from typing import Any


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
        module, _, function = self._name.rpartition(".")
        return getattr(import_module(module), function)(*arguments, **options)
