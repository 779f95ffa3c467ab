from pathlib import Path

from cardsmith.documents.document import parse_document, read_document
from cardsmith.documents.references import build_ruleset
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
