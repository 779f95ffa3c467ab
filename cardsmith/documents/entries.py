"""An entry of a list, typed on one line: `Parkour, dice=2, fate=5`."""

import re
from typing import Any

from cardsmith.words import keyword

# A value in double quotes may hold anything else, even what looks like another detail.
_DETAIL = re.compile(r'[,;]\s*(\w+)\s*[=:]\s*(?:["“]([^"”]*)["”](?=\s*(?:[,;]\s*\w+\s*[=:]|$)))?')


def entry_parts(text: str) -> tuple[str, dict[str, str]]:
    """Its name, and its other keys as they were typed."""
    name, *rest = _DETAIL.split(text)
    details = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return name.strip(), {keyword(key): (kept or plain).strip() for key, kept, plain in details}


def typed_entry(text: str) -> tuple[str, dict[str, Any]]:
    """Its name, and its other keys. The reader then checks them as it would a file's."""
    name, details = entry_parts(text)
    fields: dict[str, Any] = {}
    for key, value in details.items():
        if key in ("name", "text"):
            fields[key] = value
        elif re.fullmatch("[0-9]{1,9}", value):
            fields[key] = int(value)
        else:
            fields[key] = {"true": True, "yes": True, "false": False}.get(value.lower(), value)
    return name, fields
