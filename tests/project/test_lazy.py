import sys

import pytest

from cardsmith.project.lazy import Lazy


def test_a_module_is_imported_only_when_its_function_is_called(tmp_path, monkeypatch):
    (tmp_path / "slow_sums.py").write_text("def less(a, *, by):\n    return a - by\n")
    monkeypatch.syspath_prepend(tmp_path)
    less = Lazy("slow_sums").less
    assert "slow_sums" not in sys.modules
    assert less(5, by=2) == 3


def test_one_name_is_one_object():
    package = Lazy("cardsmith")
    assert package.turbo.art is package.turbo.art


def test_a_missing_library_is_named(tmp_path, monkeypatch):
    (tmp_path / "needy.py").write_text("import absent_library\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(ModuleNotFoundError, match="absent_library"):
        Lazy("needy").work()
