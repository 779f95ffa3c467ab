"""A small legal style, and ways to check edited copies of it."""

from pathlib import Path

from cardsmith.documents.document import parse_document
from cardsmith.project.reader import Reader

HERON = """\
kind: style
name: Iron Heron
author: Renée
color: "#cc0000"
offense:
  tiers:
    - [light, heavy, light]
    - [medium, grab, medium, taunt]
    - [heavy, unblockable, medium, energy, recycle]
    - [light, heavy, regain, heavy, medium, energy]
    - [erased, heavy, energy, heavy, unblockable, heavy, erased]
  links:
    2b: [3c]
defense:
  tiers:
    - [light-block, medium-block, taunt]
    - [medium-block, regain, taunt, light-block]
    - [heavy-block, regain, energy-defense, medium-block, heavy-block]
    - [dodge, reversal, counter, heavy-block, dodge, reversal]
    - [erased, counter, dodge, reversal, regain, dodge, counter]
"""


def edited(*replacements):
    """HERON with each (old, new) pair applied once."""
    text = HERON
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def check(text, rules=None):
    return Reader(rules).check_document(parse_document(text, Path("/nowhere/heron.yaml")))


def places(checked):
    return [(d.code, d.line, d.column) for d in checked.diagnostics]
