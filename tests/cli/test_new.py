import json
import zipfile
from pathlib import Path

import pytest
import yaml

from cardsmith.cli.new import command as new
from cardsmith.documents.rulesets import default_ruleset
from cardsmith.project.sources import check_one
from cardsmith.turbo.sources import load_style


@pytest.mark.parametrize("kind", [k for k in new.list_commands(None) if k != "spreadsheet"])
def test_every_kind_starts_valid_and_is_never_overwritten(run, kind):
    assert run("new", kind, "Iron Heron").exit_code == 0
    before = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    assert run("validate", ".", "--strict").exit_code == 0
    assert run("new", kind, "Iron Heron").exit_code == 1
    assert {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()} == before


@pytest.mark.parametrize("name", ["No", "010", "Gain #1: *spot*", "AC/DC", "竜血", '\'Tis "it"'])
def test_the_name_reads_back_as_typed(run, name):
    run("new", "style", name)
    (path,) = Path().iterdir()
    assert load_style(path).name == name


def test_a_copy_has_the_same_tracks(run):
    run("new", "style", "Mine", "--from", "Frozen Fang")
    mine, original = load_style("mine.yaml"), load_style("frozen-fang")
    assert (mine.offense, mine.defense) == (original.offense, original.defense)


def test_a_style_for_another_template_is_valid(run):
    Path("flat.yaml").write_text("kind: ruleset\nturbo: {template: {widths: [4, 4, 4], reach: 1}}")
    run("new", "style", "Mine", "--rules", "flat.yaml", "-o", "styles")
    assert run("validate", "styles", "--strict").exit_code == 0
    assert load_style("styles/mine.yaml").offense.template.widths == (4, 4, 4)


def test_a_new_ruleset_spells_out_the_default_rules(run):
    run("new", "ruleset", "House")
    written = yaml.safe_load(Path("house.yaml").read_bytes())
    assert {game: written[game] for game in ("turbo", "talos")} == default_ruleset().data
    run("new", "ruleset", "More", "--from", "house.yaml")
    assert check_one("more.yaml").checked.require() == default_ruleset()


def test_a_projects_schema_hints_lead_to_schemas(run):
    run("new", "project", "Brew")
    run("new", "style", "Second", "-o", "brew/styles")
    files = sorted(Path("brew").rglob("*.yaml"))
    assert len(files) == 4
    for path in files:
        hint = path.read_text("utf-8").splitlines()[0].partition("$schema=")[2]
        assert "properties" in json.loads((path.parent / hint).read_bytes())


def test_a_project_carries_the_cardsmith_that_its_workflow_installs(run):
    run("new", "project", "Brew")
    (wheel,) = Path("brew/.cardsmith").glob("*.whl")
    held = {name.removeprefix("cardsmith/") for name in zipfile.ZipFile(wheel).namelist()}
    assert {"_data/styles/ryuketsu.yaml", "__init__.pyi", "cli/main.py"} <= held
    workflow = Path("brew/.github/workflows/cardsmith.yml").read_text()
    assert f"pip install ./.cardsmith/{wheel.name}" in workflow


def test_a_project_can_install_from_a_git_address(run):
    run("new", "project", "Brew", "--install-from", "git+https://example.com/cardsmith@v1")
    assert not list(Path("brew").rglob("*.whl"))
    workflow = yaml.safe_load(Path("brew/.github/workflows/cardsmith.yml").read_text())
    runs = [step.get("run") for step in workflow["jobs"]["cards"]["steps"]]
    assert "pip install git+https://example.com/cardsmith@v1" in runs


def test_a_name_without_quotes_gets_a_hint(run):
    result = run("new", "style", "Iron", "Heron")
    assert (result.exit_code, "quotes" in result.stderr) == (2, True)


def test_a_style_never_takes_the_project_files_name(run):
    run("new", "style", "Cardsmith")
    assert load_style("my-cardsmith.yaml").name == "Cardsmith"


@pytest.mark.parametrize("kind", ["style", "fighter", "npc", "contestant"])
def test_a_name_that_cannot_be_printed_writes_nothing(run, kind):
    result = run("new", kind, "Heron 𓀀")
    assert (result.exit_code, list(Path().iterdir())) == (1, [])
    assert "U+13000" in result.stderr
