import json
from pathlib import Path

from tests.samples import HERON, edited


def test_a_style_as_json(run):
    Path("heron.yaml").write_text(HERON, "utf-8")
    shown = json.loads(run("show", "heron.yaml", "--format", "json").stdout)
    offense = shown["offense"]
    assert (shown["name"], offense["cost"], offense["erased"]) == ("Iron Heron", 2, 2)
    assert offense["tiers"][0] == ["light", "heavy", "light"]
    assert [offense["links"][box] for box in ("2a", "2b", "4a")] == [["3a", "3b"], ["3c"], ["5b"]]


def test_tracks_are_drawn_in_80_columns_with_their_links_and_costs(run):
    Path("heron.yaml").write_text(edited(("Iron Heron", '"[bold]Heron[/]"')), "utf-8")
    text = run("show", "heron.yaml").stdout
    offense = text[text.index("OFFENSE") : text.index("DEFENSE")]
    assert "[bold]Heron[/]" in text
    assert "heavy at 1b costs 2" in offense
    # 36 links on a full track, less the one switched off and the two to erased boxes.
    assert offense.count("/") + offense.count("\\") == 33
    assert max(map(len, offense.splitlines())) <= 80


def test_a_faulty_style_is_refused_and_standard_output_stays_empty(run):
    Path("heron.yaml").write_text(edited(("heavy", "heavvy")), "utf-8")
    result = run("show", "heron.yaml", "--format", "json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "heron.yaml:7:15" in result.stderr


def test_a_ruleset_shows_what_it_changes(run):
    Path("house.yaml").write_text("kind: ruleset\nturbo: {tiers: {offense: {heavy: 2, grab: 2}}}")
    assert run("show", "house.yaml").stdout.splitlines()[2:] == [
        "  turbo.tiers.offense.heavy: 2 (the default is 3)"
    ]
