import json
from html.parser import HTMLParser
from pathlib import Path

import pytest

from cardsmith.resources import bundled_styles
from cardsmith.turbo.sources import load_style

VALUES = Path(__file__).parents[1] / "cases" / "values.jsonl"
HOSTILE = '<script>alert("x")</script> [b]&amp;'


def write_style(name, file, opener="light", defense="light-block", erased=0):
    """Lights and light blocks throughout, but for the first box of each track."""
    lines = [f"name: {json.dumps(name)}"]
    for side, first, rest in (("offense", opener, "light"), ("defense", defense, "light-block")):
        tiers = [[rest] * width for width in (3, 4, 5, 6, 7)]
        tiers[0][0] = first
        if side == "offense" and erased:
            tiers[-1][-erased:] = ["erased"] * erased
        lines.append(f"{side}: {json.dumps({'tiers': tiers})}")
    Path(file).write_text("\n".join(lines), encoding="utf-8")


def report(run, *arguments):
    result = run("analyze", *arguments, "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def prose(result):
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, name, attributes):
        self.tags.append(name)
        self.links += [value for key, value in attributes if key.endswith(("href", "src"))]

    def handle_data(self, text):
        self.text += text


@pytest.mark.parametrize("case", [json.loads(line) for line in VALUES.read_text().splitlines()])
def test_the_known_values(run, cases, case):
    found = report(run, *case["analyze"], "--spirit-value", 0, "--taunt-value", 0, "-n", 0)
    assert found["value"] == pytest.approx(case["value"], abs=1e-6)
    expected = {
        (a, d): value
        for a, row in enumerate(case["by_attack_then_defense_successes"])
        for d, value in enumerate(row)
    }
    rolls = found["exchanges"]
    values = {
        (roll["attack_successes"], roll["defense_successes"]): roll["value"] for roll in rolls
    }
    assert values == pytest.approx(expected, abs=1e-6)
    assert all(0 <= roll["gap"] < 1e-6 for roll in rolls)


def test_with_no_opponent_it_meets_the_bundled_styles(run):
    write_style("Feather", "feather.yaml")
    found = report(run, "feather.yaml", "-n", 0)
    names = [load_style(path).name for path in bundled_styles()]
    assert [duel["opponent"] for duel in found["matchups"]] == names
    assert found["value"] == pytest.approx(sum(duel["value"] for duel in found["matchups"]) / 5)
    assert found["verdict"] == "weak"


def test_the_report_leads_with_the_verdict_and_names_the_symbol_to_lower(run):
    write_style("Feather", "feather.yaml")
    write_style("Hammer", "my hammer.yaml", opener="heavy", erased=2)
    text = prose(run("analyze", "my hammer.yaml", "feather.yaml", "-n", 200))
    assert text.startswith("Hammer is too strong against Feather.")
    assert "1. Change the heavy at offense 1a to" in text
    assert "restore 2 erased boxes" in text
    assert 'cardsmith tune "my hammer.yaml"' in text
    text = prose(run("analyze", "feather.yaml", "my hammer.yaml", "-n", 200))
    assert text.startswith("Feather is too weak against Hammer.")
    assert "100% of Hammer's heavy attacks land" in text
    assert "Put heavy-block, reversal, dodge or energy-defense higher" in text


def test_win_rates_are_those_of_balance(run, cases):
    pair = ("style-2.yaml", "style-3.yaml", "-n", 300, "--seed", 7)
    league = json.loads(run("balance", *pair, "--format", "json").stdout)
    # Any two ways of counting would agree about a walkover.
    assert 0.1 < league["win_rates"][0][1] < 0.9
    assert report(run, *pair)["win_rate"] == league["win_rates"][0][1]


def test_all_rolls_lists_every_pair_of_counts(run):
    write_style("Feather", "feather.yaml")
    lines = run("analyze", "feather.yaml", "feather.yaml", "--all-rolls").stdout.splitlines()
    counts = [tuple(words[:2]) for words in map(str.split, lines) if "".join(words[:2]).isdigit()]
    assert counts[:42] == [(str(a), str(d)) for a in range(7) for d in range(6)]
    assert len(counts) == 84


