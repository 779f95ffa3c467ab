"""`new contestant`, `show` and `talos grow`."""

import json
from pathlib import Path

import pytest

from tests.talos.helpers import BONNIE


def shown(run, source):
    return json.loads(run("show", source, "--format", "json").stdout)


@pytest.mark.parametrize("options", [(), ("--from", "kazimir"), ("--rules", "rich.yaml")])
def test_a_new_contestant_has_no_faults_and_overwrites_nothing(run, options):
    Path("rich.yaml").write_text("kind: ruleset\ntalos: {build: {points: 14}}")
    assert run("new", "contestant", "No: #1", *options, "-o", "x.yaml").exit_code == 0
    assert run("validate", "--strict", "x.yaml").exit_code == 0
    assert shown(run, "x.yaml")["name"] == "No: #1"
    assert run("new", "contestant", "Other", "-o", "x.yaml").exit_code == 1


def test_a_copy_has_its_models_build(run):
    run("new", "contestant", "Copy", "--from", "sable")
    assert shown(run, "copy.yaml") == shown(run, "sable") | {"name": "Copy"}


def test_show(run, talos):
    joanna = shown(run, "joanna.yaml")
    assert (joanna["name"], joanna["points_left"]) == ("Joanna", 0)
    assert (joanna["stats"]["precision"], len(joanna["stats"])) == ("A", 6)
    Path("bonnie.yaml").write_text(BONNIE.replace("Shadow Step", '"[bold]Step"'))
    assert "ability [bold]Step" in run("show", "bonnie.yaml").stdout


def test_growth_is_added_below_what_was_typed(run, talos):
    typed = "# Mine\r\n" + BONNIE.replace("\n", "  # keep\r\n")
    Path("bonnie.yaml").write_bytes(typed.encode())
    assert talos("grow bonnie.yaml --stat Speed").exit_code == 0
    assert (
        talos("grow bonnie.yaml --ability Flight --ranks 2 --text", "Up, up: away").exit_code == 0
    )
    assert Path("bonnie.yaml").read_bytes().decode().startswith(typed)
    bonnie = shown(run, "bonnie.yaml")
    assert (bonnie["stats"]["speed"], bonnie["stats"]["potential"]) == ("A", "E")
    assert bonnie["abilities"][1] == {"name": "Flight", "cost": 2, "text": "Up, up: away"}


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ("--ability Flight --ranks 4", 1),
        ("--technique Dive --ability Flight", 1),
        ("--stat power --technique Dive", 2),
        ("", 2),
        ("--stat power --dry-run", 0),
    ],
)
def test_growth_that_changes_nothing(talos, options, status):
    assert talos(f"grow bonnie.yaml {options}").exit_code == status
    assert Path("bonnie.yaml").read_text() == BONNIE


def test_a_bundled_contestant_is_not_edited(talos):
    assert "make your own copy" in talos("grow wren --stat power").stderr


def test_growth_is_copied_from_a_fight_once(run, talos):
    talos("fight start duel.yaml joanna.yaml bonnie.yaml")
    for call in (
        "pass duel joanna",
        "set duel bonnie --momentum -3",
        "grow duel bonnie --stat range",
    ):
        assert talos(f"fight {call}").exit_code == 0
    for _ in range(2):
        assert talos("grow bonnie.yaml --from duel.yaml").exit_code == 0
        assert shown(run, "bonnie.yaml")["stats"]["range"] == "C"
