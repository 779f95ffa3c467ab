"""A wrong guess gives away no trait, and a search no roll."""

import re
from pathlib import Path

import pytest

DUEL = Path("duel.yaml")
TRAITS = re.compile("Protective|Find her brother")
FORMATS = ["text", "markdown", "bbcode", "discord"]


@pytest.mark.parametrize(
    ("guess", "post"),
    [
        ((), "Bonnie makes a gambit. It has no effect on Joanna."),
        (("Find the thief",), "Bonnie makes a gambit, guessing “Find the thief”. It has no effect"),
        (("Proud",), "guessing “Proud”"),
    ],
)
def test_a_wrong_guess_does_nothing_and_names_no_trait(fight, report, guess, post):
    before = report("fight status duel.yaml")
    result = fight("gambit joanna --wrong", *guess)
    assert post in result.stdout
    assert post in fight("log").stdout
    assert report("fight status duel.yaml") == {**before, "calls": 1}
    assert not TRAITS.search(result.output + fight("log --format json").output)
    assert not TRAITS.search(fight("undo").output)
    assert report("fight status duel.yaml") == before


def test_a_wrong_guess_changes_nobodys_luck_and_bars_no_right_one(fight):
    contest = "contest joanna --stats power,speed"
    fight("gambit joanna --resists protective")
    without = fight(contest).stdout
    fight("undo --calls 2")
    fight("gambit joanna --wrong Greedy")
    assert "resists “Protective”" in fight("gambit joanna --resists protective").stdout
    assert fight(contest).stdout == without


def test_a_wrong_guess_leaves_a_feint_open(fight, report):
    fight("set bonnie --momentum -1")
    fight("contest joanna --stats power,speed --rolls 15,2")
    assert report("fight gambit duel.yaml joanna --wrong Greedy")["pending"] == "feint"


@pytest.mark.parametrize(
    ("option", "typed"),
    [
        ("--satisfies", "greedy"),
        ("--resists", "protectiv"),
        ("--wrong", "protective"),
        ("--wrong", "protcetive"),
        ("--wrong", "prótéctívé"),
        ("--wrong", "brothr"),
        ("--wrong", "findher brother"),
        ("--wrong", "she is protective of friends"),
    ],
)
def test_a_slip_is_refused_without_naming_a_trait(fight, option, typed):
    before = DUEL.read_bytes()
    result = fight("gambit joanna", option, typed)
    assert result.exit_code != 0
    assert typed in result.stderr
    assert not TRAITS.search(result.output)
    assert DUEL.read_bytes() == before


@pytest.mark.parametrize("options", ["", "--wrong Greedy --resists protective"])
def test_a_gambit_is_right_or_wrong(fight, options):
    assert "give one of" in fight(f"gambit joanna {options}").stderr


@pytest.mark.parametrize(
    ("total", "finding", "words"),
    [
        (0, "trouble", "useless"),
        (5, "trouble", "useless"),
        (6, "ruled_out", "rule a place out"),
        (10, "ruled_out", "rule a place out"),
        (11, "hint", "a hint"),
        (15, "hint", "a hint"),
        (16, "found", "finds it"),
        (21, "found", "finds it"),
    ],
)
def test_the_gm_is_told_what_a_search_finds(fight, report, total, finding, words):
    told = fight(f"search joanna --roll 10 --modifier {total - 10}").stderr
    assert words in told
    assert ("talos tournament found" in told) == (total >= 16)
    assert report("fight log duel.yaml")["events"][-1]["finding"] == finding
    secrets = fight("log --secrets")
    assert words in secrets.stdout
    assert "leave out --secrets" in secrets.stderr


@pytest.mark.parametrize("markup", FORMATS)
def test_nothing_that_players_see_depends_on_a_searchs_roll(fight, run, markup):
    """Joanna could feint after any other failed roll, and pays Momentum for a gambit."""
    fight("set joanna --momentum -1")
    fight("gambit joanna --satisfies protective")
    fight("pass bonnie")
    seen = set()
    for roll in (1, 6, 11, 20):
        calls = (f"search joanna --roll {roll}", "status", "log", "log --last 1")
        posts = [fight(f"{call} --format {markup}").stdout for call in calls]
        assert "Joanna searches" in posts[0]
        refusal = fight("feint joanna --stats speed").stderr
        seen.add((*posts, refusal, run("show", DUEL).stdout))
        fight("undo")
    assert len(seen) == 1


def test_a_long_fight_is_cut_only_before_bold_lines(talos):
    fight = "fight joanna.yaml bonnie.yaml --seed 1 --format"
    posts = talos(fight, "discord").stdout.rstrip().split("\n-- cut here --\n")
    assert len(posts) > 1
    assert all(len(post) <= 2000 for post in posts)
    assert all(post.startswith(("**", "###", "The fight is over")) for post in posts)
    assert "\n\n".join(posts) == talos(fight, "markdown").stdout.rstrip()
