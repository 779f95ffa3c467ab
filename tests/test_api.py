"""The Python API is typed, and exports what it returns."""

import dataclasses
import inspect
import json
import re
import typing
from pathlib import Path
from typing import Any, get_args

import pytest
import yaml

import cardsmith
from tests.conftest import CASES

PAGE = (Path(__file__).parents[1] / "docs" / "python.md").read_text("utf-8")
EXPORTED = {name: getattr(cardsmith, name) for name in cardsmith.__all__}
FUNCTIONS = [name for name, thing in EXPORTED.items() if inspect.isfunction(thing)]


def type_names(annotation):
    """A quoted annotation, of a type that is imported only on use, is text."""
    if isinstance(annotation, str):
        return set(re.findall(r"\b[A-Z]\w+", annotation)) - {"None"}
    if parts := get_args(annotation):
        return set().union(*map(type_names, parts))
    return {annotation.__name__} if annotation.__module__.startswith("cardsmith") else set()


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_functions_result_type_is_exported_and_documented(name):
    returned = inspect.signature(EXPORTED[name]).return_annotation
    assert returned is str or type_names(returned)
    for result in type_names(returned):
        assert inspect.isclass(EXPORTED[result])
        assert isinstance(returned, str) or EXPORTED[result] in (returned, *get_args(returned))
        assert re.search(rf"(?m)^\| [^|]*`{name}\(.*\| an? `{result}`", PAGE)
        assert re.search(rf"(?m)^\| [^|]*`{result}`[^|]* \|", PAGE)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_names_and_types_every_option(name):
    for parameter in inspect.signature(EXPORTED[name]).parameters.values():
        assert parameter.kind is not parameter.VAR_KEYWORD
        assert parameter.annotation not in (Any, parameter.empty), parameter.name


@pytest.mark.parametrize("name", ["render", "print_pack", "export_cards"])
def test_the_docs_list_the_options_of_the_functions_that_draw(name):
    rows = re.findall(rf"(?m)^\| (?:all three|`{name}`) \|(.*)", PAGE)
    assert set(re.findall(r"`(\w+)`", " ".join(rows))) == set(
        inspect.unwrap(EXPORTED[name]).__kwdefaults__
    )


def test_what_is_no_games_thing_cannot_be_drawn(tmp_path):
    with pytest.raises(TypeError, match="cannot draw a Validation"):
        cardsmith.render(cardsmith.validate("ryuketsu"), output=tmp_path)


def test_annotations_can_be_read_when_the_program_runs():
    public = (getattr(cardsmith, name) for name in cardsmith.__all__)
    hints = {f.__name__: typing.get_type_hints(f) for f in filter(inspect.isfunction, public)}
    assert hints["analyze"]["return"] is cardsmith.Analysis
    assert all("return" in hint for hint in hints.values())


def test_symbols_stay_names_in_a_dataclass_taken_apart():
    tiers = dataclasses.asdict(cardsmith.load_style(CASES / "style-0.yaml"))["offense"]["tiers"]
    written = yaml.safe_load((CASES / "style-0.yaml").read_text())["offense"]["tiers"]
    assert json.loads(json.dumps(tiers[0])) == written[0]


def test_a_resolution_and_its_fighters_can_be_keys():
    done = cardsmith.resolve("ryuketsu", "ryuketsu", attack="1b", defend="1b")
    assert len({done, done.attacker, done.defender}) == 3
