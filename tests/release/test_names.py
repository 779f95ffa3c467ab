"""The names that came with a release still work."""

from pathlib import Path

from tools.releases.record.files import json_of
from tools.releases.record.names import bundled, hooks
from tools.releases.record.supersets import lost


def test_bundled_things_keep_their_names_and_their_legal_markings(recorded):
    things = recorded("names")["bundled"]
    faults = list(lost(things, {name: bundled(name) for name in things}))
    assert not faults, "\n".join(faults)


def test_a_theme_can_name_every_bundled_theme_and_font(recorded):
    names = recorded("names")
    lines = [f"extends: {theme}" for theme in names["themes"]]
    lines += [f"fonts: {{title: {font}}}" for font in names["fonts"]]
    Path("themes").mkdir()
    for number, line in enumerate(lines):
        Path(f"themes/{number}.yaml").write_text(f"kind: theme\nname: Mine\n{line}\n", "utf-8")
    report = json_of("validate themes")
    assert (report["checked"], report["diagnostics"]) == (len(lines), [])


def test_the_action_and_the_pre_commit_hook_keep_their_names(recorded):
    faults = list(lost(recorded("names")["hooks"], hooks()))
    assert not faults, "\n".join(faults)


def test_every_code_can_still_be_ignored(recorded):
    options = " ".join(f"--ignore {code}" for code in recorded("names")["codes"])
    assert json_of(f"validate heron.yaml {options}")["diagnostics"] == []
