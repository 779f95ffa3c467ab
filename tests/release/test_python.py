"""A script that was written for a release still runs."""

import cardsmith
from tools.releases.record.python import keys_of, parameters, plain, run, type_of
from tools.releases.record.supersets import lost


def test_every_name_is_still_public(recorded):
    names = recorded("python")["names"]
    assert [name for name in names if name not in cardsmith.__all__] == []
    assert [name for name in names if not callable(getattr(cardsmith, name))] == []


def test_functions_take_and_give_all_that_they_did(recorded):
    record = recorded("python")
    names = run("\n".join(record["script"]))

    def each(topic, describe):
        return {text: describe(eval(text, names)) for text in record[topic]}

    now = {
        "parameters": each("parameters", parameters),
        "values": each("values", plain),
        "types": each("types", type_of),
    }
    faults = [fault for topic in now for fault in lost(record[topic], now[topic], topic)]
    faults += keys_of(record["results"], names).lost(record["keys"])
    faults += [
        f"{function} has a new parameter, {name}, with no default"
        for function, taken in now["parameters"].items()
        for name, facts in taken.items()
        if name not in (*record["parameters"][function], "*") and "optional" not in facts
    ]
    assert not faults, "\n".join(faults)
