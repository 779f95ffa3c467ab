"""Seeds, so that whatever rolls dice can be replayed."""

import secrets


def fresh_seed() -> int:
    """A seed short enough to read out and type again."""
    return secrets.randbelow(1_000_000_000)
