"""Write, check, print and solve fighting styles for Turbo, and run Law of Talos.

The Python API is what `__all__` names; see docs/python.md. Every module inside is private.
"""

import lazy_loader

from cardsmith import games  # noqa: F401 (registers the games)

# The names stand in __init__.pyi, where type checkers read them too. Each is imported on first
# use, so that a command pays only for the libraries that it needs.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
