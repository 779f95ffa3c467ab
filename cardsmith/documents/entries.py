"""An entry of a list, typed on one line: `Parkour, dice=2, fate=5`."""

import re
from typing import Any

from cardsmith.words import keyword

_DETAIL = re.compile(r"[,;]\s*(\w+)\s*[=:]\s*")


def typed_entry(text: str) -> tuple[str, dict[str, Any]]:
    """Its name, and its other keys. The reader then checks them as it would a file's."""
    name, *details = (part.strip() for part in _DETAIL.split(text))
    fields: dict[str, Any] = {}
    for key, value in zip(map(keyword, details[::2]), details[1::2], strict=True):
        if key in ("name", "text"):
            fields[key] = value
        elif re.fullmatch("[0-9]{1,9}", value):
            fields[key] = int(value)
        else:
            fields[key] = {"true": True, "yes": True, "false": False}.get(value.lower(), value)
    return name, fields
