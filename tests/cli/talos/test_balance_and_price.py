"""`balance` for contestants, `talos price`, and what `talos simulate` says of abilities."""

import json
import shutil
from pathlib import Path

import pytest

from cardsmith.resources import STYLES


def league(run, *words):
    result = run("balance", *words, "-n", "20", "--workers", "1", "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_a_folder_of_contestants_gives_the_fights_of_simulate(run, report):
    table = league(run, ".")
    duel = report("simulate bonnie.yaml joanna.yaml -n 20 --seed 1")
    rate = (duel["wins"][0] + duel["draws"] / 2) / 20
    assert table["names"] == ["Bonnie", "Joanna"]
    assert table["win_rates"] == [[0.5, rate], [pytest.approx(1 - rate), 0.5]]
    assert table["without_effects"] == [["Shadow Step"], ["Rivet Storm"]]


def test_a_pairing_does_not_depend_on_the_order_or_the_company(run):
    two, three = league(run, "odile", "wren"), league(run, "wren", "imre", "odile")
    assert two["win_rates"][0][1] == three["win_rates"][2][0]


def test_a_mixed_folder_gives_turbos_league_unless_talos_is_asked(run, report):
    styles = sorted(STYLES.glob("*.yaml"))[:2]
    for style in styles:
        shutil.copy(style, style.name)
    assert "distance" not in league(run, ".")
    assert report("balance . -n 2")["names"] == ["Bonnie", "Joanna"]


def test_a_tournament_gives_its_contestants(run, talos):
    talos("tournament new cup.yaml joanna.yaml bonnie.yaml odile wren")
    assert len(league(run, "cup.yaml")["names"]) == 4


def test_the_gate_and_the_page(run, talos):
    words = "balance joanna.yaml --with-bundled -n 2 --max-win-rate 0 -o league.html"
    result = run(*words.split())
    assert result.exit_code == 1
    assert "Failed: Joanna wins more than 0%" in result.output
    assert "Rivet Storm (Joanna) has no effects" in result.output
    assert "Tamsin Quill" in Path("league.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("balance odile", "nobody to fight"),
        ("balance odile wren --panel", "these are Law of Talos contestants"),
        ("balance odile tamsn", "did you mean 'tamsin'"),
        ("talos balance -n 1000000", "over the limit"),
        ("talos price odile --against expansion", "holds no Law of Talos contestant"),
    ],
)
def test_a_slip_is_refused(run, words, message):
    result = run(*words.split())
    assert result.exit_code
    assert message in result.output


def test_a_price_is_the_same_on_any_number_of_cores(report):
    words = "price odile --ability heat --against joanna.yaml -n 10 --workers"
    one = report(words, "1")
    assert one == report(words, "2")
    assert (one["opponents"], [a["name"] for a in one["abilities"]]) == (["Joanna"], ["Heat Sense"])


def test_simulate_counts_abilities_and_names_those_without_effects(talos, report):
    words = "simulate tamsin joanna.yaml -n 10 --seed 1"
    tally = report(words)
    ((heels,), none) = tally["abilities"]
    assert (heels["name"], none) == ("Spring Heels", [])
    # Without it she deals 2 injuries rather than 4, so she attacks with nothing else.
    assert heels["uses"] >= tally["tactics"]["contests"][0] * 0.9
    assert tally["without_effects"] == [[], ["Rivet Storm"]]
    assert "Rivet Storm (Joanna) has no effects, and so played no part." in talos(words).output
