"""Bad files are explained, with the place and the fix."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsmith.documents.codes import known_codes
from cardsmith.project.reader import Reader
from tests.samples import HERON, check, edited, places

NAME = "name: Iron Heron"


@pytest.mark.parametrize(
    ("change", "place", "advice"),
    [
        (("heavy", "heavvy"), ("unknown-word", 7, 15), "at 1b; did you mean 'heavy'?"),
        (("tiers:", "teirs:"), ("unknown-key", 6, 3), "did you mean 'tiers'?"),
        (("author: Renée", "Name: Twice"), ("duplicate-key", 3, 1), "line 2 and on line 3"),
        (("  tiers:", "\ttiers:"), ("syntax", 6, 1), "'  tiers:'"),
        ((NAME, "name: Reaction: parry"), ("syntax", 2, 15), 'name: "Reaction: parry"'),
        ((NAME, "name: *Bold* move"), ("syntax", 2, 12), 'name: "*Bold* move"'),
        ((NAME, "name: A: b  # why"), ("syntax", 2, 8), 'name: "A: b"  # why'),
        ((NAME, "name: *Bold"), ("syntax", 2, 7), 'name: "*Bold"'),
        ((NAME, "name: @home"), ("syntax", 2, 7), 'name: "@home"'),
        ((NAME, "name: [Boss] Kira"), ("syntax", 2, 14), 'name: "[Boss] Kira"'),
        ((NAME, "name: [Boss]"), ("bad-value", 2, 7), 'name: "[Boss]"'),
        ((NAME, "name: !Kung Fist"), ("tag", 2, 7), 'name: "!Kung Fist"'),
        ((NAME, "name: Gain #1 spot"), ("lost-text", 2, 12), 'name: "Gain #1 spot"'),
        ((NAME, "name: &more fists"), ("lost-text", 2, 7), 'name: "&more fists"'),
        ((NAME, "name: #1 Heron"), ("bad-value", 2, 6), 'name: "#1 Heron"'),
        ((NAME, "name:Iron Heron"), ("syntax", 2, 1), "name: Iron Heron"),
        ((NAME, "name Iron Heron"), ("syntax", 2, 1), "name: Iron Heron"),
        ((NAME, 'name: "Iron Heron'), ("syntax", 2, 7), 'name: "Iron Heron"'),
        ((NAME + "\n", ""), ("missing-key", 1, 1), "add 'name:'"),
        ((NAME, r'name: "a\x07"'), ("bad-value", 2, 7), "U+0007"),
        (
            ("    - [light, heavy, light]", "\t- [light, heavy, light]"),
            ("syntax", 7, 1),
            "'    - [l",
        ),
        (("light]", "light],"), ("syntax", 7, 5), "no comma"),
        (("- [light,", "-[light,"), ("syntax", 7, 5), "- [light, heavy, light]"),
        (("- [light,", "– [light,"), ("syntax", 7, 5), "- [light, heavy, light]"),
        (("- [light,", "[light,"), ("syntax", 7, 5), "- [light, heavy, light]"),
        (("- [light,", " - [light,"), ("syntax", 7, 6), "4 spaces"),
        (("- [medium,", " - [medium,"), ("syntax", 8, 6), "4 spaces"),
        (("  links:", "links:"), ("unknown-key", 12, 1), "under 'offense' or 'defense'"),
        ((NAME, "name: 'Tis Heron"), ("syntax", 2, 7), 'name: "\'Tis Heron"'),
        ((NAME, "name: Iron\nHeron"), ("syntax", 3, 1), "indent it"),
        (("light]", "light"), ("syntax", 7, 7), "- [light, heavy, light]"),
        (("  links:", "   links:"), ("syntax", 12, 4), "line up"),
        (('"#cc0000"', "crimsn"), ("bad-value", 4, 8), "'crimson'"),
        (('"#cc0000"', "#cc00z"), ("bad-value", 4, 7), "not a colour"),
        (("kind: style", "```yaml\nkind: style"), ("syntax", 1, 1), "remove each line"),
        (("kind: style", "kind: styel"), ("unknown-kind", 1, 7), "'style'"),
        (("kind: style", "format: 2\nnovelty: 1"), ("newer-format", 1, 9), "newer cardsmith"),
        (("defense:", "---\ndefense:"), ("many-documents", 15, 1), "remove the '---'"),
        ((NAME, "name: !!python/object/apply:print [1]"), ("tag", 2, 7), "not allowed"),
    ],
)
def test_one_slip_gets_one_fault(change, place, advice):
    checked = check(edited(change))
    assert places(checked) == [place]
    assert advice in checked.diagnostics[0].advice


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "empty-file"),
        (b"# nothing yet\n---\n", "empty-file"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not-text"),
        (bytes(range(256)), "not-text"),
        (b"a: 1\n" * 250_000, "limit"),
        (b"[" * 100_000, "limit"),
        (b"just some words", "foreign-file"),
        (b"\n" * 900_000 + b"words", "foreign-file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_hold_nothing_usable(tmp_path, content, code):
    (tmp_path / "x.yaml").write_bytes(content)
    assert [d.code for d in Reader().check(tmp_path / "x.yaml").diagnostics] == [code]


def test_aliases_have_a_budget():
    lines = ["a0: &a0 [x, x]"] + [f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 40)]
    (fault,) = check("\n".join(lines)).diagnostics
    assert fault.code == "limit"
    assert "100,000" in fault.message


def test_an_alias_inside_its_own_anchor_is_refused():
    assert [d.code for d in check("offense: &a {tiers: *a}").diagnostics] == ["syntax"]


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(
            st.integers(0, len(HERON)),
            st.integers(0, 12),
            st.text("[]{}:,-#&*!|>'\"?%@\\\t\n 1a<", max_size=3),
        ),
        min_size=1,
        max_size=3,
    )
)
def test_any_damage_gives_a_style_or_located_faults(edits):
    text = HERON
    for start, length, inserted in edits:
        text = text[:start] + inserted + text[start + length :]
    checked = check(text)
    assert checked.ok or any(fault.severity == "error" for fault in checked.diagnostics)
    lines = text.split("\n")
    for fault in checked.diagnostics:
        assert fault.code in known_codes()
        assert 1 <= fault.column <= len(lines[fault.line - 1]) + 1
