from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from cardsmith.documents.records import read_record
from cardsmith.turbo.model.symbols import Side


class Price(NamedTuple):
    per_fate: int
    cap: int | None = None


@dataclass(frozen=True)
class Table:
    prices: Mapping[Side, Price]
    except_: tuple[str, ...] = ()
    sides: frozenset[Side] = frozenset()
    spare: Price | None = None
    notes: Any = None
    currency: Literal["fate", "gold"] = "fate"


def test_nested_values_take_the_types_of_their_fields():
    data = {
        "prices": {"offense": {"per-fate": 2}, "defense": {"per_fate": 3, "cap": 0}},
        "except": ["knife"],
        "sides": ["defense"],
        "spare": {"per_fate": 1},
        "notes": {"dark-past": [1]},
    }
    table = read_record(Table, data)
    prices = {Side.OFFENSE: Price(2, None), Side.DEFENSE: Price(3, 0)}
    assert table == Table(prices, ("knife",), {Side.DEFENSE}, Price(1), {"dark-past": [1]})
    assert {type(side) for side in (*table.prices, *table.sides)} == {Side}


def test_a_missing_key_keeps_its_default_and_a_spare_one_is_passed_over():
    assert read_record(Table, {"prices": {}, "colour": "red"}) == Table({})


def test_a_ready_field_is_not_read_and_a_literal_stays_a_word():
    data = {"prices": "unreadable", "currency": "gold"}
    assert read_record(Table, data, prices={}) == Table({}, currency="gold")
