"""A command line that a release took still works, and gives all the JSON keys that it gave."""

from tools.releases.record.commands import flags, make_calls
from tools.releases.record.supersets import lost


def _broken(old, new):
    """How an argument or option refuses what it took. It may ask for less, and take more."""
    if new["required"] and not old["required"]:
        yield "is now required"
    if old.get("many") and not new["many"]:
        yield "takes only one value"
    if old.get("takes_value") != new.get("takes_value"):
        yield "has changed whether it takes a value"
    if new["choices"] and not set(old["choices"].split("|")) <= set(new["choices"].split("|")):
        yield f"takes only {new['choices']}"


def _parameters(command):
    numbered = {f"argument {n}": each for n, each in enumerate(command["arguments"], 1)}
    return numbered | command["options"]


def test_every_command_argument_flag_and_choice_is_still_there(recorded):
    commands, faults = flags(), []
    assert set(recorded("flags")) <= set(commands)
    for command, listed in recorded("flags").items():
        old, new = _parameters(listed), _parameters(commands[command])
        for name in old | new:
            if name not in new:
                faults.append(f"{command}: {name} is gone")
            elif name in old:
                faults += [f"{command}: {name} {how}" for how in _broken(old[name], new[name])]
            elif new[name]["required"]:
                faults.append(f"{command}: {name} is new, and required")
    assert not faults, "\n".join(faults)


def test_calls_end_as_they_did_and_give_the_same_files_and_keys(recorded):
    record = recorded("commands")
    calls, keys = make_calls(call["line"] for call in record["calls"])
    pairs = zip(record["calls"], calls, strict=True)
    faults = [fault for old, new in pairs for fault in lost(old, new, old["line"])]
    faults += keys.lost(record["keys"])
    assert not faults, "\n".join(faults)
