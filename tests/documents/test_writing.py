import errno
import os

import pytest

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.writing import write_file
from cardsmith.words import file_stem


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(OSError(errno.ENOSPC, "disk full"), InputError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_an_interrupted_write_leaves_the_old_file_and_no_litter(
    tmp_path, monkeypatch, fault, raised
):
    def fail(descriptor):
        raise fault

    (tmp_path / "a").write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        write_file(tmp_path / "a", "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a", "old")]


def test_a_file_in_place_of_a_folder_is_explained(tmp_path):
    (tmp_path / "a").write_text("old")
    with pytest.raises(InputError, match="is not a folder"):
        write_file(tmp_path / "a" / "b", "new")


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Iron Heron", "iron-heron"),
        ("../A:B?", "a-b"),
        ("CON", "con-1"),
        ("竜血", "竜血"),
        ("!", "unnamed"),
    ],
)
def test_file_names_are_portable(name, stem):
    assert file_stem(name) == stem