def test_nineteen_dice_end_and_say_what_was_cut_short(run, cases):
    stats = {"offense": 19, "defense": 6, "chain": 3, "combo": 2, "medium": 4}
    npc = {"kind": "npc", "name": "Giant", "style": "style-0.yaml", "stats": stats}
    Path("giant.yaml").write_text(json.dumps(npc))
    Path("ogre.yaml").write_text(json.dumps({**npc, "name": "Ogre"}))
    text = prose(run("analyze", "giant.yaml", "ogre.yaml"))
    assert "weighed on the likeliest roll only" in text
    assert "add -n 1000" in text


def test_the_page_holds_the_cards_and_needs_nothing_else(run):
    write_style(HOSTILE, "odd.yaml", opener="heavy", erased=2)
    write_style("Feather", "feather.yaml")
    assert HOSTILE in prose(run("analyze", "odd.yaml", "feather.yaml", "-n", 50, "-o", "r.html"))
    page = Page("r.html")
    assert f"{HOSTILE} is too strong against Feather" in page.text
    assert "script" not in page.tags
    assert page.tags.count("svg") == 6
    assert all(link.startswith(("#", "data:")) for link in page.links)
    assert page.text.count("url(") == page.text.count("url(data:") > 0
    # The heavy opens every attack that has a success: 63 in 64 of them.
    assert "98%" in page.text


def test_a_name_too_long_for_a_card_still_gets_its_page(run):
    write_style("Long " * 39 + "End", "long.yaml")
    result = run("analyze", "long.yaml", "long.yaml", "-o", "r.html", "--format", "json")
    assert json.loads(result.stdout)["opponent"].endswith("End (mirror)")
    assert "Long End" in Page("r.html").text


def test_the_league_page_names_the_offender_and_gives_every_rate(run):
    write_style(HOSTILE, "odd.yaml", opener="heavy", erased=2)
    write_style("Feather", "feather.yaml")
    options = ("-n", 50, "--max-win-rate", 0.6, "--format", "json", "-o", "league.html")
    rates = json.loads(run("balance", "odd.yaml", "feather.yaml", *options).stdout)["win_rates"]
    page = Page("league.html")
    assert f"{HOSTILE} beats Feather in {rates[0][1]:.1%} of fights." in page.text
    assert f"{rates[1][0]:.1%}" in page.text
    assert "failed" in page.text
    assert "script" not in page.tags


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["ryuketsu", "--spirit-value", "nan"], 2, "--spirit-value"),
        (["ryuketsu", "--taunt-value", "-1"], 2, "from 0 to"),
        (["ryuketsu", "-o", "ryuketsu.yaml"], 2, "end its name with .html"),
        (["ryuketsu", "nobody"], 1, "no such file"),
    ],
)
def test_a_bad_call_is_explained(run, arguments, status, words):
    result = run("analyze", *arguments)
    assert result.exit_code == status
    assert words in result.output


def test_one_fight_is_too_few_for_a_verdict(run):
    write_style("Hammer", "hammer.yaml", opener="heavy", erased=2)
    write_style("Feather", "feather.yaml")
    pair = ("hammer.yaml", "feather.yaml", "-n", 1)
    assert report(run, *pair)["verdict"] == "unsure"
    text = prose(run("analyze", *pair, "-o", "r.html"))
    assert "too high" not in Page("r.html").text
    assert text.startswith("There are too few fights to tell whether Hammer is fair")
    assert "cardsmith tune" not in text


def test_a_square_track_with_ordinary_pools_is_analyzed_in_full(run):
    Path("rules.yaml").write_text(
        "kind: ruleset\n"
        "turbo: {template: {widths: [4, 4, 4, 4], reach: 1}, tiers: {offense: {heavy: 2}}}\n"
    )
    Path("square.yaml").write_text("""\
name: Square
rules: rules.yaml
offense:
  tiers:
    - [light, taunt, light, taunt]
    - [medium, grab, regain, heavy]
    - [unblockable, energy, recycle, medium]
    - [unblockable, energy, recycle, medium]
defense:
  tiers:
    - [light-block, taunt, light-block, taunt]
    - [medium-block, regain, light-block, taunt]
    - [heavy-block, energy-defense, medium-block, regain]
    - [dodge, reversal, counter, heavy-block]
""")
    found = report(run, "square.yaml", "square.yaml")
    assert (found["large"], found["win_rate"]) == (False, 0.5)
