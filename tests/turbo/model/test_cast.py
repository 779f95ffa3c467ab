from pathlib import Path

import pytest

from cardsmith.documents.rulesets import default_ruleset
from cardsmith.project.validate import validate
from cardsmith.turbo.model.cast import STANDARD, Cast
from cardsmith.turbo.model.fighter import standard_fighter
from cardsmith.turbo.model.fighter_rules import fighter_rules
from cardsmith.turbo.sources import load_fighter, load_style
from tests.turbo.model.fighter_helpers import check

RULES = fighter_rules(default_ruleset())
BUILDS = [{"name": "standard fighter", **RULES.standard}, *RULES.panel]
PANEL = Cast(panel=True)


@pytest.mark.parametrize("build", BUILDS, ids=lambda build: build["name"])
def test_each_build_of_the_panel_is_a_legal_starting_fighter(build):
    checked = check({"kind": "fighter", "style": "ryuketsu", **build})
    assert not checked.diagnostics
    assert checked.value.rank == 50


def test_the_six_differ_and_their_pools_stay_quick_to_solve():
    six = PANEL.playing(load_style("ryuketsu"))
    assert len({fighter.traits for fighter in six}) == len({f.stats for f in six}) == 6
    lightest = min(fighter.mass for fighter in six)
    for fighter in six:
        assert max(fighter.offense_pool + fighter.mass - lightest, fighter.defense_pool) <= 8
        assert fighter.stats.spirit <= 5


def test_a_ruleset_changes_the_first_build_with_the_standard_fighter_and_replaces_the_rest():
    own = {"standard": {"stats": {"life": 33}}, "panel": [{"name": "ox", "stats": {"life": 99}}]}
    style = load_style("ryuketsu", rules=default_ruleset().overridden({"turbo": {"fighters": own}}))
    assert [fighter.stats.life for fighter in PANEL.playing(style)] == [33, 99]
    assert PANEL.builds([standard_fighter(style)]) == ("standard fighter", "ox")


def test_a_slip_in_a_panel_is_placed(tmp_path):
    head = "kind: ruleset\nturbo:\n  fighters:\n    panel:\n      - name: ox\n"
    (tmp_path / "a.yaml").write_text(head + "        weapons: [clbu]\n")
    (tmp_path / "b.yaml").write_text(head + "      - stats: {life: 60}\n")
    slip, nameless = validate(tmp_path).diagnostics
    assert (slip.line, slip.fix) == (6, "did you mean 'club'?")
    assert (nameless.line, "name" in nameless.message) == (6, True)


def test_one_build_takes_the_styles_cards_and_keeps_all_else():
    vesper, style = load_fighter("vesper"), load_style("ryuketsu")
    (playing,) = Cast(vesper).playing(style)
    assert (playing.name, playing.offense_style, playing.defense_style) == (
        style.name,
        style,
        style,
    )
    for part in ("stats", "traits", "weapons", "mass", "gender", "disadvantages"):
        assert getattr(playing, part) == getattr(vesper, part)


def test_a_fighter_always_plays_as_itself():
    kaede = load_fighter("kaede")
    for cast in (STANDARD, PANEL, Cast(load_fighter("vesper"))):
        assert (cast.playing(kaede), cast.builds([kaede])) == ((kaede,), ())


def test_a_new_ruleset_and_one_from_before_the_panel_both_have_it(run):
    run("new", "ruleset", "House")
    assert "name: heavy hitter" in Path("house.yaml").read_text("utf-8")
    stored = Path(__file__).parents[2] / "release" / "0.1.0" / "files" / "written" / "ruleset.yaml"
    for rules in ("house.yaml", stored):
        assert load_fighter("ryuketsu", rules=rules).rules.panel == RULES.panel
