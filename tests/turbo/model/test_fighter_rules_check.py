from pathlib import Path

import pytest

from cardsmith.documents.document import parse_document, read_document
from cardsmith.documents.references import build_ruleset
from cardsmith.project.reader import load_ruleset
from cardsmith.project.validate import validate
from cardsmith.resources import TEMPLATES
from cardsmith.turbo.model.fighter_rules_check import fighter_rules_faults

TEXT = """\
kind: ruleset
turbo:
  fighters:
    weapons: {Yo-Yo: {offense: 1}}
    descriptions:
      spiked: {only: [yo yo, clbu], against: {description: hoyl}}
    standard: {weapons: [swrod, {type: Axe, descriptions: [spiked]}]}
"""


def faults(read):
    document = read.require()
    return [(d.line, d.fix) for d in fighter_rules_faults(document, build_ruleset(document).value)]


def test_a_name_that_points_at_nothing_is_an_error():
    assert faults(parse_document(TEXT, Path("rules.yaml"))) == [
        (6, "did you mean 'club'?"),
        (6, "did you mean 'holy'?"),
        (7, "did you mean 'sword'?"),
    ]


def test_the_default_rules_have_none():
    assert faults(read_document(TEMPLATES / "rules" / "fighters.yaml")) == []


def ruleset_file(path, section, head=""):
    path.write_text(f"kind: ruleset\n{head}turbo: {{fighters: {{{section}}}}}\n")
    return path


@pytest.mark.parametrize(
    ("group", "typed", "meant"),
    [
        ("weapons", "swrod", "sword"),
        ("weapons", "clbu", "club"),
        ("descriptions", "Venemous", "venomous"),
        ("disadvantages", "old rivl", "old-rival"),
        ("advantages", "agless", "ageless"),
    ],
)
def test_a_key_close_to_a_known_one_is_a_warning(tmp_path, group, typed, meant):
    file = ruleset_file(tmp_path / "rules.yaml", f"{group}: {{{typed}: {{fate: 5}}}}")
    (fault,) = validate(file).diagnostics
    assert (fault.severity, fault.code) == ("warning", "near-name")
    assert f"did you mean '{meant}'?" in fault.fix
    assert file.read_text().splitlines()[fault.line - 1][fault.column - 1 :].startswith(typed)
    assert load_ruleset(file).changes("turbo", "fighters", group)


@pytest.mark.parametrize("names", ["Axe: {fate: 5}", "katana: {fate: 5}", "fang: {}, fan: {}"])
def test_known_names_and_plainly_new_ones_pass(tmp_path, names):
    assert not validate(ruleset_file(tmp_path / "a.yaml", f"weapons: {{{names}}}")).diagnostics


def test_names_are_known_from_the_ruleset_beneath(tmp_path):
    ruleset_file(tmp_path / "base.yaml", "weapons: {katana: {fate: 5}}")
    top = ruleset_file(tmp_path / "top.yaml", "weapons: {katanna: {}}", "rules: base.yaml\n")
    assert [fault.code for fault in validate(top).diagnostics] == ["near-name"]
