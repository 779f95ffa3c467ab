"""Names, as a GM types them."""

import pytest

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.names import pick

NAMES = ["xX_Dark*Star_Xx", "Zoë O’Néil", "★Nova★", "Dr.Who?", "Star", "???", "🔥"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("dark", 0), ("o'neil", 1), ("oneil zoe", None), ("nova", 2), ("who", 3), ("star", 4)],
)
def test_a_word_of_a_name_needs_none_of_its_marks(typed, meant):
    if meant is None:
        with pytest.raises(InputError, match="is not here"):
            pick(typed, NAMES, "here")
    else:
        assert pick(typed, NAMES, "here") == NAMES[meant]


def test_names_of_marks_alone_stay_apart():
    assert [pick(name, NAMES, "here") for name in ("???", "🔥")] == ["???", "🔥"]
    with pytest.raises(InputError, match="is not here"):
        pick("!", NAMES, "here")
