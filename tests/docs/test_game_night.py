"""docs/game-night.md, followed as a GM would."""

import json
import re
import shlex
from pathlib import Path

from pypdf import PdfReader

import cardsmith

PAGE = (Path(__file__).parents[2] / "docs" / "game-night.md").read_text("utf-8")


def scores():
    return {f.name: f.score for f in map(cardsmith.load_fighter, Path("party").glob("*.yaml"))}


def test_the_page_leads_from_a_roster_to_the_awards(run):
    (typed,) = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)
    shown = {}
    for command in re.findall(r"^cardsmith (.*)", PAGE, re.MULTILINE):
        words = shlex.split(command)
        if words[0] == "advance":
            before, credit = scores(), words
        # With no end to its budget, the search is the same on a slow machine.
        words += ["--budget", "86400"] * (words[0] == "tune")
        result = run(*words, input=typed if "--save" in words else "quit\n")
        assert result.exit_code == 0, (command, result.output)
        shown.setdefault(words[0], result.output)

    chance = int(re.search(r"Deadly: the party wins (\d+)", shown["simulate"])[1])
    assert 20 <= chance <= 30
    assert cardsmith.simulate_encounter("harbour.yaml", seed=1).difficulty == "fair"
    printed = "".join(page.extract_text() for page in PdfReader("output/harbour.pdf").pages)
    assert all(name in printed for name in ("Mirela", "Osric", "Captain Sorrel", "Smuggler 2"))

    fight = json.loads(run("show", "tonight.yaml", "--format", "json").stdout)
    first = next(event for event in fight["events"] if event["kind"] == "rolled")
    assert (first["fighter"], first["opponents"], first["successes"]) == (
        "Mirela",
        ["Smuggler 1"],
        4,
    )
    assert "Lookout" in [fighter["name"] for fighter in fight["sides"][1]]
    earned = dict.fromkeys(before, 0)
    for fallen in fight["knock_outs"]:
        if fallen["by"] in earned:
            earned[fallen["by"]] += fallen["score"]
    assert any(earned.values())
    assert run(*credit).exit_code == 0
    assert scores() == {name: before[name] + earned[name] for name in before}
