"""A tournament's latecomers, absences, hiding places and machines, at the command line."""

import json
from pathlib import Path

import pytest

from cardsmith.talos.reports.posts import MARKUPS

ENTRY = "kind: contestant\nname: {}\nwish: A *quiet* life.\nstats: {{power: A}}\n"


@pytest.fixture
def cup(run):
    """Runs a command on a tournament of Ann, Bo, Cy and Di. Ed has a file too."""
    for name in ("Ann", "Bo", "Cy", "Di", "Ed"):
        Path(f"{name.lower()}.yaml").write_text(ENTRY.format(name))

    def command(verb, *words, status=0):
        result = run("talos", "tournament", verb, "cup.yaml", *words)
        assert result.exit_code == status, result.output
        return result

    command("new", "ann.yaml", "bo.yaml", "cy.yaml", "di.yaml", "--seed", "1")
    return command


def state(cup):
    return json.loads(cup("status", "--format", "json").stdout)


def pairs(cup):
    return [(match["first"], match["second"]) for match in state(cup)["rounds"][-1]["matches"]]


def test_a_latecomer_is_copied_and_undone(cup, run):
    before = Path("cup.yaml").read_text()
    assert "Ed has a bye" in cup("add", "ed.yaml").stdout
    assert "Ed has already entered" in cup("add", "ed.yaml", status=1).stderr
    Path("ed.yaml").unlink()
    assert run("validate", "cup.yaml").exit_code == 0
    assert state(cup)["standings"][-1]["joined_in_round"] == 1
    assert "took back that Ed entered late" in cup("undo").stderr
    assert Path("cup.yaml").read_text() == before


def test_a_latecomer_comes_under_the_tournaments_rules(run):
    Path("rich.yaml").write_text("kind: ruleset\nname: Rich\ntalos: {tournament: {boilers: 3}}")
    run(
        "talos",
        "tournament",
        "new",
        "c.yaml",
        "imre",
        "odile",
        "sable",
        "ferrous",
        "--rules",
        "rich.yaml",
    )
    assert (
        "handed 3 boilers and 1 gas tank"
        in run("talos", "tournament", "add", "c.yaml", "wren").stdout
    )


def test_a_final_that_both_miss_has_no_champion_until_it_is_undone(cup):
    for first, _ in pairs(cup):
        cup("record", first)
    ((first, second),) = pairs(cup)
    assert "> A \\*quiet\\* life." in cup("forfeit", first, "--format", "markdown").stdout
    result = cup("forfeit", second)
    assert "the wish goes unclaimed" in result.stdout
    assert f"{second}'s win by forfeit over {first} is taken back" in result.stderr
    assert [state(cup)[key] for key in ("over", "champion", "wish")] == [True, None, None]
    assert "over: nobody is left" in cup("simulate", status=1).stderr
    cup("undo")
    assert [state(cup)[key] for key in ("champion", "wish")] == [second, "A *quiet* life."]


def test_the_gm_is_told_how_to_keep_a_win_of_the_round_before(cup):
    (winner, _), (absent, other) = pairs(cup)
    cup("record", winner)
    assert "--keep-win" not in cup("forfeit", absent).stderr
    assert f"forfeit cup.yaml {other} --keep-win" in cup("forfeit", other).stderr
    cup("undo")
    assert f"{winner} beat {other} (forfeit)" in cup("forfeit", other, "--keep-win").stdout


@pytest.mark.parametrize("markup", ["text", *MARKUPS])
def test_no_post_names_a_hiding_place(cup, markup):
    assert cup("hide", "the belfry", "--boilers", "2", "--format", markup).stdout == ""
    cup("hide", "the belfry stairs")
    found = cup("found", "ann", "the belfry", "--format", markup)
    assert "Ann finds 2 boilers." in found.stdout
    status, undone = (cup(verb, "--format", markup) for verb in ("status", "undo"))
    assert "1 boiler and 1 gas tank (the belfry stairs)" in status.stderr
    assert "belfry" not in found.stdout + status.stdout + undone.stdout


def test_only_the_gms_json_has_the_hiding_places(cup, run):
    cup("hide", "the belfry")
    assert state(cup)["hidden"] == [{"place": "the belfry", "boilers": 1, "gas_tanks": 1}]
    for command in (("talos", "tournament", "status"), ("show",)):
        for form in ("text", "json"):
            result = run(*command, "cup.yaml", "--public", "--format", form)
            assert "Ann" in result.stdout
            assert "belfry" not in result.stdout + result.stderr


def test_an_entry_is_updated_within_what_it_holds(cup):
    name, other = pairs(cup)[0]
    file = Path(f"{name.lower()}.yaml")
    more = "may_die: true\nmachines: [{name: Crab, boilers: 2}]\n"
    file.write_text(file.read_text().replace("power: A", "power: B") + more)
    assert "2 boilers and 1 gas tank would go into 'Crab'" in cup("update", file, status=1).stderr
    assert "neither may be killed" in cup("fight", name, "first.yaml").stderr
    cup("hide", "a well")
    cup("found", name, "well")
    updated = cup("update", file)
    assert f"{name} builds Crab, with 2 boilers and 1 gas tank." in updated.stdout
    assert "stay as they were" in updated.stderr
    for result in (cup("status"), cup("fight", other, "second.yaml")):
        assert f"{name} may be killed, by its creator's word; nobody else may" in result.stderr
    assert f"{name} scraps Crab." in cup("scrap", name, "crab").stdout
    assert (
        "with 2 gas tanks"
        in cup("build", name, "Kite", "--boilers", "0", "--gas-tanks", "2").stdout
    )
