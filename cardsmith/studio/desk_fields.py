"""A field of the form for a call."""

from typing import NamedTuple

from cardsmith.studio.forms import Control, Json


class Field(NamedTuple):
    """It stands with the action in `slot`. `about` is what its control needs, such as options."""

    slot: str
    name: str
    control: Control
    label: str
    about: Json
    rare: bool = False  # folded away until it is wanted
    place: int = 0  # lower ones stand first, and equal ones as they come
