from dataclasses import replace
from itertools import product
from statistics import fmean

import pytest

from cardsmith.turbo.api import simulate
from cardsmith.turbo.model.cast import STANDARD, Cast
from cardsmith.turbo.solver.rating import rate_pairing, rate_pairings
from cardsmith.turbo.sources import load_fighter, load_style
from tests.turbo.solver.small_game import write_styles

PANEL = Cast(panel=True)
OGRE = "kind: npc\nname: Ogre\nstyle: {}.yaml\nstats: {{medium: 5, offense: 4, defense: 3}}\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("styles")
    write_styles(folder)
    for style in ("fair", "brute"):
        (folder / f"ogre-{style}.yaml").write_text(OGRE.format(style))
    return folder


@pytest.fixture(scope="module")
def pair(folder):
    return load_style(folder / "brute.yaml"), load_style(folder / "fair.yaml")


@pytest.fixture(scope="module")
def on_panel(pair):
    return rate_pairing(PANEL, *pair, fights=200)


def test_one_build_rates_as_two_files_of_that_fighter_would(folder, pair):
    ogres = folder / "ogre-brute.yaml", folder / "ogre-fair.yaml"
    cast = Cast(load_fighter(ogres[1]))
    (rating,) = rate_pairings(cast, [pair], fights=400, seed=3, explain=True)
    fought = simulate(*ogres, fights=400, seed=3).as_json()
    assert rating.rate == pytest.approx(((fought["wins"][0] + fought["draws"] / 2) / 400, 400))
    for harm, damage in zip(rating.duels[0].harm, fought["damage"], strict=True):
        assert harm.total == pytest.approx(damage["per_fight"] / fought["rounds"]["mean"])
    assert rating.baseline.rate == rate_pairing(STANDARD, *pair, fights=400, seed=3).rate


def test_the_panel_is_the_plain_mean_of_all_36_pairs(pair, on_panel):
    builds = PANEL.builds(STANDARD.playing(pair[0]))
    assert sorted(bout.builds for bout in on_panel.bouts) == sorted(product(builds, builds))
    assert on_panel.rate.rate == pytest.approx(fmean(bout.rate.rate for bout in on_panel.bouts))
    assert [(d.builds, d.rate.fights) for d in on_panel.duels] == [((b, b), 200) for b in builds]
    assert on_panel.duels[0].rate == rate_pairing(STANDARD, *pair, fights=200).rate


def test_the_panel_depends_on_neither_order_nor_workers(pair, on_panel):
    (turned,) = rate_pairings(PANEL, [pair[::-1]], fights=200, workers=2)
    assert turned.opposite == on_panel


def test_two_versions_with_one_name_rate_alike_in_either_order(pair):
    brute, fair = pair[0], replace(pair[1], name=pair[0].name)
    there = rate_pairing(STANDARD, brute, fair, fights=300)
    assert rate_pairing(STANDARD, fair, brute, fights=300).opposite == there


def test_a_fighter_meets_each_build_of_a_style(folder, pair):
    steps = []
    pairing = load_fighter(folder / "ogre-fair.yaml"), pair[0]
    (rating,) = rate_pairings(PANEL, [pairing], fights=20, progress=lambda *s: steps.append(s))
    assert [bout.builds[0] for bout in rating.bouts] == ["Ogre"] * 6
    assert (rating.duels, steps[-1]) == ((), (6, 6))
