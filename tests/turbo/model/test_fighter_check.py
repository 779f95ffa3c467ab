import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cardsmith.project.validate import validate
from cardsmith.resources import STYLES, bundled_styles
from cardsmith.turbo.model.style_check import track_data
from cardsmith.turbo.sources import load_fighter, load_style
from tests.turbo.model.fighter_helpers import NPC, PLAIN, check, check_text, faults, legal

GREAT_KNIFE = {"type": "knife", "descriptions": ["great"]}
GO = {"name": "Go", "dice": 1, "fate": 1}
UNPRICED = "bad reputation,crazed,amnesiac,crippling fear,honor-bound,lost appendage,old rival,"


def spending(stage, fate):
    return {
        "stats, life and armor": {"stats": {"life": 50 + 2 * fate}},
        "skills and advantages": {"skills": [{**GO, "fate": fate}]},
        "weapons and items": {"items": [{"name": "Car", "fate": fate}]},
        "advances": {"score": 3500, "advances": {"items": [{"name": "Car", "fate": fate}]}},
    }[stage]


@pytest.mark.parametrize(
    ("stage", "purse"),
    [
        ("stats, life and armor", 70),
        ("skills and advantages", 80),
        ("weapons and items", 105),
        ("advances", 120),
    ],
)
def test_an_overspend_names_the_stage_and_the_amount(stage, purse):
    assert faults(**spending(stage, purse)) == []
    (fault,) = check(**spending(stage, purse + 3)).diagnostics
    assert fault.code == "overspent"
    assert f"{stage} is overspent by 3 fate" in fault.message


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"traits": {"mercy": 16}}, "error overspent"),
        ({"traits": {"mercy": 14}}, "warning unspent-traits"),
        ({"mass": 6}, "error mass-limit"),
        ({"mass": 0}, "error bad-value"),
        ({"stats": {"medium": 1}}, "warning harmless-light"),
        ({"stats": {"medium": 6}}, "error over-cap"),
        ({"stats": {"life": 49}}, "error below-start"),
        ({"stats": {"armor": 8}}, "warning heavy-armor"),
        ({"disadvantages": []}, "error no-disadvantage"),
        ({"disadvantages": ["vow"]}, "error missing-price"),
        ({"disadvantages": [{"name": "vow", "fate": 99}]}, "error missing-price"),
        ({"disadvantages": [{"name": "vow", "level": "rare"}]}, "error unknown-word"),
        ({"disadvantages": [{"name": "crazed", "fate": -5}]}, "error bad-value"),
        ({"disadvantages": [{"name": "dark past", "fate": 50}]}, "warning unused-value"),
        ({"disadvantages": [{"name": "inexperianced", "fate": 30}]}, "warning near-name"),
        ({"disadvantages": ["dark past", "Dark Past"]}, "warning repeated-entry"),
        *(
            ({"disadvantages": [name]}, "error missing-price")
            for name in f"{UNPRICED}on the run,pawn in the game".split(",")
        ),
        ({"advantages": [{"name": "augmented arm", "bonus": "offense"}]}, "error missing-price"),
        ({"advantages": [{"name": "augmented arm", "fate": 5}]}, "error missing-bonus"),
        ({"skills": [{"name": "Go", "fate": 5}]}, "error missing-bonus"),
        ({"items": ["Rope"]}, "error missing-price"),
        ({"weapons": ["swrod"]}, "error unknown-word"),
        ({"weapons": ["club"] * 3}, "error too-many-weapons"),
        (
            {"weapons": [{"type": "club", "descriptions": ["dual"]}, "fan"]},
            "error too-many-weapons",
        ),
        (
            {"weapons": [{"type": "ax", "descriptions": "great, chained, ice"}]},
            "error too-many-descriptions",
        ),
        ({"weapons": [{"type": "ax", "descriptions": ["holy", "demonic"]}]}, "error weapon-fit"),
        ({"weapons": [{"type": "ax", "descriptions": ["ice", "ice"]}]}, "error weapon-fit"),
        ({"weapons": [{**GREAT_KNIFE, "approved": True}]}, "warning weapon-fit"),
        (
            {"weapons": ["club"] * 2, "score": 3500, "advances": {"weapons": ["fan"]}},
            "error too-many-weapons",
        ),
        ({"score": 3499, "advances": {"life": 1}}, "error early-advance"),
        ({"score": 3500, "advances": {"mass": 1}}, "error unknown-key"),
        ({"weapons": ["pistol"], "score": 349}, "warning low-score"),
        ({"style": "ryukestu"}, "error missing-file"),
        ({"portrait": "gone.png"}, "error missing-file"),
    ],
)
def test_each_fault_alone(changes, expected):
    assert faults(**changes) == [expected]


def test_an_npc_may_pass_a_cap_but_not_go_below_a_start():
    assert faults(NPC, stats={"offense": 9}) == ["warning over-cap"]
    assert faults(NPC, stats={"life": 24}) == ["error below-start"]


