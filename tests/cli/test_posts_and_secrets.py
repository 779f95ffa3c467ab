"""A post pings nobody, links nowhere, and gives away no roll to come."""

import re
from pathlib import Path

import pytest

NAME = "@everyone @here <@12> <@&1> <#1> #7 https://a.bc www.a.bc discord.gg/x :smile:"
LIVE = re.compile(r"@[\w&]|<#\d|#\d|://|www\.\w|\.gg/|:smile:")
SEED = "918273645"
CALLS = [
    "odds jo",
    "odds jo wren",
    f"contest jo wren --seed {SEED}",
    f"simulate jo wren -n 2 --seed {SEED}",
    f"fight jo wren --seed {SEED}",
    f"fight start duel.yaml jo wren --seed {SEED}",
    "fight pass duel.yaml wren --note @everyone",
    f"fight auto duel.yaml --calls 2 --seed {SEED}",
    "fight log duel.yaml --secrets",
    "fight status duel.yaml",
    f"tournament new cup.yaml jo wren imre sable --name @here --seed {SEED}",
    "tournament status cup.yaml",
    "tournament simulate cup.yaml --all",
]


@pytest.mark.parametrize("markup", ["markdown", "bbcode", "discord"])
def test_every_post(run, markup):
    Path("jo.yaml").write_text(f'kind: contestant\nname: "{NAME}"\n')
    for call in CALLS:
        result = run("talos", *call.split(), "--format", markup)
        assert result.exit_code == 0, result.output
        # Chat servers look for these in the text that is left once backslashes are read.
        shown = result.stdout.replace("\\", "")
        assert not LIVE.search(shown), call
        assert NAME in shown.replace("\u200b", ""), call
        assert SEED not in shown, call


def test_the_gm_is_still_told_a_simulations_seed(run):
    call = ("talos", "simulate", "odile", "wren", "-n", 1, "--seed", SEED)
    assert SEED in run(*call, "--format", "markdown").stderr
    assert SEED in run(*call, "--format", "discord").stderr
    assert SEED in run(*call).stdout


def test_a_person_who_plays_sees_the_seed_only_afterwards(run):
    call = ("fight", "ryuketsu", "frozen-fang", "--human", "a", "--play", "random", "--seed", SEED)
    before, _, after = run(*call, input="quit\n").output.partition("left unfinished")
    assert SEED not in before and f"--seed {SEED}" in after
