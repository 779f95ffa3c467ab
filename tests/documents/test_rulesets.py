import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.formats import known_kinds
from cardsmith.documents.references import read_ruleset
from cardsmith.documents.rulesets import default_rule_files, default_ruleset
from cardsmith.documents.schemas import schema_of
from cardsmith.project.reader import Reader
from cardsmith.resources import SCHEMAS, bundled_files
from cardsmith.turbo.sources import load_fighter, load_style
from tests.samples import HERON

CHEAP_HEAVY = "kind: ruleset\nturbo: {tiers: {offense: {heavy: 2}}}\n"


def write(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(text, "utf-8")


@pytest.mark.parametrize("path", default_rule_files(), ids=lambda path: path.stem)
def test_the_default_rules_pass_their_own_schema(path):
    assert read_ruleset(path).require() == default_ruleset()


@pytest.mark.parametrize("path", sorted(SCHEMAS.rglob("*.json")), ids=lambda path: path.name)
def test_schemas_are_valid(path):
    schema = json.loads(path.read_bytes())
    assert not list(Draft202012Validator(Draft202012Validator.META_SCHEMA).iter_errors(schema))


@pytest.mark.parametrize("path", bundled_files().values(), ids=lambda path: path.stem)
def test_an_editor_accepts_the_bundled_files(path):
    data = yaml.safe_load(path.read_bytes())
    assert data["kind"] in known_kinds()
    assert not list(Draft202012Validator(schema_of(data["kind"])).iter_errors(data))


def test_an_override_leaves_the_rest_alone(tmp_path):
    write(tmp_path, house=CHEAP_HEAVY)
    tiers = read_ruleset(tmp_path / "house.yaml").require().turbo["tiers"]["offense"]
    assert (tiers["heavy"], tiers["energy"]) == (2, 3)


def test_the_option_wins_over_the_file_and_the_file_over_the_project(tmp_path):
    write(
        tmp_path,
        cardsmith="rules: two.yaml",
        two=CHEAP_HEAVY,
        one=CHEAP_HEAVY.replace("2", "1"),
        plain="kind: ruleset",
        heron=HERON,
        own=f"rules: one.yaml\n{HERON}",
    )
    # The heavy on tier 1 is the only raised symbol, so it costs its required tier less 1.
    assert load_style(tmp_path / "heron.yaml").offense.cost == 1
    assert load_style(tmp_path / "own.yaml").offense.cost == 0
    assert load_style(tmp_path / "own.yaml", rules=tmp_path / "plain.yaml").offense.cost == 2


def test_a_fighter_follows_its_styles_rules(tmp_path):
    npc = "kind: npc\nname: A\nstyle: own.yaml\n"
    write(tmp_path, two=CHEAP_HEAVY, plain="kind: ruleset", own=f"rules: two.yaml\n{HERON}")
    write(tmp_path, follows=npc, differs=npc + "rules: plain.yaml\n")
    assert load_fighter(tmp_path / "follows.yaml").ruleset.name == "two"
    assert "rules-conflict" in [
        d.code for d in Reader().check(tmp_path / "differs.yaml").diagnostics
    ]


def test_rulesets_build_on_each_other(tmp_path):
    write(tmp_path, a=CHEAP_HEAVY, b="kind: ruleset\nrules: a.yaml\nturbo: {template: {reach: 1}}")
    turbo = read_ruleset(tmp_path / "b.yaml").require().turbo
    assert (turbo["tiers"]["offense"]["heavy"], turbo["template"]["reach"]) == (2, 1)


def test_rulesets_that_include_each_other(tmp_path):
    write(tmp_path, a="kind: ruleset\nrules: b.yaml", b="kind: ruleset\nrules: a.yaml")
    (fault,) = Reader().check(tmp_path / "a.yaml").diagnostics
    assert (fault.code, fault.line) == ("rules-cycle", 2)
    assert "a.yaml -> b.yaml -> a.yaml" in fault.message


@pytest.mark.parametrize(("widths", "limit"), [([27], "26"), ([3] * 13, "12")])
def test_the_template_has_limits(tmp_path, widths, limit):
    write(tmp_path, big=f"kind: ruleset\nturbo: {{template: {{widths: {widths}}}}}")
    (fault,) = read_ruleset(tmp_path / "big.yaml").diagnostics
    assert f"limit of {limit}" in fault.message


def test_a_name_that_points_at_nothing_is_found_however_the_ruleset_is_given(tmp_path):
    typo = "kind: ruleset\nturbo: {fighters: {standard: {weapons: [swrod]}}}"
    write(tmp_path, typo=typo, heron=f"rules: typo.yaml\n{HERON}")
    for name in ("typo.yaml", "heron.yaml"):
        assert [d.fix for d in Reader().check(tmp_path / name).diagnostics] == [
            "did you mean 'sword'?"
        ]
    with pytest.raises(InputError, match="swrod"):
        Reader(tmp_path / "typo.yaml")