def test_every_fault_comes_in_one_run_on_its_own_line():
    text = """\
kind: fighter
name: Ana
style: nowhere.yaml
stats: {medium: 5, offense: 6, defense: 5, spirit: 5, lfie: 60}
traits: {mercy: 15}
disadvantages: [dark past]
weapons:
  - {descriptions: [ice]}
  - throwing knife
"""
    found = check_text(text).diagnostics
    assert [(d.line, d.column, d.code) for d in found] == [
        (3, 8, "missing-file"),
        (4, 1, "overspent"),
        (4, 29, "over-cap"),
        (4, 55, "unknown-key"),
        (8, 5, "missing-key"),
        (9, 5, "unknown-word"),
    ]
    assert found[-1].fix == "write {type: knife, descriptions: [throwing]}"


def test_unread_income_causes_no_false_overspend():
    dear = [{**GO, "fate": 90}]
    assert faults(disadvantages=["posessed"], skills=dear) == ["error missing-price"]
    assert faults(age="old", stats={"move": 1, "life": 200}) == ["error bad-value"]


def test_each_track_may_come_from_a_name_a_path_or_the_file_itself(tmp_path):
    claw, fang = load_style("bloody-claw"), load_style("frozen-fang")
    (tmp_path / "my").mkdir()
    (tmp_path / "my" / "fang.yaml").write_bytes(fang.path.read_bytes())
    for offense in ("Bloody Claw", track_data(claw.offense)):
        data = {**PLAIN, "style": {"offence": offense, "defense": "my\\fang.yaml"}}
        fighter = check_text(yaml.safe_dump(data), tmp_path / "ana.yaml").require()
        assert (fighter.track("offense"), fighter.track("defense")) == (claw.offense, fang.defense)
    assert fighter.style_name == "Ana / Frozen Fang"
    assert legal(style={"offense": "ryuketsu", "defense": "ryuketsu"}).style_name == "Ryuketsu"


def test_a_track_in_the_file_is_checked():
    track = {"tiers": [["heavy"] * width for width in range(3, 8)]}
    assert faults(style={"offense": track, "defense": "ryuketsu"}) == ["error tier-cost"]


def test_the_examples_are_clean_and_cover_every_style():
    assert validate(STYLES / "fighters").diagnostics == ()
    used = {load_fighter(path).offense_style.path for path in (STYLES / "fighters").iterdir()}
    assert used == set(bundled_styles())


WORDS = "name type level fate dice count bonus descriptions offense defense weapons skills life"
JUNK = st.recursive(
    st.none() | st.integers(-1, 70) | st.sampled_from(["", "vow", "dual", "club", "ryuketsu"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(WORDS.split()), inner, max_size=3)
    ),
    max_leaves=6,
)
KEYS = "name age style stats traits disadvantages advantages skills items weapons score advances"


@given(st.sampled_from([PLAIN, NPC]), st.dictionaries(st.sampled_from(KEYS.split()), JUNK))
def test_junk_gives_faults_and_never_a_crash(base, junk):
    checked = check_text(yaml.safe_dump(base | junk))
    assert checked.ok or any(fault.severity == "error" for fault in checked.diagnostics)


def test_a_weapon_that_is_not_wielded_is_paid_for_and_adds_nothing():
    knife = {"type": "knife", "descriptions": ["fire"], "wielded": False}
    ana = legal(weapons=[knife])
    assert (ana.weapon, ana.offense_pool, ana.effects, ana.fate_left) == (None, 3, frozenset(), 55)
    assert legal(weapons=[knife, "shield"]).defense_pool == 6


def test_a_second_wielded_weapon_is_a_warning():
    both = [{"type": kind, "wielded": True} for kind in ("knife", "shield")]
    assert faults(weapons=both) == ["warning unused-value"]


@pytest.mark.parametrize(
    ("written", "label", "fate"),
    [
        ("minor vow", "Vow (minor)", 10),
        ("Vow (minor)", "Vow (minor)", 10),
        ({"name": "MAJOR VOW", "text": "silence"}, "Vow (major)", 30),
        ("Addicted (uncommon)", "Addicted (uncommon)", 20),
        ("addicted, common", "Addicted (common)", 30),
    ],
)
def test_a_level_may_be_written_in_the_name(written, label, fate):
    (entry,) = legal(disadvantages=[written]).disadvantages
    assert (entry.label, entry.fate, entry.key) == (label, fate, label.split()[0].lower())
    assert faults(disadvantages=[written]) == []


def test_a_name_does_not_overrule_a_level():
    assert faults(disadvantages=[{"name": "minor vow", "level": "major"}]) == [
        "error missing-price"
    ]


def test_none_is_an_empty_list():
    assert faults(disadvantages="none") == ["error no-disadvantage"]
    assert faults(NPC, disadvantages="none") == []
    assert legal(advantages="None", skills="n/a", items=["nothing"], weapons="none") == legal()
