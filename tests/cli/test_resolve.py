import json
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

import cardsmith

LINES = (Path(__file__).parents[1] / "cases" / "exchanges.jsonl").read_text().splitlines()
SPARRERS = ("resolve", "npc-1.yaml", "npc-2.yaml")
BREAKER = (
    *SPARRERS,
    "--successes",
    "7,6",
    "--attack",
    "1c+2d+3e 4e 1a 2b 3b",
    "--defend",
    "1a 2a 3a 4b",
)
JAB = (*SPARRERS, "--attack", "1a", "--defend", "")

pytestmark = pytest.mark.usefixtures("cases")


@pytest.mark.parametrize("number", range(108))
def test_the_known_exchanges(run, number):
    case = json.loads(LINES[number])
    report = json.loads(run("resolve", *case["resolve"], "--format", "json").stdout)
    assert (report["attacker"], report["defender"]) == (case["attacker"], case["defender"])
    assert report["pending"] is None


def test_a_counter_leaves_a_pair_pending(run):
    report = json.loads(run(*BREAKER, "--format", "json").stdout)
    due = {"attacker": "Sparrer 2", "attack_successes": 4, "defense_successes": 4, "delay": 1}
    assert report["pending"] == due
    assert [beat["defense"] for beat in report["beats"]] == ["light-block", "counter"]
    assert "Sparrer 2 now attacks with 4 successes against 4" in run(*BREAKER).stdout


def test_the_beats_are_told_in_words(run):
    # A grab deals nothing, but the fire adds light damage, 1, which armor 3 stops.
    told = "beat 1: grab meets nothing; Sparrer 2 takes 0 with fire (armor stops 1) and is grabbed"
    assert told in run(*JAB).stdout


def test_frozen_and_doubled(run):
    def life(*flags):
        # Unblockable, for 2, against a dodge.
        words = ("resolve", "npc-2.yaml", "npc-1.yaml", "--attack", "1b", "--defend", "1c", *flags)
        return json.loads(run(*words, "--format", "json").stdout)["defender"]["life"]

    assert (life(), life("--frozen"), life("--frozen", "--doubled")) == (41, 39, 37)


def test_taunts_follow_the_seed(run):
    def outcome(seed):
        words = (
            "resolve",
            "style-0.yaml",
            "style-0.yaml",
            "--attack",
            "",
            "--defend",
            "1a:cruelty",
        )
        return run(*words, "--seed", seed).stdout

    assert outcome(3) == outcome(3)
    assert "--seed 3" in outcome(3)
    assert {"it works" in outcome(seed) for seed in range(12)} == {True, False}


@pytest.mark.parametrize(
    ("words", "status", "advice"),
    [
        (
            (*SPARRERS, "--attack", "1c 2a", "--defend", ""),
            1,
            "step 2: no link leads from 1c to 2a; mark 2c (medium) or 2d (grab)",
        ),
        ((*SPARRERS, "--attack", "heavy", "--defend", ""), 1, "'heavy' is not a box"),
        (
            (*BREAKER, "--attack", "1a", "--defend", ""),
            1,
            "Sparrer 2 cannot mark '1a' on offense in pair 2",
        ),
        ((*JAB, "--attack", "", "--defend", ""), 1, "the exchange is over after 1 pair"),
        ((*JAB, "--life", "42,1"), 1, "Sparrer 1's life must be from 1 to 41, not 42"),
        ((*JAB, "--spirit", "0,-1"), 1, "spirit must be from 0 to 2"),
        ((*JAB, "--successes", "1,-1"), 1, "successes must be from 0"),
        ((*JAB, "--picture", "npc-1.yaml"), 1, "end the picture's name in .png"),
        ((*JAB, "--possessed", "b=mercy"), 1, "does not have the disadvantage"),
        ((*JAB, "--attack", "1a"), 2, "one --defend for each --attack"),
        ((*JAB, "--life", "3"), 2, "two numbers"),
    ],
)
def test_bad_input_is_explained(run, words, status, advice):
    result = run(*words, "--format", "json")
    assert (result.exit_code, result.stdout) == (status, "")
    assert advice in result.stderr


def test_the_picture_has_both_cards_for_each_pair(run):
    second = ("--attack", "1b 2c 3c 1c", "--defend", "1b 2c 3c 4d")
    assert run(*BREAKER, *second, "--picture", "both.PDF", "--theme", "mono").exit_code == 0
    text = PdfReader("both.PDF").pages[0].extract_text()
    assert text.lower().count("style 1") == text.lower().count("style 2") == 2
    assert "beat 5: nothing meets medium-block" in text


def test_the_picture_shows_the_path_and_its_loop(run):
    def cards(marking):
        run(*SPARRERS, "--attack", marking, "--defend", "", "--picture", "cards.png")
        with Image.open("cards.png") as image:
            return image.crop((0, 150, image.width // 2, 900)).tobytes()

    assert len({cards(marking) for marking in ("", "1c 2d", "1c+2d")}) == 3


def test_an_unquoted_marking_is_told_to_take_quotes(run):
    result = run(*SPARRERS, "--attack", "1a", "2a", "--defend", "1a")
    assert result.exit_code == 2
    assert "'2a' is left over; put each marking in quotes" in result.stderr


@pytest.mark.parametrize("given", [60, "60,60", (60,), ("6", "6"), (1, 2, 3)])
@pytest.mark.parametrize("option", ["life", "spirit", "successes"])
def test_python_asks_for_pairs(run, option, given):
    with pytest.raises(cardsmith.InputError, match=f"{option} takes a pair"):
        cardsmith.resolve(*SPARRERS[1:], attack="1a", defend="", **{option: given})


@pytest.mark.parametrize("picture", ["npc-1.yaml", "face.png", "npc-1.yaml/picture.png"])
def test_a_picture_is_drawn_over_none_of_a_fighters_files(run, picture):
    Image.new("RGB", (8, 8)).save("face.png")
    Path("npc-1.yaml").write_text(Path("npc-1.yaml").read_text() + "\nportrait: face.png\n")
    before = [Path(name).read_bytes() for name in ("npc-1.yaml", "face.png")]
    result = run(*JAB, "--picture", picture)
    assert (result.exit_code, result.stdout) == (1, "")
    assert picture in result.stderr
    assert [Path(name).read_bytes() for name in ("npc-1.yaml", "face.png")] == before
